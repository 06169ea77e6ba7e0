package nn

import (
	"errors"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

// shortRun validates on its training set, so that it keeps improving. Its batches straddle the passes.
func shortRun(n *network) Run {
	samples := noise(n, 150)
	recipe := Recipe{Samples: 1200, Batch: 100, Rate: 0.003, Beta2: 0.99, WeightDecay: 0.1, Clip: 0.5, WarmUp: 2, Decay: 0.5, Checks: 4}
	return Run{Name: "a/b", Recipe: recipe, Training: samples, Validation: samples}
}

type outcome struct {
	history History
	weights []float32
}

func finish(n *network, run Run) outcome { return outcome{must(n.Train(run)), n.Weights()} }

func TestSameWeightsOnAnyCores(t *testing.T) {
	eachNetwork(t, func(t *testing.T, create func() *network) {
		kerneltest.SameOnAnyCores(t, func() outcome {
			n := create()
			o := finish(n, shortRun(n))
			if o.history.Best.Samples == 0 {
				t.Errorf("nothing was learned: %+v", o.history)
			}
			return o
		})
	})
}

// Training magnifies a last bit into other weights, so a result reproduces on another processor only if none differs.
func TestSameBitsOnEveryPath(t *testing.T) {
	recorded := map[string]kerneltest.Bits{
		"autoencoder":        {Hash: "1254efd188d9d7b8", Size: 6389.56411, Slack: 2e-4}, // a last bit can tip a rounding to bfloat16
		"paired autoencoder": {Hash: "9e3fcdaed15d4b67", Size: 6360.02823, Slack: 2e-4},
		"classifier":         {Hash: "e0937bc8995af652", Size: 36.0216511},
		"mlp":                {Hash: "11f174572a4a01bd", Size: 513.319850},
		"gru":                {Hash: "f235adc1ac843aad", Size: 164.989484},
		"transformer":        {Hash: "d202dc00d55a065c", Size: 548.640502},
	}
	for name, create := range smallNetworks {
		t.Run(name, func(t *testing.T) {
			kerneltest.SameBits(t, recorded[name], func() []float32 {
				n := create()
				return finish(n, shortRun(n)).weights
			})
		})
	}
}

func TestSeedsDiffer(t *testing.T) {
	if slices.Equal(must(NewClassifier(3, 4, 1)).Weights(), must(NewClassifier(3, 4, 2)).Weights()) {
		t.Error("two seeds gave the same weights")
	}
}

// interrupt ends a run at a check, as a signal would.
func interrupt(n *network, run Run, samples int) {
	stopped := make(chan struct{})
	run.Progress = func(c Check) {
		if c.Samples == samples {
			runtime.Goexit()
		}
	}
	go func() {
		defer close(stopped)
		must(n.Train(run))
	}()
	<-stopped
}

func TestInterruptedRunResumesToTheSameResult(t *testing.T) {
	eachNetwork(t, func(t *testing.T, create func() *network) {
		run := shortRun(create())
		want := finish(create(), run)
		run.Checkpoint = t.TempDir()
		interrupt(create(), run, 300)
		var seen []int
		run.Progress = func(c Check) { seen = append(seen, c.Samples) }
		for _, when := range []string{"after an interruption", "after the end"} {
			if !reflect.DeepEqual(finish(create(), run), want) {
				t.Errorf("resuming %s changed the result", when)
			}
		}
		if !slices.Equal(seen, []int{600, 900, 1200}) {
			t.Errorf("the resumed runs made the checks %v", seen)
		}
	})
}

func TestUnusableCheckpoints(t *testing.T) {
	create := smallNetworks["mlp"]
	run := shortRun(create())
	run.Checkpoint = t.TempDir()
	want := finish(create(), run)
	if err := os.Truncate(run.checkpointPath(), 2000); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(finish(create(), run), want) {
		t.Error("a checkpoint that was cut short changed the result")
	}
	run.Recipe.Rate *= 2
	if _, err := create().Train(run); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("another run's checkpoint gave %v", err)
	}
}

func TestWarmStepAllocatesNothing(t *testing.T) {
	eachNetwork(t, func(t *testing.T, create func() *network) {
		n := create()
		run := shortRun(n)
		trainer := newTrainer(n, run.Recipe, run.Training)
		defer trainer.crew.dismiss()
		for i := range n.workers {
			trainer.runShard(i, 0)
		}
		if allocations := testing.AllocsPerRun(20, func() { trainer.step() }); allocations != 0 {
			t.Errorf("a step allocates %v times", allocations)
		}
	})
}

