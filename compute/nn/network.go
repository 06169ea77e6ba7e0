// Package nn trains small neural networks on the processor: an
// [Autoencoder] for pictures, a [Forecaster] for windows of a series, and a [Classifier].
//
// Samples go through a network 32 at a time, one in each lane of the vectors.
// Every product then reads the weights where they lie, whatever the number of
// channels, and everything else is arithmetic on whole rows. The same seed
// gives the same weights on any number of cores.
//
// Weights and sums are float32. An autoencoder rounds what it multiplies to bfloat16.
//
// A network uses all cores itself, and takes one call at a time.
package nn

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// Samples are made when they are needed, so they need not fit in memory.
type Samples struct {
	Count int

	// Fill writes all of sample i. It is called from several goroutines at once.
	// A picture is [channel][row][column], and a window is [step][feature].
	Fill func(i int, input []float32)

	// SideBySide may be nil. Otherwise an autoencoder calls it in place of Fill, for up to kernel.Lanes pictures.
	SideBySide func(indices []int) Pixels

	// Targets has one for each sample. Only training and Loss read it, and not for an autoencoder.
	Targets []float32
}

// Pixels fills dst with the pixels of some pictures from the first on, counted row by row.
// They lie as [pixel][channel][lane], with a picture in each lane, and zeros in the other lanes.
type Pixels = func(dst []float32, first int)

// An architecture describes a network.
type architecture struct {
	input    shape
	format   format
	layers   func(g *graph, input tensor) (output tensor)
	loss     loss
	targeted bool // the loss reads Samples.Targets
}

// network is what all kinds of network share.
type network struct {
	architecture
	seed       uint64
	weights    []float32
	factors    factors
	parameters []parameter
	workers    []*worker
}

// A purpose has its own random numbers, so that drawing more for one moves no other.
type purpose uint64

const (
	forWeights purpose = iota << 56
	forOrder
	forDropout
)

// reseed starts the i-th random sequence of a purpose.
func (n *network) reseed(source *rand.PCG, p purpose, i int) {
	source.Seed(n.seed, uint64(p)|uint64(i))
	source.Seed(source.Uint64(), source.Uint64()) // or neighbouring sequences would start alike
}

func newNetwork(a architecture, seed uint64) *network {
	first := newWorker(a)
	weights := kernel.Floats(first.size)
	n := &network{a, seed, weights, newFactors(a.format, weights), first.parameters, []*worker{first}}
	var source rand.PCG
	n.reseed(&source, forWeights, 0)
	for _, p := range n.parameters {
		if p.fill != nil {
			p.fill(p.of(n.weights), rand.New(&source))
		}
	}
	return n
}

// Parameters returns how many numbers the network learns.
func (n *network) Parameters() int {
	count := 0
	for _, p := range n.parameters {
		count += p.count
	}
	return count
}

// Weights returns a copy of all that the network has learned. It is valid on any processor.
func (n *network) Weights() []float32 { return slices.Clone(n.weights) }

// SetWeights loads the Weights of a network of the same architecture.
func (n *network) SetWeights(weights []float32) error {
	if len(weights) != len(n.weights) {
		return fmt.Errorf("%d weights do not fit a network that has %d", len(weights), len(n.weights))
	}
	copy(n.weights, weights)
	return nil
}

// hire makes room for the given number of workers, which are built when first used.
func (n *network) hire(workers int) {
	n.workers = append(n.workers, make([]*worker, max(0, workers-len(n.workers)))...)
}

func (n *network) worker(i int) *worker {
	if n.workers[i] == nil {
		n.workers[i] = newWorker(n.architecture)
	}
	n.workers[i].weights, n.workers[i].factors = n.weights, n.factors
	return n.workers[i]
}

// refresh brings the factors up to date with the weights.
func (n *network) refresh() {
	for _, p := range n.parameters {
		n.factors.refresh(p, n.weights)
	}
}

// eachBlock loads the samples a block at a time, on all cores, and calls visit with the first one's index.
func (n *network) eachBlock(samples Samples, visit func(w *worker, first int)) {
	n.refresh()
	n.hire(parallel.Workers())
	parallel.For(wholeRows(samples.Count), func(worker, block int) {
		var indices [lanes]int
		for l := range indices {
			indices[l] = block*lanes + l
		}
		w := n.worker(worker)
		w.training = false
		w.load(samples, indices[:min(lanes, samples.Count-indices[0])])
		kernel.WithoutDenormals(func() { visit(w, indices[0]) })
	})
}

// Loss returns the mean loss over the samples.
func (n *network) Loss(samples Samples) float64 {
	sums := make([]float64, wholeRows(samples.Count))
	n.eachBlock(samples, func(w *worker, first int) {
		w.forward(len(w.layers))
		sums[first/lanes] = n.loss(w, 0)
	})
	return floats.SumCompensated(sums) / float64(samples.Count)
}

// predict returns read(outputs) for each sample.
func predict[T any](n *network, samples Samples, read func(outputs numbers) T) []T {
	results := make([]T, samples.Count)
	n.eachBlock(samples, func(w *worker, first int) {
		w.forward(len(w.layers))
		for l := range w.count {
			results[first+l] = read(w.outputs(l))
		}
	})
	return results
}
