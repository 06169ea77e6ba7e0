package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

func TestPicturesSideBySideTrainAsSingleOnesDo(t *testing.T) {
	pictures := gasf.Series{Points: 11, Channels: [][]float32{make([]float32, 90), make([]float32, 90)}}
	for c, channel := range pictures.Channels {
		copy(channel, kerneltest.Normal(rand.New(rand.NewPCG(1, uint64(c))), 1, len(channel)).Data)
	}
	single := Samples{Count: 70, Fill: func(i int, picture []float32) { pictures.Picture(picture, i) }}
	together := Samples{Count: single.Count, SideBySide: pictures.SideBySide}
	trained := func(samples Samples) []float32 {
		n := must(NewAutoencoder(2, pictures.Points, 1)).network
		trainer := newTrainer(n, Recipe{Samples: 200, Batch: 50, Rate: 0.01, Beta2: 0.99}, samples)
		defer trainer.crew.dismiss()
		for range 3 {
			trainer.step()
		}
		return n.weights
	}
	if !slices.Equal(trained(together), trained(single)) {
		t.Error("the weights differ")
	}
}

func TestAutoencoderHasTheParametersOfItsPyTorchTwin(t *testing.T) {
	if got := must(NewAutoencoder(4, 60, 1)).Parameters(); got != 1_100_196 {
		t.Errorf("it has %d parameters", got)
	}
}

// waves are pictures of a few numbers each, and far from zero on average.
func waves(seed uint64, count, channels, size int) kernel.Matrix {
	rng, pictures := rand.New(rand.NewPCG(seed, 0)), kernel.NewMatrix(count, channels*size*size)
	for plane := range count * channels {
		across, down := rng.NormFloat64(), rng.NormFloat64()
		for i := range size * size {
			pictures.Data[plane*size*size+i] = float32(float64(3*(plane%channels)) + across*math.Sin(float64(i%size)/3) + down*math.Cos(float64(i/size)/2))
		}
	}
	return pictures
}

func TestAutoencoderLearnsAndReloads(t *testing.T) {
	const channels, size = 3, 15
	held := waves(2, 45, channels, size)
	recipe := Recipe{Samples: 6400, Batch: 64, Rate: 3e-3, Beta2: 0.99, WarmUp: 10, Decay: 0.25, Checks: 10, Patience: 4}
	run := Run{Name: "waves", Recipe: recipe, Training: stored(waves(1, 500, channels, size), nil), Validation: stored(held, nil)}
	trained := must(NewAutoencoder(channels, size, 1))
	h := must(trained.Train(run))
	if h.Start > 1.3 || h.Best.Validation > h.Start/10 {
		t.Errorf("the error went from %v to %v; about the means it is 1", h.Start, h.Best.Validation)
	}

	a := must(NewAutoencoder(channels, size, 2))
	if err := a.SetWeights(trained.Weights()); err != nil {
		t.Fatal(err)
	}
	miss := a.Reconstruct(run.Validation).Data
	kernel.AddScaled(miss, held.Data, -1)
	fixture.Near(t, "the error of the reconstructions", float64(kernel.Dot(miss, miss))/float64(len(miss)), h.Best.Validation, 1e-5)

	codes, alone := a.Encode(run.Validation), a.Encode(stored(held.Slice(40, 41), nil))
	if !slices.Equal(codes.Row(40), alone.Row(0)) || slices.Equal(codes.Row(40), codes.Row(41)) {
		t.Error("a code must depend on its picture, and on nothing else")
	}
	if a.SetWeights(make([]float32, 10)) == nil {
		t.Error("the weights of another network were accepted")
	}
}

// planted returns windows of 4 steps and 3 features. The target's mean follows
// the last step and the first, and its scale the second.
func planted(seed uint64, count int) (samples Samples, means, scales []float64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	windows, targets := kerneltest.Normal(rng, count, 12), make([]float32, count)
	for i := range count {
		mean, scale := float64(windows.At(i, 10)+0.7*windows.At(i, 0)), 0.3*math.Exp(float64(windows.At(i, 5))/2)
		targets[i], means, scales = float32(mean+scale*rng.NormFloat64()), append(means, mean), append(scales, scale)
	}
	return stored(windows, targets), means, scales
}

