package added

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// market has windows of 4 bars: four from midnight on 1 March 2021 to fit on, and two on the next day to score.
func market(t *testing.T) *series.Series {
	const start = 1614556800
	var times []int64
	for minute := range int64(24) {
		times = append(times, start+60*(minute%16)+minute/16*series.Day)
	}
	level := slices.Repeat([]float64{1}, len(times))
	s, err := series.New(ohlc.Bars{Time: times, Open: level, High: level, Low: level, Close: level}, series.Rules{
		FitFrom: start, ScoreFrom: start + series.Day, SealedFrom: start + 2*series.Day,
		BreakMinutes: 30, WindowBars: 4, VolumeBars: 2, Session: series.Session{Zone: "UTC"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func needing(t *testing.T, output, text string) *step.Job {
	own := &step.Job{Out: t.TempDir()}
	err := own.Write(output, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return &step.Job{Needs: map[string]step.Results{"mine": fixture.Files(t, own.Out)}}
}

// features is as pandas, R, polars and Go write times, out of order, and with gaps.
const features = `,hour,x,note
0,2021-03-01 00:04:00+00:00,3,a
1,2021-03-01 00:12:00,5,b
2,2021-03-01T00:08:00.000000+0000,1,c
3,2021-03-02,-inf,d
4,2021-03-01T19:04:00-05:00,TRUE,e
5,,9,bars of no hour
`

func TestFeaturesAreMatchedByTimeAndGapsKeepTheValueBefore(t *testing.T) {
	for _, output := range []string{"cache/features.csv", "features.csv"} {
		columns, err := Features(needing(t, output, features), market(t), []string{"x"})
		if want := []float64{3, 3, 1, 5, 5, 1}; err != nil || !slices.Equal(columns[0].Values, want) {
			t.Errorf("%s gives %v, not %v: %v", output, columns, want, err)
		}
	}
}

func TestFaultsNameTheFileAndTheLine(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"00:12:00,", "00:13:00,", "mine/cache/features.csv:3: none of the study's unsealed hours starts at 2021-03-01 00:13:00"},
		{"00:12:00,", "00:04:00,", "features.csv:3: 2021-03-01 00:04:00 has a row already"},
		{"2021-03-02", "Tuesday", `features.csv:5: "Tuesday" is not a time`},
		{",3,", ",three,", `features.csv:2: x: "three" is not a number`},
		{"TRUE", "NA", "mine gives x for only 0 of the score period's 2 hours"},
		{",x,", ",y,", "no needed step writes a column x"},
		{"hour,", "when,", "needs a column hour"},
		{"3,a\n1,2021-03-01 00:12:00,5", "1,a\n1,2021-03-01 00:12:00,1", "one value for the whole fit period"},
	} {
		_, err := Features(needing(t, "cache/features.csv", strings.Replace(features, c.old, c.with, 1)), market(t), []string{"x"})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: %v", c.with, err)
		}
	}
	if _, err := Features(&step.Job{}, market(t), []string{"x"}); err == nil || !strings.Contains(err.Error(), "needs must name the step") {
		t.Errorf("without the need: %v", err)
	}
}

func TestAChannelMayHaveOtherTimesToo(t *testing.T) {
	s, text := market(t), "time,x\n2020-01-01T00:00:00Z,-1\n"
	for bar, unix := range s.Time {
		text += fmt.Sprintf("%s,%d\n", time.Unix(unix, 0).UTC().Format(time.RFC3339), bar)
	}
	columns, err := Channels(needing(t, "cache/channels.csv", text), s, []string{"x"})
	if err != nil {
		t.Fatal(err)
	}
	if got := At[float32](columns[0], []int64{s.Time[0], s.Time[7], s.Time[23]}); !slices.Equal(got, []float32{0, 7, 23}) {
		t.Errorf("the channel is %v", got)
	}
}
