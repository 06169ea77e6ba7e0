package chart

import (
	"encoding/json"
	"fmt"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// The types below are the data file's description of a chart. types/chart.d.ts declares them for the scripts.

type chartJSON struct {
	Height     int        `json:"height"`
	Horizontal bool       `json:"horizontal"`
	Controls   []control  `json:"controls,omitempty"`
	Views      []viewJSON `json:"views"`
}

type viewJSON struct {
	LegendTitle string       `json:"legendTitle,omitempty"`
	Legend      []swatchJSON `json:"legend,omitempty"`
	Ramp        *rampJSON    `json:"ramp,omitempty"`
	Columns     int          `json:"columns"`
	Panels      []panelJSON  `json:"panels"`
}

type swatchJSON struct {
	Name  string `json:"name"`
	Color string `json:"color"`
}

type rampJSON struct {
	scaleJSON
	Title  string     `json:"title"`
	Brief  formatJSON `json:"brief"`
	Colors []string   `json:"colors"`
}

type formatJSON struct {
	Name   string `json:"format,omitempty"`
	Digits int    `json:"digits,omitempty"`
}

type scaleJSON struct {
	formatJSON
	currency
	Range   [2]float64 `json:"range"`
	Ordered bool       `json:"ordered,omitempty"`
	Whole   bool       `json:"whole,omitempty"`
	Ticks   []float64  `json:"ticks,omitempty"` // of a log scale, which ECharts labels only at powers of ten
	Clock   *clock     `json:"clock,omitempty"`
	Stride  int        `json:"stride,omitempty"` // every nth category is named
	Names   [][]string `json:"names,omitempty"`  // of those, in full and then ever shorter
}

type panelJSON struct {
	Title  string          `json:"title,omitempty"`
	X      scaleJSON       `json:"x"`
	Y      scaleJSON       `json:"y"`
	Rules  []ruleJSON      `json:"rules,omitempty"`
	Series []seriesJSON    `json:"series,omitempty"`
	Option json.RawMessage `json:"option"`
}

type ruleJSON struct {
	Along role    `json:"along,omitempty"` // none for a diagonal
	Value float64 `json:"value"`
	Label string  `json:"label,omitempty"`
}

type seriesJSON struct {
	swatchJSON
	look
	Mark     string      `json:"mark"`
	Interval bool        `json:"interval,omitempty"`
	Offset   float64     `json:"offset"`
	Width    float64     `json:"width"`
	Fields   []fieldJSON `json:"fields"`
	Dataset  int         `json:"dataset"`
}

type fieldJSON struct {
	Title string `json:"title,omitempty"`
	Role  role   `json:"role,omitempty"` // none for a plain number, or for a note, which is text
}

// Script returns the chart's data file: a classic script that hands assets/chart.js a description and the
// series' rows. Each row has a line to itself, so that a changed point is a one-line diff.
func (c *Chart) Script() ([]byte, error) {
	description := chartJSON{Height: c.height, Horizontal: c.horizontal, Controls: c.controls}
	var datasets []byte
	count := 0
	for i := range c.views {
		v := &c.views[i]
		out := v.describe()
		for j := range v.panels {
			p, err := c.describePanel(&v.panels[j], count)
			if err != nil {
				return nil, err
			}
			out.Panels, count = append(out.Panels, p), count+len(p.Series)
		}
		description.Views = append(description.Views, out)
	}
	c.eachSeries(func(_ *view, _ *panel, s *series) { datasets = s.appendRows(datasets) })
	text, err := json.MarshalIndent(description, "", "")
	return fmt.Appendf(nil, "reprintCharts.receive(%s, [\n%s]);\n", text, datasets), err
}

func (s swatch) describe() swatchJSON { return swatchJSON{s.name, vector.Hex(s.color)} }

func (v *view) describe() viewJSON {
	out := viewJSON{LegendTitle: v.legendTitle(), Columns: facetColumns(len(v.panels))}
	for _, s := range v.legend {
		out.Legend = append(out.Legend, s.describe())
	}
	if r := v.shade; r != nil {
		out.Ramp = &rampJSON{scaleJSON: r.describe(), Title: r.title, Brief: formatJSON(r.brief())}
		for _, stop := range r.stops() {
			out.Ramp.Colors = append(out.Ramp.Colors, vector.Hex(stop))
		}
	}
	return out
}

func (s *scale) describe() scaleJSON {
	out := scaleJSON{
		Range: [2]float64{s.lo, s.hi}, formatJSON: formatJSON(s.format), currency: s.currency, Ordered: s.ordered, Whole: s.whole,
	}
	switch {
	case s.kind == timed:
		out.Clock = &s.clock
	case s.hasNames():
		out.Stride = s.strideFor(mostNames)
		out.Names = abridgements(s.everyNth(out.Stride))
	case s.kind == logarithmic:
		for _, t := range s.ticks(6) {
			out.Ticks = append(out.Ticks, t.Value)
		}
	}
	return out
}

func (c *Chart) describePanel(p *panel, firstDataset int) (out panelJSON, err error) {
	out = panelJSON{Title: p.title, X: p.x.describe(), Y: p.y.describe()}
	for _, r := range p.rules {
		out.Rules = append(out.Rules, ruleJSON{r.along, r.value, r.label})
	}
	for i := range p.series {
		s := &p.series[i]
		described := seriesJSON{
			swatchJSON: s.describe(), look: s.mark.look(p, s), Mark: s.mark.markName(), Interval: s.interval,
			Offset: s.slot.offset, Width: s.slot.width, Dataset: firstDataset + i,
		}
		for _, f := range s.fields {
			described.Fields = append(described.Fields, fieldJSON{f.title, f.role})
		}
		for _, n := range s.notes {
			described.Fields = append(described.Fields, fieldJSON{Title: n.title})
		}
		out.Series = append(out.Series, described)
	}
	out.Option, err = c.option(p)
	return out, err
}

func (s *series) appendRows(out []byte) []byte {
	out = append(out, "[\n"...)
	for i := range s.points {
		at := &s.points[i]
		out = append(out, '[')
		for _, f := range s.fields {
			if value := *f.in(at); present(value) {
				out = append(append(out, table.FormatNumber(value)...), ',')
			} else {
				out = append(out, "null,"...)
			}
		}
		for _, n := range s.notes {
			text, _ := json.Marshal(n.spell(at.row)) // a string always marshals
			out = append(append(out, text...), ',')
		}
		out = append(out[:len(out)-1], "],\n"...)
	}
	return append(out, "],\n"...)
}
