package document

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
)

// Float is what figures, charts, tables and widgets share.
// It has a Number if it has a caption or an id that starts with "fig-" or "tbl-".
type Float struct {
	Pos diag.Pos
	Label
	Origin
	Caption []Inline
	Spec    string // the YAML of a chart, table, marks or widget block
}

func (f *Float) float() *Float { return f }

// IsFloat reports whether a block is built on a Float.
func IsFloat(block Block) bool { return FloatOf(block) != nil }

// FloatOf returns the Float that a block is built on, or nil.
func FloatOf(block Block) *Float {
	if built, ok := block.(interface{ float() *Float }); ok {
		return built.float()
	}
	return nil
}

// Figure is an image that stands alone.
type Figure struct {
	Float
	Image *Image
	Side  string // "left" or "right"; "" for the middle
	Width int    // percent of the text's width; 0 for the image's own
}

func (f *Figure) accept(v BlockVisitor) { v.Figure(f) }

func (f *Figure) contents() ([]Wording, []Block) { return []Wording{Prose(f.Caption)}, nil }

// Chart is a chart block.
type Chart struct {
	Float
	Chart *chart.Chart
}

func (c *Chart) accept(v BlockVisitor) { v.Chart(c) }

func (c *Chart) contents() ([]Wording, []Block) { return []Wording{Prose(c.Caption)}, nil }

// Widget is a script that draws in the page. Everywhere else its Fallback stands for it, above its Caption.
type Widget struct {
	Float
	Script   string   // below assets/
	Uses     []string // scripts and styles below assets/, loaded before Script
	ECharts  bool
	Data     []Datum // given to the script at once
	Shards   []Datum // loaded when it asks
	Fallback []Block
}

func (w *Widget) accept(v BlockVisitor) { v.Widget(w) }

func (w *Widget) contents() ([]Wording, []Block) { return []Wording{Prose(w.Caption)}, w.Fallback }

// Datum is a result that a Widget gets.
type Datum struct {
	Name string
	JSON func() ([]byte, error) // made on demand, as only the site needs it; its error is a diag.Fault
	Path string                 // of a step's file, from the site's root, so that widgets share it; else ""
}
