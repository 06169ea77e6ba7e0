package chart

import (
	"iter"
	"maps"
	"slices"
)

// distributions yields each x of a series that has values, with those values in ascending order.
func (s *series) distributions() iter.Seq2[float64, []float64] {
	values := map[float64][]float64{}
	for _, at := range s.points {
		if present(at.y) {
			values[at.x] = append(values[at.x], at.y)
		}
	}
	return func(yield func(float64, []float64) bool) {
		for _, x := range slices.Sorted(maps.Keys(values)) {
			slices.Sort(values[x])
			if !yield(x, values[x]) {
				return
			}
		}
	}
}

// quartilesOf returns a point that has the median of sorted values as its y, and their quartiles.
func quartilesOf(x float64, sorted []float64) point {
	return point{x: x, y: quartile(sorted, 2), lower: quartile(sorted, 1), upper: quartile(sorted, 3), row: -1}
}

// quartileFields returns the fields of such points, with the names of what their low and high hold.
func quartileFields(x field, low, high string) []field {
	return []field{
		x,
		{"y", "median", "median", roleY, yOf},
		{low, low, low, roleY, lowOf},
		{"q1", "q1", "lower quartile", roleY, func(p *point) *float64 { return &p.lower }},
		{"q3", "q3", "upper quartile", roleY, func(p *point) *float64 { return &p.upper }},
		{high, high, high, roleY, highOf},
	}
}

// quartile interpolates between sorted values, as NumPy and R do by default.
func quartile(sorted []float64, which int) float64 {
	i, quarters := which*(len(sorted)-1)/4, which*(len(sorted)-1)%4
	if quarters == 0 {
		return sorted[i]
	}
	return tidy(sorted[i] + float64((sorted[i+1]-sorted[i])*float64(quarters)/4))
}
