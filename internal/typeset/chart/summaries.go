package chart

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// bin replaces each series' values by their counts, in bins that all series and the rows' facets share.
// A bin holds its left edge, and the last one its right edge too.
func (f *frame) bin(p *panel, rows []int) {
	edges := binEdges(&p.x, rows, f.spec.Bins)
	for i := range p.series {
		s := &p.series[i]
		bins := make([]point, len(edges)-1)
		for j := range bins {
			bins[j] = point{x: edges[j], end: edges[j+1], row: -1}
		}
		for _, at := range s.points {
			j, onEdge := slices.BinarySearch(edges, at.x)
			if !onEdge || j == len(bins) {
				j--
			}
			if j >= 0 && j < len(bins) {
				bins[j].y++
			}
		}
		if p.y.kind == logarithmic {
			bins = slices.DeleteFunc(bins, func(bin point) bool { return bin.y == 0 })
		}
		s.points = bins
		s.fields[0].column, s.fields[0].title = "from", "from"
		s.fields = append(s.fields, field{"y", "count", cmp.Or(p.y.title, "count"), roleY, yOf}, field{"end", "to", "to", roleX, endOf})
	}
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

// summarizeBoxes replaces each series by its boxes, and by a series of the values beyond their whiskers.
func summarizeBoxes(all []series) (summaries []series) {
	for _, s := range all {
		boxes, outliers := s, s
		boxes.points, outliers.points, outliers.mark = nil, nil, markDots
		boxes.fields = []field{
			s.fields[0],
			{"y", "median", "median", roleY, yOf},
			{"low", "low", "low", roleY, lowOf},
			{"q1", "q1", "lower quartile", roleY, func(p *point) *float64 { return &p.lower }},
			{"q3", "q3", "upper quartile", roleY, func(p *point) *float64 { return &p.upper }},
			{"high", "high", "high", roleY, highOf},
		}
		outliers.fields = []field{s.fields[0], {"outlier", "outlier", s.fields[1].title, roleY, yOf}}
		values := map[float64][]float64{}
		for _, at := range s.points {
			if present(at.y) {
				values[at.x] = append(values[at.x], at.y)
			}
		}
		for _, x := range slices.Sorted(maps.Keys(values)) {
			box, beyond := boxOf(x, values[x])
			boxes.points, outliers.points = append(boxes.points, box), append(outliers.points, beyond...)
		}
		if summaries = append(summaries, boxes); len(outliers.points) > 0 {
			summaries = append(summaries, outliers)
		}
	}
	return summaries
}

// boxOf follows Tukey: whiskers reach the last values within 1.5 interquartile ranges of the box.
func boxOf(x float64, values []float64) (box point, outliers []point) {
	slices.Sort(values)
	box = point{x: x, y: quartile(values, 2), lower: quartile(values, 1), upper: quartile(values, 3), row: -1}
	box.low, box.high = box.lower, box.upper
	reach := float64(1.5 * (box.upper - box.lower))
	for _, value := range values {
		if value < box.lower-reach || value > box.upper+reach {
			outliers = append(outliers, point{x: x, y: value, row: -1})
		} else {
			box.low, box.high = min(box.low, value), max(box.high, value)
		}
	}
	return box, outliers
}

// quartile interpolates between sorted values, as NumPy and R do by default.
func quartile(sorted []float64, which int) float64 {
	i, quarters := which*(len(sorted)-1)/4, which*(len(sorted)-1)%4
	if quarters == 0 {
		return sorted[i]
	}
	return tidy(sorted[i] + float64((sorted[i+1]-sorted[i])*float64(quarters)/4))
}
