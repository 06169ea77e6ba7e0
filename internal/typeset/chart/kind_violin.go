package chart

import (
	"math"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/portable"
)

func init() { register(65, "violin", "Violin plot", violinPlot{}) }

// violinPlot shows the density of the values in each category, about their median and quartiles.
type violinPlot struct{}

func (violinPlot) keys() (needs, may string) { return "x y", "color horizontal lines" }
func (violinPlot) scales() (x, y []string)   { return bandScale, numberScale }
func (violinPlot) traits() traits            { return traits{anyRowCount: true, breadth: 32} }

func (violinPlot) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (violinPlot) read(r reading) error                       { return r.values() }

// summarize replaces each series by its quartiles, and by a series of the points on its violins' outlines.
func (violinPlot) summarize(f *frame, p *panel, _ []int) error {
	p.dodge()
	var summaries []series
	for _, s := range p.series {
		spines, outlines := s, s
		spines.points, outlines.points = nil, nil
		spines.fields = append(quartileFields(s.fields[0], "min", "max"), field{"count", "count", "count", roleNone, amountOf})
		outlines.mark, outlines.part = violinOutline{}, "density"
		outlines.fields = []field{
			s.fields[0],
			{"value", "value", s.fields[1].title, roleY, yOf},
			{"density", "density", "density", roleNone, amountOf},
		}
		for x, values := range s.distributions() {
			spine := quartilesOf(x, values)
			spine.low, spine.high, spine.amount = values[0], values[len(values)-1], float64(len(values))
			outline := outlineOf(x, values, p.y.kind == logarithmic)
			if err := f.addPoints(len(outline)); err != nil {
				return err
			}
			spines.points, outlines.points = append(spines.points, spine), append(outlines.points, outline...)
		}
		summaries = append(summaries, spines)
		if len(outlines.points) > 0 {
			summaries = append(summaries, outlines)
		}
	}
	p.series = summaries
	return nil
}

// outlineOf returns the density from the least of sorted values to the greatest, or nothing if they have no spread.
// On a log scale it is the density of their logarithms to base ten.
func outlineOf(x float64, sorted []float64, logScale bool) []point {
	least, greatest := sorted[0], sorted[len(sorted)-1]
	measured := sorted
	if logScale {
		measured = make([]float64, len(sorted))
		for i, value := range sorted {
			measured[i] = portable.Log(value) / math.Ln10
		}
	}
	bandwidth := silverman(measured)
	if bandwidth < 1/largest {
		return nil
	}
	estimate := newDensity(measured, bandwidth)
	pointAt := func(value, place float64) point {
		return point{x: x, y: value, amount: table.RoundToDigits(estimate.at(place), 4), row: -1}
	}
	outline := []point{pointAt(least, measured[0])}
	for _, place := range outlinePlaces(measured, bandwidth) {
		value := place
		if logScale {
			value = tidy(portable.Pow(10, place))
		}
		if value > outline[len(outline)-1].y && value < greatest {
			outline = append(outline, pointAt(value, place))
		}
	}
	return append(outline, pointAt(greatest, measured[len(measured)-1]))
}

// silverman returns 0.9 min(sd, IQR/1.34) n^(-1/5) for sorted values. Like R's bw.nrd0, it passes over an IQR of 0.
// Here and below, float64 keeps a product from fusing with the sum that takes it.
func silverman(sorted []float64) float64 {
	count, span := float64(len(sorted)), sorted[len(sorted)-1]-sorted[0]
	if span <= 0 {
		return 0
	}
	var sum, squares float64 // in spans, so that no square overflows
	for _, value := range sorted {
		sum += (value - sorted[0]) / span
	}
	for _, value := range sorted {
		deviation := (value-sorted[0])/span - sum/count
		squares += float64(deviation * deviation)
	}
	spread := span * math.Sqrt(squares/(count-1))
	if between := quartile(sorted, 3) - quartile(sorted, 1); between > 0 {
		spread = min(spread, between/1.34)
	}
	return 0.9 * spread * portable.Pow(count, -0.2)
}

// outlinePlaces returns round places, at most a third of a bandwidth apart, wherever sorted values lie thickly enough
// to show. Places spread evenly over the range would miss the body of values that have a far outlier.
func outlinePlaces(sorted []float64, bandwidth float64) (places []float64) {
	const fewest = 32
	usual := roundBelow(min(bandwidth/3, (sorted[len(sorted)-1]-sorted[0])/fewest))
	reach, company := float64(4*bandwidth), len(sorted)/1000
	last := sorted[0]
	for i, value := range sorted {
		if sorted[min(i+company, len(sorted)-1)]-value > reach {
			continue
		}
		step := max(usual, math.Abs(value)/1e13) // any finer, and tidy would join the places
		from, to := max(value-reach-step, last+step/4), min(value+reach+step, sorted[len(sorted)-1])
		for n := math.Ceil(from / step); n*step <= to; n++ {
			last = float64(n * step)
			places = append(places, tidy(last))
		}
	}
	return places
}

