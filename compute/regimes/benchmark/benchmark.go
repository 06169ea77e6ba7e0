// Package benchmark is experiment 1: whether pictures, PCA and k-means find classes that are known to be there.
// It reads sets of the UCR archive from its inputs, and makes up three when it has none.
package benchmark

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	Points     int          `json:"points"` // longer series are averaged down to at most so many
	Components int          `json:"components"`
	Restarts   int          `json:"restarts"`
	Draws      int          `json:"draws"` // permutations of the labels
	Alpha      float64      `json:"alpha"`
	Probe      probe.Linear `json:"probe"`
	Synthetic  Synthetic    `json:"synthetic"`
	ShowNames  bool         `json:"show_names"` // of the sets, which are those of their files
}

func (p Params) validate() error {
	return errors.Join(param.FromTo("points", p.Points, 4, latent.MostPoints), param.AtLeast("components", p.Components, 1), param.AtLeast("restarts", p.Restarts, 1),
		param.AtLeast("draws", p.Draws, 1), param.Between("alpha", p.Alpha, 0, 1), p.Probe.Validate())
}

// Values are the step's values. Those named raw are of the series without pictures.
type Values struct {
	Synthetic       bool        `json:"synthetic"`
	Sets            int         `json:"sets"`
	Significant     int         `json:"significant"`
	MeanARI         step.Number `json:"mean_ari"`
	MeanAccuracy    step.Number `json:"mean_accuracy"`
	RawSignificant  int         `json:"raw_significant"`
	RawMeanARI      step.Number `json:"raw_mean_ari"`
	RawMeanAccuracy step.Number `json:"raw_mean_accuracy"`
}

// result is how one input of one set did, on the series held out for the test.
type result struct {
	Set         string  `json:"set"`
	Input       string  `json:"input"`
	Train       int     `json:"train"`
	Test        int     `json:"test"`
	Length      int     `json:"length"`
	Points      int     `json:"points"`
	Classes     int     `json:"classes"`
	Dimensions  int     `json:"dimensions"`
	ARI         float64 `json:"ari"`
	P           float64 `json:"p"`
	Significant bool    `json:"significant"`
	Accuracy    float64 `json:"accuracy"`
	Chance      float64 `json:"chance"`
}

// The two inputs that are compared.
const (
	fromPictures = "pictures"
	fromSeries   = "raw series"
)

// Run is the step regimes/benchmark.
func Run(job *step.Job) error {
	var params Params
	if err := job.ReadParams(&params); err != nil {
		return err
	}
	sets, err := params.sets(job)
	if err != nil {
		return err
	}
	var results []result
	for i, s := range sets {
		job.Progress("sets", i, len(sets))
		pair, err := params.compare(s, job.Rand(s.name))
		if err != nil {
			return fmt.Errorf("the set %s: %w", s.name, err)
		}
		if len(job.Inputs) > 0 && !params.ShowNames {
			for j := range pair {
				pair[j].Set = fmt.Sprintf("Set %d", i+1)
			}
			job.Logf("Set %d is %s", i+1, s.name)
		}
		results = append(results, pair...)
	}
	values := Values{Synthetic: len(job.Inputs) == 0, Sets: len(sets)}
	values.Significant, values.MeanARI, values.MeanAccuracy = summarise(results, fromPictures)
	values.RawSignificant, values.RawMeanARI, values.RawMeanAccuracy = summarise(results, fromSeries)
	return errors.Join(job.WriteValues(values), job.WriteTable("results", table.Of(results)))
}

func (p Params) sets(job *step.Job) ([]set, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	if len(job.Inputs) > 0 {
		return readSets(job.Inputs)
	}
	if err := p.Synthetic.validate(); err != nil {
		return nil, err
	}
	return p.Synthetic.sets(job.Rand("synthetic")), nil
}

func summarise(results []result, input string) (significant int, meanARI, meanAccuracy step.Number) {
	results = slices.DeleteFunc(slices.Clone(results), func(r result) bool { return r.Input != input })
	for _, r := range results {
		if r.Significant {
			significant++
		}
		meanARI += step.Number(r.ARI / float64(len(results)))
		meanAccuracy += step.Number(r.Accuracy / float64(len(results)))
	}
	return significant, meanARI, meanAccuracy
}

// compare scores a set's pictures, and then the scaled points from which they are made.
func (p Params) compare(s set, rng *rand.Rand) ([]result, error) {
	pictures, starts := latent.Averaged([][]float32{s.values}, s.length, p.Points), make([]int, len(s.labels))
	for i := range starts {
		starts[i] = i * s.length
	}
	pca, err := gasf.FitPCA(pictures, starts[:s.train], p.Components)
	if err != nil {
		return nil, err
	}
	classes := len(stats.Counts(s.labels))
	results := make([]result, 2)
	for i, x := range []kernel.Matrix{pca.Scores(pictures, starts), probe.Scaled(pictures, starts)} {
		results[i] = result{
			Set: s.name, Input: [...]string{fromPictures, fromSeries}[i], Train: s.train, Test: x.Rows - s.train,
			Length: s.length, Points: pictures.Points, Classes: classes, Dimensions: x.Cols, Chance: 1 / float64(classes),
		}
		if err := p.score(&results[i], x, s.labels, rng); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (p Params) score(r *result, x kernel.Matrix, labels []int, rng *rand.Rand) error {
	normalise(x, r.Train)
	train, test, truth := x.Slice(0, r.Train), x.Slice(r.Train, x.Rows), labels[r.Train:]
	clustering, err := cluster.KMeans(train, r.Classes, p.Restarts, rng)
	if err != nil {
		return err
	}
	found, shuffled := cluster.Assign(test, clustering.Centres), slices.Clone(truth)
	r.ARI = stats.ARI(found, truth)
	r.P = stats.MonteCarloP(r.ARI, p.Draws, func() float64 {
		rng.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		return stats.ARI(found, shuffled)
	})
	predicted, err := p.classify(train, labels[:r.Train], test)
	if err != nil {
		return err
	}
	r.Significant, r.Accuracy = r.P < p.Alpha, stats.BalancedAccuracy(truth, predicted)
	return nil
}

// normalise centres x on its first rows, and gives their columns a variance of 1 on average. One factor serves all
// columns: n - 1 components, each standardised, would put every series at the same distance from every other.
func normalise(x kernel.Matrix, rows int) {
	sums, squares := make([]float64, x.Cols), 0.0
	for i := range rows {
		kernel.Accumulate(sums, x.Row(i), 1/float64(rows))
		squares += float64(kernel.Dot(x.Row(i), x.Row(i))) / float64(rows)
	}
	mean, deviation := probe.Narrow(sums), math.Sqrt(max(0, squares-floats.Dot(sums, sums))/float64(x.Cols))
	for i := range x.Rows {
		kernel.AddScaled(x.Row(i), mean, -1)
		kernel.Scale(x.Row(i), float32(1/cmp.Or(deviation, 1)))
	}
}

// classify fits each class against the rest, and gives each row of test the likeliest.
func (p Params) classify(train kernel.Matrix, labels []int, test kernel.Matrix) ([]int, error) {
	predicted, best := make([]int, test.Rows), make([]float64, test.Rows)
	classes := len(stats.Counts(labels))
	for class := range classes {
		isClass := make([]int, classes)
		isClass[class] = 1
		model, err := p.Probe.Fit(probe.Rows(train), subset.Pick(isClass, labels))
		if err != nil {
			return nil, err
		}
		for i, probability := range model.Probabilities(probe.Rows(test)) {
			if probability > best[i] {
				predicted[i], best[i] = class, probability
			}
		}
	}
	return predicted, nil
}
