package explorer

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/regimes/thirds"
	"github.com/reprint-reports/reprint/compute/step"
)

// UnmarshalText reads integers as a page does.
func (list *integers) UnmarshalText(text []byte) error {
	var bits, shift int64
	for _, character := range text {
		digit := int64(strings.IndexByte(base64Digits, character))
		if bits, shift = bits|digit&31<<shift, shift+5; digit < 32 {
			*list, bits, shift = append(*list, bits>>1*(1-bits&1*2)), 0, 0
		}
	}
	return nil
}

func publish(t *testing.T, s *series.Series, how blur.Publish) (step.Results, []shard) {
	needs := regimetest.Needs(t, s)
	needs["thirds"] = regimetest.Run(t, thirds.Run, regimetest.Job(t, thirds.Params{Test: states.Testing{Horizon: 15, Draws: 1}}, needs))
	results := regimetest.Run(t, Run, regimetest.Job(t, Params{how, 4, Pair{0.1, 100}}, needs))
	files, _ := regimetest.Must(results.Table("shards"))(t).Column("file")
	shards := make([]shard, files.Len())
	for i, file := range files.Texts {
		data := regimetest.Must(results.Read(file))(t)
		if err := json.Unmarshal(data, &shards[i]); err != nil || len(data) > 70_000 {
			t.Fatalf("%s has %d bytes: %v", file, len(data), err)
		}
	}
	return results, shards
}

// unpack joins shards, carrying the level from one to the next.
func unpack(shards []shard) (bars ohlc.Bars, scores []float64) {
	level := shards[0].Bars.Origin
	for _, shard := range shards {
		p, minute := shard.Bars, int64(0)
		for i := range p.Count {
			minute += p.Minute[i]
			opening := level + p.Unit*float64(p.Open[i])
			level = opening + p.Unit*float64(p.Close[i])
			bars.Time, bars.Open, bars.Close = append(bars.Time, shard.Start+60*minute), append(bars.Open, opening), append(bars.Close, level)
			bars.High, bars.Low = append(bars.High, max(opening, level)+p.Unit*float64(p.High[i])), append(bars.Low, min(opening, level)-p.Unit*float64(p.Low[i]))
			scores = append(scores, volumeScoreUnit*float64(p.VolumeScore[i]))
		}
		for _, volume := range p.Volume {
			bars.Volume = append(bars.Volume, p.VolumeUnit*float64(volume))
		}
	}
	return bars, scores
}

func TestIntegersAreSpelledAsInSourceMaps(t *testing.T) {
	if got := string(regimetest.Must(integers{0, 1, -1, 16, 123, -456}.MarshalText())(t)); got != "ACDgB2Hxc" {
		t.Errorf("spelled %s", got)
	}
}

func TestPricesAndHoursComeBack(t *testing.T) {
	s := regimetest.Market(t, 1, 7, 7, synthetic.Trend{})
	_, shards := publish(t, s, blur.Prices)
	bars, scores := unpack(shards)
	fixture.AllNear(t, "bars", slices.Concat(bars.Open, bars.High, bars.Low, bars.Close, bars.Volume), slices.Concat(s.Open, s.High, s.Low, s.Close, s.Volume), 0)
	fixture.AllNear(t, "volume scores", scores, s.Channels()[3], volumeScoreUnit)
	hours := s.Hours(series.Cut{})
	labels, _ := states.Thirds(hours)
	seen, breaks := 0, 0
	for _, shard := range shards {
		for i, bar := range shard.Hours.Bar {
			start := s.Index(shard.Start) + bar
			if start != hours[seen].Start || bars.Time[start] != shard.Start+60*shard.Hours.Minute[i] || int(shard.States["thirds"][i]) != labels[seen]+1 {
				t.Fatalf("hour %d is misplaced or mislabelled", seen)
			}
			seen++
		}
		breaks += len(shard.Bars.Breaks)
	}
	if seen != len(hours) || breaks != len(s.Stretches) {
		t.Errorf("the shards hold %d of %d hours and %d of %d breaks", seen, len(hours), breaks, len(s.Stretches))
	}
}

