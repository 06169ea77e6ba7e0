package showcase

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

const fields = `[...document.querySelectorAll(".regime-fields input")].map((input) => input.value).join("T")`

func (r reader) goTo(at string) {
	r.t.Helper()
	r.Go(findStudy(r.t).folder + "any-hour.html?at=" + at)
	r.settle()
}

func TestAnAddressWithoutAZoneIsOnTheMarketsClock(t *testing.T) {
	r := open(t, "any-hour.html")
	wall, shown := r.read(fields), r.Text(title)
	query, _ := url.ParseQuery(strings.TrimPrefix(r.read(address), "?"))
	instant, err := time.Parse("2006-01-02T15:04Z", query.Get("at"))
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(shown, " New York time") {
		t.Errorf("%q names no clock", shown)
	}
	r.WaitText(".regime-heading", instant.Format("2006-01-02 15:04 UTC"))
	for _, at := range []string{wall, instant.In(time.FixedZone("", 9*3600)).Format(time.RFC3339)} {
		if r.goTo(at); r.Text(title) != shown || r.Text(notice) != "" {
			t.Errorf("%s shows %s, not %s, with the notice %q", at, r.Text(title), shown, r.Text(notice))
		}
	}
	r.goTo(wall[:4] + "-02-30T12:00Z")
	r.WaitText(notice, "no time that could be read")
}

func TestABadDateIsNotPassedOver(t *testing.T) {
	r := open(t, "any-hour.html")
	fill := func(date string) {
		r.Run(fmt.Sprintf(`Object.assign(document.querySelector('[type="date"]'), { value: %q }).dispatchEvent(new Event("change"))`, date))
	}
	for _, bad := range []string{"2021-02-30", "0020-03-04"} {
		fill(bad)
		r.WaitText(notice, "not in the calendar")
		fill("1850-03-04")
		r.WaitText(notice, "This is the first")
	}
}

func TestEveryQuickPressCounts(t *testing.T) {
	const presses = 5
	r := open(t, "any-hour.html")
	for range presses {
		r.changes(func() { r.press(".widget", "Later →") }, text(title))
	}
	patient := r.Text(title)
	r = open(t, "any-hour.html")
	r.Run(fmt.Sprintf(`for (let n = 0; n < %d; n++) [...document.querySelectorAll("button")].find((b) => b.textContent === "Later →").click()`, presses))
	if r.settle(); r.Text(title) != patient {
		t.Errorf("quick presses led to %s, and slow ones to %s", r.Text(title), patient)
	}
}

// The synthetic market has no halt that is too short for a break, so the test cuts one out of its bars.
func TestAHaltIsNotCalledOpen(t *testing.T) {
	r := open(t, "any-hour.html")
	if !r.hasBars() {
		return
	}
	notices := browsertest.Eval[[]string](r.Page, `(async () => {
		const { data, shards } = await reprint.load(document.querySelector(".widget").dataset.results);
		const archive = new RegimeArchive({ data, load: (name) => reprint.load(shards[name]) });
		const whole = await archive.hour(RegimeClock.parse(data.example), 60);
		const bars = whole.bars.map((bar) => ({ ...bar, afterBreak: false }));
		return [whole.start + 20, whole.end + 20].flatMap((asked) => [bars.filter(({ time }) => Math.abs(time - asked) > 7), bars]
			.map((kept) => regimeReport.excuse(asked, { ...whole, bars: kept }, archive)));
	})()`)
	for i, want := range []string{"halted", "", "halted", "The market was open"} {
		if !strings.Contains(notices[i], want) || (want == "") != (notices[i] == "") {
			t.Errorf("notice %d is %q, want %q", i, notices[i], want)
		}
	}
}
