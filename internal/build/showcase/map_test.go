package showcase

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

const (
	atlas  = ".regime-atlas"
	hourA  = atlas + " > :nth-child(2)"
	hourB  = atlas + " > :nth-child(3)"
	theMap = ".regime-map"
)

func TestAClickOnTheMapLoadsThatHour(t *testing.T) {
	s := findStudy(t)
	browsertest.Both(t, s.root, func(t *testing.T, site browsertest.Site) {
		r := s.visit(t, site, "pipeline-1.html")
		if !r.hasBars() {
			return
		}
		dot := r.aDot(0.4, 0.4)
		r.changes(func() { r.ClickAt(dot) }, text(hourA+" .regime-title"), drawing(hourA+" .regime-candles"), drawing(hourA+" .regime-pictures"))
		if tip, title := r.Text(theMap+" .regime-tip b"), r.Text(hourA+" .regime-title"); tip != title {
			t.Errorf("the dot is %q, but the viewer shows %q", tip, title)
		}
		if tip, state := r.Text(theMap+" .regime-tip"), r.Text(hourA+" dd"); !strings.Contains(tip, state) {
			t.Errorf("the dot says %q, but the viewer has the state %q", tip, state)
		}
	})
}

func TestTheMapMovesAndSwitches(t *testing.T) {
	r := open(t, "pipeline-1.html")
	const figure = "#fig-pca-map"
	whole := r.read(drawing(theMap))
	r.press(figure, "+")
	box := r.Box(theMap)
	r.changes(func() { r.Drag(box.At(0.5, 0.5), box.At(0.3, 0.4)) }, drawing(theMap))
	r.changes(func() { r.Wheel(box.At(0.3, 0.4), -200, false) }, drawing(theMap))
	r.press(figure, "Reset")
	if r.read(drawing(theMap)) != whole {
		t.Error("Reset left the map otherwise than it began")
	}

	for _, colour := range []string{"Volatility", "Time of day", "Next 15 min", "State"} {
		r.changes(func() { r.press(figure, colour) }, drawing(theMap), text(figure+" .chart-legend"))
	}
	r.press(figure, "Volatility")
	r.WaitText(figure+" .chart-legend", "logarithmic")
	r.changes(func() { r.press(figure, "Window") }, drawing(theMap))
	r.Focus(theMap + " canvas")
	r.changes(func() {
		r.Keys(browsertest.Left + browsertest.Right + browsertest.Down + browsertest.Up + browsertest.Left)
	}, text(theMap+" .regime-tip"))
	r.Wait(text(hourA+" .regime-title") + " === " + text(theMap+" .regime-tip b"))
}

// This has a tab to itself, as Chromium's emulated touches stop arriving if a pinch is followed by a new page.
func TestTheMapByTouch(t *testing.T) {
	r := open(t, "pipeline-2.html", browsertest.Phone)
	box := r.Box(theMap)
	r.changes(func() { r.Pinch(box.At(0.5, 0.5), 60, 150) }, drawing(theMap))
	r.changes(func() { r.Swipe(box.At(0.5, 0.5), box.At(0.5, 0.3)) }, drawing(theMap))
}

func TestTwoHoursSideBySide(t *testing.T) {
	r := open(t, "pipeline-2.html")
	if !r.hasBars() {
		return
	}
	const figure = "#fig-cae-map"
	a, b := text(hourA+" .regime-title"), text(hourB+" .regime-title")
	fills := func(chosen, other string, right float64) {
		t.Helper()
		kept, dot := r.read(other), r.aDot(right, 0.5)
		r.changes(func() { r.ClickAt(dot) }, chosen)
		if r.read(other) != kept {
			t.Errorf("a dot replaced %s in the panel that was not chosen", kept)
		}
	}
	r.changes(func() { r.press(figure, "Separate") }, drawing(hourA+" .regime-candles"))
	r.changes(func() { r.press(figure, "Fixed") }, drawing(theMap), drawing(hourA+" .regime-pictures"), drawing(hourB+" .regime-pictures"))
	r.changes(func() { r.press(figure, "Volatility") }, drawing(theMap))
	r.press(figure, "State")

	fills(a, b, 0.2)
	r.press(figure, "B")
	fills(b, a, 0.8)
	r.Click(hourA + " .regime-title")
	fills(a, b, 0.5)
}

func TestArrowKeysMoveEachPanelFromItsOwnPlace(t *testing.T) {
	r := open(t, "pipeline-2.html")
	const figure = "#fig-cae-map"
	a, b := text(hourA+" .regime-title"), text(hourB+" .regime-title")
	place := func(panel, shown string, right float64) {
		r.press(figure, panel)
		at := r.Box(theMap).At(right, 0.5)
		r.changes(func() { r.ClickAt(at) }, shown)
	}
	stepB := func() string {
		r.press(figure, "B")
		r.Focus(theMap + " canvas")
		r.changes(func() { r.Keys(browsertest.Left) }, b)
		return r.read(b)
	}
	place("B", b, 0.7)
	place("A", a, 0.3)
	first := stepB()
	place("B", b, 0.7)
	place("A", a, 0.5)
	if again := stepB(); again != first {
		t.Errorf("from one dot, B went to %s, and to %s once A had moved", first, again)
	}
}

func TestOutcomesByState(t *testing.T) {
	r := open(t, "index.html")
	const table = ".regime-outcomes"
	r.changes(func() { r.press("#fig-outcomes", "Fit") }, text(table))
	r.Focus("#fig-outcomes select")
	r.changes(func() { r.Keys(browsertest.End) }, text(table))
	if rows := r.Count(table + " tbody tr"); rows != 3 {
		t.Errorf("the thirds by volatility have %d rows", rows)
	}
}
