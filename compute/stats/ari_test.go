package stats

import (
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestARIMatchesOracle(t *testing.T) {
	type input struct {
		A, B  []int
		Table [][]int64
	}
	fixture.Oracle(t, "ari", func(t *testing.T, in input, want struct{ ARI float64 }, tolerance float64) {
		got, cells := ARI(in.A, in.B), map[[2]int]int64{}
		for i, row := range in.Table {
			for j, count := range row {
				cells[[2]int{i, j}] = count
			}
		}
		if in.Table != nil {
			got = ariOfCounts(cells)
		}
		fixture.Near(t, "ARI", got, want.ARI, tolerance)
	})
}
