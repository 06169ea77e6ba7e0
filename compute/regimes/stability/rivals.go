package stability

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
)

// solution is one way in which k-means can end. The first is the pipeline's own.
type solution struct {
	Solution      int     `json:"solution"`
	Starts        int     `json:"starts"`     // that ended here
	Refits        int     `json:"refits"`     // that are more like this solution than any other
	Agreement     float64 `json:"agreement"`  // the ARI with the first, over all hours
	Excess        float64 `json:"excess"`     // of its inertia over the first's, as a share of that
	ExcessLow     float64 `json:"excess_low"` // the 95% interval, from resampled days
	ExcessHigh    float64 `json:"excess_high"`
	Rival         bool    `json:"rival"` // it is another solution, and the days do not show it to be worse
	Persistence   float64 `json:"persistence"`
	VolatilityARI float64 `json:"volatility_ari"`
	Eta2          float64 `json:"eta2"`
	P             float64 `json:"p"`
	labels        []int
}

// solutions runs k-means from single starts in the pipeline's own space, and lists the distinct ends, the tightest first.
func (s *subject) solutions(job *step.Job) ([]solution, error) {
	ends, rng := make([]cluster.Clustering, s.Starts), job.Rand("starts")
	for i := range ends {
		var err error
		if ends[i], err = cluster.KMeans(s.points, s.own.K, 1, rng); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(ends, func(a, b cluster.Clustering) int { return cmp.Compare(a.Inertia, b.Inertia) })

	solutions := []solution{s.describe(1, s.model.Centres, s.own.Labels, rng)}
	for _, end := range ends {
		labels := clustered.Model{Centres: end.Centres}.Assign(s.codes)
		like := nearest(solutions, labels)
		if stats.ARI(solutions[like].labels, labels) < s.SameARI {
			like = len(solutions)
			solutions = append(solutions, s.describe(like+1, end.Centres, labels, rng))
		}
		solutions[like].Starts++
	}
	return solutions, nil
}

// nearest returns the index of the solution that agrees best with some labels of the hours.
func nearest(solutions []solution, labels []int) int {
	agreements := make([]float64, len(solutions))
	for i, other := range solutions {
		agreements[i] = stats.ARI(other.labels, labels)
	}
	return floats.MaxIdx(agreements)
}

func (s *subject) describe(number int, centres kernel.Matrix, labels []int, rng *rand.Rand) solution {
	labelling := s.own
	labelling.Labels = labels
	score, excess := labelling.Score(series.Score, s.Test, rng), s.excess(centres, rng)
	agreement := stats.ARI(labels, s.own.Labels)
	return solution{
		Solution: number, Agreement: agreement, labels: labels,
		Excess: excess.Value, ExcessLow: excess.Low, ExcessHigh: excess.High, Rival: s.IsRival(agreement, excess),
		Persistence: score.Persistence, VolatilityARI: labelling.VolatilityARI(), Eta2: score.Eta2, P: score.P,
	}
}

// excess compares the inertia about some centres with that about the pipeline's own, on the same days.
func (s *subject) excess(centres kernel.Matrix, rng *rand.Rand) stats.Estimate {
	inertias := stats.NewBlocks(len(s.runs), 2)
	for side, centres := range []kernel.Matrix{centres, s.model.Centres} {
		labels := cluster.Assign(s.points, centres)
		for run, rows := range s.runs {
			for _, row := range rows {
				point, centre := s.points.Row(row), centres.Row(labels[row])
				inertias[run][side] += float64(kernel.Dot(point, point)) - 2*float64(kernel.Dot(point, centre)) + float64(kernel.Dot(centre, centre))
			}
		}
	}
	return inertias.Bootstrap(func(totals []float64) float64 { return totals[0]/totals[1] - 1 }, s.Test.Draws, rng)
}
