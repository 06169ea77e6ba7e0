package bars

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/timing"
)

func TestAPathHoldsItsOwnTradesBySecond(t *testing.T) {
	const second = int64(time.Second)
	rng, seconds := rand.New(rand.NewPCG(1, 1)), map[int64]timing.Builder{}
	trades := &tape{examples: &examples{}}
	for now := int64(0); now < 5*candidates*minute; {
		var run market.Ticks
		for range 1 + rng.IntN(300) {
			now += int64(rng.IntN(4)) * second / 4
			run.Time, run.Price, run.Size = append(run.Time, now), append(run.Price, 1+rng.Float64()), append(run.Size, 1)
			last, b := len(run.Time)-1, seconds[now/second]
			b.Add(run.Time[last:], run.Price[last:], run.Size[last:])
			seconds[now/second] = b
		}
		trades.add(run)
	}
	if len(trades.examples.drawn) != candidates {
		t.Fatalf("%d bars were drawn", len(trades.examples.drawn))
	}
	for _, x := range trades.examples.drawn {
		for i, got := range x.seconds {
			if want := seconds[60*int64(x.bar.Minute)+int64(i)]; got != want {
				t.Fatalf("second %d of minute %d is %+v, want %+v", i, x.bar.Minute, got, want)
			}
		}
	}
}
