package browsertest

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Box is where an element lies in the window.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// At returns the point at the given shares of the box's width and height, from its top left corner.
func (b Box) At(right, down float64) Point { return Point{b.X + right*b.Width, b.Y + down*b.Height} }

// Click clicks the middle of an element with the mouse.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickAt(p.Box(selector).At(0.5, 0.5))
}

// Hover moves the mouse.
func (p *Page) Hover(at Point) {
	p.t.Helper()
	run(p, "hovering", chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at.X, at.Y))
}

// ClickAt moves the mouse and clicks.
func (p *Page) ClickAt(at Point) {
	p.t.Helper()
	p.Hover(at)
	run(p, "clicking", chromedp.MouseClickXY(at.X, at.Y))
}

// DoubleClickAt moves the mouse and clicks twice.
func (p *Page) DoubleClickAt(at Point) {
	p.t.Helper()
	p.ClickAt(at)
	run(p, "clicking again", chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
}

// gestureSteps is the number of moves in a drag, a swipe or a pinch.
const gestureSteps = 6

// Drag drags with the mouse.
func (p *Page) Drag(from, to Point) {
	p.t.Helper()
	run(p, "dragging", chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y, gestureSteps))
}

// Wheel turns the mouse wheel by some pixels; a negative number is upwards.
func (p *Page) Wheel(at Point, pixels float64, withControl bool) {
	p.t.Helper()
	p.Hover(at)
	// cdproto's own parameters leave out a deltaX of zero, which Chromium demands.
	type wheel struct {
		Type      string  `json:"type"`
		X         float64 `json:"x"`
		Y         float64 `json:"y"`
		DeltaX    float64 `json:"deltaX"`
		DeltaY    float64 `json:"deltaY"`
		Modifiers int     `json:"modifiers"`
	}
	event := wheel{Type: "mouseWheel", X: at.X, Y: at.Y, DeltaY: pixels}
	if withControl {
		event.Modifiers = int(chromedp.ModifierCtrl)
	}
	call(p, cdp.Command[wheel, cdp.Empty]{Method: input.CommandDispatchMouseEvent}, event)
}

// Tap touches the middle of an element. It needs a page opened with Phone, as TapAt, Swipe and Pinch do.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.TapAt(p.Box(selector).At(0.5, 0.5))
}

// TapAt touches a point.
func (p *Page) TapAt(at Point) {
	p.t.Helper()
	run(p, "tapping", chromedp.TapXY(at.X, at.Y))
}

// Swipe drags with one finger.
func (p *Page) Swipe(from, to Point) {
	p.t.Helper()
	p.touch([2]Point{from, to})
}

// Pinch moves two fingers about a point, from one distance between them to another.
func (p *Page) Pinch(about Point, from, to float64) {
	p.t.Helper()
	finger := func(side float64) [2]Point {
		return [2]Point{{about.X + side*from/2, about.Y}, {about.X + side*to/2, about.Y}}
	}
	p.touch(finger(-1), finger(1))
}

// touch moves each finger from its first point to its second.
func (p *Page) touch(fingers ...[2]Point) {
	p.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for step := range gestureSteps + 1 {
		var points []*input.TouchPoint
		for i, finger := range fingers {
			from, to, share := finger[0], finger[1], float64(step)/gestureSteps
			points = append(points, &input.TouchPoint{ID: new(float64(i)), X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)})
		}
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Keys that are no character, for Page.Keys.
const (
	Enter, Tab, Escape, Backspace = kb.Enter, kb.Tab, kb.Escape, kb.Backspace
	Left, Right, Up, Down         = kb.ArrowLeft, kb.ArrowRight, kb.ArrowUp, kb.ArrowDown
	Home, End                     = kb.Home, kb.End
)

// Focus gives an element the keyboard, once it shows.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	p.WaitVisible(selector)
	p.Run(query(selector) + ".focus()")
}

// Keys types into whatever has the focus, as in Keys("rent" + Enter).
func (p *Page) Keys(keys string) {
	p.t.Helper()
	run(p, "typing", chromedp.KeyEvent(keys))
}
