package markov

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/stats"
)

// Endpoint is something about the next hour that a state might foretell.
type Endpoint int

// Trend is the next hour's lag-1 autocorrelation, and Direction its return.
const (
	Trend Endpoint = iota
	Direction
)

func (e Endpoint) String() string { return [...]string{"trend", "direction"}[e] }

// Test is one endpoint in one period.
type Test struct {
	Endpoint string `json:"endpoint"`
	Period   string `json:"period"`
	states.Effect
	states.Judgement
}

// Tests are indexed by period and endpoint. Each period is one corrected family.
type Tests [2][2]Test

// Passed reports whether an endpoint met the mark in both periods.
func (t Tests) Passed(endpoint Endpoint) bool {
	return t[series.Fit][endpoint].Verdict == states.Passes && t[series.Score][endpoint].Verdict == states.Passes
}

// Test asks what an hour's state says of the next hour, beyond what its time of day, weekday and volatility say.
func (r Recipe) Test(l states.Labelling, rng *rand.Rand) (Tests, error) {
	var tests Tests
	logRV := logs(l.Hours, l.Hours.RV())
	for _, period := range series.Unsealed {
		part := l.In(period)
		outcomes := nextHours(l.Series, part.Hours)
		for _, outcome := range outcomes {
			if err := regressOut(outcome, l.Series, part.Hours, series.In(l.Hours, period, logRV)); err != nil {
				return tests, err
			}
		}
		effects := []states.Effect{
			Trend:     states.Unsigned(outcomes[Trend], part.Labels, r.Draws, rng),
			Direction: states.Signed(outcomes[Direction], part.Labels, r.Draws, rng),
		}
		for endpoint, judgement := range r.Mark.Judge(effects) {
			tests[period][endpoint] = Test{Endpoint(endpoint).String(), period.String(), effects[endpoint], judgement}
		}
	}
	return tests, nil
}

// nextHours returns each endpoint for each hour: NaN where a break comes first.
func nextHours(s *series.Series, hours series.Hours) [2][]float64 {
	return [2][]float64{
		Trend: series.Each(hours, func(h series.Hour) float64 {
			if h.End+s.WindowBars > h.Limit {
				return math.NaN()
			}
			return autocorrelation(s.Returns[h.End:h.End+s.WindowBars], 1)
		}),
		Direction: s.Forwards(hours, s.WindowBars),
	}
}

// The columns of the regression: a dummy for each hour of the day and each weekday, and log RV.
const (
	firstWeekday = 24
	rvColumn     = firstWeekday + 7
	columns      = rvColumn + 1
)

// regressOut replaces the known outcomes by their residuals, or by NaN if they are too few to have any.
func regressOut(outcomes []float64, s *series.Series, hours series.Hours, logRV []float64) error {
	known := states.Known(outcomes)
	if len(known) < columns {
		for _, i := range known {
			outcomes[i] = math.NaN()
		}
		return nil
	}
	// A row has only three entries, so the normal equations cost far less than the design itself.
	type entry struct {
		column int
		value  float64
	}
	rows, gram, moments := make([][3]entry, len(known)), mat.NewDense(columns, columns, nil), make([]float64, columns)
	for row, i := range known {
		start := s.Local(hours[i].Start)
		rows[row] = [3]entry{{start.Hour(), 1}, {firstWeekday + int(start.Weekday()), 1}, {rvColumn, logRV[i]}}
		for _, a := range rows[row] {
			moments[a.column] += a.value * outcomes[i]
			for _, b := range rows[row] {
				gram.RawRowView(a.column)[b.column] += a.value * b.value
			}
		}
	}
	fit, err := stats.OLS(gram, moments)
	if err != nil {
		return err
	}
	for row, i := range known {
		for _, a := range rows[row] {
			outcomes[i] -= a.value * fit.Coefficients[a.column]
		}
	}
	return nil
}
