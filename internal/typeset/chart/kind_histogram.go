package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"gonum.org/v1/plot/vg"

	"github.com/reprint-reports/reprint/compute/table"
)

func init() { register(50, "histogram", "Histogram", histogram{}) }

// histogram counts the values of x in bins.
type histogram struct{}

func (histogram) keys() (needs, may string) { return "x", "color bins lines" }
func (histogram) scales() (x, y []string)   { return numberScale, numberScale }
func (histogram) traits() traits            { return traits{anyRowCount: true, standsOnZero: true} }

func (histogram) yScale(f *frame, _ []int) (scale, error) {
	return f.YAxis.numberScale(f.spec.label("count")), nil
}

func (histogram) read(reading) error { return nil }

// summarize replaces each series' values by their counts, in bins that all series and the rows' facets share.
func (histogram) summarize(f *frame, p *panel, xRows []int) error {
	edges := binEdges(&p.x, xRows, f.spec.Bins)
	for i := range p.series {
		s := &p.series[i]
		s.points = counted(s.points, edges)
		if p.y.kind == logarithmic {
			s.points = slices.DeleteFunc(s.points, func(bin point) bool { return bin.y == 0 })
		}
		s.fields[0].column, s.fields[0].title = "from", "from"
		s.fields = append(s.fields,
			field{"y", "count", cmp.Or(p.y.title, "count"), roleY, yOf},
			field{"end", "to", "to", roleX, endOf})
	}
	return nil
}

// counted returns a point for each bin. A bin holds its left edge, and the last one its right edge too.
func counted(values []point, edges []float64) []point {
	bins := make([]point, len(edges)-1)
	for i := range bins {
		bins[i] = point{x: edges[i], end: edges[i+1], row: -1}
	}
	for _, at := range values {
		i, onEdge := slices.BinarySearch(edges, at.x)
		if !onEdge || i == len(bins) {
			i--
		}
		if i >= 0 && i < len(bins) {
			bins[i].y++
		}
	}
	return bins
}

// binEdges cuts the values' range into count bins, or with no count into bins of a round width.
func binEdges(s *scale, rows []int, count int) []float64 {
	e := newExtent()
	for _, row := range rows {
		e.add(s.places[row])
	}
	whole := !e.fraction
	span := *s
	span.settle(*e, false, false)
	lo, hi := span.lo, span.hi
	usual := min(max(int(math.Sqrt(float64(len(rows)))), 5), 50)
	if count == 0 && s.kind == linear {
		width := roundAbove((hi - lo) / float64(usual))
		if whole && s.axis.Max == nil { // or the last bin would hold one more value than the others
			width, hi = max(width, 1), hi+0.5
		}
		return multiples(floorTo(lo, width), ceilTo(hi, width), width)
	}
	edges := make([]float64, cmp.Or(count, usual)+1)
	for i := range edges {
		share := float64(i) / float64(len(edges)-1)
		if s.kind == logarithmic {
			// Rounding hides the last bits of Pow, which differ between processors.
			edges[i] = table.RoundToDigits(math.Pow(lo, 1-share)*math.Pow(hi, share), 7)
		} else {
			edges[i] = tidy(lo + float64(share*(hi-lo)))
		}
	}
	edges[0], edges[len(edges)-1] = lo, hi
	return slices.Compact(edges)
}

func (histogram) markName() string { return "bins" }

func (histogram) look(p *panel, _ *series) look {
	if len(p.series) > 1 {
		return look{Opacity: 55}
	}
	return look{Opacity: 100}
}

func (histogram) draw(p painter, s *series, look look) {
	for _, at := range s.points {
		if at.y > 0 {
			from, to := p.at(at.x, 0), p.at(at.end, at.y)
			gap := vg.Point{X: min(0.35, (to.X-from.X)/8)}
			p.fill(faded(s.color, look.Opacity), p.standing(from.Add(gap), to.Sub(gap), at.y))
		}
	}
}

func (histogram) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.custom("bins")}
}

func (histogram) script() string { return "assets/chart-kinds/histogram.js" }

func (histogram) subject(x, _, _ string) string      { return "of " + x }
func (histogram) compared() (key string, named bool) { return "y", true }

func (histogram) locate(p *panel, at *point) string {
	return p.x.spell(at.x) + " to " + p.x.spell(at.end)
}
