package regimes

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/regimes/explorer"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/maps"
	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/regimes/vendors"
)

func TestSizesPastTheLimitsAreRefused(t *testing.T) {
	_, tooLong := synthetic.Market{Days: 25_001}.Bars(rules, nil)
	for want, err := range map[string]error{
		"synthetic.days must be from 1 to 25000": tooLong,
		"points must be from 2 to 128":           latent.Recipe{Points: 129}.Validate(),
		"points must be from 4 to 19999":         maps.Params{Points: 20_000}.Validate(),
		"states from 2 to 64":                    markov.Recipe{Grid: []int{65}}.Validate(),
		"candidates must be from 1 to 9999":      explorer.Params{Pair: explorer.Pair{Candidates: 10_000}}.Validate(),
		"most_lag must be from 0 to 9999":        vendors.Params{Clocks: vendors.Clocks{MostLag: 10_000}}.Validate(),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
