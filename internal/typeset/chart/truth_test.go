package chart

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func oneOf[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// awkwardNumberScales are narrow or wide, near zero or far from it, and in every format.
func awkwardNumberScales(count int) (scales []scale) {
	random := rand.New(rand.NewPCG(7, 8))
	for range count {
		span := float64(1+random.IntN(99)) * math.Pow10(random.IntN(40)-22)
		lo := span * oneOf(random, 0, -0.4, 1.1, 37, -1e4, 1e10)
		s := scale{kind: linear, lo: lo, hi: lo + span, format: format.Named(oneOf(random, append(format.Names(), "", "")...))}
		if random.IntN(5) == 0 {
			s.kind, s.lo, s.hi = logarithmic, span, span*oneOf(random, 1.5, 30, 1e7)
		}
		scales = append(scales, s)
	}
	return scales
}

func labelsOf(ticks []tick) (labels []string) {
	for _, tick := range ticks {
		labels = append(labels, tick.Label)
	}
	return labels
}

func TestNumberLabelsNameTheirTicks(t *testing.T) {
	for _, s := range awkwardNumberScales(1500) {
		ticks := s.ticks(4)
		for _, tick := range ticks {
			read, err := strconv.ParseFloat(strings.NewReplacer(",", "", "%", "e-2").Replace(tick.Label), 64)
			unparted := s.format.Name == "" && regexp.MustCompile(`^-?\d{5}`).MatchString(tick.Label)
			if err != nil || read != tick.Value || unparted {
				t.Fatalf("%v from %v to %v: %v reads %q", s.format, s.lo, s.hi, tick.Value, tick.Label)
			}
		}
		if len(ticks) < 2 || !allDiffer(labelsOf(ticks)) {
			t.Fatalf("%v from %v to %v: the ticks are %v", s.format, s.lo, s.hi, ticks)
		}
	}
}

func TestNumbersKeepTheirSpelling(t *testing.T) {
	data := csv("id,share;9007199254740993,0.125;1,0.4")
	data["t"].Columns[1].Spellings = []string{"12.5%", "40%"}
	const want = "Highest 40.0% at 1; lowest 12.5% at 9007199254740993."
	if got := build(t, "{data: t, type: bar, x: id, y: share}", data).Alt(); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

// awkwardTimes returns cells in order, some step apart, without a zone or in one that may put its clocks forward or back.
func awkwardTimes(random *rand.Rand) (cells []string) {
	step := oneOf(random, time.Nanosecond, 7*time.Microsecond, time.Millisecond, time.Second, 20*time.Minute, 5*time.Hour, 24*time.Hour, 4800*time.Hour)
	offset, shift := oneOf[time.Duration](random, 0, 1, -5, 13)*time.Hour, oneOf[time.Duration](random, 0, 0, 1, -1)*time.Hour
	layout := oneOf(random, time.RFC3339Nano, time.RFC3339Nano, "2006-01-02 15:04:05.999999999")
	at := time.Date(oneOf(random, 1969, 2023), 12, 30, 0, 0, 0, 0, time.UTC).Add(-offset)
	for i := range 1 + random.IntN(9) {
		if i == 3 && layout == time.RFC3339Nano {
			if offset += shift; step >= 24*time.Hour { // midnight stays midnight
				at = at.Add(-shift)
			}
		}
		cells = append(cells, at.In(time.FixedZone("", int(offset.Seconds()))).Format(layout))
		at = at.Add(step)
	}
	return cells
}

func chartOfTimes(t *testing.T, kind string, cells []string) *Chart {
	t.Helper()
	return build(t, "{data: t, x: x, y: y, type: "+kind+"}", csv("x,y;"+strings.Join(cells, ",1;")+",1"))
}

func TestTimesStayApartAndOnTheirDay(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 300 {
		cells := awkwardTimes(random)
		for _, kind := range []string{"line", "bar"} {
			x := chartOfTimes(t, kind, cells).views[0].panels[0].x
			var spelled []string
			for row, cell := range cells {
				written, _ := parseTime(cell)
				label := x.spell(x.places[row])
				if spelled = append(spelled, label); !strings.Contains(x.remarked(label), written.Format(time.DateOnly)) ||
					strings.Contains(x.remarked(label), "UTC") != written.zoned {
					t.Fatalf("%s of %q: %s reads %q", kind, cells, cell, x.remarked(label))
				}
			}
			if !allDiffer(spelled) || !slices.IsSorted(x.places) {
				t.Fatalf("%s of %q reads %q", kind, cells, spelled)
			}
			if x.kind != timed {
				continue
			}
			labels := labelsOf(x.ticks(5))
			if len(labels) == 0 || !allDiffer(labels) || !regexp.MustCompile(`(19|20)\d\d( UTC.*)?$`).MatchString(labels[0]) {
				t.Fatalf("the ticks of %q are %q", cells, labels)
			}
		}
	}
}

func TestTimeAxes(t *testing.T) {
	for cells, want := range map[string]string{
		"2024-03-06 2024-03-08": "x: Mar 6\n2024|Mar 7|Mar 8",
		"2024-02 2024-04":       "x: Feb\n2024|Mar|Apr",
		"2024-10-27T00:00+02:00 2024-10-28T00:00+01:00 2024-10-29T00:00+01:00": "x (UTC+01:00/+02:00): Oct 27\n2024|Oct 28|Oct 29",
		"2024-03-04T09:00-05:00 2024-03-04T17:00+01:00":                        "x (UTC+01:00): 15:00\nMar 4, 2024|15:30|16:00|16:30|17:00",
		"2024-03-04T09:30:00.000001Z 2024-03-04T09:30:00.000002Z":              "x (UTC): 09:30:00.000001\nMar 4, 2024|09:30:00.000002",
	} {
		x := chartOfTimes(t, "line", strings.Fields(cells)).views[0].panels[0].x
		if got := x.heading(x.title, 1) + ": " + strings.Join(labelsOf(x.ticks(4)), "|"); got != want {
			t.Errorf("%s: got %q, want %q", cells, got, want)
		}
	}
}

// awkwardNames differ from each other only here and there.
func awkwardNames(random *rand.Rand, count int) (names []string) {
	between := oneOf(random, " ", "_", "")
	for len(names) < count {
		name := strings.Join([]string{
			oneOf(random, "Department of the Interior", "Department of the Exterior", "Ö"),
			oneOf(random, "and of everything that lies in between", "and"),
			strconv.Itoa(random.IntN(count)),
			oneOf(random, "as it was at the end of the year", "as it was at the end of the day", "x"),
		}, between)
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// abridges reports whether a label is a name, or pieces of it in order.
func abridges(label, name string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(oneLine(label)), ellipsis, ".+")
	return regexp.MustCompile("^" + pattern + "$").MatchString(name)
}

func checkNames(t *testing.T, labels, names []string) {
	t.Helper()
	if !allDiffer(labels) || !slices.EqualFunc(labels, names, abridges) {
		t.Fatalf("the labels are %q\nfor %q", labels, names)
	}
}

func TestEveryNameHasALabelOfItsOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 30 {
		names := awkwardNames(random, oneOf(random, 2, 4, 12, 50))
		c := build(t, "{data: t, x: x, y: y, type: bar}", csv("x,y;"+strings.Join(names, ",1;")+",1"))
		x, face := c.views[0].panels[0].x, (&recorder{}).style(tickSize, ink(0)).Font
		const length, room = 400 * vector.PerPoint, 100 * vector.PerPoint
		for _, l := range []labelling{x.labelsAcross(face, length, room), x.labelsDown(face, length, room)} {
			checkNames(t, labelsOf(l.ticks), names)
			if width := widest(l.ticks, face); l.rotation != 0 && width > 2*room {
				t.Fatalf("%q are %v wide", labelsOf(l.ticks), width)
			}
		}
	}
}

func TestAnAxisSaysThatItLeavesNamesOut(t *testing.T) {
	data := tables{"t": generated("x,y", 400, func(i int) string { return fmt.Sprintf("name %d,1", i) })}
	c := build(t, "{data: t, x: x, y: y, type: bar}", data)
	for _, output := range [][]byte{svg(c), script(t, c)} {
		if !regexp.MustCompile(`x \(1 name in \d+ shown\)`).Match(output) {
			t.Errorf("no remark in %.200s", output)
		}
	}
}

// awkwardValues returns charts whose values stand alone, in runs, and far apart, each with its block and its rows.
func awkwardValues(t *testing.T, count int) (charts []*Chart, cases []string) {
	t.Helper()
	random := rand.New(rand.NewPCG(13, 14))
	blocks := []string{
		"area, y: y", "line, y: y, error: e", "strip, color: e, y: e", "bar, y: y", "area, y: [e, y], stack: true", "scatter, y: y", "line, y: y",
	}
	for n := range count {
		xs := oneOf(random, awkwardTimes(random), []string{"2024-03-04"}, []string{"0", "1", "2", "500000", "1000000"})
		rows := "x,y,e"
		for i, x := range xs {
			y := oneOf(random, "", "", "2", "9", "0.001")
			if i == len(xs)/2 {
				y = "5"
			}
			rows += ";" + x + "," + y + ",1"
		}
		block := "{data: t, x: x, height: 200, type: " + blocks[n%len(blocks)] + "}"
		charts, cases = append(charts, build(t, block, csv(rows))), append(cases, block+" of "+rows)
	}
	return charts, cases
}

// marked returns the places that a reader must see: each value, and the ends of its interval.
func marked(p *panel) (places [][2]float64) {
	for _, s := range p.series {
		for _, at := range s.points {
			if !present(at.y) {
				continue
			}
			if places = append(places, [2]float64{at.x, at.top()}); s.interval {
				places = append(places, [2]float64{at.x, at.low}, [2]float64{at.x, at.high})
			}
		}
	}
	return places
}

// colouredBoxes returns the bounds of each shape that has a series' colour, and some size.
func colouredBoxes(d vector.Drawing) (boxes [][2]vector.Point) {
	for _, shape := range d.Shapes {
		var points []vector.Point
		switch shape := shape.(type) {
		case vector.Text:
		case vector.Dots:
			for _, c := range shape.Centers {
				boxes = append(boxes, [2]vector.Point{c, c})
			}
		case vector.Path:
			for _, segment := range shape.Segments {
				if segment.Verb != vector.Close && (shape.Fill.B != 0 || shape.Fill.R != 0 || shape.Stroke.B != 0 || shape.Stroke.R != 0) {
					points = append(points, segment.To)
				}
			}
			if len(points) == 0 {
				continue
			}
			lo, hi := points[0], points[0]
			for _, at := range points {
				lo, hi = vector.Point{X: min(lo.X, at.X), Y: min(lo.Y, at.Y)}, vector.Point{X: max(hi.X, at.X), Y: max(hi.Y, at.Y)}
			}
			if sides := []vector.Unit{hi.X - lo.X, hi.Y - lo.Y}; slices.Min(sides) >= sliverWidth || shape.Width > 0 && slices.Max(sides) >= sliverWidth {
				boxes = append(boxes, [2]vector.Point{lo, hi})
			}
		}
	}
	return boxes
}

// spy is a mark that notes where some places lie in a drawing.
type spy struct {
	mark
	places [][2]float64
	found  *[]vector.Point
}

func (s spy) draw(p painter, drawn *series, look look) {
	s.mark.draw(p, drawn, look)
	for _, place := range s.places {
		*s.found = append(*s.found, p.point(p.at(place[0], place[1])))
	}
}

func TestEveryValueHasAMarkOnPaper(t *testing.T) {
	charts, cases := awkwardValues(t, 350)
	for i, c := range charts {
		var found []vector.Point
		p := &c.views[0].panels[0]
		p.series[0].mark = spy{p.series[0].mark, marked(p), &found}
		boxes := colouredBoxes(c.Drawing(PageWidth))
		for _, at := range found {
			if !slices.ContainsFunc(boxes, func(box [2]vector.Point) bool {
				const near = vector.PerPoint
				return at.X > box[0].X-near && at.X < box[1].X+near && at.Y > box[0].Y-near && at.Y < box[1].Y+near
			}) {
				t.Fatalf("%s: nothing is drawn at %v", cases[i], at)
			}
		}
	}
}

func TestTicksChangeTheirOffsetWhenClocksDo(t *testing.T) {
	for cells, want := range map[string]string{
		"2024-10-27T01:30+02:00 2024-10-27T02:30+02:00 2024-10-27T02:30+01:00 2024-10-27T03:30+01:00": "02:00 02:00 03:00",
		"2024-10-27T01:00+02:00 2024-10-27T04:00+01:00":                                               "01:00 02:00 02:00 03:00 04:00",
		"2024-03-10T00:30-05:00 2024-03-10T04:30-04:00":                                               "01:00 03:00 04:00",
	} {
		x := chartOfTimes(t, "line", strings.Fields(cells)).views[0].panels[0].x
		var got []string
		for _, place := range x.clock.tickPlaces(calendarStep{minute, 60}, x.places[0], slices.Max(x.places)) {
			got = append(got, x.clock.wall(place, millisecond).Format("15:04"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", cells, got, want)
		}
	}
}

func TestAMissingCategoryHasALabelOfItsOwn(t *testing.T) {
	data := csv("x,y;a,1;,2")
	data["t"].Columns[0].Texts[0] = format.Missing
	x := build(t, "{data: t, type: bar, x: x, y: y}", data).views[0].panels[0].x
	if got := x.spell(0) + "|" + x.spell(1); got != "n/a|(missing)" {
		t.Errorf("got %s", got)
	}
}

func moneyScale(t *testing.T, spellings ...string) scale {
	t.Helper()
	data := csv("x,y;a,-10;b,10")
	data["t"].Columns[1].Spellings = spellings
	return build(t, "{data: t, type: bar, x: x, y: y}", data).views[0].panels[0].y
}

func TestAnAxisOfMoneyShowsItsCurrency(t *testing.T) {
	for want, spellings := range map[string][]string{"-$10|$0|$10": {"($10)", "$10"}, "-10 €|0 €|10 €": {"-10 €", "10 €"}, "-10|0|10": {"-$10", "£10"}} {
		y := moneyScale(t, spellings...)
		if got := strings.Join(y.tickLabels([]float64{-10, 0, 10}), "|"); got != want || !strings.HasSuffix(want, "|"+y.spell(10)) {
			t.Errorf("got %s and %s, want %s", got, y.spell(10), want)
		}
	}
}
