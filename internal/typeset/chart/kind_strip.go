package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func init() { register(90, "strip", "Strip", strip{}) }

// strip colours a stretch of x for each row, in one lane or in one for each y.
type strip struct{}

func (strip) keys() (needs, may string) { return "x color", "y tooltip lines" }
func (strip) scales() (x, y []string)   { return []string{linear, timed}, bandScale }
func (strip) traits() traits            { return traits{shading: shadesMeasures, laneHeight: 36} }

func (strip) yScale(f *frame, rows []int) (scale, error) {
	if len(f.Y) == 0 { // one lane, without a name
		return scale{kind: categorical, categories: []group{{}}, places: make([]float64, f.data.Len())}, nil
	}
	return f.scaleOfY(rows)
}

func (strip) read(r reading) error { return r.values() }

func (strip) summarize(f *frame, p *panel, _ []int) error {
	if err := f.checkOnePerPlace(p, p.series...); err != nil {
		return err
	}
	extendCells(p)
	return nil
}

// extendCells ends each cell of a strip at the next one. Where that is far off, the cell takes the usual length.
func extendCells(p *panel) {
	var cells []*point
	for i := range p.series {
		s := &p.series[i]
		s.fields = slices.Insert(s.fields, 2, field{key: "end", role: roleX, in: endOf})
		for j := range s.points {
			cells = append(cells, &s.points[j])
		}
	}
	slices.SortFunc(cells, func(a, b *point) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) })
	var steps []float64
	for i, cell := range cells {
		cell.end = math.Inf(1)
		if i+1 < len(cells) && cells[i+1].y == cell.y {
			cell.end = cells[i+1].x
			steps = append(steps, cell.end-cell.x)
		}
	}
	usual := 1.0
	if len(steps) > 0 {
		slices.Sort(steps)
		usual = steps[(len(steps)-1)/2]
	}
	for _, cell := range cells {
		if cell.end-cell.x > 1.5*usual {
			cell.end = tidy(cell.x + usual)
		}
	}
}

func (strip) markName() string          { return "strip" }
func (strip) look(*panel, *series) look { return look{Opacity: 100} }

// stripShare is the part of its lane that a strip fills.
const stripShare = 0.85

func (strip) draw(p painter, s *series, _ look) {
	grid := vector.Point{X: 1, Y: 1}
	if p.panel.count() > manyPoints/2 {
		grid.X = sliverWidth
	}
	for _, at := range s.points {
		p.cell(p.colorOf(s, &at), p.at(at.x, at.y-stripShare/2), p.at(at.end, at.y+stripShare/2), grid)
	}
}

func (strip) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.custom("strip")}
}

func (strip) script() string { return "assets/chart-kinds/strip.js" }

func (strip) subject(x, _, color string) string  { return "of " + color + " by " + x }
func (strip) compared() (key string, named bool) { return "color", false }
func (strip) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
