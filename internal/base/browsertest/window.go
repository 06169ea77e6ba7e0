package browsertest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

// request sends a command of WebDriver, and returns its value.
func request[T any](method, address, body string) (T, error) {
	var answer struct{ Value T }
	command, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		return answer.Value, err
	}
	command.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 2 * patience}).Do(command)
	if err != nil {
		return answer.Value, err
	}
	defer response.Body.Close() //nolint:errcheck // only read
	data, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return answer.Value, fmt.Errorf("%s: %.500s (%w)", response.Status, data, err)
	}
	err = json.Unmarshal(data, &answer)
	return answer.Value, err
}

// Window is a page in a Browser, which has one at a time. In a site made by Listening,
// the test fails if the page throws, logs an error or lacks a file.
type Window struct {
	Document
	browser *Browser
}

// Open loads a page of a site.
func (b *Browser) Open(t testing.TB, site Site, path string) Window {
	t.Helper()
	w := Window{browser: b}
	w.Document = Document{t, w.evaluate}
	report := func() {
		for _, problem := range w.Problems() {
			t.Error(problem)
		}
	}
	report() // those of the page that is left
	t.Cleanup(report)
	w.post("/url", `{"url": %s}`, quote(string(site)+path))
	return w
}

// Problems returns the errors of the page and its frames so far, and excuses them.
func (w Window) Problems() []string {
	return Eval[[]string](w, "window.heardProblems?.splice(0) ?? []")
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string
	return quoted
}

func (w Window) post(command, format string, args ...any) {
	w.t.Helper()
	if _, err := request[json.RawMessage](http.MethodPost, w.browser.session+command, fmt.Sprintf(format, args...)); err != nil {
		w.t.Fatalf("%s: %v", command, err)
	}
}

func (w Window) evaluate(expression string) ([]byte, error) {
	script := quote("return window.eval(" + string(quote(expression)) + ")") // there it sees the page's own constants
	return request[json.RawMessage](http.MethodPost, w.browser.session+"/execute/sync", fmt.Sprintf(`{"script": %s, "args": []}`, script))
}

// InFrame runs some checks in the page's nth frame.
func (w Window) InFrame(n int, checks func()) {
	w.t.Helper()
	w.post("/frame", `{"id": %d}`, n)
	checks()
	w.post("/frame", `{"id": null}`)
}

const press, release = `{"type": "pointerDown", "button": 0}`, `{"type": "pointerUp", "button": 0}`

func moveTo(at Point) string {
	return fmt.Sprintf(`{"type": "pointerMove", "duration": 0, "x": %.0f, "y": %.0f}`, at.X, at.Y)
}

func (w Window) mouse(actions ...string) {
	w.t.Helper()
	w.post("/actions", `{"actions": [{"type": "pointer", "id": "mouse", "actions": [%s]}]}`, strings.Join(actions, ","))
}

// Hover moves the mouse.
func (w Window) Hover(at Point) {
	w.t.Helper()
	w.mouse(moveTo(at))
}

// Click clicks the middle of an element with the mouse.
func (w Window) Click(selector string) {
	w.t.Helper()
	w.mouse(moveTo(w.Box(selector).At(0.5, 0.5)), press, release)
}

// Drag drags with the mouse.
func (w Window) Drag(from, to Point) {
	w.t.Helper()
	w.mouse(moveTo(from), press, moveTo(Point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}), moveTo(to), release)
}

// Type types text into whatever has the focus. A line end is Enter.
func (w Window) Type(text string) {
	w.t.Helper()
	var actions []string
	for _, key := range strings.ReplaceAll(text, "\n", "\ue007") {
		actions = append(actions, fmt.Sprintf(`{"type": "keyDown", "value": %s}, {"type": "keyUp", "value": %[1]s}`, quote(string(key))))
	}
	w.post("/actions", `{"actions": [{"type": "key", "id": "keyboard", "actions": [%s]}]}`, strings.Join(actions, ","))
}

// Screenshot writes what the window shows as a PNG.
func (w Window) Screenshot(path string) {
	w.t.Helper()
	picture, err := request[[]byte](http.MethodGet, w.browser.session+"/screenshot", "")
	check(w.t, err)
	check(w.t, os.WriteFile(path, picture, 0o644))
}
