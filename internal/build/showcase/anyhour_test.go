package showcase

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

const (
	title   = ".regime-title"
	notice  = ".regime-notice"
	candles = ".regime-candles"
	strip   = ".regime-strip canvas"
	chosen  = ".regime-chosen"
	address = "location.search"
)

// follow goes by a card's link to Any hour, which must show the card's hour.
func (r reader) follow(card string, activate func(selector string)) {
	r.t.Helper()
	hour := regexp.MustCompile(`^.*, \d\d:\d\d`).FindString(r.Text(card + " " + title))
	activate(card + " .regime-link")
	r.Wait(`location.pathname.endsWith("any-hour.html")`)
	r.settle()
	if shown := r.Text(title); hour == "" || !strings.HasPrefix(shown, hour) || r.Text(notice) != "" {
		r.t.Errorf("%s led to %s, with the notice %q", hour, shown, r.Text(notice))
	}
}

// chooseOnTimeline presses an hour near the middle of the timeline, whose tooltip and card must agree.
func (r reader) chooseOnTimeline(press func(browsertest.Point)) {
	r.t.Helper()
	const tip = ".regime-tip b"
	box := r.Box(strip)
	for right := 0.5; r.Count(tip) == 0 && right < 1; right += 0.1 { // past any weekend
		press(box.At(right, 0.45))
	}
	r.WaitText(chosen, r.Text(tip))
}

// pickSaturday sets the time to noon on the Saturday before the hour shown. It fills the fields in as the browser's picker does.
func (r reader) pickSaturday() {
	r.t.Helper()
	day, err := time.Parse(time.DateOnly, r.read(`document.querySelector('[type="date"]').value`))
	if err != nil {
		r.t.Fatal(err)
	}
	day = day.AddDate(0, 0, -int(day.Weekday())-1)
	r.Run(fmt.Sprintf(`{ const [date, time] = document.querySelectorAll(".regime-fields input");
		[date.value, time.value] = [%q, "12:00"];
		date.dispatchEvent(new Event("change")); }`, day.Format(time.DateOnly)))
	r.WaitText(notice, day.Format("Mon 2 Jan 2006")+", 12:00")
	if strings.HasPrefix(r.Text(title), "Sat") {
		r.t.Errorf("on a Saturday at noon the nearest hour is %s", r.Text(title))
	}
}

// reloadKeepsTheView loads the page's address afresh.
func (r reader) reloadKeepsTheView() {
	r.t.Helper()
	// The axis is compared in words, as the address rounds the zoom to a hundredth of a bar.
	view := fmt.Sprintf(`[%s, %s, %s, ...[...document.querySelectorAll(".regime-fields input")].map((input) => input.value)].join()`, address, text(title), text(notice))
	middleBar := func() string {
		r.Focus(candles + " canvas")
		r.Keys(browsertest.Right)
		return r.Text(candles + " .regime-tip")
	}
	before, bar := r.read(view), middleBar()
	r.Run("window.stale = true; location.reload()")
	r.Wait("!window.stale")
	r.settle()
	if after, again := r.read(view), middleBar(); after != before || again != bar || bar == "" {
		r.t.Errorf("the view was %s about %q, and came back as %s about %q", before, bar, after, again)
	}
}

func TestFromTheTimelineToAnyHourByMouse(t *testing.T) {
	r := open(t, "pipeline-3.html")
	r.Focus(strip)
	r.changes(func() { r.Keys(browsertest.Left + browsertest.Down) }, text(chosen))
	r.chooseOnTimeline(r.ClickAt)
	r.follow(chosen, r.Click)
	r.pickSaturday()

	if !r.hasBars() {
		return
	}
	box := r.Box(candles)
	home := r.read(address)
	r.changes(func() { r.Wheel(box.At(0.3, 0.5), -300, false) }, drawing(candles), address)
	r.changes(func() { r.Drag(box.At(0.3, 0.5), box.At(0.6, 0.5)) }, drawing(candles), address)
	r.Hover(browsertest.Point{})
	r.reloadKeepsTheView()
	r.DoubleClickAt(r.Box(candles).At(0.5, 0.5))
	r.Wait(fmt.Sprintf("%s === %q", address, home))
}

func TestFromAMapToAnyHourByTouch(t *testing.T) {
	s := findStudy(t)
	r := s.visit(t, browsertest.Served(t, s.root), "pipeline-1.html", browsertest.Phone)
	dot := r.aDot(0.4, 0.4)
	r.changes(func() { r.TapAt(dot) }, text(hourA+" "+title))
	r.follow(hourA, r.Tap)
	r.pickSaturday()

	if !r.hasBars() {
		return
	}
	box := r.Box(candles)
	r.changes(func() { r.Pinch(box.At(0.4, 0.5), 60, 160) }, drawing(candles), address)
	r.changes(func() { r.Swipe(box.At(0.2, 0.5), box.At(0.6, 0.5)) }, drawing(candles), address)
	r.reloadKeepsTheView()
}

func TestFromTheTimelineToAnyHourByTouch(t *testing.T) {
	r := open(t, "pipeline-3.html", browsertest.Phone)
	r.chooseOnTimeline(r.TapAt)
	r.follow(chosen, r.Tap)
}

func TestJumps(t *testing.T) {
	r := open(t, "any-hour.html?at=yesterday")
	r.WaitText(notice, "no time that could be read")
	volatility := func(jump string) (bp float64) {
		r.changes(func() { r.press(".widget", jump) }, text(title), address)
		if _, err := fmt.Sscan(r.Text(".regime-figures dd"), &bp); err != nil {
			t.Fatal(err)
		}
		return bp
	}
	calmest, wildest := volatility("Calmest"), volatility("Wildest")
	if calmest >= wildest {
		t.Errorf("the calmest hour has %g bp, and the wildest %g", calmest, wildest)
	}
	r.Go(findStudy(t).folder + "any-hour.html?at=2099-01-01")
	r.WaitText(notice, "sealed")
	last := r.Text(title)
	volatility("← Earlier")
	if volatility("Later →"); r.Text(title) != last || r.Count(".regime-buttons :disabled") != 1 {
		t.Errorf("back from %s and on again is %s", last, r.Text(title))
	}
	r.Run("Math.random = () => 0.5")
	volatility("Random")
	if states := r.Count(".regime-scale .own"); states != r.Count(".regime-scale") || states == 0 {
		t.Errorf("the hour has %d states", states)
	}
}

func TestAViewLoadsFewBars(t *testing.T) {
	const most, shardsInView = 200_000, 3
	s := findStudy(t)
	site := browsertest.Served(t, s.root)
	r := s.visit(t, site, "any-hour.html")
	r.pickSaturday()
	r = s.visit(t, site, "any-hour.html"+r.read(address))
	loaded := browsertest.Eval[[]string](r.Page, `performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.includes("/shards/"))`)
	if len(loaded) == 0 || len(loaded) > shardsInView {
		t.Fatalf("a view loaded %q", loaded)
	}

	// Those are neighbours, so the largest run of them bounds every view.
	name, err := url.PathUnescape(strings.TrimPrefix(loaded[0], string(site)))
	if err != nil {
		t.Fatal(err)
	}
	folder := filepath.Dir(filepath.Join(s.root, name))
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var sizes []int64
	var run, largest int64
	for i, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			t.Fatal(err)
		}
		sizes, run = append(sizes, info.Size()), run+info.Size()
		if i >= shardsInView {
			run -= sizes[i-shardsInView]
		}
		largest = max(largest, run)
	}
	if t.Logf("a view loads at most %d bytes of bars", largest); largest >= most {
		t.Errorf("that is not under %d", most)
	}
}
