package main

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func TestServeReloadsOnSaveAndShowsFaults(t *testing.T) {
	dir := t.TempDir()
	save := func(opening string) {
		writeFiles(t, dir, map[string]string{"content/index.md": opening + "\n" + strings.Repeat("\nA paragraph.\n", 200)})
	}
	save("First version.")
	server := exec.Command("reprint", "serve", "-C", dir, "--port", "0")
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		must(t, server.Process.Signal(os.Interrupt))
		must(t, server.Wait())
	})
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(greeting)

	request, err := http.NewRequest(http.MethodGet, address, nil)
	must(t, err)
	request.Host = "elsewhere.example"
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	if must(t, response.Body.Close()); response.StatusCode != http.StatusForbidden {
		t.Errorf("under another host's name the preview answers %s", response.Status)
	}

	page := browsertest.Site(address).Open(t, "index.html")
	page.WaitText("body", "First version.")
	page.Run(`scrollTo({top: 900, behavior: "instant"})`)
	save("Second version.")
	page.WaitText("body", "Second version.")
	page.Wait("scrollY === 900")

	save("Third {{ vershun }}.")
	page.WaitText("#reprint-faults", `content/index.md:1: `)
	page.WaitText("body", "Second version.")
	save("Second version.")
	page.Wait(`!document.querySelector("#reprint-faults")`)
}