func TestEarlyStoppingKeepsTheBestWeights(t *testing.T) {
	n := smallNetworks["mlp"]()
	all := noise(n, 600)
	run := Run{
		Name:       "overfit",
		Recipe:     Recipe{Samples: 64_000, Batch: 64, Rate: 0.003, Beta2: 0.99, Checks: 200, Patience: 3},
		Training:   Samples{Count: 64, Fill: all.Fill, Targets: all.Targets[:64]},
		Validation: Samples{Count: 500, Fill: func(i int, input []float32) { all.Fill(100+i, input) }, Targets: all.Targets[100:]},
	}
	h := must(n.Train(run))
	if len(h.Checks) == run.Recipe.Checks || h.Checks[len(h.Checks)-4] != h.Best {
		t.Errorf("the run should stop three checks after the best: %+v", h)
	}
	fixture.Near(t, "the loss of the kept weights", n.Loss(run.Validation), h.Best.Validation, 0)
}

func TestDivergenceIsAnError(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		eachNetwork(t, func(t *testing.T, create func() *network) {
			reckless, poisoned := shortRun(create()), shortRun(create())
			reckless.Recipe.Rate = 1e4
			poisoned.Training.Fill = func(i int, input []float32) {
				poisoned.Validation.Fill(i, input)
				if i == 7 {
					input[2] = float32(math.NaN())
				}
			}
			for _, run := range []Run{reckless, poisoned} {
				if h, err := create().Train(run); !errors.Is(err, ErrDiverged) {
					t.Errorf("at rate %v: got %+v, %v", run.Recipe.Rate, h, err)
				}
			}
		})
	})
}

func TestBadRunsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Run){
		"batch must be from 1 to 1048576, but is 0":       func(r *Run) { r.Recipe.Batch = 0 },
		"rate must be above 0, but is NaN":                func(r *Run) { r.Recipe.Rate = math.NaN() },
		"beta2 must be at least 0 and below 1":            func(r *Run) { r.Recipe.Beta2 = 1 },
		"number of training samples must be from 1":       func(r *Run) { r.Training = Samples{} },
		"number of validation samples must be at least 1": func(r *Run) { r.Validation = Samples{} },
		"number of targets must be that of the samples":   func(r *Run) { r.Training.Targets = nil },
		"no name": func(r *Run) { r.Name = "" },
		"before any training: a sample or target is missing": func(r *Run) { r.Validation.Targets[3] = float32(math.NaN()) },
	} {
		n := smallNetworks["mlp"]()
		run := shortRun(n)
		spoil(&run)
		if _, err := n.Train(run); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRateRisesHoldsAndFalls(t *testing.T) {
	r := Recipe{Samples: 80, Batch: 10, Rate: 4, WarmUp: 2, Decay: 0.5}
	for step, want := range []float64{2, 4, 4, 4, 4, 3, 2, 1} {
		fixture.Near(t, "rate", rateAt(r, step), want, 1e-12)
	}
	r.WarmUp, r.Decay = 0, 0
	fixture.AllNear(t, "a constant rate", []float64{rateAt(r, 0), rateAt(r, 7)}, []float64{4, 4}, 0)
}

func TestEachPassHasEverySampleInANewOrder(t *testing.T) {
	n := smallNetworks["classifier"]()
	trainer := newTrainer(n, shortRun(n).Recipe, noise(n, 50))
	defer trainer.crew.dismiss()
	var passes [2][]int
	for place := range 100 {
		passes[place/50] = append(passes[place/50], trainer.sampleAt(place))
	}
	for _, pass := range passes {
		if distinct := slices.Compact(slices.Sorted(slices.Values(pass))); len(distinct) != 50 {
			t.Errorf("a pass has %d of 50 samples", len(distinct))
		}
	}
	if slices.Equal(passes[0], passes[1]) {
		t.Error("two passes have the same order")
	}
}

func TestClippingLimitsTheWholeGradient(t *testing.T) {
	n := smallNetworks["autoencoder"]()
	run := shortRun(n)
	run.Recipe.Clip = 1e-3
	trainer := newTrainer(n, run.Recipe, run.Training)
	defer trainer.crew.dismiss()
	trainer.step()
	norm := math.Sqrt(float64(kernel.Dot(trainer.mean, trainer.mean))) / (1 - trainer.adam.Beta1)
	fixture.Near(t, "the norm over the limit", norm/run.Recipe.Clip, 1, 1e-3)
}
