package states

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// The two forward returns that the tables show, in bars.
const (
	ShortHorizon = 15
	LongHorizon  = 60
)

// Places is the decimal places to which an hour's basis points are frozen.
const Places = 2

// Write freezes the tables that every definition of states has: states, outcomes and clock.
// The states with their exact figures go to the cache, for an author's own steps.
func (l Labelling) Write(job *step.Job) error {
	published, err := l.Series.PublishedCloses(job)
	if err != nil {
		return err
	}
	return errors.Join(
		job.WriteTable("states", l.states(published)),
		job.WriteTable(step.CacheDir+"states", l.states(l.Series.PublishedAs(blur.Prices))),
		job.WriteTable("outcomes", l.outcomes()), job.WriteTable("clock", l.clock()),
	)
}

// states returns a row for each hour.
func (l Labelling) states(published series.Published) *table.Table {
	about := About(published, l.Hours)
	return table.New(about.Start, about.Period, Column(l.Labels), about.RV, about.Next15, about.Next60)
}

// Column returns labels as the column "state", which counts from 1.
func Column(labels []int) table.Column {
	column := table.Numbers("state", labels)
	floats.AddConst(1, column.Numbers)
	return column
}

// Facts are the columns that describe hours, whatever their states.
type Facts struct{ Start, Period, RV, Next15, Next60 table.Column }

// About returns the facts of some hours of the real series.
func About(s series.Published, hours series.Hours) Facts {
	return Facts{
		table.Texts("start", series.Each(hours, func(h series.Hour) string { return s.Stamp(h.Start) })),
		table.Texts("period", series.Each(hours, func(h series.Hour) string { return h.Period.String() })),
		table.Numbers("rv_bp", series.Each(hours, s.RV)).Rounded(Places),
		table.Numbers("next15_bp", s.Forwards(hours, ShortHorizon)).Rounded(Places),
		table.Numbers("next60_bp", s.Forwards(hours, LongHorizon)).Rounded(Places),
	}
}

// outcome describes one state in one period, in basis points.
type outcome struct {
	Period   string  `json:"period"`
	State    int     `json:"state"`
	Hours    int     `json:"hours"`
	Share    float64 `json:"share"`
	RVLow    float64 `json:"rv_q1"`
	RVMedian float64 `json:"rv_median"`
	RVHigh   float64 `json:"rv_q3"`
	Mean     float64 `json:"next15_mean"`
	Error    float64 `json:"next15_se"`
	Low      float64 `json:"next15_low"`
	High     float64 `json:"next15_high"`
}

// normal95 is how many standard errors span a 95% interval on each side.
const normal95 = 1.96

func (l Labelling) outcomes() *table.Table {
	var rows []outcome
	for _, period := range series.Unsealed {
		part := l.In(period)
		for label, hours := range byLabel(part.Hours, part.Labels, l.K) {
			rv := stats.Quantiles(series.Hours(hours).RV(), 0.25, 0.5, 0.75)
			next := slices.DeleteFunc(l.Series.Forwards(hours, ShortHorizon), math.IsNaN)
			mean, deviation := stat.MeanStdDev(next, nil)
			se := deviation / math.Sqrt(float64(len(next)))
			rows = append(rows, outcome{
				period.String(), label + 1, len(hours), float64(len(hours)) / float64(len(part.Hours)),
				rv[0], rv[1], rv[2], mean, se, mean - normal95*se, mean + normal95*se,
			})
		}
	}
	return table.Of(rows)
}

// clock gives the states' shares of the hours that start in each hour of the session's clock.
func (l Labelling) clock() *table.Table {
	type row struct {
		Period string  `json:"period"`
		Hour   int     `json:"hour"`
		State  int     `json:"state"`
		Hours  int     `json:"hours"`
		Share  float64 `json:"share"`
	}
	var rows []row
	for _, period := range series.Unsealed {
		part := l.In(period)
		ofDay := series.Each(part.Hours, func(h series.Hour) int { return l.Series.Local(h.Start).Hour() })
		for hour, labels := range byLabel(part.Labels, ofDay, 24) {
			if len(labels) == 0 {
				continue
			}
			for label, in := range byLabel(labels, labels, l.K) {
				rows = append(rows, row{period.String(), hour, label + 1, len(in), float64(len(in)) / float64(len(labels))})
			}
		}
	}
	return table.Of(rows)
}
