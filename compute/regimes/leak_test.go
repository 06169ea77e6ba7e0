package regimes

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/bars"
	"github.com/reprint-reports/reprint/compute/regimes/cae"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/compare"
	"github.com/reprint-reports/reprint/compute/regimes/confirm"
	"github.com/reprint-reports/reprint/compute/regimes/explorer"
	"github.com/reprint-reports/reprint/compute/regimes/export"
	"github.com/reprint-reports/reprint/compute/regimes/maps"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/opening"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/regimes/recut"
	"github.com/reprint-reports/reprint/compute/regimes/recut/family"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/resample"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/stability"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/regimes/thirds"
	"github.com/reprint-reports/reprint/compute/regimes/wildest"
	"github.com/reprint-reports/reprint/compute/step"
)

var (
	rules = regimetest.Rules(7, 4)
	test  = states.Testing{Horizon: 15, Draws: 19}
	mark  = states.Mark{Alpha: 0.05, Eta2: 0.06}
)

// study is a small run of the stages.
type study struct {
	t       *testing.T
	inputs  []step.File
	results map[string]step.Results
	sealed  string // the path that only a step with unseal is given
}

func run[Params any](s *study, name string, stage step.Func, params Params, needs ...string) step.Results {
	s.t.Helper()
	job := regimetest.Job(s.t, params, map[string]step.Results{})
	job.Inputs = s.inputs
	for _, need := range needs {
		job.Needs[need] = s.results[need]
	}
	s.results[name] = regimetest.Run(s.t, stage, job)
	return s.results[name]
}

func runStudy(t *testing.T, data ohlc.Bars) *study {
	s := &study{t: t, inputs: regimetest.File(t, data, time.UTC), results: map[string]step.Results{}}
	source := bars.Params{Rules: rules}
	source.LeastHours.Fit, source.LeastHours.Score = 50, 20
	s.sealed = run(s, "bars", bars.Run, source)[series.SealedFile]
	delete(s.results["bars"], series.SealedFile)
	delete(s.results["bars"], export.SealedBarsFile)
	run(s, "second", bars.Second, bars.SecondParams{}, "bars")

	both := models.Recipes{PCA: regimetest.PCA(), CAE: regimetest.CAE()}
	both.CAE.Autoencoder.Samples = 256
	run(s, "thirds", thirds.Run, thirds.Params{Test: test}, "bars")
	run(s, "pca", pca.Run, pipeline.Params{Recipe: both.PCA, Test: test}, "bars")
	run(s, "cae", cae.Run, pipeline.Params{Recipe: both.CAE, Test: test}, "bars")
	run(s, "long", recut.Run, recut.Params{Cut: series.Cut{Bars: 120}, Pipelines: both, Test: test}, "bars")
	run(s, "first", recut.Run, recut.Params{Cut: series.Cut{Span: series.FirstHour}, Pipelines: both, Test: test}, "bars")
	members := []string{"pca", "cae", "long", "first"}
	run(s, "variants", family.Run, family.Params{Family: []family.Variant{{Name: "all", Steps: members}}, Mark: mark}, members...)

	models := []string{"bars", "pca", "cae"}
	run(s, "compare", compare.Run, compare.Params{ErrorWindows: 64, Windows: 200, Dimensions: 8, Restarts: 1}, models...)
	run(s, "opening", opening.Run, states.Judging{Test: test, Mark: mark}, models...)
	run(s, "maps", maps.Run, maps.Params{Points: 40}, models...)
	run(s, "explorer", explorer.Run, explorer.Params{Publish: blur.Prices, ShardDays: 4, Pair: explorer.Pair{Share: 0.1, Candidates: 5}}, models...)
	for _, name := range []string{"pca", "cae"} {
		run(s, name+"_stability", stability.Run, stability.Params{
			Plan:    resample.Plan{Refits: 2, RunDays: 1, Starts: 2, SameARI: 0.8},
			Windows: 300, RefitWindows: 100, SilhouetteWindows: 100, Restarts: 1, Test: test,
		}, "bars", name)
	}
	run(s, "wildest", wildest.Run, wildest.Params{Hours: 10}, "bars", "pca")
	run(s, "confirm", confirm.Run, states.Judging{Test: test, Mark: mark}, models...)
	return s
}

func (s *study) read(name, output string) []byte {
	s.t.Helper()
	return regimetest.Must(s.results[name].Read(output))(s.t)
}

// fitRows returns the rows of a table that describe the fit period.
func (s *study) fitRows(name, table string) []string {
	rows := strings.Split(string(s.read(name, table+".csv")), "\n")
	return slices.DeleteFunc(rows, func(row string) bool { return !slices.Contains(strings.Split(row, ","), "fit") })
}

func TestStudy(t *testing.T) {
	data, other := regimetest.Market(t, 1, 7, 9, synthetic.Trend{}).Bars, regimetest.Market(t, 2, 7, 12, synthetic.Trend{}).Bars
	original := runStudy(t, data)

	t.Run("changed and added sealed bars move no result", func(t *testing.T) {
		changed := runStudy(t, regimetest.Splice(data, other, rules.SealedFrom))
		for name, results := range changed.results {
			for output := range results {
				if !bytes.Equal(changed.read(name, output), original.read(name, output)) {
					t.Errorf("%s/%s moved", name, output)
				}
			}
		}
	})

	t.Run("score bars move nothing that is fitted", func(t *testing.T) {
		changed := runStudy(t, regimetest.Splice(data, other, rules.ScoreFrom))
		for _, name := range []string{"pca", "cae"} {
			if !bytes.Equal(changed.read(name, clustered.ModelFile), original.read(name, clustered.ModelFile)) {
				t.Errorf("the model of %s moved", name)
			}
			if bytes.Equal(changed.read(name, "scores.csv"), original.read(name, "scores.csv")) {
				t.Errorf("the scores of %s did not move", name)
			}
		}
		for name, table := range map[string]string{"thirds": "states", "pca": "states", "cae": "outcomes", "variants": "tests", "opening": "tests"} {
			if rows := changed.fitRows(name, table); len(rows) == 0 || !slices.Equal(rows, original.fitRows(name, table)) {
				t.Errorf("the fit period's rows of %s.%s moved", name, table)
			}
		}
		if !bytes.Equal(changed.read("compare", "rescored.csv"), original.read("compare", "rescored.csv")) {
			t.Error("the common rescoring moved")
		}
	})

	t.Run("a variant with too few windows stays in its family, untested", func(t *testing.T) {
		var tally states.Tally
		if err := original.results["variants"].Values(&tally); err != nil || tally.Size != 6 || tally.Untestable != 2 {
			t.Errorf("tally = %+v: %v", tally, err)
		}
	})

	t.Run("the confirmation runs only when unsealed", func(t *testing.T) {
		var closed, opened struct {
			Ran         bool
			Hours, Size int
		}
		if err := original.results["confirm"].Values(&closed); err != nil || closed.Ran {
			t.Errorf("while sealed: %+v: %v", closed, err)
		}
		original.results["bars"][series.SealedFile] = original.sealed
		err := run(original, "confirm", confirm.Run, states.Judging{Test: test, Mark: mark}, "bars", "pca", "cae").Values(&opened)
		if err != nil || !opened.Ran || opened.Size != 2 || opened.Hours != 70 {
			t.Errorf("when unsealed: %+v: %v", opened, err)
		}
	})
}
