package showcase

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func TestMain(m *testing.M) {
	defer browsertest.Close()
	m.Run()
}

// study is a built site, and the folder of the study's pages in it.
type study struct{ root, folder string }

func findStudy(t *testing.T) study {
	t.Helper()
	root := cmp.Or(os.Getenv("REPRINT_SITE"), filepath.Join(fixture.Root(t), "public"))
	for _, folder := range []string{"regimes/", ""} {
		if _, err := os.Stat(filepath.Join(root, folder, "any-hour.html")); err == nil {
			return study{root, folder}
		}
	}
	fixture.Skip(t, "a built regime study in "+root)
	return study{}
}

// reader is a page of the study.
type reader struct {
	*browsertest.Page
	t *testing.T
}

// visit opens a page of a site, and waits for its widgets.
func (s study) visit(t *testing.T, site browsertest.Site, page string, options ...browsertest.Option) reader {
	t.Helper()
	r := reader{site.Open(t, s.folder+page, options...), t}
	r.settle()
	return r
}

// open is visit from disk.
func open(t *testing.T, page string, options ...browsertest.Option) reader {
	t.Helper()
	s := findStudy(t)
	return s.visit(t, browsertest.FromDisk(t, s.root), page, options...)
}

func (r reader) settle() {
	r.t.Helper()
	// A widget in a closed tab has no width, and does not start.
	r.Wait(`document.readyState === "complete" &&
		![...document.querySelectorAll('.widget:not([data-state="ready"]), [aria-busy="true"]')].some((e) => e.offsetWidth > 0)`)
}

// hasBars reports whether the study publishes bars, and fails unless the page draws candles exactly then.
func (r reader) hasBars() bool {
	r.t.Helper()
	published := browsertest.Eval[bool](r.Page, `(async () => {
		const widget = document.querySelector(".widget:has(.regime-title)");
		return (await reprint.load(widget.dataset.results)).data.study.publish !== "none";
	})()`)
	if drawn := r.Count(".regime-candles") > 0; drawn != published {
		r.t.Fatalf("bars are published: %v; candles are drawn: %v", published, drawn)
	}
	if !published {
		r.WaitText(".widget:has(.regime-title)", "publishes no bars")
	}
	return published
}

func (r reader) read(expression string) string {
	r.t.Helper()
	return browsertest.Eval[string](r.Page, expression)
}

// text and drawing are expressions for what an element shows.
func text(selector string) string {
	return fmt.Sprintf("document.querySelector(%q).textContent", selector)
}

func drawing(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].map((canvas) => canvas.toDataURL()).join()", selector+" canvas")
}

// changes does something, and waits until each of the expressions has changed.
func (r reader) changes(act func(), expressions ...string) {
	r.t.Helper()
	for i, expression := range expressions {
		r.Run(fmt.Sprintf("window.before%d = %s", i, expression))
	}
	act()
	for i, expression := range expressions {
		r.Wait(fmt.Sprintf("before%d !== %s", i, expression))
	}
}

// press clicks the button, or the choice of a switch, that bears a name.
func (r reader) press(within, name string) {
	r.t.Helper()
	r.Run(fmt.Sprintf(`document.querySelector("#pressed")?.removeAttribute("id");
		[...document.querySelectorAll(%q)].find((e) => e.textContent === %q).id = "pressed"`, within+" :is(button, label)", name))
	r.Click("#pressed")
}

// aDot returns the place of a dot of the map, near to a point of it. It looks for one as a reader would, by its colour.
func (r reader) aDot(right, down float64) browsertest.Point {
	r.t.Helper()
	box := r.Box(".regime-map canvas")
	share := browsertest.Eval[[2]float64](r.Page, fmt.Sprintf(`(() => {
		const canvas = document.querySelector(".regime-map canvas");
		const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
		let best = [0, 0, Infinity];
		for (let n = 0; n < width * height; n++) {
			const [x, y] = [(n %% width) / width, Math.floor(n / width) / height];
			const distance = Math.hypot(x - %g, y - %g);
			if (data[4 * n + 3] > 200 && Math.abs(data[4 * n] - data[4 * n + 2]) > 60 && distance < best[2]) best = [x, y, distance];
		}
		return best.slice(0, 2);
	})()`, right, down))
	return box.At(share[0], share[1])
}
