package judge

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/metrics"
)

// entry is how one fit did in one period.
type entry struct {
	timing.Fit
	blocks       stats.Blocks
	totals, twin []float64 // its own, and those of its Gaussian twin
	deciles      [metrics.Deciles]float64
	nu           float64 // the median
}

func newEntry(fit timing.Fit, forecasts []timing.Forecast, outcomes *metrics.Outcomes) entry {
	twins, nus := make([]timing.Forecast, len(forecasts)), make([]float32, len(forecasts))
	for i, f := range forecasts {
		twins[i], nus[i] = f.Twin(), f.Nu
	}
	blocks := outcomes.Tally(forecasts)
	return entry{fit, blocks, blocks.Total(), outcomes.Tally(twins).Total(), outcomes.HitsByConfidence(forecasts), stats.Quantiles(nus, 0.5)[0]}
}

// cell is the fits of one architecture on one feature set, by seed.
type cell []entry

// field is all the fits in one period.
type field struct {
	period    timing.Period
	outcomes  *metrics.Outcomes
	networks  [][timing.FeatureSets]cell
	baselines []entry

	observed board
	draws    []board
}

// board holds each cell's mean over the seeds. After the architectures comes their average.
type board [][timing.FeatureSets]metrics.Scores

// average names the last row of a board.
const average = "Average"

func (f *field) modelName(model int) string {
	if model == len(f.networks) {
		return average
	}
	return f.networks[model][0][0].Model
}

// arrange sorts the entries into baselines and cells.
func (f *field) arrange(entries []entry) error {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Or(a.Place-b.Place, int(a.Features-b.Features), a.Seed-b.Seed) })
	last := -1
	for _, e := range entries {
		if e.Baseline {
			f.baselines = append(f.baselines, e)
			continue
		} else if e.Place != last {
			last, f.networks = e.Place, append(f.networks, [timing.FeatureSets]cell{})
		}
		c := &f.networks[len(f.networks)-1][e.Features]
		if *c = append(*c, e); e.Seed != len(*c) {
			return fmt.Errorf("two of the needed steps train the %s", e.Model)
		}
	}
	if len(f.networks) == 0 || len(f.baselines) == 0 {
		return errors.New("needs must name the bars, the overlap with its baselines, and at least one step that trains networks")
	}
	return nil
}

// bootstrap draws blocks and seeds. A draw gives the same blocks to every fit, and the
// same seeds to an architecture's feature sets, so that differences between them are paired.
func (f *field) bootstrap(draws int, seed uint64) {
	f.observed = f.board(func(n int) []float64 { return slices.Repeat([]float64{1}, n) })
	f.draws = make([]board, draws)
	parallel.For(draws, func(_, i int) {
		rng := rand.New(rand.NewPCG(seed, uint64(i)))
		f.draws[i] = f.board(func(n int) []float64 { return stats.Resample(n, rng) })
	})
}

func (f *field) board(weigh func(n int) []float64) board {
	b := make(board, len(f.networks)+1)
	blockWeights := weigh(f.outcomes.Blocks)
	for model, cells := range f.networks {
		seedWeights := weigh(len(cells[0]))
		for set, c := range cells {
			for seed, weight := range seedWeights {
				if weight > 0 {
					scores := metrics.All(c[seed].blocks.Weighted(blockWeights))
					floats.AddScaled(b[model][set][:], weight/float64(len(c)), scores[:])
				}
			}
			floats.AddScaled(b[len(f.networks)][set][:], 1/float64(len(f.networks)), b[model][set][:])
		}
	}
	return b
}

// estimate returns a function of the board, with its interval.
func (f *field) estimate(statistic func(board) float64) stats.Estimate {
	values := make([]float64, len(f.draws))
	for i, b := range f.draws {
		values[i] = statistic(b)
	}
	return stats.NewEstimate(statistic(f.observed), values)
}

// overSeeds returns the mean of a measure of the fits, and its standard error, which one seed leaves NaN.
func (c cell) overSeeds(measure func(*entry) float64) (mean, standardError float64) {
	values := make([]float64, len(c))
	for i := range c {
		values[i] = measure(&c[i])
	}
	mean, deviation := stat.MeanStdDev(values, nil)
	return mean, deviation / math.Sqrt(float64(len(c)))
}

// eachCell visits the cells in the order of tables.
func (f *field) eachCell(visit func(at place, model int, c cell)) {
	for model, cells := range f.networks {
		for _, c := range cells {
			visit(place{f.period.String(), c[0].Model, c[0].Features.String()}, model, c)
		}
	}
}
