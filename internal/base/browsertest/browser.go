// Package browsertest drives built pages in a real Chromium. A test fails if its page
// logs an error, throws, lacks a file, or asks for anything outside its own site.
// Firefox and WebKit are driven too, in fewer ways: see Engine.
//
// A test binary shares one browser, which its TestMain closes:
//
//	func TestMain(m *testing.M) {
//		defer browsertest.Close()
//		m.Run()
//	}
package browsertest

import (
	"context"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// patience is how long any one action may take on a busy machine.
const patience = 60 * time.Second

var browser struct {
	start sync.Once
	ctx   context.Context
	stop  context.CancelFunc
	err   error
}

func sharedBrowser(t testing.TB) context.Context {
	t.Helper()
	program := fixture.Program(t, "chromium", "chromium-browser", "google-chrome")
	browser.start.Do(func() {
		options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
			chromedp.ExecPath(program),
			chromedp.WSURLReadTimeout(patience),
			chromedp.DisableGPU,
			chromedp.Flag("disable-quic", true),
			chromedp.Flag("disable-component-update", true),
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium does not start otherwise
		})
		var allocator context.Context
		allocator, browser.stop = chromedp.NewExecAllocator(context.Background(), options...)
		browser.ctx, _ = chromedp.NewContext(allocator)
		browser.err = chromedp.Do(browser.ctx)
	})
	if browser.err != nil {
		t.Fatalf("starting %s: %v", program, browser.err)
	}
	return browser.ctx
}

// Close ends the browser, if a test started it, and removes its profile.
func Close() {
	if browser.stop != nil {
		_ = chromedp.Cancel(browser.ctx) // stop kills what does not leave by itself
		browser.stop()
	}
}
