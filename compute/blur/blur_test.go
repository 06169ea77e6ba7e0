package blur

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/ohlc"
)

const barsADay = day / 60

// walk returns whole prices from 10,000, whose moves have about the given deviation.
func walk(rng *rand.Rand, length int, deviation float64) []float64 {
	prices, level := make([]float64, length), 10_000.0
	for i := range prices {
		level += deviation * rng.NormFloat64()
		prices[i] = math.Round(level)
	}
	return prices
}

func market(seed uint64, days int, deviation float64) (bars ohlc.Bars) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for trades := range slices.Chunk(walk(rng, 4*days*barsADay, deviation/2), 4) {
		bars.Time = append(bars.Time, int64(60*bars.Len()))
		bars.Open, bars.Close = append(bars.Open, trades[0]), append(bars.Close, trades[3])
		bars.High, bars.Low = append(bars.High, slices.Max(trades)), append(bars.Low, slices.Min(trades))
		bars.Volume = append(bars.Volume, float64(1+rng.IntN(50)))
	}
	return bars
}

func daily(bar int) bool { return bar%barsADay == 0 }

func bodies(bars ohlc.Bars) (moves []float64) {
	for i := range bars.Len() {
		moves = append(moves, 1e4*math.Log(bars.Close[i]/bars.Open[i]))
	}
	return moves
}

func TestBlurredBarsAreSoundCandles(t *testing.T) {
	for seed, deviation := range []float64{0, 0.3, 3, 30} {
		b := Bars(market(uint64(seed), 2, deviation), daily)
		for i := range b.Len() {
			sound := b.Low[i] > 0 && b.Low[i] <= min(b.Open[i], b.Close[i]) && max(b.Open[i], b.Close[i]) <= b.High[i] && b.Volume[i] > 0
			joined := daily(i) || b.Open[i] == b.Close[i-1]
			flatIfStill := deviation > 0 || b.High[i] == b.Low[i]
			if !sound || !joined || !flatIfStill {
				t.Fatalf("at a deviation of %v, bar %d is %+v", deviation, i, b.Slice(i, i+1))
			}
		}
	}
}

// Two draws of noise for one bar, as a repository's history would keep them, could be averaged.
func TestADayKeepsItsNoiseWhenDaysAreAddedOrDropped(t *testing.T) {
	bars := market(1, 4, 3)
	whole := bodies(Bars(bars, daily))
	part := bodies(Bars(bars.Slice(barsADay, 3*barsADay), daily))
	fixture.AllNear(t, "the third day", part[barsADay:], whole[2*barsADay:3*barsADay], 1e-9)
}

func TestNoiseCannotBeDrawnWithoutAllOfTheDay(t *testing.T) {
	noise := func(bars ohlc.Bars) []float64 {
		moves := bodies(Bars(bars, daily))
		for i := 1; i < len(moves); i++ {
			moves[i] -= 1e4 * math.Log(bars.Close[i]/bars.Close[i-1])
		}
		return moves[1:]
	}
	bars := market(1, 1, 3)
	first := noise(bars)
	bars.High[barsADay-1]++
	if correlation := stat.Correlation(first, noise(bars), nil); math.Abs(correlation) > 0.2 {
		t.Errorf("a guess that is off by one tick in one bar gives noise that correlates at %.2f", correlation)
	}
}

// tickOf returns the spacing, within a factor of two of a tick at 10,000, of the lattice that levels fit best, and how well they do.
func tickOf(levels []float64) (tick, contrast float64) {
	for price := 5000.0; price <= 20_000; price += 20 {
		var phases complex128
		for _, level := range levels {
			phases += cmplx.Rect(1/float64(len(levels)), 2*math.Pi*price*math.Exp(level))
		}
		if cmplx.Abs(phases) > contrast {
			tick, contrast = 1/price, cmplx.Abs(phases)
		}
	}
	return tick, contrast
}

func TestAPathKeepsItsShapeAndLosesItsTicks(t *testing.T) {
	for seed, deviation := range []float64{0.5, 0.5, 1, 1, 3, 3} {
		prices := walk(rand.New(rand.NewPCG(uint64(seed), 1)), 200, deviation)
		exact := make([]float64, len(prices))
		for i, price := range prices {
			exact[i] = math.Log(price / prices[0])
		}
		if tick, _ := tickOf(exact); math.Abs(tick*prices[0]-1) > 0.01 {
			t.Errorf("exact returns give a price of %v, not %v", 1/tick, prices[0])
		}
		levels := Path(prices, nil)
		if _, contrast := tickOf(levels); contrast > 0.25 {
			t.Errorf("at a deviation of %v, the ticks show with a contrast of %.2f", deviation, contrast)
		}
		extremes := func(x []float64) [2]int {
			return [2]int{slices.Index(x, slices.Min(x)), slices.Index(x, slices.Max(x))}
		}
		if likeness := stat.Correlation(levels, exact, nil); levels[0] != 0 || extremes(levels) != extremes(prices) || likeness < 0.9 {
			t.Errorf("the path starts at %v, correlates at %.2f, and has its extremes at %v, not %v", levels[0], likeness, extremes(levels), extremes(prices))
		}
	}
}

func TestAPathsHeightDoesNotGiveItsPrices(t *testing.T) {
	const paths = 200
	rng, near := rand.New(rand.NewPCG(1, 2)), 0
	for range paths {
		prices := walk(rng, 200, 3)
		levels := Path(prices, nil)
		if height := prices[0] * (slices.Max(levels) - slices.Min(levels)); math.Abs(height-slices.Max(prices)+slices.Min(prices)) <= 2 {
			near++
		}
	}
	if near > paths/5 {
		t.Errorf("%d of %d heights are right to two ticks", near, paths)
	}
}

func TestAPathRisesOrFallsAsItsBarDid(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	for range 500 {
		prices := walk(rng, 10, 0.5)
		if levels := Path(prices, nil); levels[9]*(prices[9]-prices[0]) < 0 {
			t.Fatalf("%v became %v", prices, levels)
		}
	}
}
