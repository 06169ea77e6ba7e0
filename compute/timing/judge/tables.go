package judge

import (
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/compute/timing/metrics"
)

// place says which cell a row is about.
type place struct {
	Period   string `json:"period"`
	Model    string `json:"model"`
	Features string `json:"features"`
}

// named says which metric a row is about.
type named struct {
	Metric string `json:"metric"`
	Label  string `json:"label"`
}

func nameOf(m metrics.Metric) named { return named{m.Name(), m.Label()} }

func scoreOf(m metrics.Metric) func(*entry) float64 {
	return func(e *entry) float64 { return m.Of(e.totals) }
}

func twinScoreOf(m metrics.Metric) func(*entry) float64 {
	return func(e *entry) float64 { return m.Of(e.twin) }
}

// wide returns a row for each cell, with each metric's mean over the seeds and, as NAME_se, its standard error.
func wide(places []place, cells []cell) *table.Table {
	t := table.Of(places)
	add := func(name string, measure func(*entry) float64, withError bool) {
		means, errors := make([]float64, len(cells)), make([]float64, len(cells))
		for i, c := range cells {
			means[i], errors[i] = c.overSeeds(measure)
		}
		if t.Columns = append(t.Columns, table.Numbers(name, means)); withError {
			t.Columns = append(t.Columns, table.Numbers(name+"_se", errors))
		}
	}
	trained := !cells[0][0].Baseline
	for m := range metrics.Count {
		add(m.Name(), scoreOf(m), trained)
	}
	if trained {
		add("twin_nll", twinScoreOf(metrics.NLL), true)
		add("twin_calibration", twinScoreOf(metrics.Calibration), true)
		add("nu", func(e *entry) float64 { return e.nu }, true)
		add("passes", func(e *entry) float64 { return float64(e.Passes) }, false)
		add("parameters", func(e *entry) float64 { return float64(e.Parameters) }, false)
	}
	return t
}

func (f *field) cellsTable() *table.Table {
	var places []place
	var cells []cell
	f.eachCell(func(at place, _ int, c cell) { places, cells = append(places, at), append(cells, c) })
	return wide(places, cells)
}

func baselinesTable(fields []*field) *table.Table {
	var places []place
	var cells []cell
	for _, f := range fields {
		for _, e := range f.baselines {
			places, cells = append(places, place{f.period.String(), e.Model, "none"}), append(cells, cell{e})
		}
	}
	return wide(places, cells)
}

// levelRow is one metric of one cell, with its 95% interval over blocks and seeds.
type levelRow struct {
	place
	named
	metrics.Interval
	SeedError float64 `json:"se"`
}

func (f *field) levels() (rows []levelRow) {
	for m := range metrics.Count {
		f.eachCell(func(at place, model int, c cell) {
			_, seedError := c.overSeeds(scoreOf(m))
			estimate := f.estimate(func(b board) float64 { return b[model][c[0].Features][m] })
			if m == metrics.Calibration { // resampling only adds to squared misses, so the draws lie too high
				estimate = stats.NewEstimate(estimate.Value, nil)
			}
			rows = append(rows, levelRow{at, nameOf(m), metrics.IntervalOf(estimate), seedError})
		})
	}
	return rows
}

type decileRow struct {
	place
	Decile    int     `json:"decile"`
	Direction float64 `json:"direction"`
	SeedError float64 `json:"se"`
}

func (f *field) deciles() (rows []decileRow) {
	f.eachCell(func(at place, _ int, c cell) {
		for i := range metrics.Deciles {
			mean, seedError := c.overSeeds(func(e *entry) float64 { return e.deciles[i] })
			rows = append(rows, decileRow{at, i + 1, mean, seedError})
		}
	})
	return rows
}

// histogramRow is a bin of the forecasts' cumulative probabilities at their targets.
type histogramRow struct {
	place
	Percentile float64 `json:"percentile"` // the bin's middle
	Student    float64 `json:"student"`
	StudentSE  float64 `json:"student_se"`
	Twin       float64 `json:"twin"`
	TwinSE     float64 `json:"twin_se"`
}

func (f *field) histograms() (rows []histogramRow) {
	const bins = 20
	f.eachCell(func(at place, _ int, c cell) {
		for i := range bins {
			row := histogramRow{place: at, Percentile: 100 * (float64(i) + 0.5) / bins}
			row.Student, row.StudentSE = c.overSeeds(func(e *entry) float64 { return metrics.Histogram(e.totals, bins)[i] })
			row.Twin, row.TwinSE = c.overSeeds(func(e *entry) float64 { return metrics.Histogram(e.twin, bins)[i] })
			rows = append(rows, row)
		}
	})
	return rows
}
