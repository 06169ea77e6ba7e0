package explorer

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

// A reader tries to rebuild the closes from published levels. It knows the tick, and each day's last close.
type reader struct {
	tick  float64
	ticks []float64 // the true closes, which a guess may use only at the known bars
	known []int
}

func newReader(s *series.Series, tick float64) reader {
	r := reader{tick: tick, known: []int{0}}
	for i, closing := range s.Close {
		r.ticks = append(r.ticks, math.Round(closing/tick))
		if i == s.Len()-1 || series.DateOf(s.Time[i]) != series.DateOf(s.Time[i+1]) {
			r.known = append(r.known, i)
		}
	}
	return r
}

// chain adds the moves up from one known price, and shares out by how much they miss the next.
// Each move, in ticks, first passes through adjust.
func (r reader) chain(levels []float64, adjust func(move float64) float64) []float64 {
	guess := slices.Clone(r.ticks[:1])
	for day, last := range r.known[1:] {
		first := r.known[day]
		for i := first + 1; i <= last; i++ {
			guess = append(guess, guess[i-1]+adjust(guess[i-1]*math.Expm1((levels[i]-levels[i-1])/series.BasisPoints)))
		}
		miss := r.ticks[last] - guess[last]
		for i := first + 1; i <= last; i++ {
			guess[i] += miss * float64(i-first) / float64(last-first)
		}
	}
	return guess
}

// fitLattice finds, for each day, the level near the known price at which the closes lie nearest to whole ticks.
func (r reader) fitLattice(levels []float64) []float64 {
	const reach = 50
	guess := slices.Clone(r.ticks[:1])
	for day, last := range r.known[1:] {
		var ratios []float64
		for _, level := range levels[r.known[day]+1 : last+1] {
			ratios = append(ratios, math.Exp((level-levels[last])/series.BasisPoints))
		}
		best, sharpest := 0.0, 0.0
		for level := r.ticks[last] - reach; level <= r.ticks[last]+reach; level++ {
			var phases complex128
			for _, ratio := range ratios {
				phases += cmplx.Rect(1, 2*math.Pi*level*ratio)
			}
			if contrast := cmplx.Abs(phases); contrast > sharpest {
				best, sharpest = level, contrast
			}
		}
		for _, ratio := range ratios {
			guess = append(guess, best*ratio)
		}
	}
	return guess
}

// success is the share of some closes that a guess gets exactly, and to within two ticks.
type success struct{ exact, near float64 }

func (s success) String() string {
	return fmt.Sprintf("(%.1f%% exact, %.1f%% near)", 100*s.exact, 100*s.near)
}

func (r reader) judge(guess []float64, bars []int) (s success) {
	for _, i := range bars {
		off := math.Abs(math.Round(guess[i]) - r.ticks[i])
		if off == 0 {
			s.exact += 1 / float64(len(bars))
		}
		if off <= 2 {
			s.near += 1 / float64(len(bars))
		}
	}
	return s
}

func scaledBy(factor float64) func(float64) float64 {
	return func(move float64) float64 { return factor * move }
}

// attempts returns the success of each way to use the levels. "blind" uses nothing but the known prices.
func (r reader) attempts(levels []float64, bars []int) map[string]success {
	return map[string]success{
		"blind":   r.judge(r.chain(levels, scaledBy(0)), bars),
		"chained": r.judge(r.chain(levels, scaledBy(1)), bars),
		"shrunk":  r.judge(r.chain(levels, scaledBy(0.6)), bars),
		"snapped": r.judge(r.chain(levels, math.Round), bars),
		"lattice": r.judge(r.fitLattice(levels), bars),
	}
}

func everyBar(s *series.Series) (bars []int) {
	for i := range s.Len() {
		bars = append(bars, i)
	}
	return bars
}

// roundedLevels are the real closes in hundredths of a basis point, which is what publishing them unblurred would give.
func roundedLevels(s *series.Series) []float64 {
	bars, _ := unpack([]shard{{Bars: pack(s.PublishedAs(blur.Prices), 0, s.Len(), blur.Relative)}})
	return bars.Close
}

// checkBars fails unless the attempts rebuild rounded bars, and none does much better than a blind guess on the published ones.
func checkBars(t *testing.T, s *series.Series, tick float64) (published []float64) {
	r := newReader(s, tick)
	rounded := r.attempts(roundedLevels(s), everyBar(s))
	if rounded["chained"].exact < 0.99 || rounded["snapped"].exact < 0.99 || rounded["lattice"].near < 0.5 {
		t.Errorf("the attempts are too weak to rebuild closes that were merely rounded: %v", rounded)
	}
	_, shards := publish(t, s, blur.Relative)
	bars, _ := unpack(shards)
	blurred := r.attempts(bars.Close, everyBar(s))
	t.Logf("rounded: %v\nblurred: %v", rounded, blurred)
	checkFailed(t, blurred)
	return bars.Close
}

func checkFailed(t *testing.T, attempts map[string]success) {
	t.Helper()
	blind := attempts["blind"]
	for way, got := range attempts {
		if got.exact > max(0.025, 2*blind.exact) || got.near > max(0.1, 2*blind.near) {
			t.Errorf("%s rebuilds %v of the closes, and a blind guess %v", way, got, blind)
		}
	}
}

