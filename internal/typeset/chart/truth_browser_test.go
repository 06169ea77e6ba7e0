package chart

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func openAll(t *testing.T, width int, charts []*Chart) *browsertest.Page {
	t.Helper()
	page := browsertest.FromDisk(t, publish(t, "%s", charts...)).Open(t, "index.html")
	page.Resize(width, 700*len(charts))
	page.Wait(fmt.Sprint(`document.querySelectorAll(".chart-ready").length == `, len(charts)))
	page.Wait(`[...document.querySelectorAll(".chart-plot")].every(plot => echarts.getInstanceByDom(plot).getWidth() == plot.clientWidth)`)
	return page
}

func instanceOf(n int) string { return strings.Replace(instance, "#c0", fmt.Sprint("#c", n), 1) }

func TestScriptsTickAsGoDoes(t *testing.T) {
	scales := append(awkwardNumberScales(300), moneyScale(t, "($10)", "$10"), moneyScale(t, "-10 €", "10 €"))
	random := rand.New(rand.NewPCG(15, 16))
	for range 200 {
		scales = append(scales, chartOfTimes(t, oneOf(random, "line", "scatter"), awkwardTimes(random)).views[0].panels[0].x)
	}
	var calls, wants []string
	for _, s := range scales {
		described := asJSON(t, s.describe())
		calls = append(calls, fmt.Sprintf(`(s => chartTicks.within(s, s.range, 6).labels.join("|"))(%s)`, described))
		wants = append(wants, strings.Join(labelsOf(s.ticks(6)), "|"))
		for _, place := range s.places {
			if s.kind != timed {
				break
			}
			calls, wants = append(calls, fmt.Sprintf("chartTicks.spellTime(%s, %v)", asJSON(t, s.clock), place)), append(wants, s.spell(place))
		}
	}
	for i, got := range browsertest.Eval[[]string](open(t, crowdBlocks["line"], crowd(3)), "["+strings.Join(calls, ",")+"]") {
		if got != wants[i] {
			t.Fatalf("%s = %q, want %q", calls[i], got, wants[i])
		}
	}
}

func TestEveryValueHasAMarkOnThePage(t *testing.T) {
	charts, cases := awkwardValues(t, 21)
	page := openAll(t, 800, charts)
	for i, c := range charts {
		bare := browsertest.Eval[[][2]float64](page, fmt.Sprintf(`(chart => %s.filter(place => {
			const [x, y] = chart.convertToPixel("grid", place);
			const pixels = chart.getDom().querySelector("canvas").getContext("2d").getImageData(x - 2, y - 2, 5, 5).data;
			return !pixels.some((red, i) => i %% 4 == 0 && Math.abs(red - pixels[i + 2]) > 30);
		}))(%s)`, asJSON(t, marked(&c.views[0].panels[0])), instanceOf(i)))
		if len(bare) > 0 {
			t.Errorf("%s: nothing is drawn at %v", cases[i], bare)
		}
	}
}

func TestEveryNameHasALabelOnAPhone(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 18))
	var charts []*Chart
	var names [][]string
	for i, count := range []int{4, 4, 50, 50} {
		names = append(names, awkwardNames(random, count))
		block := fmt.Sprintf("{data: t, x: x, y: y, type: bar, height: 300, horizontal: %t}", i%2 == 1)
		charts = append(charts, build(t, block, csv("x,y;"+strings.Join(names[i], ",1;")+",1")))
	}
	page := openAll(t, 390, charts)
	for i := range charts {
		texts := browsertest.Eval[[]string](page, `[...new Set(`+instanceOf(i)+
			`.getZr().storage.getDisplayList().filter(e => e.type == "tspan").map(e => e.parent))].map(e => e.style.text)`)
		checkNames(t, slices.DeleteFunc(texts, func(text string) bool { return len(text) <= len("0.2") }), names[i])
	}
	page.Wait("document.documentElement.scrollWidth <= innerWidth")
}

func TestADarkPagePrintsInDarkInk(t *testing.T) {
	const ink = instance + ".getOption().xAxis[0].axisLabel.color"
	page := open(t, crowdBlocks["line"], crowd(3))
	page.SetDark(true)
	page.Wait(ink + `.startsWith("rgba(255,")`)
	if got := browsertest.Eval[string](page, `dispatchEvent(new Event("beforeprint")), `+ink); !strings.HasPrefix(got, "rgba(0,0,0") {
		t.Errorf("the labels are printed in %s", got)
	}
	page.Run(`dispatchEvent(new Event("afterprint"))`)
	page.Wait(ink + `.startsWith("rgba(255,")`)
}
