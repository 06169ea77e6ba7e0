// Package states scores any numbering of hours: what it says of volatility, of the next hour, and of
// the returns that follow. A state is a label from 0, the calmest; tables count states from 1.
package states

import (
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
)

// Score is what the states of one period show. It is a row of a step's table "scores".
type Score struct {
	Pipeline      string  `json:"pipeline"`
	Period        string  `json:"period"`
	K             int     `json:"k"`
	Hours         int     `json:"hours"`
	Persistence   float64 `json:"persistence"`        // how often the next hour, if no break comes first, has the same state
	Chance        float64 `json:"persistence_chance"` // the sum of the squared shares
	VolatilityARI float64 `json:"volatility_ari"`     // with the thirds of volatility
	Effect                // on the forward return
}

// Labelling is a series' hours, each in one of K states.
type Labelling struct {
	Pipeline string
	Series   *series.Series
	Hours    series.Hours
	Labels   []int
	K        int
}

// Thirds labels hours by the thirds of the fit hours' volatility, whose two edges it also returns.
func Thirds(hours series.Hours) (labels []int, edges []float64) {
	edges = stats.Quantiles(hours.In(series.Fit).RV(), 1.0/3, 2.0/3)
	return stats.Bins(hours.RV(), edges), edges
}

// VolatilityARI is the agreement of the states with the thirds of volatility, over all hours.
func (l Labelling) VolatilityARI() float64 {
	thirds, _ := Thirds(l.Hours)
	return stats.ARI(l.Labels, thirds)
}

// In returns the part of the labelling that lies in a period.
func (l Labelling) In(period series.Period) Labelling {
	l.Hours, l.Labels = l.Hours.In(period), series.In(l.Hours, period, l.Labels)
	return l
}

// Score scores one period.
func (l Labelling) Score(period series.Period, test Testing, rng *rand.Rand) Score {
	thirds, _ := Thirds(l.Hours)
	part := l.In(period)
	score := Score{
		Pipeline: l.Pipeline, Period: period.String(), K: l.K, Hours: len(part.Hours),
		Persistence: part.persistence(), Chance: math.NaN(), VolatilityARI: math.NaN(),
		Effect: Signed(l.Series.Forwards(part.Hours, test.Horizon), part.Labels, test.Draws, rng),
	}
	if score.Hours > 0 {
		score.Chance, score.VolatilityARI = 0, stats.ARI(part.Labels, series.In(l.Hours, period, thirds))
		for _, count := range stats.Counts(part.Labels) {
			score.Chance += math.Pow(float64(count)/float64(score.Hours), 2)
		}
	}
	return score
}

// Scores scores the unsealed periods, so that the result is indexed by period.
func (l Labelling) Scores(test Testing, rng func(purpose string) *rand.Rand) []Score {
	var scores []Score
	for _, period := range series.Unsealed {
		scores = append(scores, l.Score(period, test, rng(l.Pipeline+"/nulls/"+period.String())))
	}
	return scores
}

func (l Labelling) persistence() float64 {
	var stays, pairs float64
	for i := 1; i < len(l.Hours); i++ {
		if l.Hours[i-1].Leads(l.Hours[i]) {
			if pairs++; l.Labels[i-1] == l.Labels[i] {
				stays++
			}
		}
	}
	return stays / pairs
}
