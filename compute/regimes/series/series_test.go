package series_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
)

// staircase has a bar at each of the minutes. Each opens 1 bp above the close before and rises by 2 bp.
func staircase(t *testing.T, minutes ...int) *series.Series {
	var bars ohlc.Bars
	for i, minute := range minutes {
		opening, closing := math.Exp(float64(3*i)/1e4), math.Exp(float64(3*i+2)/1e4)
		bars = bars.Then(ohlc.Bars{
			Time: []int64{int64(regimetest.Start) + int64(60*minute)},
			Open: []float64{opening}, High: []float64{closing}, Low: []float64{opening}, Close: []float64{closing},
		})
	}
	rules := regimetest.Rules(1, 1)
	rules.WindowBars = 4
	return regimetest.Must(series.New(bars, rules))(t)
}

func TestGapsAndPeriodEdgesAreBreaks(t *testing.T) {
	// 30 minutes from 2 to 32 are no break, 31 from 34 to 65 are, and the score period starts at 1440.
	s := staircase(t, 0, 1, 2, 32, 33, 34, 65, 66, 67, 1436, 1437, 1438, 1439, 1440, 1441, 1442, 1443, 1444, 1445, 1446, 1447)
	hours := s.Hours(series.Cut{})
	if got := hours.Starts(); !slices.Equal(got, []int{0, 9, 13, 17}) {
		t.Fatalf("hours start at %v", got)
	}
	if got := s.Windows(series.Cut{}, series.Fit); !slices.Equal(got, []int{0, 1, 2, 9}) {
		t.Errorf("fit windows start at %v", got)
	}
	fixture.AllNear(t, "returns", s.Channels()[0][:8], []float64{2, 3, 3, 3, 3, 3, 2, 3}, 1e-6)
	fixture.Near(t, "RV", hours[0].RV, math.Sqrt(4+3*9), 1e-9)
	fixture.Near(t, "forward return", s.Forward(hours[0], 2), 6, 1e-9)
	if !math.IsNaN(s.Forward(hours[0], 3)) || !math.IsNaN(s.Forward(hours[1], 1)) {
		t.Error("a forward return crosses a break")
	}
	if hours[1].Leads(hours[2]) || !hours[2].Leads(hours[3]) || len(hours.In(series.Score)) != 2 {
		t.Errorf("the score period's edge is no break in %v", hours)
	}
}

func TestChannels(t *testing.T) {
	s := regimetest.Market(t, 1, 1, 1, synthetic.Trend{})
	channels := s.Channels()
	for _, i := range []int{59, 700, 1400} {
		mean, deviation := stat.PopMeanStdDev(s.Volume[i-59:i+1], nil)
		span := math.Log(s.High[i] / s.Low[i])
		want := []float64{1e4 * math.Log(s.Close[i]/s.Close[i-1]), 1e4 * span, math.Log(s.Close[i]/s.Open[i]) / span, (s.Volume[i] - mean) / deviation}
		fixture.AllNear(t, "channels", []float32{channels[0][i], channels[1][i], channels[2][i], channels[3][i]}, want, 1e-6)
	}
	level := []float64{0.1, 0.1, 0.1}
	flat := s.With(ohlc.Bars{Time: s.Time[:3], Open: level, High: level, Low: level, Close: level, Volume: level})
	fixture.AllNear(t, "a flat market's channels", slices.Concat(flat.Channels()...), make([]float64, 12), 0)
	if got := len(s.WithoutVolume().Channels()); got != 3 {
		t.Errorf("%d channels without volume", got)
	}
}

func TestTheSessionFollowsDaylightSaving(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 7, synthetic.Trend{})
	first := s.Hours(series.Cut{Span: series.FirstHour})
	if len(first) != 15 || s.Stamp(first[9].Start) != "2021-03-12T14:30:00Z" || s.Stamp(first[10].Start) != "2021-03-15T13:30:00Z" {
		t.Fatalf("%d first hours, with %s and %s around the change", len(first), s.Stamp(first[9].Start), s.Stamp(first[10].Start))
	}
	if session := s.Hours(series.Cut{Span: series.SessionOnly}); len(session) != 6*15 || session[6] != first[1] {
		t.Errorf("%d session hours, which should restart at each open", len(session))
	}
	late := s.With(s.Slice(0, first[0].Start).Then(s.Slice(first[0].Start+1, s.Len())))
	if got := len(late.Hours(series.Cut{Span: series.FirstHour})); got != 14 {
		t.Errorf("%d first hours, although one lacks a minute", got)
	}
}

func TestLaterBarsMoveNoEarlierFeature(t *testing.T) {
	const date = regimetest.Start + 2*series.Day
	s := regimetest.Market(t, 1, 3, 1, synthetic.Trend{})
	changed := s.With(regimetest.Splice(s.Bars, regimetest.Market(t, 2, 3, 1, synthetic.Trend{}).Bars, date))
	cut := s.Index(int64(date))
	for c, channel := range changed.Channels() {
		if original := s.Channels()[c]; !slices.Equal(channel[:cut], original[:cut]) || slices.Equal(channel[cut:], original[cut:]) {
			t.Errorf("channel %s should change from bar %d on, and only there", series.ChannelNames[c], cut)
		}
	}
	for i, hour := range changed.Hours(series.Cut{}) {
		if hour.End <= cut && hour != s.Hours(series.Cut{})[i] {
			t.Errorf("hour %d moved", i)
		}
	}
}
