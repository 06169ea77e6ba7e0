package gasf

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

func every(windows int) []int {
	starts := make([]int, windows)
	for i := range starts {
		starts[i] = i
	}
	return starts
}

// persistent returns synthetic channels with a wandering amplitude, each more autocorrelated than the last.
func persistent(channels, length int) [][]float32 {
	rng, values := rand.New(rand.NewPCG(1, 2)), make([][]float32, channels)
	var volatility float64
	for c := range values {
		values[c] = make([]float32, length)
	}
	for t := 1; t < length; t++ {
		volatility = 0.99*volatility + 0.07*rng.NormFloat64()
		for c, channel := range values {
			channel[t] = 0.2*float32(c)*channel[t-1] + float32(math.Exp(volatility)*rng.NormFloat64())
		}
	}
	return values
}

func (s Series) pixels(start int) []float32 {
	pixels := make([]float32, len(s.Channels)*s.Points*s.Points)
	s.Picture(pixels, start)
	return pixels
}

func TestLanesHoldThePictures(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		channels, starts := persistent(3, 200), []int{90, 7, 8, 9, 40}
		for _, s := range []Series{{channels, 9, 0, nil}, {channels, 20, 2, []Range{{-1, 1}, {0, 0}, {-3, 2}}}} {
			area := s.Points * s.Points
			got := slices.Repeat([]float32{7}, area*len(channels)*kernel.Lanes)
			want := make([]float32, len(got))
			for lane, start := range starts {
				for i, pixel := range s.pixels(start) {
					want[(i%area*len(channels)+i/area)*kernel.Lanes+lane] = pixel
				}
			}
			fill, cut := s.SideBySide(starts), s.Points+2
			fill(got[:cut*len(channels)*kernel.Lanes], 0)
			fill(got[cut*len(channels)*kernel.Lanes:], cut)
			fixture.AllNear(t, "pixels", got, want, 0)
		}
	})
}

func TestPictureMatchesOracle(t *testing.T) {
	type input struct {
		X              []float32
		Low, High      *float32
		ConstantMapsTo int `json:"constant_maps_to"`
	}
	type expected struct {
		Scaled []float64
		Image  [][]float64
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.Oracle(t, "gasf", func(t *testing.T, in input, want expected, _ float64) {
			if in.ConstantMapsTo != 0 {
				return // the other convention
			}
			s := Series{Channels: [][]float32{in.X}, Points: len(in.X)}
			if in.Low != nil {
				s.Ranges = []Range{{*in.Low, *in.High}}
			}
			scaled := make([]float32, s.Points)
			s.Scaled(scaled, 0)
			fixture.AllNear(t, "scaled", scaled, want.Scaled, 1e-6)
			fixture.AllNear(t, "picture", s.pixels(0), slices.Concat(want.Image...), 1e-5)
		})
	})
}

func TestPoolingEqualsAveragingFirst(t *testing.T) {
	values := persistent(1, 41)[0]
	var means []float32
	for pair := range slices.Chunk(values[1:], 2) {
		means = append(means, (pair[0]+pair[1])/2)
	}
	for _, ranges := range [][]Range{nil, {{-1, 0.5}}} {
		pooled := Series{Channels: [][]float32{values}, Points: 20, Pool: 2, Ranges: ranges}
		averaged := Series{Channels: [][]float32{means}, Points: 20, Ranges: ranges}
		fixture.AllNear(t, "picture", pooled.pixels(1), averaged.pixels(0), 1e-5)
	}
}

func TestFixedRangesSeeOnlyCoveredPointsOnce(t *testing.T) {
	s := Series{Channels: [][]float32{{4, 0, 2, 1, -99, 3, 5, 6, 99}}, Points: 3}
	if got := s.FixedRanges([]int{5, 0, 1}, 0.25)[0]; got != (Range{1.5, 4.5}) {
		t.Errorf("range %v", got)
	}
	s.Points, s.Pool = 2, 2
	if got := s.FixedRanges([]int{0}, 0)[0]; got != (Range{1, 2}) {
		t.Errorf("pooled range %v", got)
	}
}

func TestPictureAllocatesNothing(t *testing.T) {
	s := Series{Channels: persistent(4, 60), Points: 60}
	pixels := s.pixels(0)
	if n := testing.AllocsPerRun(3, func() { s.Picture(pixels, 0) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
