package chart

import (
	"cmp"
	"math"
	"slices"
)

// dodge sets series side by side in each band, unless no band holds more than one of them.
func (p *panel) dodge() {
	if p.x.kind != categorical {
		return
	}
	all := p.series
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
		all[i].points, all[i].stacked = aligned, true
	}
	return nil
}

func sortByX(points []point) {
	slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(a.x, b.x) })
}
