package stats

import (
	"math/bits"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/subset"
)

// flips ranks sign-flipped values without sorting them again: in order of size, positive
// values take the ranks upwards from zero's and negative ones the ranks downwards.
type flips struct {
	zeros  []int    // labels of the values without a sign
	labels []int    // of the others, by size
	ties   []run    // runs of equal size among those
	signs  []uint64 // a set bit makes a value positive
}

func newFlips(sizes []float64, labels []int) *flips {
	order, _ := sortedTies(sizes)
	zeros := 0
	for zeros < len(order) && sizes[order[zeros]] == 0 {
		zeros++
	}
	signed := order[zeros:]
	return &flips{
		zeros:  subset.Pick(labels, order[:zeros]),
		labels: subset.Pick(labels, signed),
		ties:   runsOf(subset.Pick(sizes, signed)),
		signs:  make([]uint64, len(signed)/64+1),
	}
}

// draw flips the signs, fills sums with each label's centred ranks, and returns the ranks' sum of squares.
func (f *flips) draw(sums []float64, rng *rand.Rand) (squares float64) {
	positives := 0
	for word := range f.signs {
		f.signs[word] = rng.Uint64() >> max(0, 64*(word+1)-len(f.labels))
		positives += bits.OnesCount64(f.signs[word])
	}
	// Ranks are doubled to stay whole. Those between the edges below and above are taken.
	centre := len(f.labels) - 2*positives
	below, above := centre-len(f.zeros), centre+len(f.zeros)
	clear(sums)
	for _, label := range f.zeros {
		sums[label] += float64(centre) / 2
	}
	squares = float64(len(f.zeros)) * float64(centre*centre) / 4
	for _, tie := range f.ties {
		up := 0
		for i := tie.from; i < tie.to; i++ {
			up += f.sign(i)
		}
		down := tie.to - tie.from - up
		ranks := [2]float64{float64(below-down) / 2, float64(above+up) / 2}
		for i := tie.from; i < tie.to; i++ {
			rank := ranks[f.sign(i)]
			sums[f.labels[i]] += rank
			squares += rank * rank
		}
		below, above = below-2*down, above+2*up
	}
	return squares
}

func (f *flips) sign(i int) int { return int(f.signs[i>>6] >> (i & 63) & 1) }
