package browsertest

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// Document is what a page shows, in any browser. Its methods end the test when they fail.
type Document struct {
	t      testing.TB
	asJSON func(expression string) ([]byte, error)
}

// Shown is a Page or a Window.
type Shown interface{ document() Document }

func (d Document) document() Document { return d }

// Eval returns the value of a JavaScript expression, or of the promise that it gives. It works under NoScripts too.
func Eval[T any](shown Shown, expression string) T {
	d := shown.document()
	d.t.Helper()
	data, err := d.asJSON(expression)
	var given *T
	if err == nil {
		err = json.Unmarshal(data, &given)
	}
	if err != nil || given == nil {
		d.t.Fatalf("%s gives %q: %v", expression, data, err)
	}
	return *given
}

// Wait returns once a JavaScript expression is truthy. It outlasts navigation, and an expression that throws at first.
func (d Document) Wait(expression string) {
	d.t.Helper()
	var last error
	for deadline := time.Now().Add(patience / 2); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var done []byte
		if done, last = d.asJSON("Boolean(" + expression + ")"); string(done) == "true" {
			return
		}
	}
	d.t.Fatalf("never true: %s (last error: %v)", expression, last)
}

func query(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// WaitVisible returns once an element that matches the selector shows.
func (d Document) WaitVisible(selector string) {
	d.t.Helper()
	d.Wait(query(selector) + "?.checkVisibility({visibilityProperty: true})")
}

// WaitText returns once the element's text contains part.
func (d Document) WaitText(selector, part string) {
	d.t.Helper()
	d.Wait(fmt.Sprintf("%s.innerText.includes(%q)", query(selector), part))
}

// Text returns an element's text as it shows, once the element exists.
func (d Document) Text(selector string) string {
	d.t.Helper()
	d.Wait(query(selector))
	return Eval[string](d, query(selector)+".innerText ?? "+query(selector)+".textContent")
}

// Count returns how many elements match the selector now.
func (d Document) Count(selector string) int {
	d.t.Helper()
	return Eval[int](d, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// Box waits until an element shows, scrolls it into the window and returns its place.
func (d Document) Box(selector string) Box {
	d.t.Helper()
	d.WaitVisible(selector)
	return Eval[Box](d, `(element => {
		element.scrollIntoView({block: "center", behavior: "instant"});
		return element.getBoundingClientRect().toJSON();
	})(`+query(selector)+")")
}
