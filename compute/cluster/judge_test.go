package cluster

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
	"github.com/reprint-reports/reprint/compute/stats"
)

func distance(a, b []float32) (square float64) {
	for i := range a {
		square += float64(a[i]-b[i]) * float64(a[i]-b[i])
	}
	return math.Sqrt(square)
}

func TestSilhouetteMatchesOracle(t *testing.T) {
	type input struct {
		X      [][]float32
		Labels []int
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.Oracle(t, "silhouette", func(t *testing.T, in input, want struct{ Mean float64 }, _ float64) {
			fixture.Near(t, "mean", Silhouette(matrix(in.X), in.Labels), want.Mean, 1e-4)
		})
	})
}

func TestSilhouettesOverManyBlocks(t *testing.T) {
	x, halves := blobs(2400, 3, 2)
	_, thirds := blobs(2400, 3, 3)
	labellings := [][]int{halves, thirds, make([]int, x.Rows)}
	want := make([]float64, 3)
	for l, labels := range labellings[:2] {
		size := float64(x.Rows / (l + 2))
		for i, own := range labels {
			sums := make([]float64, l+2)
			for j, label := range labels {
				sums[label] += distance(x.Row(i), x.Row(j))
			}
			within := sums[own] / (size - 1)
			sums[own] = math.Inf(1)
			nearest := floats.Min(sums) / size
			want[l] += (nearest - within) / max(nearest, within) / float64(x.Rows)
		}
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.AllNear(t, "together", Silhouettes(x, labellings), want, 1e-5)
		fixture.Near(t, "alone", Silhouette(x, halves), want[0], 1e-5)
	})
	kerneltest.SameOnAnyCores(t, func() []float64 { return Silhouettes(x, labellings) })
}

func TestGapFindsTheNumberOfBlobs(t *testing.T) {
	x, _ := blobs(400, 4, 4)
	gaps, err := Gaps(x, []int{3, 4, 6, 8}, 10, seeded())
	if k, ok := ChooseByGap(gaps); err != nil || k != 4 || !ok {
		t.Fatalf("k = %d, %v from %v, %v", k, ok, gaps, err)
	}
	if k, ok := ChooseByGap(gaps[:2]); ok {
		t.Errorf("a rising gap chose %d", k)
	}
	if _, err := Gaps(kernel.NewMatrix(9, 2), []int{2}, 2, seeded()); err == nil {
		t.Error("equal rows were accepted")
	}
}

func TestMapKeepsBlobsApart(t *testing.T) {
	x, labels := blobs(203, 10, 6)
	kerneltest.EachPath(t, func(t *testing.T) {
		places := Map(x)
		fixture.Near(t, "ARI", stats.ARI(kMeans(t, places, 6, 5).Labels, labels), 1, 0)
	})
	kerneltest.SameOnAnyCores(t, func() kernel.Matrix { return Map(x) })
}

func TestMapSpreadsRowsThatFormNoGroups(t *testing.T) {
	for _, rows := range []int{40, 100, 300} {
		x := kerneltest.Normal(seeded(), rows, 64)
		UnitRows(x)
		_, variances := Principal(Map(x), 2)
		if variances[1] < 1 {
			t.Errorf("%d rows were mapped with the variances %v", rows, variances)
		}
	}
}

func TestMapOfFewOrEqualRowsIsFinite(t *testing.T) {
	for rows := range 5 {
		for _, x := range []kernel.Matrix{kernel.NewMatrix(rows, 3), kerneltest.Normal(seeded(), rows, 1)} {
			places := Map(x)
			if square := kernel.Dot(places.Data, places.Data); places.Rows != rows || !(square < math.MaxFloat32) {
				t.Errorf("%v was mapped to %v", x.Data, places.Data)
			}
		}
	}
}

func TestPrincipalMatchesOracle(t *testing.T) {
	type input struct {
		X [][]float32
		K int
	}
	type expected struct {
		Scores    [][]float64
		Variances []float64 `json:"explained_variance"`
	}
	fixture.Oracle(t, "pca", func(t *testing.T, in input, want expected, _ float64) {
		if in.X == nil {
			return // pictures
		}
		scores, variances := Principal(matrix(in.X), in.K)
		fixture.AllNear(t, "variances", variances[:in.K], want.Variances, 1e-5)
		for i, row := range want.Scores {
			for k, score := range row {
				fixture.Near(t, "size of a score", math.Abs(float64(scores.At(i, k))), math.Abs(score), 1e-4)
			}
		}
	})
}
