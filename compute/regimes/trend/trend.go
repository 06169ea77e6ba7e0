// Package trend is Test B: it plants a trend that leaves volatility as it is, and probes for it at each stage of the pipelines.
package trend

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/plant/refit"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	refit.Params
	Share    float64 `json:"share"`
	Strength float64 `json:"strength"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(p.Params.Validate(), param.Between("share", p.Share, 0, 1), param.Between("strength", p.Strength, -1, 1))
}

type stage struct {
	Stage    string `json:"stage"`
	Features int    `json:"features"`
	probe.Reading
	reader probe.Reader
}

// Run is the step regimes/trend.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	s, planted := refit.Scatter(s, params.Share, func(bed *plant.Bed, h series.Hour) { bed.Trend(h, params.Strength) }, job.Rand("planting"))
	latents, err := params.Both(job, s)
	if err != nil {
		return err
	}
	hours, pictures := s.Hours(series.Cut{}), latents[0].Space.Pictures(s)
	raw := probe.Scaled(pictures, hours.Starts())
	stages := []stage{
		{Stage: "raw", Features: raw.Cols, reader: params.Probe.Logistic(raw)},
		{Stage: "picture", Features: raw.Cols * pictures.Points, reader: params.Probe.Pixels(pictures, hours.Starts())},
	}
	for _, latent := range latents {
		stages = append(stages, stage{Stage: latent.Pipeline, Features: latent.Codes.Cols, reader: params.Probe.Logistic(latent.Codes)})
	}
	task, values := probe.NewTask(hours, planted), map[string]step.Number{}
	for i, stage := range stages {
		job.Progress("probing", i, len(stages))
		if stages[i].Reading, err = params.Probe.Read(task, stage.reader, job.Rand(stage.Stage)); err != nil {
			return err
		}
		values[stage.Stage] = step.Number(stages[i].Accuracy)
	}
	probe.Judge(params.Probe.Mark, stages, func(s *stage) *probe.Reading { return &s.Reading })
	values["planted_hours"] = step.Number(plant.Count(planted))
	return errors.Join(job.WriteValues(values), job.WriteTable("stages", table.Of(stages)))
}
