package cluster

import (
	"cmp"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

const perplexity = 30

// A link joins a row to a neighbour.
type link struct {
	to     int32
	weight float32
}

// affinities returns t-SNE's symmetric weights between near rows, which sum to 1.
func affinities(x kernel.Matrix) [][]link {
	left, right := distanceFactors(x)
	var packed kernel.Packed
	packed.Pack(right.T())
	count := min(3*perplexity, x.Rows-1)
	directed := make([][]link, x.Rows)
	parallel.Chunks(x.Rows, stripRows, func(_, first, end int) {
		squares := kernel.NewMatrix(end-first, x.Rows)
		kernel.MulPacked(squares, left.Slice(first, end), &packed, kernel.Finish{})
		for i := first; i < end; i++ {
			row := squares.Row(i - first)
			row[i] = math.MaxFloat32
			directed[i] = calibrate(row, kernel.Least(row, count), min(perplexity, max(float64(count)/3, 1)))
		}
	})
	links := make([][]link, x.Rows)
	for i, outgoing := range directed {
		for _, l := range outgoing {
			weight := l.weight / float32(2*x.Rows)
			links[i] = append(links[i], link{l.to, weight})
			links[l.to] = append(links[l.to], link{int32(i), weight})
		}
	}
	parallel.For(x.Rows, func(_, i int) { links[i] = merge(links[i]) })
	return adjoined(links)
}

// adjoined moves the rows' links next to each other, as every step of the descent reads them all in order.
func adjoined(links [][]link) [][]link {
	all := slices.Concat(links...)
	for i, own := range links {
		links[i], all = all[:len(own)], all[len(own):]
	}
	return links
}

// calibrate weighs neighbours, nearest first, by the Gaussian that gives their weights the wanted perplexity.
func calibrate(squares []float32, neighbours []int, wanted float64) []link {
	links := make([]link, len(neighbours))
	nearest, furthest := squares[neighbours[0]], squares[neighbours[len(neighbours)-1]]
	spread := max(float64(furthest-nearest), math.SmallestNonzeroFloat32)
	var total float64
	for low, high := -4.0, 16.0; high-low > 1e-3; { // bisect on the log of the precision
		middle := (low + high) / 2
		precision, energy := math.Exp(middle)/spread, 0.0
		total = 0
		for i, j := range neighbours {
			exponent := precision * float64(squares[j]-nearest)
			weight := math.Exp(-min(exponent, 40)) // smaller weights would turn subnormal, which is slow
			links[i] = link{int32(j), float32(weight)}
			total, energy = total+weight, energy+weight*exponent
		}
		if entropy := math.Log(total) + energy/total; entropy > math.Log(wanted) {
			low = middle
		} else {
			high = middle
		}
	}
	for i := range links {
		links[i].weight /= float32(total)
	}
	return links
}

// merge joins the two links of mutual neighbours.
func merge(links []link) []link {
	slices.SortFunc(links, func(a, b link) int { return cmp.Compare(a.to, b.to) })
	merged := links[:1]
	for _, l := range links[1:] {
		if last := &merged[len(merged)-1]; last.to == l.to {
			last.weight += l.weight
		} else {
			merged = append(merged, l)
		}
	}
	return merged
}