func TestRelativeBarsHaveNoLevelAndNoVolume(t *testing.T) {
	s := regimetest.Market(t, 1, 4, 4, synthetic.Trend{})
	results, shards := publish(t, s, blur.Relative)
	bars, _ := unpack(shards)
	likeness := s.Published()
	for i, closing := range bars.Close {
		fixture.Near(t, "error in basis points", closing-1e4*math.Log(likeness.Close[i]), 0, 2*relativeUnit)
	}
	scaled := s.Then(ohlc.Bars{})
	for _, column := range [][]float64{scaled.Open, scaled.High, scaled.Low, scaled.Close, scaled.Volume} {
		floats.Scale(8, column)
	}
	other, _ := publish(t, s.With(scaled), blur.Relative)
	for name := range results {
		if !bytes.Equal(regimetest.Must(results.Read(name))(t), regimetest.Must(other.Read(name))(t)) {
			t.Errorf("%s betrays the level of prices or volumes", name)
		}
	}
}

func TestThePairIsNotOfAHaltedMarket(t *testing.T) {
	s := regimetest.Market(t, 1, 4, 4, synthetic.Trend{})
	hours, bars := s.Hours(series.Cut{}), s.Then(ohlc.Bars{})
	// Both hours are locked at a limit for all but their last minute, and one then leaps.
	for n, leap := range map[int]float64{5: 1.00001, 30: 1.05} {
		for i := hours[n].Start; i < hours[n].End; i++ {
			limit := bars.Close[hours[n].Start-1]
			bars.Open[i], bars.High[i], bars.Low[i], bars.Close[i] = limit, limit, limit, limit
		}
		last := hours[n].End - 1
		bars.High[last] *= leap
		bars.Close[last] = bars.High[last]
	}
	results, _ := publish(t, s.With(bars), blur.Prices)
	var chosen values
	if err := json.Unmarshal(regimetest.Must(results.Read("values.json"))(t), &chosen); err != nil {
		t.Fatal(err)
	}
	if halted := s.Stamp(hours[5].Start); chosen.Calmest != halted || chosen.PairCalm == halted {
		t.Errorf("the market was halted at %s; the calmest hour is %s, and the pair's calm one %s", halted, chosen.Calmest, chosen.PairCalm)
	}
}

func TestNonePublishesNoBar(t *testing.T) {
	results, shards := publish(t, regimetest.Market(t, 1, 4, 4, synthetic.Trend{}), blur.None)
	if slices.ContainsFunc(shards, func(s shard) bool { return s.Bars != nil }) {
		t.Error("a shard has bars")
	}
	for _, name := range []string{"example_bars", "pair_calm_bars", "pair_wild_bars"} {
		if rows := regimetest.Must(results.Table(name))(t).Len(); rows > 0 {
			t.Errorf("%s has %d rows", name, rows)
		}
	}
}

func TestShardsBefore1970AreNamedForTheirFirstDay(t *testing.T) {
	s := regimetest.Market(t, 1, 4, 4, synthetic.Trend{})
	const earlier = 20_000 * series.Day
	bars, rules := s.Then(ohlc.Bars{}), s.Rules
	for i := range bars.Time {
		bars.Time[i] -= earlier
	}
	rules.FitFrom, rules.ScoreFrom, rules.SealedFrom = rules.FitFrom-earlier, rules.ScoreFrom-earlier, rules.SealedFrom-earlier
	results, _ := publish(t, regimetest.Must(series.New(bars, rules))(t), blur.None)
	index := regimetest.Must(results.Table("shards"))(t)
	files, _ := index.Column("file")
	firsts, _ := index.Column("first")
	for i, file := range files.Texts {
		if file > "shards/"+firsts.Texts[i] {
			t.Errorf("%s starts at %s", file, firsts.Texts[i])
		}
	}
}

func TestHidingBarsIsRefusedWhereOtherStepsPublishExactHours(t *testing.T) {
	s := regimetest.Market(t, 1, 4, 4, synthetic.Trend{})
	s.PublishBars = blur.Prices
	err := Run(regimetest.Job(t, Params{blur.Relative, 4, Pair{0.1, 10}}, regimetest.Needs(t, s)))
	if err == nil || !strings.Contains(err.Error(), "set it to relative there too") {
		t.Errorf("got %v", err)
	}
}
