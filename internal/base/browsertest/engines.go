package browsertest

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// Engine is a browser other than Chromium, which is driven by the WebDriver protocol.
type Engine struct {
	Name string
	// prepare returns its driver's command without a port, and the capabilities of a session as JSON.
	prepare func(testing.TB) (driver *exec.Cmd, capabilities string)
}

// Engines are Firefox and WebKit.
var Engines = []Engine{{"Firefox", firefox}, {"WebKit", webKit}}

// firefoxPreferences turn off what Firefox would fetch by itself.
const firefoxPreferences = `{
	"ui.prefersReducedMotion": 1,
	"app.update.disabledForTesting": true, "app.normandy.enabled": false, "extensions.update.enabled": false,
	"extensions.systemAddon.update.enabled": false, "media.gmp-manager.updateEnabled": false, "browser.region.network.url": "",
	"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false, "network.trr.mode": 5,
	"network.dns.disablePrefetch": true, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
	"dom.push.connection.enabled": false, "datareporting.policy.dataSubmissionEnabled": false,
	"services.settings.server": "data:,#remote-settings-dummy/v1"
}`

func firefox(t testing.TB) (*exec.Cmd, string) {
	browser := fixture.Program(t, "firefox-esr", "firefox")
	driver := exec.Command(fixture.Program(t, "geckodriver"), "--binary", browser, "--websocket-port", "0", "--profile-root", t.TempDir())
	driver.Env = []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1"}
	// Whatever it still asks of another host ends here.
	deadEnd := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(deadEnd.Close)
	return driver, fmt.Sprintf(`{"proxy": {"proxyType": "manual", "httpProxy": %q, "sslProxy": %[1]q},
		"moz:firefoxOptions": {"args": ["-headless"], "prefs": %s}}`, deadEnd.Listener.Addr(), firefoxPreferences)
}

// webKit is WebKitGTK's MiniBrowser, which fetches nothing by itself.
func webKit(t testing.TB) (*exec.Cmd, string) {
	driver := exec.Command(fixture.Program(t, "WebKitWebDriver"))
	driver.Env = []string{"DISPLAY=" + virtualScreen(t), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "GSETTINGS_BACKEND=memory"}
	browsers, _ := filepath.Glob("/usr/lib*/*/webkit2gtk-*/MiniBrowser") // the pattern is sound
	if len(browsers) == 0 {
		fixture.Skip(t, "WebKitGTK's MiniBrowser")
	}
	return driver, fmt.Sprintf(`{"webkitgtk:browserOptions": {"binary": %q, "args": ["--automation"]}}`, browsers[0])
}

// virtualScreen returns the name of a display that lasts until the test ends.
func virtualScreen(t testing.TB) string {
	server := exec.Command(fixture.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24")
	stdout, err := server.StdoutPipe()
	check(t, err)
	startUntilEnd(t, server)
	number, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	return ":" + strings.TrimSpace(number)
}

func startUntilEnd(t testing.TB, command *exec.Cmd) {
	check(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt) // it may have ended
		overdue := time.AfterFunc(5*time.Second, func() { _ = command.Process.Kill() })
		_ = command.Wait() // it tells of the signal
		overdue.Stop()
	})
}

// Browser is a running Engine with one window.
type Browser struct {
	Engine
	session string // its address
}

// Start returns a browser that lasts until the test ends.
func (e Engine) Start(t testing.TB) *Browser {
	t.Helper()
	driver, capabilities := e.prepare(t)
	home := t.TempDir()
	log, err := os.Create(filepath.Join(home, "log"))
	check(t, err)
	port := freePort(t)
	driver.Args = append(driver.Args, fmt.Sprint("--port=", port))
	driver.Env = append(append(os.Environ(), driver.Env...), "HOME="+home)
	driver.Stdout, driver.Stderr = log, log
	startUntilEnd(t, driver)
	check(t, log.Close())

	address := fmt.Sprint("http://127.0.0.1:", port)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if _, err := request[struct{}](http.MethodGet, address+"/status", ""); err == nil {
			break
		}
	}
	session, err := request[struct{ SessionID string }](http.MethodPost, address+"/session", `{"capabilities": {"alwaysMatch": `+capabilities+`}}`)
	if err != nil {
		printed, _ := os.ReadFile(log.Name()) // it only adds to the error
		t.Fatalf("starting %s: %v\n%s", e.Name, err, printed)
	}
	b := &Browser{e, address + "/session/" + session.SessionID}
	t.Cleanup(func() {
		_, err := request[struct{}](http.MethodDelete, b.session, "")
		check(t, err)
	})
	_, err = request[struct{}](http.MethodPost, b.session+"/window/rect", `{"width": 1280, "height": 1000}`)
	check(t, err)
	return b
}

func freePort(t testing.TB) int {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
