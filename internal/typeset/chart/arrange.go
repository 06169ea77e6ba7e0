package chart

import (
	"cmp"
	"math"
	"slices"
)

// dodge sets series side by side in each band, unless no band holds more than one of them.
func dodge(all []series) {
	owner := map[float64]int{}
	crowded := false
	for i, s := range all {
		for _, at := range s.points {
			other, taken := owner[at.x]
			crowded, owner[at.x] = crowded || taken && other != i, i
		}
	}
	if !crowded {
		return
	}
	count := float64(len(all))
	for i := range all {
		all[i].slot = slot{offset: tidy(bandShare * (float64(2*i+1) - count) / (2 * count)), width: tidy(bandShare / count)}
	}
}

// stack gives every series a point at each x, and stands each on those before it: gains upwards, losses downwards.
func stack(all []series) error {
	var places []float64
	for _, s := range all {
		for _, at := range s.points {
			places = append(places, at.x)
		}
	}
	slices.Sort(places)
	places = slices.Compact(places)
	if len(places)*len(all) > mostPoints {
		return errTooManyPoints
	}
	above, below := make([]float64, len(places)), make([]float64, len(places))
	for i := range all {
		rest, aligned := all[i].points, make([]point, len(places))
		for j, x := range places {
			if len(rest) == 0 || rest[0].x != x {
				aligned[j] = point{x: x, y: math.NaN(), row: -1}
				continue
			}
			aligned[j], rest = rest[0], rest[1:]
			if at := &aligned[j]; at.y >= 0 {
				at.base, above[j] = above[j], above[j]+at.y
			} else if at.y < 0 {
				at.base, below[j] = below[j], below[j]+at.y
			}
		}
		all[i].points = aligned
	}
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

func sortByX(points []point) {
	slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(a.x, b.x) })
}
