// Package wave is Test A: it plants a wave, and asks whether the latents hold it, and whether k-means finds it there.
package wave

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/plant/refit"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	refit.Params
	plant.Sine
	Grid     []int `json:"k"`
	Restarts int   `json:"restarts"`
	Windows  int   `json:"windows"` // the most fit windows to cluster
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	if len(p.Grid) == 0 || slices.Min(p.Grid) < 2 {
		return fmt.Errorf("k must list numbers from 2, but is %v", p.Grid)
	}
	return errors.Join(p.Params.Validate(), p.Sine.Validate(), param.AtLeast("restarts", p.Restarts, 1), param.AtLeast("windows", p.Windows, slices.Max(p.Grid)))
}

type probed struct {
	Pipeline string `json:"pipeline"`
	probe.Reading
}

type agreement struct {
	Pipeline string  `json:"pipeline"`
	K        int     `json:"k"`
	ARI      float64 `json:"ari"`
}

type spread struct {
	Pipeline  string  `json:"pipeline"`
	Direction string  `json:"direction"`
	Share     float64 `json:"share"`
}

// Run is the step regimes/wave.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	s, planted := refit.Scatter(s, params.Share, func(bed *plant.Bed, h series.Hour) { bed.Wave(h, params.Period, params.Amplitude) }, job.Rand("planting"))
	latents, err := params.Both(job, s)
	if err != nil {
		return err
	}
	task := probe.NewTask(s.Hours(series.Cut{}), planted)
	values := map[string]step.Number{"planted_hours": step.Number(plant.Count(planted))}
	var probes []probed
	var clusters []agreement
	var variance []spread
	for _, view := range latents {
		name := view.Pipeline
		reading, err := params.Probe.Read(task, params.Probe.Logistic(view.Codes), job.Rand(name+"/null"))
		if err != nil {
			return err
		}
		// From here on the codes are as k-means sees them.
		cluster.UnitRows(view.Codes)
		agreements, err := params.agreements(view, s, task.Score, job.Rand(name+"/clustering"))
		if err != nil {
			return err
		}
		for i, k := range params.Grid {
			clusters = append(clusters, agreement{name, k, agreements[i]})
		}
		along, leading := varianceShares(kernel.Pick(view.Codes, task.Fit.Rows), task.Fit.Labels)
		probes, variance = append(probes, probed{name, reading}), append(variance, spread{name, "planted", along}, spread{name, "leading", leading})
		values[name], values[name+"_ari"] = step.Number(reading.Accuracy), step.Number(slices.Max(agreements))
	}
	probe.Judge(params.Probe.Mark, probes, func(p *probed) *probe.Reading { return &p.Reading })
	return errors.Join(job.WriteValues(values), job.WriteTable("probes", table.Of(probes)),
		job.WriteTable("clusters", table.Of(clusters)), job.WriteTable("variance", table.Of(variance)))
}

// agreements clusters fit windows at each k, and returns the ARI of the score hours' clusters with their labels.
func (p Params) agreements(view refit.Latent, s *series.Series, score probe.Part, rng *rand.Rand) ([]float64, error) {
	points, err := clustered.Points(view.Space, s, subset.Sample(s.Windows(series.Cut{}, series.Fit), p.Windows, rng))
	if err != nil {
		return nil, err
	}
	hours, agreements := kernel.Pick(view.Codes, score.Rows), make([]float64, len(p.Grid))
	for i, k := range p.Grid {
		clustering, err := cluster.KMeans(points, k, p.Restarts, rng)
		if err != nil {
			return nil, err
		}
		agreements[i] = stats.ARI(cluster.Assign(hours, clustering.Centres), score.Labels)
	}
	return agreements, nil
}

// varianceShares returns the shares of the codes' variance that lie along the
// line between the two labels' mean codes, and along the first principal component.
func varianceShares(codes kernel.Matrix, labels []int) (planted, leading float64) {
	ones := plant.Count(labels)
	weights := [2]float64{-1 / float64(len(labels)-ones), 1 / float64(ones)}
	direction, along := make([]float64, codes.Cols), make([]float64, codes.Rows)
	for i, label := range labels {
		kernel.Accumulate(direction, codes.Row(i), weights[label])
	}
	probe.Rows(codes).Mul(along, direction)
	_, variances := cluster.Principal(codes, 1)
	total := floats.Sum(variances)
	return stat.Variance(along, nil) / math.Pow(floats.Norm(direction, 2), 2) / total, variances[0] / total
}
