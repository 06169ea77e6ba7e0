package readout

import (
	"math"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
)

// source is some numbers for each hour.
type source struct {
	name string
	x    kernel.Matrix
}

type row struct {
	Target string `json:"target"`
	Source string `json:"source"`
	Reader string `json:"reader"`
	probe.Reading
	read probe.Reader
}

// family is the readings of one target, corrected together.
type family []row

// read tries every reader on each latent, and a logistic regression on the yardstick.
func (d Design) read(
	job *step.Job, settings probe.Settings, target string, task probe.Task, latents []source, yardstick source,
) (family, error) {
	var rows family
	add := func(s source, reader string, read probe.Reader) {
		rows = append(rows, row{Target: target, Source: s.name, Reader: reader, read: read})
	}
	for _, latent := range latents {
		add(latent, "logistic", settings.Logistic(latent.x))
		add(latent, "neighbours", probe.Neighbours(latent.x, d.Neighbours))
		add(latent, "mlp", d.MLP.Reader(latent.x, job.Rand(path.Join(target, latent.name)).Uint64()))
	}
	add(yardstick, "logistic", settings.Logistic(yardstick.x))
	for i, r := range rows {
		job.Progress("reading the "+target, i, len(rows))
		var err error
		if rows[i].Reading, err = settings.Read(task, r.read, job.Rand(path.Join(target, r.Source, r.Reader))); err != nil {
			return nil, err
		}
	}
	probe.Judge(settings.Mark, rows, func(r *row) *probe.Reading { return &r.Reading })
	return rows, nil
}

// summary is the range of some accuracies, and the count of their verdicts.
type summary struct {
	low, high step.Number
	states.Tally
}

// of sums up the readings of the sources with those names.
func (f family) of(sources ...source) summary {
	low, high := math.Inf(1), math.Inf(-1)
	var judgements []states.Judgement
	for _, r := range f {
		if slices.ContainsFunc(sources, func(s source) bool { return s.name == r.Source }) {
			low, high, judgements = min(low, r.Accuracy), max(high, r.Accuracy), append(judgements, r.Judgement)
		}
	}
	return summary{step.Number(low), step.Number(high), states.Count(judgements)}
}
