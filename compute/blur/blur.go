// Package blur makes prices fit to publish: they keep their shape, but cannot be rebuilt.
//
// Rounding would not do. Prices lie on a lattice of ticks, so rounded moves snap back onto it, and
// then add up from any known price. So noise is added, enough to erase the lattice. It is drawn
// from a hash of the prices themselves: the same data give the same bytes, no one who lacks the
// data can draw it again, and rebuilding a report adds no second draw to average with the first.
package blur

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Publish says how much of the prices a study may publish, as they are usually licensed.
type Publish string

// The values of publish_bars.
const (
	Prices   Publish = "prices"
	Relative Publish = "relative" // blurred, and in basis points
	None     Publish = "none"
)

// Validate reports a value that means nothing.
func (p Publish) Validate() error {
	if !slices.Contains([]Publish{Prices, Relative, None}, p) {
		return fmt.Errorf("publish_bars must be %s, %s or %s, but is %q", Prices, Relative, None, p)
	}
	return nil
}

// jitterInSteps is the noise on one price. At this deviation a lattice keeps under a thousandth of its contrast.
const jitterInSteps = 0.6

// stepOf returns the lower quartile of the sizes of the moves that are not zero, or 0. It is at
// least the tick, and unlike a common divisor it bears a few prices off the lattice. It reorders the moves.
func stepOf(moves []float64) float64 {
	for i, move := range moves {
		moves[i] = math.Abs(move)
	}
	sizes := slices.DeleteFunc(moves, func(size float64) bool { return size == 0 })
	if len(sizes) == 0 {
		return 0
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/4]
}

// A secret is a hash of data that are not published. It must reach no output.
type secret [sha256.Size]byte

// secretOf hashes each column relative to its largest value, so that the noise owes nothing to the level.
func secretOf(columns ...[]float64) secret {
	var data []byte
	for _, column := range columns {
		largest := math.SmallestNonzeroFloat64
		for _, x := range column {
			largest = max(largest, math.Abs(x))
		}
		for _, x := range column {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(x/largest))
		}
	}
	return sha256.Sum256(data)
}

func noiseFrom(secrets ...secret) *rand.Rand {
	var data []byte
	for _, s := range secrets {
		data = append(data, s[:]...)
	}
	return rand.New(rand.NewChaCha8(sha256.Sum256(data)))
}