// density is a Gaussian kernel density estimate. Values within a 64th of a bandwidth are lumped at their mean,
// which bounds the work for each place, and moves no density by a ten-thousandth of the highest.
type density struct {
	bandwidth      float64 // the kernel's standard deviation
	means, weights []float64
}

func newDensity(sorted []float64, bandwidth float64) density {
	d := density{bandwidth: bandwidth}
	for rest := sorted; len(rest) > 0; {
		count, offsets := 1, 0.0
		for ; count < len(rest) && rest[count]-rest[0] < bandwidth/64; count++ {
			offsets += (rest[count] - rest[0]) / bandwidth
		}
		d.means = append(d.means, rest[0]+float64(offsets/float64(count)*bandwidth))
		d.weights = append(d.weights, float64(count)/float64(len(sorted)))
		rest = rest[count:]
	}
	return d
}

func (d density) at(place float64) float64 {
	reach := float64(8 * d.bandwidth) // beyond it, the kernel is below 1e-13 of its height
	first, _ := slices.BinarySearch(d.means, place-reach)
	sum := 0.0
	for i := first; i < len(d.means) && d.means[i] <= place+reach; i++ {
		z := (place - d.means[i]) / d.bandwidth
		sum += float64(d.weights[i] * portable.Exp(float64(-z*z/2)))
	}
	return sum / d.bandwidth / (math.Sqrt2 * math.SqrtPi)
}

func (violinPlot) markName() string          { return "violins" }
func (violinPlot) look(*panel, *series) look { return look{Opacity: 28} }

// violinShare is the part of its slot that a violin fills, up to widestViolin pixels.
const violinShare, widestViolin = 0.9, 120

// draw makes the spines: a line over the range, a bar between the quartiles, and a crossbar at the median.
func (violinPlot) draw(p painter, s *series, _ look) {
	bar, crossbar := p.narrowed(s.slot, 0.16, 7), p.narrowed(s.slot, 0.5, 22)
	for _, at := range s.points {
		p.whisker(draw.LineStyle{Color: s.color, Width: 0.75}, at.x+s.slot.offset, at.low, at.high, false, false)
		p.fill(s.color, p.slotRectangle(bar, at.x, at.lower, at.upper))
		median := p.slotRectangle(crossbar, at.x, at.y, at.y)
		p.stroke(draw.LineStyle{Color: s.color, Width: 2}, median[0], median[2])
	}
}

func (violinPlot) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.custom("violins")}
}

func (violinPlot) script() string { return "assets/chart-kinds/violin.js" }

func (violinPlot) subject(x, y, _ string) string      { return yByX(x, y) }
func (violinPlot) compared() (key string, named bool) { return "y", true }
func (violinPlot) locate(p *panel, at *point) string  { return p.x.spell(at.x) }

// violinOutline is the mark of the densities. Every violin is as wide as the others where its density is highest.
type violinOutline struct{}

func (violinOutline) markName() string              { return "density" }
func (violinOutline) look(p *panel, s *series) look { return violinPlot{}.look(p, s) }

// On a page the spine draws its outline, so that the whole violin has one tooltip.
func (violinOutline) options(optionMaker) []charts.SingleSeries { return nil }

func (violinOutline) draw(p painter, s *series, look look) {
	body := p.narrowed(s.slot, violinShare, widestViolin)
	if units(vg.Length(body.width)*p.bandLength()) < units(1.5) { // the spine covers it
		return
	}
	for rest := s.points; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].x == rest[0].x {
			count++
		}
		shape := violinShape(p, rest[:count], body)
		p.fill(faded(s.color, look.Opacity), shape)
		p.stroke(draw.LineStyle{Color: s.color, Width: 0.75}, append(shape, shape[0], shape[1])...)
		rest = rest[count:]
	}
}

// violinShape goes up one side of a violin and down the other, without the points that paper could not tell apart.
func violinShape(p painter, outline []point, body slot) []vg.Point {
	peak := 0.0
	for _, at := range outline {
		peak = max(peak, at.amount)
	}
	var up, down []vg.Point
	for i, at := range outline {
		middle, half := at.x+body.offset, float64(at.amount/peak*body.width/2)
		next := p.at(middle+half, at.y)
		if i > 0 && i < len(outline)-1 {
			from, to := p.point(up[len(up)-1]), p.point(next)
			if max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y) < sliverWidth {
				continue
			}
		}
		up, down = append(up, next), append(down, p.at(middle-half, at.y))
	}
	slices.Reverse(down)
	return append(up, down...)
}
