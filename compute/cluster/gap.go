package cluster

import (
	"fmt"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// Uniform rows have no poor optimum to escape, so they need fewer starts than the data.
const dataStarts, referenceStarts = 4, 1

// A Gap is the gap statistic of Tibshirani, Walther and Hastie at one k: the
// mean log inertia of structureless reference sets, less that of the data.
type Gap struct {
	K             int
	Value         float64
	StandardError float64 // the references' standard deviation, times sqrt(1 + 1/references)
}

// Gaps returns the gap statistic for each k. The references are uniform over the box that bounds x.
func Gaps(x kernel.Matrix, ks []int, references int, rng *rand.Rand) ([]Gap, error) {
	if references < 2 {
		return nil, fmt.Errorf("the gap statistic needs at least 2 reference sets, not %d", references)
	}
	logs := make([][]float64, len(ks)) // for each k: the data's log inertia, then the references'
	set, starts := x, dataStarts
	for r := range 1 + references {
		if r > 0 {
			set, starts = uniformLike(x, rng), referenceStarts
		}
		for i, k := range ks {
			clustering, err := KMeans(set, k, starts, rng)
			if err != nil {
				return nil, err
			}
			if clustering.Inertia == 0 {
				return nil, fmt.Errorf("the gap statistic at k = %d needs more than %d distinct rows", k, k)
			}
			logs[i] = append(logs[i], math.Log(clustering.Inertia))
		}
	}
	gaps := make([]Gap, len(ks))
	for i, k := range ks {
		mean, deviation := stat.PopMeanStdDev(logs[i][1:], nil)
		gaps[i] = Gap{k, mean - logs[i][0], deviation * math.Sqrt(1+1/float64(references))}
	}
	return gaps, nil
}

// ChooseByGap applies the one-standard-error rule to gaps in rising order of k:
// the first k whose gap is within a standard error of the next one's. There is
// none if the gap rises all the way.
func ChooseByGap(gaps []Gap) (k int, ok bool) {
	for i := 1; i < len(gaps); i++ {
		if gaps[i-1].Value >= gaps[i].Value-gaps[i].StandardError {
			return gaps[i-1].K, true
		}
	}
	return 0, false
}

func uniformLike(x kernel.Matrix, rng *rand.Rand) kernel.Matrix {
	low, high := make([]float32, x.Cols), make([]float32, x.Cols)
	kernel.ColumnRanges(low, high, x)
	uniform := kernel.NewMatrix(x.Rows, x.Cols)
	for i := range x.Rows {
		row := uniform.Row(i)
		for j := range row {
			row[j] = (high[j] - low[j]) * (rng.Float32() - 0.5) // where the box lies does not change an inertia
		}
	}
	return uniform
}
