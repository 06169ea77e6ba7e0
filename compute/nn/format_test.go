package nn

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

// gradientOf returns the loss and the gradient of a first batch, piece by piece.
func gradientOf(n *network, recipe Recipe) (loss float64, pieces [][]float32) {
	samples := noise(n, recipe.Batch)
	if !n.targeted {
		samples = stored(waves(1, recipe.Batch, n.input.channels, n.input.width), nil)
	}
	t := newTrainer(n, recipe, samples)
	defer t.crew.dismiss()
	loss = t.descend()
	for _, p := range t.pieces {
		pieces = append(pieces, slices.Clone(t.sumShards(t.scratch[0], p)))
	}
	return loss, pieces
}

// The oracles and the numerical gradients judge float32, and this carries their verdict over.
func TestBfloat16StaysNearFloat32(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		picture, recipe := shape{13, 13, 4}, Recipe{Batch: 64}
		wantLoss, want := gradientOf(newAutoencoder(picture, wide, 1).network, recipe)
		gotLoss, got := gradientOf(newAutoencoder(picture, bfloat16(picture.channels), 1).network, recipe)
		if gotLoss == wantLoss || math.Abs(gotLoss/wantLoss-1) > 1e-3 {
			t.Errorf("the loss is %v, and %v in float32", gotLoss, wantLoss)
		}
		for i, miss := range got {
			kernel.AddScaled(miss, want[i], -1)
			if off, size := kernel.Dot(miss, miss), kernel.Dot(want[i], want[i]); !(off <= 0.05*0.05*size) {
				t.Errorf("piece %d of the gradient is off by %.3f of its length", i, math.Sqrt(float64(off/size)))
			}
		}
	})
}

func TestPairsChangeNoBitAtAnySize(t *testing.T) {
	if !kernel.HasPairs() {
		t.Skip("this path has no pairs")
	}
	for _, picture := range []shape{{2, 2, 2}, {7, 7, 6}, {21, 21, 2}, {30, 30, 4}, {60, 60, 4}} {
		for _, batch := range []int{64, 70} {
			_, got := gradientOf(newAutoencoder(picture, paired, 1).network, Recipe{Batch: batch})
			_, want := gradientOf(newAutoencoder(picture, rounded, 1).network, Recipe{Batch: batch})
			if !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("the gradients differ for %v in a batch of %d", picture, batch)
			}
		}
	}
}

func TestPostponingChangesNoBit(t *testing.T) {
	networks := map[string]*network{}
	for _, f := range []format{wide, rounded, bfloat16(2)} {
		networks[fmt.Sprint("format ", f)] = newAutoencoder(shape{17, 17, 2}, f, 1).network
	}
	for _, kind := range []Kind{MLP, GRU, Transformer} {
		for _, steps := range []int{1, 3} {
			networks[fmt.Sprint(kind, steps)] = must(NewForecaster(Design{kind, steps, 5, 140, 1, 2, 0}, 1)).network
		}
	}
	for name, n := range networks {
		if !slices.ContainsFunc(n.parameters, func(p parameter) bool { return p.connection != nil && p.connection.canPostpone() }) {
			t.Fatalf("%s has no product to postpone", name)
		}
		kernel.AddScaled(n.weights, slices.Repeat([]float32{1}, len(n.weights)), 0.01) // heads start at zero, and hide the layers below
		_, got := gradientOf(n, Recipe{Batch: 50})
		_, want := gradientOf(n, Recipe{Batch: 50, Clip: 1})
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("the gradients of %s differ", name)
		}
	}
}
