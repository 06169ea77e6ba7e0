package kernel_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
	"github.com/reprint-reports/reprint/compute/parallel"
)

func rounded(values []float32) []float32 {
	dst := make([]float32, len(values))
	kernel.Round(dst, values)
	return dst
}

func pairedRows(values []float32, width int) []float32 {
	pairs := make([]float32, len(values)/2)
	kernel.PairRows(pairs, values, width)
	return pairs
}

func pairedNeighbours(values []float32) []float32 {
	pairs := make([]float32, len(values)/2)
	kernel.PairNeighbours(pairs, values)
	return pairs
}

func sameBits(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) })
}

func needPairs(t *testing.T) {
	if !kernel.HasPairs() {
		t.Skip("this path has no pairs")
	}
}

// A fault in the kernels would fail the trial at start-up too, and so skip their tests.
func TestProcessorWithPairsPassesTheTrial(t *testing.T) {
	want := cpu.X86.HasAVX512BF16 && !cpu.X86.HasAMXBF16
	if got := slices.Contains(kernel.Paths(), kernel.AVX512BF16); got != want {
		t.Errorf("the paths are %v", kernel.Paths())
	}
}

func TestRoundKeepsEightBits(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		infinity := float32(math.Inf(1))
		got := rounded([]float32{0, 255, 256.9, 257, -257, 259.5, 511.5, math.MaxFloat32, -infinity, float32(math.NaN())})
		if want := []float32{0, 255, 256, 258, -258, 260, 512, infinity, -infinity}; !slices.Equal(got[:9], want) || !math.IsNaN(float64(got[9])) {
			t.Errorf("got %v, want %v and NaN", got, want)
		}
	})
}

func TestPairedSchedulesGiveTheBitsOfRoundedOnes(t *testing.T) {
	needPairs(t)
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 400 {
		width, rows, depth := 16<<rng.IntN(2), 2+2*rng.IntN(20), 2+2*rng.IntN(16)
		store := kernel.Store(round % 4)
		narrow := store != kernel.StoreAdded && rng.IntN(2) == 0
		a, b, bias := normals(rng, 32*rows), normals(rng, depth*width), normals(rng, rows)
		if rng.IntN(2) == 0 { // products about the least normal number
			kernel.Scale(a, 0x1p-63)
			kernel.Scale(b, 0x1p-62)
			bias = nil
		}
		run := func(p kernel.Precision, perPlace int, c, a, b []float32) {
			schedule := p.NewSchedule(width, 32/perPlace, 1)
			schedule.Add(kernel.Block{Rows: rows}, []kernel.Term{{Depth: depth / perPlace}, {Depth: 2 / perPlace, A: 4 / perPlace}})
			kernel.WithoutDenormals(func() { schedule.Run(c, a, b, bias, store) })
		}
		want := rounded(normals(rng, rows*width))
		got := slices.Clone(want)
		if narrow {
			got = pairedRows(got, width)
		}
		run(kernel.Precision{Paired: true, Rounded: narrow}, 2, got, pairedNeighbours(a), pairedRows(b, width))
		run(kernel.Precision{Rounded: narrow}, 1, want, rounded(a), rounded(b))
		if narrow {
			want = pairedRows(want, width)
		}
		if !sameBits(got, want) {
			t.Fatalf("%d x %d x %d differs with store %d, rounded: %v", rows, depth, width, store, narrow)
		}
	}
}

func TestPairsRegroupTurnAndFold(t *testing.T) {
	needPairs(t)
	values := normals(rand.New(rand.NewPCG(1, 2)), 32*kernel.Lanes)
	pairs := pairedRows(values, kernel.Lanes)
	regrouped := make([]float32, len(pairs))
	kernel.PairLanes(regrouped, pairs)
	if !sameBits(regrouped, pairedNeighbours(values)) {
		t.Error("the regrouped pairs are not neighbours")
	}
	for _, width := range []int{16, 32} {
		got, want := kernel.NewMatrix(kernel.Lanes/2, width), kernel.NewMatrix(kernel.Lanes/2, width)
		kernel.TurnPairs(got.Data, pairs, width, 0, 1)
		kernel.Copy(want, kernel.Dense(regrouped, width, kernel.Lanes/2).T())
		if !sameBits(got.Data, want.Data) {
			t.Errorf("%d rows are turned wrongly", width)
		}
	}
	got, want := make([]float32, 4*kernel.Lanes), make([]float32, 4*kernel.Lanes)
	kernel.FoldPairs(got, pairs)
	for i, x := range rounded(values) {
		want[i%len(want)] += x
	}
	if !slices.Equal(got, want) {
		t.Errorf("the sums are %v, not %v", got, want)
	}
}

func TestPairsAreRefusedOnOtherPaths(t *testing.T) {
	defer kernel.Use(kernel.Use(kernel.Portable))
	defer func() {
		if recover() == nil {
			t.Error("they were accepted")
		}
	}()
	pairedNeighbours(make([]float32, kernel.Lanes))
}

// BenchmarkPairLimit is BenchmarkLimit for the products of pairs.
func BenchmarkPairLimit(b *testing.B) {
	if !kernel.HasPairs() {
		b.Skip("this path has no pairs")
	}
	const rows, cols, pairs, repeats = 24, 32, 96, 8000
	schedule := kernel.Precision{Paired: true}.NewSchedule(cols, pairs, 1)
	schedule.Add(kernel.Block{Rows: rows}, []kernel.Term{{Depth: pairs}})
	fastest := kerneltest.Fastest(b, func() {
		parallel.For(parallel.Workers(), func(int, int) {
			c, x, y := kernel.Floats(rows*cols), kernel.Floats(rows*pairs), kernel.Floats(pairs*cols)
			for range repeats {
				schedule.Run(c, x, y, nil, kernel.StorePlain)
			}
		})
	})
	b.ReportMetric(4*rows*cols*pairs*repeats*float64(parallel.Workers())/fastest/1e9, "GFLOP/s")
}
