package chart

import (
	"image/color"
	"iter"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// A static drawing leaves out what paper could not show, so that its size has a bound.
const (
	manyMarks   = 6000 // in a panel; more are drawn on a grid
	manyPoints  = 2000 // on a line; more are thinned to the extremes of each sliver
	sliverWidth = 60   // Units
	mosaicCell  = 3 * vector.PerPoint
)

// overlap, in points, keeps the page from showing through between neighbouring cells.
const overlap = 0.3

// sliver returns the number of the narrow band of the panel in which x lies.
func (p painter) sliver(x float64) vector.Unit {
	at := p.at(x, p.panel.y.lo)
	if p.chart.horizontal {
		return units(at.Y) / sliverWidth
	}
	return units(at.X) / sliverWidth
}

// runs cuts sorted points at their gaps. Among many points, a gap within one sliver is none.
func (p painter) runs(points []point, whole func(*point) bool) (runs [][]point) {
	gap := true
	for i := range points {
		at := &points[i]
		if !whole(at) {
			gap = true
			continue
		}
		if last := len(runs) - 1; gap && (last < 0 || len(points) <= manyPoints || p.sliver(at.x) > 1+p.sliver(runs[last][len(runs[last])-1].x)) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1], gap = append(runs[len(runs)-1], *at), false
	}
	return runs
}

// slivers yields sorted points by sliver if the panel has many, and else one by one.
func (p painter) slivers(points []point) iter.Seq[[]point] {
	if !slices.ContainsFunc(p.panel.series, func(s series) bool { return len(s.points) > manyPoints }) {
		return slices.Chunk(points, 1)
	}
	return func(yield func([]point) bool) {
		for len(points) > 0 {
			first, end := p.sliver(points[0].x), 1
			for end < len(points) && p.sliver(points[end].x) == first {
				end++
			}
			if !yield(points[:end]) {
				return
			}
			points = points[end:]
		}
	}
}

// trace returns a path through the least and the greatest value of each sliver, so that no spike is lost.
func (p painter) trace(points []point, value func(*point) float64) (path []vg.Point) {
	for sliver := range p.slivers(points) {
		least, greatest := 0, 0
		for i := range sliver {
			if y := value(&sliver[i]); y < value(&sliver[least]) {
				least = i
			} else if y > value(&sliver[greatest]) {
				greatest = i
			}
		}
		for _, i := range slices.Compact([]int{min(least, greatest), max(least, greatest)}) {
			path = append(path, p.at(sliver[i].x, value(&sliver[i])))
		}
	}
	return path
}

// envelope returns one interval for each sliver, which holds all of the sliver's.
func (p painter) envelope(points []point) (widest []point) {
	for sliver := range p.slivers(points) {
		all := sliver[0]
		for _, at := range sliver[1:] {
			all.low, all.high = min(all.low, at.low), max(all.high, at.high)
		}
		widest = append(widest, all)
	}
	return widest
}

// cell fills the rectangle between two corners. Its edges move to a grid, and one left without area does not show.
func (p painter) cell(paint color.NRGBA, a, b vg.Point, grid vector.Point) {
	snap := func(at vg.Length, step vector.Unit) vg.Length { return length((units(at) + step/2) / step * step) }
	left, right := snap(a.X, grid.X), snap(b.X, grid.X)
	bottom, top := snap(min(a.Y, b.Y), grid.Y), snap(max(a.Y, b.Y), grid.Y)
	if left < right && bottom < top {
		p.fill(paint, corners(vg.Point{X: left, Y: bottom}, vg.Point{X: right + overlap, Y: top + overlap}))
	}
}

// mosaic draws many dots as a grid of cells: darker where there are more, or in their mean shade.
func (p painter) mosaic(s *series) {
	corner, far := p.point(vg.Point{X: p.canvas.Min.X, Y: p.canvas.Max.Y}), p.point(vg.Point{X: p.canvas.Max.X, Y: p.canvas.Min.Y})
	columns, rows := int((far.X-corner.X)/mosaicCell)+1, int((far.Y-corner.Y)/mosaicCell)+1
	counts, steps := make([]int, columns*rows), make([]int, columns*rows)
	for _, at := range s.points {
		if !present(at.y) {
			continue
		}
		if center := p.point(p.at(at.x+s.slot.offset, at.y)); center.X >= corner.X && center.X <= far.X && center.Y >= corner.Y && center.Y <= far.Y {
			i := int((center.Y-corner.Y)/mosaicCell)*columns + int((center.X-corner.X)/mosaicCell)
			if counts[i]++; s.shaded {
				steps[i] += p.view.shade.step(at.amount)
			}
		}
	}
	paint := func(path vector.Path, takes func(cell int) bool) {
		for i := 0; i < len(counts); i++ {
			if takes(i) {
				from := vector.Point{X: corner.X + vector.Unit(i%columns)*mosaicCell, Y: corner.Y + vector.Unit(i/columns)*mosaicCell + mosaicCell/2}
				for (i+1)%columns != 0 && takes(i+1) {
					i++
				}
				to := vector.Point{X: corner.X + vector.Unit(i%columns+1)*mosaicCell, Y: from.Y}
				path.Segments = append(path.Segments, vector.Segment{Verb: vector.Move, To: from}, vector.Segment{Verb: vector.Line, To: to})
			}
		}
		if len(path.Segments) > 0 {
			p.add(path)
		}
	}
	if s.shaded {
		const coarse = 4 // steps of the ramp to a colour
		for step := 0; step <= shades; step += coarse {
			paint(vector.Path{Stroke: p.view.shade.color(step), Width: mosaicCell + units(overlap)},
				func(i int) bool { return counts[i] > 0 && (steps[i]/counts[i]+coarse/2)/coarse*coarse == step })
		}
		return
	}
	for least := 1; least <= 81; least *= 3 {
		paint(vector.Path{Stroke: faded(s.color, 35), Width: mosaicCell}, func(i int) bool { return counts[i] >= least })
	}
}
