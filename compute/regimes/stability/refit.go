package stability

import (
	"fmt"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/resample"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// draw is the headline figures of one refit.
type draw struct {
	Refit         int     `json:"refit"`
	Agreement     float64 `json:"agreement"` // the ARI with the pipeline's own states, over all hours
	Silhouette    float64 `json:"silhouette"`
	Persistence   float64 `json:"persistence"`
	VolatilityARI float64 `json:"volatility_ari"`
	Eta2          float64 `json:"eta2"`
	labels        []int
}

// refit fits the pipeline on resampled fit days, and scores it on hours whose days are resampled too.
func (s *subject) refit(job *step.Job, number int) (draw, error) {
	rng := job.Rand(fmt.Sprint("refit/", number))
	points, codes, err := s.encode(subset.Sample(resample.Draw(s.runs, rng), s.RefitWindows, rng))
	if err != nil {
		return draw{}, err
	}
	found, err := cluster.KMeans(points, s.own.K, s.Restarts, rng)
	if err != nil {
		return draw{}, err
	}
	labels := clustered.Model{Centres: found.Centres}.Assign(codes)
	rows := subset.Draw(points.Rows, s.SilhouetteWindows, rng)

	hours, drawn := resample.Hours(s.own.Series, s.own.Hours, s.RunDays, rng), s.own
	drawn.Hours, drawn.Labels = subset.Pick(s.own.Hours, hours), subset.Pick(labels, hours)
	score := drawn.Score(series.Score, states.Testing{Horizon: s.Test.Horizon}, rng) // repeated hours would give no valid p
	return draw{
		Refit: number, Agreement: stats.ARI(labels, s.own.Labels), labels: labels,
		Silhouette:  cluster.Silhouette(kernel.Pick(points, rows), subset.Pick(found.Labels, rows)),
		Persistence: score.Persistence, VolatilityARI: drawn.VolatilityARI(), Eta2: resample.Eta2(score.Effect, s.own.K),
	}, nil
}

// encode returns some of the sampled windows at unit length, and the codes of all hours.
// Pipeline 1 is scaled and compressed afresh on those windows. A network takes too long to train, and is kept.
func (s *subject) encode(rows []int) (points, codes kernel.Matrix, err error) {
	space := s.model.Space
	if space.PCA == nil {
		return kernel.Pick(s.points, rows), s.codes, nil
	}
	all := space.Pictures(s.own.Series)
	drawn, starts := all.Gather(subset.Pick(s.starts, rows))
	if all.Ranges != nil {
		drawn.Ranges = drawn.FixedRanges(starts, space.Recipe.Tail)
		all.Ranges = drawn.Ranges
	}
	components, err := gasf.FitPCA(drawn, starts, space.Recipe.Components)
	if err != nil {
		return points, codes, err
	}
	points = components.Scores(drawn, starts)
	cluster.UnitRows(points)
	return points, components.Scores(all, s.own.Hours.Starts()), nil
}
