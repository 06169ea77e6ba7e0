package nn

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// A trainer takes steps. A batch is cut into shards, each with a gradient of
// its own, and those are added in order, whichever cores computed them.
type trainer struct {
	*network
	recipe  Recipe
	samples Samples

	steps        int       // taken so far
	mean, square []float32 // Adam's moments

	order   []int32 // of the samples, in the current pass
	pass    int
	source  rand.PCG
	shuffle *rand.Rand
	batch   []int

	gradients [][]float32 // by shard
	losses    []float64   // by shard
	pieces    []piece     // the weights, cut up for the cores to update
	norms     []float64   // squared, by piece
	scratch   [][]float32 // by worker
	adam      kernel.Adam
	postpones bool

	crew                   *crew
	shard, measure, update func(worker, i int) // bound once, as binding allocates
}

// A piece is a part of a parameter.
type piece struct {
	parameter
	whole   span
	product *kernel.Schedule // gives its gradient from a shard's whole, if that is postponed
}

// shardCount weighs the cores that could help against the cost of adding up
// large gradients. It must not depend on the cores that there are.
func shardCount(batch, weights int) int {
	wanted := min(wholeRows(batch), max(2, batch/256, min(8, 1<<18/weights)), 16)
	return 1 << (bits.Len(uint(wanted)) - 1) // a power of two keeps the usual numbers of cores evenly busy
}

// newTrainer starts goroutines, which end with t.crew.dismiss.
func newTrainer(n *network, recipe Recipe, samples Samples) *trainer {
	const pieceSize = 16384
	size := len(n.weights)
	t := &trainer{
		network: n, recipe: recipe, samples: samples,
		mean: kernel.Floats(size), square: kernel.Floats(size),
		order: make([]int32, samples.Count), pass: -1, batch: make([]int, recipe.Batch),
		adam: kernel.Adam{Beta1: 0.9, Beta2: recipe.Beta2, Epsilon: 1e-8, Scale: 1},
	}
	n.refresh()
	t.shuffle = rand.New(&t.source)
	for range shardCount(recipe.Batch, size) {
		t.gradients = append(t.gradients, kernel.Floats(size))
	}
	// Each shard must be one block, and clipping would need every product twice.
	t.postpones = len(t.gradients) == wholeRows(recipe.Batch) && recipe.Clip == 0
	for _, p := range n.parameters {
		for start := p.start; start < p.end; start += pieceSize {
			t.pieces = append(t.pieces, t.cut(p, span{start, min(start+pieceSize, p.end)}))
		}
	}
	t.losses, t.norms = make([]float64, len(t.gradients)), make([]float64, len(t.pieces))
	workers := min(parallel.Workers(), len(t.gradients))
	n.hire(workers)
	for range workers {
		t.scratch = append(t.scratch, kernel.Floats(pieceSize))
	}
	t.crew, t.shard, t.measure, t.update = newCrew(workers), t.runShard, t.measurePiece, t.updatePiece
	return t
}

func (t *trainer) cut(p parameter, part span) piece {
	cut := piece{parameter: p, whole: p.span}
	cut.span = part
	if c := p.connection; t.postpones && c != nil && c.canPostpone() {
		cut.product = c.postponedProduct(t.format, part.start-p.start, part.end-p.start)
	}
	return cut
}

// descend computes the shards' gradients on the next batch, and returns its mean loss.
func (t *trainer) descend() float64 {
	for i := range t.batch {
		t.batch[i] = t.sampleAt(t.steps*len(t.batch) + i)
	}
	t.crew.run(len(t.gradients), t.shard)
	return floats.SumCompensated(t.losses) / float64(len(t.batch))
}

// step trains on the next batch, and returns its mean loss.
func (t *trainer) step() float64 {
	loss := t.descend()
	if t.recipe.Clip > 0 {
		t.crew.run(len(t.pieces), t.measure)
		t.adam.Scale = min(1, t.recipe.Clip/math.Sqrt(floats.SumCompensated(t.norms)))
	}
	t.adam.Rate, t.adam.Step = rateAt(t.recipe, t.steps), t.steps+1
	t.crew.run(len(t.pieces), t.update)
	t.steps++
	return loss
}

// sampleAt returns the sample at a place in the endless series of shuffled passes.
func (t *trainer) sampleAt(place int) int {
	if pass := place / len(t.order); pass != t.pass {
		t.pass = pass
		t.reseed(&t.source, forOrder, pass)
		for i := range t.order {
			j := t.shuffle.IntN(i + 1)
			t.order[i], t.order[j] = t.order[j], int32(i)
		}
	}
	return int(t.order[place%len(t.order)])
}

func (t *trainer) runShard(worker, shard int) {
	w := t.worker(worker)
	w.gradient, w.training, w.postpones = t.gradients[shard], true, t.postpones
	t.losses[shard] = 0
	blocks := wholeRows(len(t.batch))
	for block := shard; block < blocks; block += len(t.gradients) {
		w.fresh = block == shard
		w.load(t.samples, t.batch[block*lanes:min((block+1)*lanes, len(t.batch))])
		t.reseed(&w.noise, forDropout, t.steps*blocks+block)
		kernel.WithoutDenormals(func() {
			w.forward(len(w.layers))
			t.losses[shard] += t.loss(w, 1/float64(len(t.batch)))
			w.backward()
		})
	}
}

// sumShards returns a piece of the whole gradient. It may be in scratch, which stays in the cache.
func (t *trainer) sumShards(scratch []float32, piece piece) []float32 {
	if piece.product != nil {
		store := kernel.StorePlain
		moments := [...][]float32{t.mean, t.square} // which the update reads next
		for i, gradient := range t.gradients {
			kept := piece.whole.of(gradient)
			piece.product.RunBefore(piece.of(moments[i%2]), scratch, kept, kept, nil, store)
			store = kernel.StoreAdded
		}
		return scratch[:piece.end-piece.start]
	}
	sum := piece.of(t.gradients[0])
	for _, gradient := range t.gradients[1:] {
		kernel.LaneAdd(scratch, sum, piece.of(gradient))
		sum = scratch[:len(sum)]
	}
	return sum
}

func (t *trainer) measurePiece(worker, i int) {
	kernel.WithoutDenormals(func() {
		gradient := t.sumShards(t.scratch[worker], t.pieces[i])
		t.norms[i] = float64(kernel.Dot(gradient, gradient))
	})
}

func (t *trainer) updatePiece(worker, i int) {
	piece, adam := t.pieces[i], t.adam
	if piece.decays {
		adam.WeightDecay = t.recipe.WeightDecay
	}
	kernel.WithoutDenormals(func() {
		adam.Apply(piece.of(t.weights), t.sumShards(t.scratch[worker], piece), piece.of(t.mean), piece.of(t.square))
	})
	t.factors.refresh(piece.parameter, t.weights) // while they are in the cache
}