// ticks are those of markets whose typical minute moves by about 30, 12, 3, 1 and a third of a tick.
var ticks = map[string]float64{"very fine": 0.1, "fine": 0.25, "middling": 1, "coarse": 3, "very coarse": 10}

func marketWith(t *testing.T, tick float64) *series.Series {
	rules := regimetest.Rules(21, 14)
	bars := regimetest.Must(synthetic.Market{Days: 35, Volatility: 2.5, Price: 12000, Step: tick}.Bars(rules, rand.New(rand.NewPCG(1, 0))))(t)
	return regimetest.Must(series.New(bars, rules))(t)
}

func TestClosesCannotBeRebuiltFromTheBars(t *testing.T) {
	for name, tick := range ticks {
		t.Run(name, func(t *testing.T) { checkBars(t, marketWith(t, tick), tick) })
	}
}

func TestRealClosesCannotBeRebuilt(t *testing.T) {
	file := step.File{Name: "2024.csv.gz", Path: fixture.Shared(t, "data/bars/nq-databento/2024.csv.gz")}
	year, _, err := market.ReadMinutes([]step.File{file}, market.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rules := regimetest.Rules(40, 20)
	shift := series.DateOf(year.Time[0]) - rules.FitFrom
	rules.FitFrom, rules.ScoreFrom, rules.SealedFrom = rules.FitFrom+shift, rules.ScoreFrom+shift, rules.SealedFrom+shift
	s := regimetest.Must(series.New(year.Slice(0, year.Index(int64(rules.SealedFrom))), rules))(t)
	levels := checkBars(t, s, 0.25)
	t.Logf("%d closes; their moves correlate at %.3f a minute and %.3f an hour", s.Len(), likeness(s, levels, 1), likeness(s, levels, 60))
}

// Each hour's next 60 minutes end at the next hour's last close, so they chain even where no bar is published.
func TestClosesCannotBeRebuiltFromTheTableOfStates(t *testing.T) {
	for name, tick := range ticks {
		t.Run(name, func(t *testing.T) {
			s := marketWith(t, tick)
			r, hours := newReader(s, tick), s.Hours(series.Cut{})
			attempts := func(published series.Published) map[string]success {
				next := states.About(published, hours).Next60.Numbers
				chained, blind := make([]float64, s.Len()), make([]float64, s.Len())
				var ends []int
				for i, hour := range hours[:len(hours)-1] {
					last, end := hour.End-1, hours[i+1].End-1
					if slices.Contains(r.known, last) {
						chained[last], blind[last] = r.ticks[last], r.ticks[last]
					}
					if chained[last] > 0 && !math.IsNaN(next[i]) {
						chained[end], blind[end] = chained[last]*math.Exp(next[i]/series.BasisPoints), blind[last]
						ends = append(ends, end)
					}
				}
				return map[string]success{"chained": r.judge(chained, ends), "blind": r.judge(blind, ends)}
			}
			if exact := attempts(s.PublishedAs(blur.Prices))["chained"]; exact.near < 0.99 {
				t.Errorf("exact returns rebuild only %v of the closes", exact)
			}
			checkFailed(t, attempts(s.Published()))
		})
	}
}

// An hour's squared volatility is a whole number of squared ticks over the squared price.
func TestVolatilityDoesNotGiveThePrice(t *testing.T) {
	const tick = 10
	s := marketWith(t, tick)
	r, hours := newReader(s, tick), s.Hours(series.Cut{})
	found := func(published series.Published) (share float64) {
		for i, rv := range states.About(published, hours).RV.Numbers {
			day, _ := slices.BinarySearch(r.known, hours[i].Start)
			inTicks := rv / series.BasisPoints * r.ticks[r.known[day]]
			squares := math.Round(inTicks * inTicks)
			if math.Abs(math.Sqrt(squares)*series.BasisPoints/rv-stat.Mean(r.ticks[hours[i].Start:hours[i].End], nil)) <= 2 {
				share += 1 / float64(len(hours))
			}
		}
		return share
	}
	if exact, rounded := found(s.PublishedAs(blur.Prices)), found(s.Published()); exact < 0.7 || rounded > 0.25 {
		t.Errorf("exact volatilities place %.3f of the hours within two ticks, and published ones %.3f", exact, rounded)
	}
}

// likeness is the correlation of the real and the published moves over so many bars.
func likeness(s *series.Series, levels []float64, bars int) float64 {
	var actual, shown []float64
	for i := bars; i < s.Len(); i += bars {
		actual, shown = append(actual, math.Log(s.Close[i]/s.Close[i-bars])), append(shown, levels[i]-levels[i-bars])
	}
	return stat.Correlation(actual, shown, nil)
}

func TestPublishedBarsResembleTheRealOnes(t *testing.T) {
	for name, least := range map[string]float64{"very fine": 0.93, "fine": 0.9, "middling": 0.85, "coarse": 0.7} {
		s := marketWith(t, ticks[name])
		_, shards := publish(t, s, blur.Relative)
		bars, _ := unpack(shards)
		minutely, hourly := likeness(s, bars.Close, 1), likeness(s, bars.Close, 60)
		t.Logf("with a %s tick, moves correlate at %.3f a minute and %.3f an hour", name, minutely, hourly)
		if min(minutely, hourly) < least {
			t.Errorf("that is under %v", least)
		}
	}
}
