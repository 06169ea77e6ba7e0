// Package maps lays the same sample of hours out in a plane for each pipeline. The maps illustrate; no test reads them.
package maps

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	Points int `json:"points"`
}

// mostPoints bounds a layout whose time grows with the square of the points.
const mostPoints = 19_999

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error { return param.FromTo("points", p.Points, 4, mostPoints) }

// Run is the step regimes/maps. It writes a table for each needed pipeline, under that step's name.
func Run(job *step.Job) error {
	var params Params
	s, saved, err := models.Begin(job, &params)
	if err != nil {
		return err
	}
	hours := series.Hours(subset.Sample(s.Hours(series.Cut{}), params.Points, job.Rand("hours")))
	for i, model := range saved {
		job.Progress("maps", i, len(saved))
		points, err := clustered.Points(model.Space, s, hours.Starts())
		if err != nil {
			return err
		}
		plane := cluster.Map(points)
		x, y := make([]float32, len(hours)), make([]float32, len(hours))
		for row := range hours {
			x[row], y[row] = plane.At(row, 0), plane.At(row, 1)
		}
		state := states.Column(cluster.Assign(points, model.Centres))
		if err := job.WriteTable(model.Step, table.New(table.Numbers("x", x).Rounded(2), table.Numbers("y", y).Rounded(2), state)); err != nil {
			return err
		}
	}
	ofDay := series.Each(hours, func(h series.Hour) float64 { return float64(series.ClockOf(s.Local(h.Start))) / 60 })
	published, err := s.PublishedCloses(job)
	if err != nil {
		return err
	}
	about := states.About(published, hours)
	return errors.Join(
		job.WriteValues(Params{Points: len(hours)}),
		job.WriteTable("hours", table.New(about.Start, about.Period, table.Numbers("hour", ofDay).Rounded(2), about.RV, about.Next15)),
	)
}
