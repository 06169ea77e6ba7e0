package browsertest

import (
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	defer Close()
	m.Run()
}

const recordingPage = `<!doctype html><html lang="en"><title>Events</title><meta name="viewport" content="width=device-width">
<main><button style="width:300px;height:300px;touch-action:none">Press</button><p>off</p></main>
<script>
const seen = new Set();
document.querySelector("p").textContent = "on";
for (const type of ["click", "dblclick", "wheel", "keydown", "touchmove", "pointermove"])
  addEventListener(type, e => seen.add([type, e.key ?? e.touches?.length ?? e.buttons, e.ctrlKey].join()));
</script>`

func TestInputReachesThePage(t *testing.T) {
	site := FromDisk(t, Folder(t, map[string][]byte{"a b/index.html": []byte(recordingPage)}))
	page := site.Open(t, "a b/index.html")
	box := page.Box("button")
	page.DoubleClickAt(box.At(0.5, 0.5))
	page.Drag(box.At(0.1, 0.1), box.At(0.9, 0.9))
	page.Wheel(box.At(0.5, 0.5), -100, true)
	page.Focus("button")
	page.Keys(Right)
	page.Wait(`["dblclick,0,false", "pointermove,1,false", "wheel,0,true", "keydown,ArrowRight,false"].every(e => seen.has(e))`)

	phone := site.Open(t, "a b/index.html", Phone, Dark)
	phone.Tap("button")
	phone.Wait(`seen.has("click,0,false") && innerWidth == 390 && matchMedia("(prefers-color-scheme: dark)").matches`)
	phone.Swipe(box.At(0.1, 0.1), box.At(0.9, 0.9))
	phone.Pinch(box.At(0.5, 0.5), 40, 200)
	phone.Wait(`seen.has("touchmove,1,false") && seen.has("touchmove,2,false")`)

	if text := site.Open(t, "a b/index.html", NoScripts).Text("p"); text != "off" {
		t.Errorf("without scripts the page says %q", text)
	}
	page.Axe()
}

func TestProblemsAreHeard(t *testing.T) {
	elsewhere := Served(t, Folder(t, map[string][]byte{"other.js": nil}))
	dir := Folder(t, map[string][]byte{"a.html": []byte(`<!doctype html><script src="absent.js"></script>
		<script src="` + elsewhere + `other.js"></script><script>console.error("logged"); throw new Error("thrown")</script>`)})
	Both(t, dir, func(t *testing.T, site Site) {
		problems := site.Open(t, "a.html").Problems()
		for _, want := range []string{"absent.js", "outside the site", "logged", "thrown"} {
			if !slices.ContainsFunc(problems, func(problem string) bool { return strings.Contains(problem, want) }) {
				t.Errorf("nothing about %q in %q", want, problems)
			}
		}
	})
}
