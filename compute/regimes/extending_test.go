package regimes

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/regimes/bars"
	"github.com/reprint-reports/reprint/compute/regimes/cae"
	"github.com/reprint-reports/reprint/compute/regimes/compare"
	"github.com/reprint-reports/reprint/compute/regimes/confirm"
	"github.com/reprint-reports/reprint/compute/regimes/export"
	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/markov/observed"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/own"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/regimes/thirds"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// openStudy has read its bars, and returns those that are not sealed. Every step is handed the sealed ones, as if it had unseal.
func openStudy(t *testing.T) (*study, *series.Series) {
	data := regimetest.Market(t, 1, 7, 9, synthetic.Trend{}).Bars
	s := &study{t: t, inputs: regimetest.File(t, data, time.UTC), results: map[string]step.Results{}}
	source := bars.Params{Rules: rules}
	source.LeastHours.Fit, source.LeastHours.Score = 50, 20
	run(s, "bars", bars.Run, source)
	return s, regimetest.Must(series.Load(&step.Job{Needs: s.results}))(t)
}

func (s *study) column(name, output, column string) table.Column {
	s.t.Helper()
	found, ok := regimetest.Must(table.ParseCSV(s.read(name, output)))(s.t).Column(column)
	if !ok {
		s.t.Fatalf("%s/%s has no column %s", name, output, column)
	}
	return found
}

// supply stands for an author's step, which writes the given files.
func (s *study) supply(files map[string]string) {
	s.results["mine"] = regimetest.Run(s.t, func(job *step.Job) (err error) {
		for output, text := range files {
			err = job.Write(output, func(w io.Writer) error {
				_, err := io.WriteString(w, text)
				return err
			})
		}
		return err
	}, &step.Job{Out: s.t.TempDir()})
}

func TestBarsReachAnAuthorExactlyAndSealed(t *testing.T) {
	s, open := openStudy(t)
	if !slices.Equal(s.column("bars", export.BarsFile, "close").Numbers, open.Close) {
		t.Error("the closes are not the series' own")
	}
	hours := s.column("bars", export.BarsFile, "hour").Texts
	want := make([]string, open.Len())
	for _, hour := range open.Hours(series.Cut{}) {
		copy(want[hour.Start:], slices.Repeat([]string{open.Stamp(hour.Start)}, open.WindowBars))
	}
	if !slices.Equal(hours, want) {
		t.Error("the bars are not in their hours")
	}
	boundary := rules.SealedFrom.String()
	last, first := slices.Max(s.column("bars", export.BarsFile, "time").Texts), slices.Min(s.column("bars", export.SealedBarsFile, "time").Texts)
	if last >= boundary || first < boundary {
		t.Errorf("the open bars end at %s, and the sealed ones start at %s", last, first)
	}
}

func TestProbabilitiesAreThoseOfTheStates(t *testing.T) {
	s, _ := openStudy(t)
	run(s, "hmm", observed.Run, markov.Recipe{Grid: []int{2}, Starts: 1, TrailingHours: 4, Draws: 9, Mark: mark}, "bars")
	const file = "cache/probabilities.csv"
	calm, wild := s.column("hmm", file, "state_1").Numbers, s.column("hmm", file, "state_2").Numbers
	for i, state := range s.column("hmm", "states.csv", "state").Numbers {
		if fixture.AllNear(t, "the sum", []float64{calm[i] + wild[i]}, []float64{1}, 1e-4); floats.MaxIdx([]float64{calm[i], wild[i]}) != int(state)-1 {
			t.Fatalf("hour %d is in state %v, with the probabilities %v and %v", i, state, calm[i], wild[i])
		}
	}
}

