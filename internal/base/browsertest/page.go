package browsertest

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Option changes how a page is opened. Without any, it has a light desktop window of 1280 by 900, and scripts.
type Option int

// Phone is a touch screen of 390 by 844.
const (
	Phone Option = iota
	Dark
	NoScripts
)

// Page is an open tab. Its methods end the test when they fail.
type Page struct {
	Document
	ctx  context.Context
	site Site

	mutex    sync.Mutex
	problems []string
}

// Open loads a page of the site, such as "a/b.html#part", in a new tab that closes when the test ends.
func (s Site) Open(t testing.TB, path string, options ...Option) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(sharedBrowser(t))
	p := &Page{ctx: ctx, site: s}
	p.Document = Document{t, p.evaluate}
	t.Cleanup(func() {
		closeTab()
		for _, problem := range p.Problems() {
			t.Errorf("%s: %s", path, problem)
		}
	})
	if err := errors.Join(chromedp.Do(ctx), chromedp.Listen(ctx, p.hear)); err != nil {
		t.Fatal(err)
	}
	if slices.Contains(options, Phone) {
		run(p, "emulating a phone", chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
	} else {
		p.Resize(1280, 900)
	}
	p.SetDark(slices.Contains(options, Dark))
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: slices.Contains(options, NoScripts)})
	p.Go(path)
	return p
}

func (p *Page) hear(event any) {
	problem := ""
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		problem = (&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		if event.Type == "error" || event.Type == "assert" {
			problem = "console error:"
			for _, argument := range event.Args {
				problem += " " + string(argument.Value) + argument.Description
			}
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" && !isFavicon(event.Entry.URL) {
			problem = event.Entry.Text + " " + event.Entry.URL
		}
	case *network.EventRequestWillBeSent:
		address := event.Request.URL
		isLocal := func(start string) bool { return strings.HasPrefix(address, start) }
		if !slices.ContainsFunc([]string{string(p.site), "data:", "blob:"}, isLocal) && !isFavicon(address) {
			problem = "request outside the site: " + address
		}
	}
	if problem != "" {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.problems = append(p.problems, problem)
	}
}

// isFavicon reports whether a request is the browser's own idea.
func isFavicon(address string) bool {
	return strings.HasPrefix(address, "http://127.0.0.1:") && strings.HasSuffix(address, "/favicon.ico")
}

// Problems returns the errors and outside requests so far, and excuses them: it is for tests that cause one.
func (p *Page) Problems() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	problems := p.problems
	p.problems = nil
	return problems
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
	return result
}

func call[Params, Result any](p *Page, command cdp.Command[Params, Result], params Params) {
	p.t.Helper()
	run(p, command.Method, func(ctx context.Context, _ *chromedp.Target) (Result, error) {
		return chromedp.Call(ctx, command, params)
	})
}

// Go loads another page of the site in this tab.
func (p *Page) Go(path string) {
	p.t.Helper()
	run(p, "opening "+path, chromedp.Navigate(string(p.site)+path))
}

// Resize sets the size of a desktop window.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	run(p, "resizing", chromedp.EmulateViewport(int64(width), int64(height)))
}

// SetDark changes the system's colour scheme.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	scheme := "light"
	if dark {
		scheme = "dark"
	}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}},
	})
}

func (p *Page) evaluate(expression string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
}

// Run runs JavaScript for its effect.
func (p *Page) Run(script string) {
	p.t.Helper()
	run(p, script, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
}
