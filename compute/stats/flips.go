package stats

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/reprint-reports/reprint/compute/subset"
)

// flips ranks sign-flipped values without sorting them again: in order of size, positive
// values take the ranks upwards from zero's and negative ones the ranks downwards.
type flips struct {
	zeros  []int    // labels of the values without a sign
	labels []int    // of the others, by size
	ties   []run    // runs of two or more equal sizes among those
	signs  []uint64 // a set bit makes a value positive

	// Ranks are doubled to stay whole. Those between the edges below and above are taken.
	sums         []int // by label
	below, above int
}

func newFlips(sizes []float64, labels []int) *flips {
	order, _ := sortedTies(sizes)
	zeros := sort.Search(len(order), func(i int) bool { return sizes[order[i]] > 0 })
	signed := order[zeros:]
	return &flips{
		zeros:  subset.Pick(labels, order[:zeros]),
		labels: subset.Pick(labels, signed),
		ties:   slices.DeleteFunc(runsOf(subset.Pick(sizes, signed)), func(r run) bool { return r.to-r.from == 1 }),
		signs:  make([]uint64, len(signed)/64+1),
		sums:   make([]int, len(Counts(labels))),
	}
}

// draw flips the signs, and returns each label's sum of centred ranks and the ranks' sum of squares.
func (f *flips) draw(rng *rand.Rand) (sums []float64, squares float64) {
	positives := 0
	for word := range f.signs {
		f.signs[word] = rng.Uint64() >> max(0, 64*(word+1)-len(f.labels))
		positives += bits.OnesCount64(f.signs[word])
	}
	centre := len(f.labels) - 2*positives
	f.below, f.above = centre-len(f.zeros), centre+len(f.zeros)
	clear(f.sums)
	for _, label := range f.zeros {
		f.sums[label] += centre
	}
	squares = untiedSquares(len(f.zeros)+len(f.labels)) - untiedSquares(len(f.zeros))
	next := 0
	for _, tie := range f.ties {
		f.rankUntied(run{next, tie.from})
		up, down := f.rankTied(tie)
		squares, next = squares-untiedSquares(up)-untiedSquares(down), tie.to
	}
	f.rankUntied(run{next, len(f.labels)})
	sums = make([]float64, len(f.sums))
	for label, doubled := range f.sums {
		sums[label] = float64(doubled) / 2
	}
	return sums, squares
}

// untiedSquares is the sum of squares of n centred ranks, and so what tying n values takes from a sum of squares.
func untiedSquares(n int) float64 { return float64(n) * float64(n*n-1) / 12 }

// rankUntied is where the time goes. It has no branch on a sign, which could not be predicted.
func (f *flips) rankUntied(r run) {
	below, above, sums := f.below, f.above, f.sums
	for i, label := range f.labels[r.from:r.to] {
		up := f.sign(r.from + i)
		sums[label] += below - 1 + (above-below+2)&-up
		below, above = below-2+2*up, above+2*up
	}
	f.below, f.above = below, above
}

// rankTied returns how many of the values are positive, and how many negative.
func (f *flips) rankTied(tie run) (up, down int) {
	for i := tie.from; i < tie.to; i++ {
		up += f.sign(i)
	}
	down = tie.to - tie.from - up
	ranks := [2]int{f.below - down, f.above + up}
	for i := tie.from; i < tie.to; i++ {
		f.sums[f.labels[i]] += ranks[f.sign(i)]
	}
	f.below, f.above = f.below-2*down, f.above+2*up
	return up, down
}

func (f *flips) sign(i int) int { return int(f.signs[i>>6] >> (i & 63) & 1) }
