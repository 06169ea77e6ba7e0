package cluster

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
	"github.com/reprint-reports/reprint/compute/stats"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func matrix(rows [][]float32) kernel.Matrix {
	return kernel.Dense(slices.Concat(rows...), len(rows), len(rows[0]))
}

// blobs returns rows scattered about k far-apart centres, and their true labels.
func blobs(rows, cols, k int) (kernel.Matrix, []int) {
	x, labels := kerneltest.Normal(seeded(), rows, cols), make([]int, rows)
	for i := range labels {
		labels[i] = i % k
		x.Row(i)[labels[i]] += 20
	}
	return x, labels
}

func kMeans(t testing.TB, x kernel.Matrix, k, restarts int) Clustering {
	t.Helper()
	clustering, err := KMeans(x, k, restarts, seeded())
	if err != nil {
		t.Fatal(err)
	}
	return clustering
}

func TestLloydMatchesOracle(t *testing.T) {
	type input struct {
		X, Init [][]float32
		Rounds  int `json:"max_iter"`
	}
	type expected struct {
		Centres [][]float64
		Labels  []int
		Inertia float64
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.Oracle(t, "kmeans", func(t *testing.T, in input, want expected, _ float64) {
			x := matrix(in.X)
			got := Refine(x, matrix(in.Init))
			if in.Rounds < maxRounds {
				got = refine(x, squaredLengths(x), matrix(in.Init), in.Rounds, 0)
			}
			fixture.AllNear(t, "centres", got.Centres.Data, slices.Concat(want.Centres...), 1e-6)
			fixture.Near(t, "inertia", got.Inertia, want.Inertia, 1e-5)
			if !slices.Equal(got.Labels, want.Labels) || !slices.Equal(Assign(x, got.Centres), want.Labels) {
				t.Error("the labels differ")
			}
		})
	})
}

func TestBoundsChangeNoRound(t *testing.T) {
	x := kerneltest.Normal(seeded(), 9000, 4)
	squares, plain := squaredLengths(x), kernel.Pick(x, []int{0, 1, 2, 3, 4})
	bounded := refine(x, squares, kernel.Pick(x, []int{0, 1, 2, 3, 4}), 40, 0)
	for range 40 {
		refine(x, squares, plain, 1, 0) // a first round looks at every row
	}
	fixture.AllNear(t, "centres", bounded.Centres.Data, plain.Data, 1e-6)
}

func TestKMeansRecoversBlobs(t *testing.T) {
	for _, rows := range []int{50, sampleRows + 1000} {
		x, labels := blobs(rows, 7, 5)
		kerneltest.EachPath(t, func(t *testing.T) {
			fixture.Near(t, "ARI", stats.ARI(kMeans(t, x, 5, 3).Labels, labels), 1, 0)
		})
		kerneltest.SameOnAnyCores(t, func() Clustering { return kMeans(t, x, 6, 3) })
	}
}

func TestKMeansOnDegenerateRows(t *testing.T) {
	x := matrix([][]float32{{1, 2}, {1, 2}, {1, 2}, {3, 2}})
	fixture.Near(t, "inertia with spare clusters", kMeans(t, x, 3, 2).Inertia, 0, 0)
	fixture.AllNear(t, "one centre", kMeans(t, x, 1, 1).Centres.Data, []float64{1.5, 2}, 0)
	if _, err := KMeans(x, 5, 1, seeded()); err == nil {
		t.Error("more clusters than rows were accepted")
	}
	x.Data[3] = float32(math.NaN())
	if _, err := KMeans(x, 2, 1, seeded()); err == nil {
		t.Error("NaN was accepted")
	}
}

func TestUnitRows(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		x := matrix([][]float32{{3, -4}, {0, 0}})
		UnitRows(x)
		fixture.AllNear(t, "rows", x.Data, []float64{0.6, -0.8, 0, 0}, 1e-6)
	})
}
