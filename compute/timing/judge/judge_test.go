package judge

import (
	"bytes"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/timing/bars"
	"github.com/reprint-reports/reprint/compute/timing/features"
	"github.com/reprint-reports/reprint/compute/timing/gaps"
	"github.com/reprint-reports/reprint/compute/timing/metrics"
	"github.com/reprint-reports/reprint/compute/timing/overlap"
	"github.com/reprint-reports/reprint/compute/timing/synthetic"
	"github.com/reprint-reports/reprint/compute/timing/timingtest"
	"github.com/reprint-reports/reprint/compute/timing/train"
)

const quick = `{"draws": 200}`

// study runs every stage on a market with a planted link, with short windows and small networks.
func study(t *testing.T, days int, shuffled bool, training string) *timingtest.Project {
	return timingtest.New(t).
		Run("trades", synthetic.Run, fmt.Sprintf(`{"symbols": 2, "days": %d, "trades": 40, "planted": 3}`, days)).
		Run("bars", bars.Run, fmt.Sprintf(`{"window": 3, "min_trades": 5, "shuffle_times": %v}`, shuffled)).
		Run("features", features.Run, "").
		Run("overlap", overlap.Run, quick).
		Run("gaps", gaps.Run, quick).
		Run("train", train.Run, training).
		Run("scores", Run, quick)
}

const smallGRU = `{"model": "gru", "width": 16, "rate": 0.005, "passes": 12}`

func ranking(p *timingtest.Project) metrics.Interval {
	return timingtest.Values[struct{ Ranking metrics.Interval }](p, "gaps").Ranking
}

func TestAPlantedLinkIsFound(t *testing.T) {
	p := study(t, 30, false, smallGRU)
	if v := timingtest.Values[values](p, "scores"); v.Variance.Verdict != Helps || v.Direction.Verdict != NotFound || v.Fits != 9 {
		t.Errorf("got %+v, want a gain in variance and none in direction", v)
	}
	if v := timingtest.Values[struct{ Synthetic, Planted bool }](p, "bars"); !v.Synthetic || !v.Planted {
		t.Errorf("the bars do not say how they were made up: %+v", v)
	}
	if r := ranking(p); r.Low < 0.2 {
		t.Errorf("the gap ranks the next bar at %+v", r)
	}
	if nll, baselines := p.Column("scores", "cells", "nll").Numbers, p.Column("scores", "baselines", "nll").Numbers; slices.Max(nll) >= baselines[1] {
		t.Errorf("the networks have NLLs of %v, and the unconditional normal %v", nll, baselines[1])
	}
}

func TestShuffledTimesGiveNoGain(t *testing.T) {
	p := study(t, 30, true, smallGRU)
	if v := timingtest.Values[values](p, "scores"); !v.Enough || v.Variance.Verdict == Helps || v.Direction.Verdict == Helps {
		t.Errorf("got %+v, want no gain", v)
	}
	if r := ranking(p); r.Low > 0 || r.High < 0 {
		t.Errorf("the gap ranks the next bar at %+v", r)
	}
}

func TestFewBlocksGiveNoVerdictAndNoShare(t *testing.T) {
	p := study(t, 4, false, `{"model": "mlp", "width": 8, "passes": 2, "seeds": 1}`)
	if verdicts := slices.Compact(p.Column("scores", "gains", "verdict").Texts); !slices.Equal(verdicts, []string{CannotTell}) {
		t.Errorf("the verdicts are %q", verdicts)
	}
	if slices.ContainsFunc(p.Column("scores", "shares", "value").Numbers, func(x float64) bool { return !math.IsNaN(x) }) {
		t.Error("a share is determined")
	}

	p.Results["again"] = p.Results["train"]
	if err := Run(p.Job(quick)); err == nil || !strings.Contains(err.Error(), "two of the needed steps train the MLP") {
		t.Errorf("with one network twice: %v", err)
	}
}

func TestResultsDoNotDependOnTheCores(t *testing.T) {
	gainsOn := func(cores int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		gains, err := study(t, 3, false, `{"model": "transformer", "width": 8, "passes": 2, "seeds": 2}`).Results["scores"].Read("gains.csv")
		if err != nil {
			t.Fatal(err)
		}
		return gains
	}
	if !bytes.Equal(gainsOn(1), gainsOn(3)) {
		t.Error("the gains differ")
	}
}
