package kernel_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// padded returns a random matrix with a gap of up to two values after each row.
func padded(rng *rand.Rand, rows, cols int) kernel.Matrix {
	stride := cols + rng.IntN(3)
	return kernel.Strided(kerneltest.Normal(rng, 1, rows*stride).Data, rows, cols, stride)
}

// operand returns a padded matrix, which half of the time is a transposed view.
func operand(rng *rand.Rand, rows, cols int) kernel.Matrix {
	if rng.IntN(2) == 0 {
		return padded(rng, cols, rows).T()
	}
	return padded(rng, rows, cols)
}

func clone(m kernel.Matrix) kernel.Matrix {
	m.Data = slices.Clone(m.Data)
	return m
}

// product returns c's data, gaps included, as the definition would leave it.
func product(c, a, b kernel.Matrix, finish kernel.Finish) []float32 {
	want := clone(c)
	for i := range c.Rows {
		for j := range c.Cols {
			var sum float64
			for p := range a.Cols {
				sum += float64(a.At(i, p)) * float64(b.At(p, j))
			}
			if finish.Add.Data != nil {
				sum += float64(finish.Add.At(i, j))
			}
			if finish.ReLU {
				sum = max(sum, 0)
			}
			want.Row(i)[j] = float32(sum)
		}
	}
	return want.Data
}

func TestEveryFormOfMulMatchesTheDefinition(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		var workspace kernel.Workspace
		var packed kernel.Packed
		shapes := [][3]int{{200, 260, 70}, {100, 20, 1100}, {0, 3, 2}, {3, 0, 2}}
		for n := 1; n <= 130; n++ {
			shapes = append(shapes, [3]int{1 + rng.IntN(30), n, 1 + rng.IntN(20)}, [3]int{23, n, 3})
		}
		for _, shape := range shapes {
			m, n, k := shape[0], shape[1], shape[2]
			a, b, start := operand(rng, m, k), operand(rng, k, n), padded(rng, m, n)
			bias, kind, relu := kernel.Repeat(padded(rng, 1, n).Data[:n], m), rng.IntN(3), rng.IntN(2) == 0
			finish := func(c kernel.Matrix) kernel.Finish {
				return kernel.Finish{Add: []kernel.Matrix{{}, bias, c}[kind], ReLU: relu}
			}
			alone, threaded, prepacked := clone(start), clone(start), clone(start)
			workspace.Mul(alone, a, b, finish(alone))
			kernel.Mul(threaded, a, b, finish(threaded))
			packed.Pack(b)
			kernel.MulPacked(prepacked, a, &packed, finish(prepacked))
			fixture.AllNear(t, fmt.Sprint(shape), alone.Data, product(start, a, b, finish(start)), 1e-4)
			if !slices.Equal(alone.Data, threaded.Data) || !slices.Equal(alone.Data, prepacked.Data) {
				t.Errorf("%v: the forms of Mul differ", shape)
			}
		}
	})
}

func TestMulPickedEqualsMulOfThePickedRows(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		for depth := 1; depth <= 50; depth++ {
			m, n := kernel.PickedMultiple*rng.IntN(5), kernel.PickedMultiple*(1+rng.IntN(3))
			a, b, c, rows := padded(rng, 90, depth), padded(rng, depth, n), padded(rng, m, n), rng.Perm(90)[:m+rng.IntN(20)]
			want := product(c, kernel.Pick(a, rows[:m]), b, kernel.Finish{})
			kernel.MulPicked(c, a, rows, b)
			fixture.AllNear(t, fmt.Sprint("depth ", depth), c.Data, want, 1e-4)
		}
	})
}

func TestReLUKeepsNaN(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		c, a := kernel.NewMatrix(1, 1), kernel.Dense([]float32{float32(math.NaN())}, 1, 1)
		kernel.Mul(c, a, a, kernel.Finish{ReLU: true})
		if !math.IsNaN(float64(c.Data[0])) {
			t.Errorf("got %v, which would hide a diverging run", c.Data[0])
		}
	})
}

func TestWarmWorkspaceAllocatesNothing(t *testing.T) {
	var workspace kernel.Workspace
	c, a := kernel.NewMatrix(40, 40), kernel.NewMatrix(40, 40)
	if n := testing.AllocsPerRun(3, func() { workspace.Mul(c, a, a.T(), kernel.Finish{Add: c}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestMulRefusesWrongShapes(t *testing.T) {
	square := kernel.NewMatrix(4, 4)
	for name, m := range map[string][3]kernel.Matrix{
		"depth":             {square, kernel.NewMatrix(4, 3), square},
		"short data":        {square, kernel.Dense(make([]float32, 15), 4, 4), square},
		"transposed result": {square.T(), square, square},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			new(kernel.Workspace).Mul(m[0], m[1], m[2], kernel.Finish{})
		})
	}
}

func TestVectorsOfEveryLength(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(3, 4))
		for n := range 50 {
			x, y := kerneltest.Normal(rng, 1, n+1).Data, kerneltest.Normal(rng, 1, n+1).Data
			want, dot := slices.Clone(y), 0.0
			for i := range n {
				want[i] += 3 * x[i]
				dot += float64(x[i] * y[i])
			}
			fixture.Near(t, "dot", float64(kernel.Dot(x[:n], y)), dot, 1e-5)
			kernel.AddScaled(y[:n], x, 3)
			fixture.AllNear(t, "y", y, want, 1e-6)
		}
	})
}

// BenchmarkLimit runs on every core a product that stays in its first cache, which nothing here can outdo.
func BenchmarkLimit(b *testing.B) {
	const rows, cols, depth, repeats = 24, 64, 96, 4000
	fastest := kerneltest.Fastest(b, func() {
		parallel.For(parallel.Workers(), func(int, int) {
			var workspace kernel.Workspace
			c, x, y := kernel.NewMatrix(rows, cols), kernel.NewMatrix(rows, depth), kernel.NewMatrix(depth, cols)
			for range repeats {
				workspace.Mul(c, x, y, kernel.Finish{})
			}
		})
	})
	b.ReportMetric(2*rows*cols*depth*repeats*float64(parallel.Workers())/fastest/1e9, "GFLOP/s")
}

func BenchmarkMul(b *testing.B) {
	for _, n := range []int{256, 1000, 2048} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			c, x, y := kernel.NewMatrix(n, n), kerneltest.Normal(rng, n, n), kerneltest.Normal(rng, n, n)
			kerneltest.Fastest(b, func() { kernel.Mul(c, x, y, kernel.Finish{}) })
		})
	}
}

func TestCopyMovesAndTransposesAnyShape(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		kernel.Copy(kernel.NewMatrix(0, 130), kernel.NewMatrix(130, 0).T())
		rng, sizes := rand.New(rand.NewPCG(1, 1)), []int{1, 3, 4, 17, 130}
		for _, rows := range sizes {
			for _, cols := range sizes {
				for _, src := range []kernel.Matrix{padded(rng, cols, rows).T(), padded(rng, rows, cols)} {
					dst := padded(rng, rows, cols)
					want := slices.Clone(dst.Data)
					for i := range rows * cols {
						want[i/cols*dst.Stride+i%cols] = src.At(i/cols, i%cols)
					}
					if kernel.Copy(dst, src); fmt.Sprint(dst.Data) != fmt.Sprint(want) {
						t.Fatalf("%d x %d with step %d differs", rows, cols, src.Step)
					}
				}
			}
		}
	})
}
