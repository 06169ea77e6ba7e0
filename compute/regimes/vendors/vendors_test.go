package vendors

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

func run(t *testing.T, s *series.Series, second ohlc.Bars, given bool) report {
	needs := regimetest.Needs(t, s)
	needs["second"] = regimetest.Run(t, func(job *step.Job) error {
		return errors.Join(job.WriteValues(map[string]bool{"given": given}), series.Put(job, series.SecondFile, second))
	}, &step.Job{Out: t.TempDir()})
	params := Params{models.Recipes{PCA: regimetest.PCA(), CAE: regimetest.CAE()}, Clocks{MostLag: 90, Days: 5}, 0.5, 50}
	params.Pipelines.CAE.Autoencoder.Samples = 128
	var r report
	if err := regimetest.Run(t, Run, regimetest.Job(t, params, needs)).Values(&r); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAFeedWithAFastClockAndNoVolumeIsAligned(t *testing.T) {
	s := regimetest.Market(t, 1, 4, 4, synthetic.Trend{})
	second := regimetest.Must(synthetic.Vendor{Days: 8, Step: 0.1, PriceNoise: 1}.Quote(s.WithoutVolume().Bars, rand.New(rand.NewPCG(1, 1))))(t)
	second.Time = slices.Clone(second.Time)
	for i := range second.Time {
		second.Time[i] += 61 * 60
	}
	r := run(t, s, second, true)
	if !r.Ran || r.Lag != 61 || r.Bars != s.Len() || !(r.Correlation > 0.98 && r.PCANoVolume > 0.7 && r.PCAReseeded > 0.7) || !math.IsNaN(float64(r.PCA)) {
		t.Errorf("report = %+v", r)
	}
}

func TestNotRunSaysWhy(t *testing.T) {
	s := regimetest.Market(t, 1, 4, 4, synthetic.Trend{})
	for want, r := range map[string]report{
		"no second feed":         run(t, s, ohlc.Bars{}, false),
		"no unsealed time":       run(t, s, ohlc.Bars{}, true),
		"10 unsealed hours":      run(t, s, s.Slice(0, 600), true),
		"seem to quote one mark": run(t, s, regimetest.Market(t, 2, 4, 4, synthetic.Trend{}).Bars, true),
	} {
		if r.Ran || !strings.Contains(r.Reason, want) || !math.IsNaN(float64(r.CAE)) {
			t.Errorf("report = %+v, want a reason with %q", r, want)
		}
	}
}
