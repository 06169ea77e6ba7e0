package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"gonum.org/v1/plot/vg"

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
	usual := cmp.Or(p.x.clock.Grain, 1)
	if len(steps) > 0 {
		slices.Sort(steps)
		usual = steps[(len(steps)-1)/2]
	}
	for _, cell := range cells {
		if cell.end-cell.x > 1.5*usual {
			cell.end = max(tidy(cell.x+usual), cell.x)
		}
	}
}

func (strip) markName() string          { return "strip" }
func (strip) look(*panel, *series) look { return look{Opacity: 100} }

// stripShare is the part of its lane that a strip fills.
const stripShare = 0.85

// draw paints all series along with the first. Among many cells, those that lie on the edge of a sliver show, and
// then one for each sliver that is still bare, so that no cell far from the others is lost.
func (strip) draw(p painter, first *series, _ look) {
	if first != &p.panel.series[0] {
		return
	}
	grid := vector.Point{X: 1, Y: 1}
	crowded := p.panel.count() > manyPoints/2
	if crowded {
		grid.X = sliverWidth
	}
	type spot struct {
		lane   float64
		sliver vector.Unit
	}
	painted := map[spot]bool{}
	edge := func(at vg.Point) vector.Unit { return (units(at.X) + sliverWidth/2) / sliverWidth }
	for _, narrow := range []bool{false, true} {
		for i := range p.panel.series {
			s := &p.panel.series[i]
			for _, at := range s.points {
				from, to := p.at(at.x, at.y-stripShare/2), p.at(at.end, at.y+stripShare/2)
				if narrow != (edge(from) == edge(to)) || at.end < p.panel.x.lo || at.x > p.panel.x.hi {
					continue
				}
				from.X, to.X = max(from.X, p.canvas.Min.X), min(to.X, p.canvas.Max.X)
				if narrow {
					from.X = min(from.X, p.canvas.Max.X-length(sliverWidth))
					to.X = from.X + length(sliverWidth)
				}
				if narrow && crowded && painted[spot{at.y, edge(from)}] {
					continue
				}
				for sliver := edge(from); crowded && sliver < edge(to); sliver++ {
					painted[spot{at.y, sliver}] = true
				}
				p.cell(p.colorOf(s, &at), from, to, grid)
			}
		}
	}
}

func (strip) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.custom("strip")}
}

func (strip) script() string { return "assets/chart-kinds/strip.js" }

func (strip) subject(x, _, color string) string  { return "of " + color + " by " + x }
func (strip) compared() (key string, named bool) { return "color", false }
func (strip) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
