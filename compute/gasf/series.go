// Package gasf turns windows of a series into Gramian angular summation fields,
// and finds the principal components of those pictures.
//
// A window's values x are scaled to [-1, 1], and pixel (i, j) of its picture is
// cos(arccos x[i] + arccos x[j]), which is x x' - s s' with s = sqrt(1 - x²).
// A window is named by the index of its first value, so a series with breaks
// is handled by leaving out the windows that would cross one.
package gasf

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// A Range is mapped to [-1, 1], and values beyond it are clipped. If it is empty, all map to 0.
type Range struct{ Low, High float32 }

// A Series says how windows become pictures, one picture for each channel.
type Series struct {
	Channels [][]float32
	Points   int     // the side of a picture
	Pool     int     // how many consecutive values are averaged into a point; 0 means 1
	Ranges   []Range // one for each channel, or nil to scale each window to its own range
}

func (s Series) pool() int { return max(s.Pool, 1) }

// Scaled writes a window's scaled points into dst, channel by channel.
func (s Series) Scaled(dst []float32, start int) {
	sin := slices.Grow(make([]float32, 0, stackPoints), s.Points)[:s.Points]
	for c := range s.Channels {
		s.angles(kernel.Dense(dst[c*s.Points:], s.Points, 1), kernel.Dense(sin, s.Points, 1), c, []int{start})
	}
}

// stackPoints is the largest side for which a single window needs no allocation.
const stackPoints = 128

// Picture writes a window's pictures into dst, channel by channel and row by row.
func (s Series) Picture(dst []float32, start int) {
	n := s.Points
	factors := slices.Grow(make([]float32, 0, 4*stackPoints), 4*n)[:4*n] // x, s, x, -s
	var workspace kernel.Workspace
	for c := range s.Channels {
		s.angles(kernel.Dense(factors, n, 1), kernel.Dense(factors[n:], n, 1), c, []int{start})
		copy(factors[2*n:], factors)
		kernel.Scale(factors[3*n:], -1)
		workspace.Mul(kernel.Dense(dst[c*n*n:], n, n), kernel.Dense(factors, 2, n).T(), kernel.Dense(factors[2*n:], 2, n), kernel.Finish{})
	}
}

// SideBySide returns a function that fills dst with the pixels of up to kernel.Lanes windows, from the first on.
// They are those of Picture, but lie as [pixel][channel][lane], with zeros in the other lanes.
func (s Series) SideBySide(starts []int) func(dst []float32, first int) {
	n, width := s.Points, len(s.Channels)*kernel.Lanes
	cos, sin := kernel.NewMatrix(n, width), kernel.NewMatrix(n, width)
	for c := range s.Channels {
		first, end := c*kernel.Lanes, c*kernel.Lanes+len(starts)
		s.angles(cos.Columns(first, end), sin.Columns(first, end), c, starts)
	}
	pairs, zeros := make([][2]int, n), make([]float32, n)
	return func(dst []float32, first int) {
		for len(dst) > 0 {
			row, column := first/n, first%n
			count := min(n-column, len(dst)/width)
			for j := range count {
				pairs[j] = [2]int{row, column + j}
			}
			kernel.SumCosines(kernel.Dense(dst, count, width), cos, sin, pairs[:count], zeros)
			dst, first = dst[count*width:], first+count
		}
	}
}

// angles sets a column of cos and of sin to x and s for each of up to batchWindows windows.
func (s Series) angles(cos, sin kernel.Matrix, channel int, starts []int) {
	s.load(cos, s.Channels[channel], starts)
	for offset := 1; offset < s.Pool; offset++ {
		s.load(sin, s.Channels[channel][offset:], starts)
		for i := range s.Points {
			kernel.AddScaled(cos.Row(i), sin.Row(i), 1)
		}
	}
	var low, high [batchWindows]float32
	if s.Ranges == nil {
		kernel.ColumnRanges(low[:], high[:], cos)
	} else {
		r, pool := s.Ranges[channel], float32(s.pool()) // cos holds sums, not means
		for j := range starts {
			low[j], high[j] = pool*r.Low, pool*r.High
		}
	}
	kernel.Angles(cos, sin, low[:], high[:])
}

// load copies each window into a column. Across consecutive windows, a row is a stretch of the series.
func (s Series) load(dst kernel.Matrix, values []float32, starts []int) {
	for first, end := 0, 1; first < len(starts); first, end = end, end+1 {
		for end < len(starts) && starts[end] == starts[end-1]+1 {
			end++
		}
		kernel.Copy(dst.Columns(first, end), kernel.Strided(values[starts[first]:], s.Points, end-first, s.pool()))
	}
}

// FixedRanges returns, for each channel, the quantiles tail and 1 - tail of the
// points that the windows cover, each point counted once. Quantiles interpolate linearly.
func (s Series) FixedRanges(starts []int, tail float64) []Range {
	ranges, stretches := make([]Range, len(s.Channels)), s.covered(starts)
	parallel.For(len(ranges), func(_, c int) {
		points := make([]float32, 0, len(s.Channels[c]))
		for _, stretch := range stretches {
			values := s.Channels[c][stretch[0]:stretch[1]]
			from := len(points)
			points = points[:from+len(values)-s.pool()+1]
			for offset := range s.pool() {
				kernel.AddScaled(points[from:], values[offset:], 1/float32(s.pool()))
			}
		}
		ranges[c].Low = lowQuantile(points, tail)
		kernel.Scale(points, -1)
		ranges[c].High = -lowQuantile(points, tail)
	})
	return ranges
}

func lowQuantile(values []float32, share float64) float32 {
	rank, fraction := math.Modf(share * float64(max(len(values)-1, 0)))
	least := kernel.Least(values, int(rank)+2)
	if len(least) == 0 {
		return 0
	}
	below, above := values[least[min(int(rank), len(least)-1)]], values[least[len(least)-1]]
	return below + float32(fraction)*(above-below)
}

// covered returns the first index and the end of each stretch of overlapping windows.
func (s Series) covered(starts []int) (stretches [][2]int) {
	if !slices.IsSorted(starts) {
		starts = slices.Sorted(slices.Values(starts))
	}
	span := s.Points * s.pool()
	for _, start := range starts {
		if last := len(stretches) - 1; last >= 0 && start < stretches[last][1] {
			stretches[last][1] = start + span
		} else {
			stretches = append(stretches, [2]int{start, start + span})
		}
	}
	return stretches
}

func (s Series) validate(starts []int) error {
	if len(s.Channels) == 0 || s.Points < 2 {
		return errors.New("a picture needs at least one channel and two points")
	}
	if s.Ranges != nil && len(s.Ranges) != len(s.Channels) {
		return fmt.Errorf("%d ranges were given for %d channels", len(s.Ranges), len(s.Channels))
	}
	for _, stretch := range s.covered(starts) {
		for c, values := range s.Channels {
			if stretch[0] < 0 || stretch[1] > len(values) {
				return fmt.Errorf("windows cover values %d to %d, but channel %d has %d", stretch[0], stretch[1]-1, c, len(values))
			}
			values = values[stretch[0]:stretch[1]]
			if !(kernel.Dot(values, values) <= math.MaxFloat32) {
				return fmt.Errorf("channel %d has a missing or huge value between %d and %d", c, stretch[0], stretch[1]-1)
			}
		}
	}
	return nil
}
