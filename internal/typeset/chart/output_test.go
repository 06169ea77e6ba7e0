package chart

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

var update = flag.Bool("update", false, "rewrite testdata/hashes.txt")

func svg(c *Chart) []byte { return vector.SVG(c.Drawing(PageWidth)) }

// Wherever the tests run, this holds the processor to the bytes that another one made.
func TestDocumentedChartsKeepTheirBytes(t *testing.T) {
	var got []byte
	kindsShown := map[string]bool{}
	for _, c := range documented(t) {
		kindsShown[c.kind.name] = true
		got = fmt.Appendf(got, "%.8x %.8x %s\n", sha256.Sum256(svg(c)), sha256.Sum256(script(t, c)), c.Alt())
	}
	if len(kindsShown) != len(kinds) {
		t.Errorf("the manual shows only %v", kindsShown)
	}
	const golden = "testdata/hashes.txt"
	if *update {
		if err := os.WriteFile(golden, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(golden); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the charts differ from %s (%v); if that is meant, look at them and pass -update\n%s", golden, err, got)
	}
}

func TestOneChangedPointIsOneShortLine(t *testing.T) {
	for _, kind := range []string{"line", "scatter"} {
		block, data := "{type: "+kind+", data: t, x: i, y: walk}", crowd(1000)
		before := build(t, block, data)
		data["t"].Columns[1].Numbers[500] += 0.5
		after := build(t, block, data)
		for _, pair := range [][2][]byte{{script(t, before), script(t, after)}, {svg(before), svg(after)}} {
			old := strings.Split(string(pair[0]), "\n")
			changed := slices.DeleteFunc(strings.Split(string(pair[1]), "\n"), func(line string) bool { return slices.Contains(old, line) })
			if len(changed) != 1 || len(changed[0]) > 60 {
				t.Errorf("%s: the new lines are %q", kind, changed)
			}
		}
	}
}

func pathsIn(d vector.Drawing, wanted func(vector.Path) bool) (paths []vector.Path) {
	for _, shape := range d.Shapes {
		if path, ok := shape.(vector.Path); ok && wanted(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func isFirstSeries(path vector.Path) bool {
	return path.Stroke == distinct[0] || path.Fill == distinct[0]
}

func TestMissingValuesAreGaps(t *testing.T) {
	data := csv("a,b;1,5;2,6;3,;4,7;5,8")
	line := build(t, "{type: line, data: t, x: a, y: b}", data)
	if paths := pathsIn(line.Drawing(PageWidth), isFirstSeries); len(paths) != 2 || line.views[0].panels[0].y.lo < 4 {
		t.Errorf("the line has %d pieces, and its axis starts at %v", len(paths), line.views[0].panels[0].y.lo)
	}
	if !bytes.Contains(script(t, line), []byte("\n[3,null],\n")) {
		t.Errorf("no gap in %s", script(t, line))
	}
	if bars := pathsIn(build(t, "{type: bar, data: t, x: a, y: b}", data).Drawing(PageWidth), isFirstSeries); len(bars) != 4 {
		t.Errorf("there are %d bars", len(bars))
	}
}

func TestBarsAreAsLongAsTheirValues(t *testing.T) {
	for _, horizontal := range []bool{false, true} {
		c := build(t, fmt.Sprintf("{type: bar, data: t, x: a, y: b, horizontal: %t}", horizontal), csv("a,b;u,1;v,3"))
		var lengths []vector.Unit
		for _, bar := range pathsIn(c.Drawing(PageWidth), isFirstSeries) {
			from, to := bar.Segments[0].To, bar.Segments[2].To
			lengths = append(lengths, map[bool]vector.Unit{false: from.Y - to.Y, true: to.X - from.X}[horizontal])
		}
		if miss := 3*lengths[0] - lengths[1]; lengths[0] <= 0 || miss < -4 || miss > 4 {
			t.Errorf("horizontal %t: the lengths are %v", horizontal, lengths)
		}
	}
}

func TestCrowdsMakeSmallDrawings(t *testing.T) {
	data := crowd(100_000)
	for name, block := range crowdBlocks {
		if size := len(svg(build(t, block, data))); size > 400<<10 {
			t.Errorf("%s: %d bytes", name, size)
		}
	}
	data["t"].Columns[1].Numbers[54_321] = 1e4
	line := pathsIn(build(t, "{type: line, data: t, x: i, y: walk}", data).Drawing(PageWidth), isFirstSeries)[0]
	if !slices.ContainsFunc(line.Segments, func(s vector.Segment) bool { return s.To.Y < 30*vector.PerPoint }) {
		t.Error("thinning lost a spike")
	}
}

func TestTicks(t *testing.T) {
	at := func(cell string) float64 {
		t, _ := parseTime(cell)
		return float64(t.UnixMilli())
	}
	for want, s := range map[string]scale{
		"-0.2|-0.1|0|0.1|0.2|0.3":                            {kind: linear, lo: -0.21, hi: 0.3},
		"2020|2022|2024|2026|2028|2030":                      {kind: linear, lo: 2020, hi: 2030, whole: true},
		"1.2%|1.4%|1.6%|1.8%":                                {kind: linear, lo: 0.011, hi: 0.019, format: format.Named("percent")},
		"1|2|3":                                              {kind: linear, lo: 1, hi: 3, whole: true},
		"2e-8|2.2e-8|2.4e-8|2.6e-8|2.8e-8|3e-8":              {kind: linear, lo: 2e-8, hi: 3e-8},
		"2|5|10|20|50":                                       {kind: logarithmic, lo: 2, hi: 50},
		"0.001|0.1|10|1,000|100,000":                         {kind: logarithmic, lo: 1e-3, hi: 1e5},
		"Nov\n2023|Dec|Jan\n2024|Feb":                        {kind: timed, lo: at("2023-10-20"), hi: at("2024-02-20")},
		"22:00\nDec 31, 2023|23:00|00:00\nJan 1, 2024|01:00": {kind: timed, lo: at("2023-12-31T21:30"), hi: at("2024-01-01T01:30")},
	} {
		var labels []string
		for _, tick := range s.ticks(6) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Whatever Build accepts can be drawn: as well-formed SVG, with its paths inside the drawing.
func TestAwkwardDataIsDrawnOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	pools := [][]string{
		{"0"}, {"1", "2", "3", ""}, {"-5", "0", "0.1", "7", ""}, {"1e-12", "1", "1e250"}, {"1e15", "1000000000000001"}, {"true", "false"},
		{"a", "<b>&\x01", strings.Repeat("long name ", 30), ""}, {"2024-01-01", "2024-01-01T00:00:00.5", "0001-01-01", ""},
	}
	built := 0
	for range 4000 {
		var chosen [4][]string
		for i := range chosen {
			chosen[i] = pools[random.IntN(len(pools))]
		}
		data := generated("a,b,c,d", 1+random.IntN(5), func(int) string {
			return strings.Join([]string{pick(chosen[0]...), pick(chosen[1]...), pick(chosen[2]...), pick(chosen[3]...)}, ",")
		})
		block := "{data: t, x: a, " + pick("type: line, y: b", "type: area, y: [b, c], stack: true", "type: bar, y: b, horizontal: true",
			"type: bar, y: b, error: c", "type: scatter, y: b, color: c", "type: line, y: b, low: c, high: d", "type: histogram, color: b",
			"type: histogram, bins: 3", "type: box, y: b", "type: heatmap, y: b, color: c", "type: strip, color: c",
			"type: candlestick, open: b, high: c, low: d, close: b", "type: violin, y: b", "type: violin, y: b, color: c, horizontal: true") +
			pick("", ", facet: d", ", switches: [{column: d}, {column: c, slider: true}]", ", lines: [{y: 2, label: two}]") +
			pick("", ", y_axis: {scale: log}", ", x_axis: {scale: log}", ", y_axis: {min: 1, max: 2}", ", x_axis: {max: 1}", ", x_axis: {free: true}") + "}"
		c, err := tryBuild(block, tables{"t": data})
		if err != nil {
			continue
		}
		built++
		d := c.Drawing(400 * vector.PerPoint)
		outside := pathsIn(d, func(path vector.Path) bool {
			return slices.ContainsFunc(path.Segments, func(s vector.Segment) bool {
				return s.To.X < 0 || s.To.X > d.Width || s.To.Y < 0 || s.To.Y > d.Height
			})
		})
		err = xml.Unmarshal(vector.SVG(d), new(struct{}))
		if err != nil || len(outside) > 0 || c.Table().Len() == 0 || strings.Contains(c.Alt()+string(script(t, c)), "NaN") {
			t.Fatalf("%s on %s: %v, outside: %v, %s", block, spelled(t, data), err, outside, c.Alt())
		}
	}
	if built < 500 {
		t.Errorf("only %d charts were built", built)
	}
}

// BenchmarkChart makes all that a page needs of a chart.
func BenchmarkChart(b *testing.B) {
	for _, rows := range []int{200, 100_000} {
		data := crowd(rows)
		for _, name := range slices.Sorted(maps.Keys(crowdBlocks)) {
			b.Run(fmt.Sprintf("%s/%d", name, rows), func(b *testing.B) {
				size := 0
				for b.Loop() {
					c := build(b, crowdBlocks[name], data)
					_, _, _, size = c.Alt(), c.Table(), script(b, c), len(svg(c))
				}
				b.ReportMetric(float64(size)/1000, "svg-kB")
			})
		}
	}
}

func script(t testing.TB, c *Chart) []byte {
	t.Helper()
	text, err := c.Script()
	if err != nil {
		t.Fatal(err)
	}
	return text
}