func TestOwnStatesGetTheTablesOfOurs(t *testing.T) {
	s, _ := openStudy(t)
	run(s, "thirds", thirds.Run, thirds.Params{Test: test}, "bars")
	text, starts := "hour,state\n", s.column("thirds", "states.csv", "start").Texts
	for i, state := range s.column("thirds", "states.csv", "state").Numbers {
		text += starts[i] + "," + []string{"quiet", "middling", "loud"}[int(state)-1] + "\n"
	}
	s.supply(map[string]string{"cache/states.csv": text})
	run(s, "own", own.Run, struct{}{}, "bars", "mine")
	for _, output := range []string{"states.csv", "outcomes.csv", "clock.csv"} {
		if !bytes.Equal(s.read("own", output), s.read("thirds", output)) {
			t.Errorf("%s differs", output)
		}
	}

	rows := strings.SplitAfter(text, "\n")
	rows[1], rows[len(starts)] = "", starts[len(starts)-1]+",absent from the fit period\n"
	s.supply(map[string]string{"states.csv": strings.Join(rows, "")})
	var values struct{ Unlabelled int }
	if err := run(s, "own", own.Run, struct{}{}, "bars", "mine").Values(&values); err != nil || values.Unlabelled != 1 {
		t.Errorf("%d hours have no state: %v", values.Unlabelled, err)
	}
	if names := s.column("own", "names.csv", "name").Texts; !slices.Equal(names, []string{"quiet", "middling", "loud", "absent from the fit period"}) {
		t.Errorf("the states are %q", names)
	}
}

func TestAnAddedChannelStaysWithItsModel(t *testing.T) {
	s, open := openStudy(t)
	channel := func(bars string) string {
		var text strings.Builder
		text.WriteString("time,wave\n")
		for i, stamp := range s.column("bars", bars, "time").Texts {
			fmt.Fprintf(&text, "%s,%d\n", stamp, i%47)
		}
		return text.String()
	}
	files := map[string]string{"cache/channels.csv": channel(export.BarsFile)}
	s.supply(files)
	both := models.Recipes{PCA: regimetest.PCA(), CAE: regimetest.CAE()}
	run(s, "plain", pca.Run, pipeline.Params{Recipe: both.PCA, Test: test}, "bars", "mine")
	both.PCA.Channels, both.CAE.Channels, both.CAE.Autoencoder.Samples = []string{"wave"}, []string{"wave"}, 128
	run(s, "pca", pca.Run, pipeline.Params{Recipe: both.PCA, Test: test}, "bars", "mine")
	run(s, "cae", cae.Run, pipeline.Params{Recipe: both.CAE, Test: test}, "bars", "mine")
	if names := s.column("pca", "ranges.csv", "channel").Texts; len(names) != 5 || names[4] != "wave" {
		t.Errorf("the channels are %v", names)
	}
	codes := s.column("pca", "cache/codes.csv", "code_2").Numbers
	if slices.Equal(codes, s.column("plain", "cache/codes.csv", "code_2").Numbers) {
		t.Error("the channel moves no code")
	}

	saved := regimetest.Must(models.Load(&step.Job{Needs: map[string]step.Results{"pca": s.results["pca"]}}))(t)
	again := regimetest.Must(saved[0].Codes(open))(t)
	fixture.AllNear(t, "a later step's code", again.Row(9)[1:2], codes[9:10], 1e-3)
	run(s, "compare", compare.Run, compare.Params{ErrorWindows: 16, Windows: 100, Dimensions: 8, Restarts: 1}, "bars", "pca", "cae")

	confirming := states.Judging{Test: test, Mark: mark}
	err := confirm.Run(regimetest.Job(t, confirming, map[string]step.Results{"bars": s.results["bars"], "pca": s.results["pca"], "mine": s.results["mine"]}))
	if err == nil || !strings.Contains(err.Error(), "sealed/channels.csv") {
		t.Errorf("a confirmation without the sealed bars' channel gives %v", err)
	}
	files["sealed/channels.csv"] = channel(export.SealedBarsFile)
	s.supply(files)
	run(s, "confirm", confirm.Run, confirming, "bars", "pca", "cae", "mine")
}
