package chart

import (
	"errors"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
)

func spelled(t *testing.T, data *table.Table) string {
	t.Helper()
	var text strings.Builder
	if err := data.WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", ";")
}

func TestTableHoldsWhatIsDrawn(t *testing.T) {
	for _, c := range []struct{ name, block, data, want string }{
		{"a line is sorted, and keeps its gaps", "type: line, x: a, y: b", "a,b,unused;3,1,x;1,,y;2,5,z;,7,w", "a,b;1,;2,5;3,1"},
		{"several columns", "type: line, x: a, y: [b, c], labels: {c: Sea}", "a,b,c;1,2,3", "series,a,y;b,1,2;Sea,1,3"},
		{"text keeps its order", "type: bar, x: a, y: b", "a,b;z,1;,3;m,2", "a,b;z,1;m,2;,3"},
		{"times are sorted", "type: bar, x: a, y: b", "a,b;2024-02-01,1;2024-01-01,2", "a,b;2024-01-01,2;2024-02-01,1"},
		{"times are as written", "type: line, x: a, y: b", "a,b;2024-01-01T09:30:00-05:00,1;2024-01-01 15:00,2", "a,b;2024-01-01T09:30:00-05:00,1;2024-01-01 15:00,2"},
		{"error", "type: scatter, x: a, y: b, error: e, tooltip: n", "a,b,e,n;1,0.3,0.1,x;2,1,,y", "a,b,low,high,n;1,0.3,0.2,0.4,x;2,1,,,y"},
		{"stacking adds no rows", "type: bar, x: a, y: b, color: g, stack: true", "a,b,g;p,1,u;q,2,v", "g,a,b;u,p,1;v,q,2"},
		{"facets", "type: scatter, x: a, y: b, facet: f", "a,b,f;1,1,20;2,2,3", "f,a,b;3,2,2;20,1,1"},
		{"switches", "type: line, x: a, y: b, switches: [{column: k}]", "a,b,k;1,1,u;1,2,v", "k,a,b;u,1,1;v,1,2"},
		// numpy.histogram([0, 1, 2, 2, 4], 2) and numpy.percentile([1, 2, 3, 4, 5, 40], [25, 50, 75])
		{"bins", "type: histogram, x: a, bins: 2", "a,z;0,;1,;2,;2,;4,;,", "from,count,to;0,2,2;2,3,4"},
		{"whole numbers get a bin each", "type: histogram, x: a", "a;1;2;3;3", "from,count,to;1,1,2;2,1,3;3,2,4"},
		{"a box", "type: box, x: g, y: a", "g,a;u,1;u,2;u,3;u,4;u,5;u,40;u,", "g,median,low,q1,q3,high,outlier;u,3.5,1,2.25,4.75,5,;u,,,,,,40"},
		{"a missing cell is blank", "type: heatmap, x: a, y: b, color: c", "a,b,c;p,r,0;q,r,", "a,b,c;p,r,0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := spelled(t, build(t, "{data: t, "+c.block+"}", csv(c.data)).Table()); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestBadSpecsAreExplained(t *testing.T) {
	data := csv("size,rent,city,note;1,10,Graz,3;2,0,Graz,oops")
	data["empty"], data["blank"], data["many"] = csv("size,rent")["t"], csv("size,rent;1,NaN")["t"], crowd(6000)["t"]
	for block, wants := range map[string][]string{
		"data: t":                                                                       {"needs a type: line, area"},
		"type: pie":                                                                     {"the types are line, area"},
		"type: line":                                                                    {"needs data", "needs x", "needs y"},
		"type: line, data: u, x: size, y: rent":                                         {`unknown name "u"`},
		"type: line, data: t, x: sise, y: rnet":                                         {`did you mean "size"`, `did you mean "rent"`},
		"type: line, data: t, x: size, y: note":                                         {`row 2 has "oops"`},
		"type: bar, data: t, x: rent, y: city":                                          {"horizontal: true"},
		"type: bar, data: t, x: city, y: rent":                                          {"rows 1 and 2", "city = Graz"},
		"type: line, data: empty, x: size, y: rent":                                     {"has no rows"},
		"type: line, data: blank, x: size, y: rent":                                     {"nothing to draw"},
		"type: line, data: t, x: size, y: rent, stack: true, bins: 3":                   {"stack does not apply", "bins does not apply"},
		"type: line, data: t, x: size, y: rent, low: size":                              {"both low and high"},
		"type: line, data: t, x: size, y: [rent, size], error: size":                    {"a column for each of the 2"},
		"type: heatmap, data: t, x: size, y: [rent, size], color: rent":                 {"y takes one column"},
		"type: line, data: t, x: size, y: rent, y_axis: {scale: log}":                   {"cannot show 0, in row 2"},
		"type: line, data: t, x: size, y: rent, y_axis: {scale: lg}, palette: virdis":   {`did you mean "log"`, `did you mean "viridis"`},
		"type: line, data: t, x: size, y: rent, y_axis: {format: percnt}, height: 5":    {`did you mean "percent"`, "height must be"},
		"type: line, data: t, x: size, y: rent, y_axis: {min: 2, max: 1}":               {"min must be below max"},
		"type: line, data: t, x: city, y: rent, x_axis: {scale: time}":                  {`row 1 has "Graz"`},
		"type: line, data: t, x: size, y: rent, lines: [{label: a}]":                    {"one of x, y and diagonal"},
		"type: line, data: t, x: city, y: rent, lines: [{x: Grz}]":                      {`did you mean "Graz"`},
		"type: line, data: t, x: size, y: rent, switches: [{label: a}]":                 {"either column or options"},
		"type: line, data: t, x: size, y: rent, switches: [{column: city, default: z}]": {`no choice "z"`},
		"type: line, data: t, x: size, switches: [{label: a, options: [{label: b}]}]":   {"needs y"},
		"type: line, data: many, x: i, y: a, switches: [{column: i}]":                   {"more than 256 settings"},
		"type: line, data: many, x: i, y: a, color: cell":                               {"77 series"},
		"type: line, data: many, x: i, y: a, facet: cell":                               {"holds 24 panels"},
		"type: bar, data: many, x: i, y: a":                                             {"holds 5000"},
	} {
		_, err := tryBuild("{"+block+"}", data)
		faults, _ := errors.AsType[diag.Faults](err)
		if len(faults) == 0 || faults[0].Pos != blockPos {
			t.Errorf("%s: got %v, want faults at the block", block, err)
			continue
		}
		for _, want := range wants {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: no %q in\n%v", block, want, err)
			}
		}
	}
}

func TestSwitches(t *testing.T) {
	data := csv("k,x,a,b,g;1,0,1,10,u;1,1,2,20,v;2,0,100,30,v")
	block := `{type: line, data: t, x: x, color: g, switches: [
		{label: Show, default: B, options: [{label: A, y: a}, {label: B, y: b}]}, {column: k, default: 2, slider: SLIDER}]}`
	buttons, slider := build(t, strings.Replace(block, "SLIDER", "false", 1), data), build(t, strings.Replace(block, "SLIDER", "true", 1), data)
	if got := buttons.DefaultView(); got != "Show: B, k: 2" {
		t.Errorf("the default view is %q", got)
	}
	if hi := buttons.views[0].panels[0].y.hi; hi > 3 {
		t.Errorf("under buttons each view has its own range, but this one reaches %v", hi)
	}
	if hi := slider.views[0].panels[0].y.hi; hi < 100 {
		t.Errorf("along a slider the views share their range, but this one ends at %v", hi)
	}
	if first, second := buttons.views[0].legend[1], buttons.views[1].legend[0]; first != second {
		t.Errorf("a series changes from %v to %v between views", first, second)
	}
	series := buttons.Series()
	if last := series[len(series)-1]; len(series) != 6 || last.Name != "Show: B, k: 2 · v" || spelled(t, last.Table) != "x,b;0,30" {
		t.Errorf("the last of %d series is %q: %s", len(series), last.Name, spelled(t, last.Table))
	}
}

func TestGainsStackUpAndLossesDown(t *testing.T) {
	p := build(t, "{type: bar, data: t, x: k, y: [a, b, c, d, e], stack: true}", csv("k,a,b,c,d,e;u,1,-2,NaN,3,-4")).views[0].panels[0]
	if gain, loss := p.series[3].points[0], p.series[4].points[0]; gain.top() != 4 || loss.top() != -6 || p.y.hi < 4 || p.y.lo > -6 {
		t.Errorf("the stack spans %v to %v, and the axis %v to %v", loss.top(), gain.top(), p.y.lo, p.y.hi)
	}
}

func TestStripLeavesLongPausesBlank(t *testing.T) {
	points := build(t, "{type: strip, data: t, x: a, color: c}", csv("a,c;0,u;2,u;4,u;20,u")).views[0].panels[0].series[0].points
	if points[1].end != 4 || points[2].end != 6 || points[3].end != 22 {
		t.Errorf("the cells are %+v", points)
	}
}

func TestAlt(t *testing.T) {
	data := csv("city,share,year;Graz,0.25,old;Linz,0.5,old;Graz,0.75,new;Linz,,new")
	for block, want := range map[string]string{
		"color: year, y_axis: {format: percent}":     "Bar chart of share by city. Series: old, new. Highest 75% at Graz (new); lowest 25% at Graz (old).",
		"switches: [{label: Survey, column: year}]":  "Bar chart of share by city. Highest 0.5 at Linz; lowest 0.25 at Graz. Shown for Survey: old.",
		"color: year, alt: Graz has overtaken Linz.": "Graz has overtaken Linz.",
	} {
		if got := build(t, "{type: bar, data: t, x: city, y: share, "+block+"}", data).Alt(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