func TestForecastersFindAPlantedMeanAndScale(t *testing.T) {
	training, _, _ := planted(1, 4000)
	validation, means, scales := planted(2, 500)
	for _, kind := range []Kind{MLP, GRU, Transformer} {
		f := must(NewForecaster(Design{kind, 4, 3, 32, 2, 4, 0.1}, 1))
		recipe := ForecasterRecipe(training.Count, 20)
		recipe.Batch, recipe.Rate = 64, 0.003
		must(f.Train(Run{Name: "planted", Recipe: recipe, Training: training, Validation: validation}))
		var mus, sigmas []float64
		for _, d := range f.Forecast(validation) {
			mus, sigmas = append(mus, d.Mu), append(sigmas, d.Sigma)
		}
		if mu, sigma := stat.Correlation(mus, means, nil), stat.Correlation(sigmas, scales, nil); !(mu > 0.98 && sigma > 0.8) {
			t.Errorf("%s: the correlation with the true mean is %.3f, and with the true scale %.3f", kind, mu, sigma)
		}
	}
}

func TestUntrainedForecasterIsItsLinearFit(t *testing.T) {
	for _, kind := range []Kind{MLP, GRU, Transformer} {
		f := must(NewForecaster(Design{kind, 2, 3, 8, 1, 2, 0.5}, 1))
		f.StartAt(0.5, []float64{1, 10, 100})
		d := f.Forecast(stored(kernel.Dense([]float32{9, 9, 9, 1, 2, 3}, 1, 6), nil))[0]
		if d.Mu != 321.5 || d.Nu <= 2 || d.Sigma <= 0 {
			t.Errorf("%s forecasts %+v", kind, d)
		}
	}
}

func TestClassifierLearnsExclusiveOr(t *testing.T) {
	points, classes := kerneltest.Normal(rand.New(rand.NewPCG(1, 0)), 2000, 2), make([]float32, 2000)
	for i := range classes {
		if points.At(i, 0)*points.At(i, 1) > 0 {
			classes[i] = 1
		}
	}
	c := must(NewClassifier(2, 32, 1))
	must(c.Train(Run{Name: "xor", Recipe: ClassifierRecipe(1500, 30), Training: stored(points.Slice(500, 2000), classes[500:]), Validation: stored(points.Slice(0, 500), classes[:500])}))
	corners := c.Probabilities(stored(kernel.Dense([]float32{1, 1, -1, -1, 1, -1, -1, 1}, 4, 2), nil))
	fixture.AllNear(t, "probabilities", corners, []float64{1, 1, 0, 0}, 0.05)
}

func TestDropoutKeepsTheMeanAndOnlyActsInTraining(t *testing.T) {
	r := newRig(vector(500), lanes, func(g *graph, x tensor) tensor { return g.dropout(x, 0.25) })
	pass := func() []float32 {
		spread(r.input.data, slices.Repeat([]float32{3}, 500))
		r.forward(len(r.layers))
		return slices.Clone(r.output.data)
	}
	if idle := pass(); slices.Min(idle) != 3 || slices.Max(idle) != 3 {
		t.Error("dropout acted outside training")
	}
	r.training = true
	first := pass()
	fixture.Near(t, "the mean square", float64(kernel.Dot(first, first))/float64(len(first)), 0.75*4*4, 0.02)
	if slices.Max(first) != 4 || slices.Equal(first, pass()) {
		t.Error("each pass should scale what it keeps, under a new mask")
	}
}

func TestBadDesignsAreRefused(t *testing.T) {
	for want, d := range map[string]Design{
		`not "lstm"`: {"lstm", 20, 3, 8, 1, 2, 0},
		"heads must be a divisor of the width, 8":  {Transformer, 20, 3, 8, 1, 3, 0},
		"depth must be at least 1":                 {Transformer, 20, 3, 8, 0, 2, 0},
		"dropout must be at least 0 and below 1":   {MLP, 20, 3, 8, 1, 0, 1},
		"width must be from 1 to 512, but is 5000": {GRU, 20, 3, 5000, 1, 0, 0},
	} {
		if _, err := NewForecaster(d, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
