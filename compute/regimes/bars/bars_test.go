package bars

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

func small(rules series.Rules) Params {
	params := Params{Rules: rules}
	params.LeastHours.Fit, params.LeastHours.Score = 50, 20
	return params
}

func jobOn(t *testing.T, params Params, files []step.File) *step.Job {
	job := regimetest.Job(t, params, nil)
	job.Inputs = files
	return job
}

func load(t *testing.T, params Params, files []step.File) *series.Series {
	t.Helper()
	results := regimetest.Run(t, Run, jobOn(t, params, files))
	return regimetest.Must(series.Load(&step.Job{Needs: map[string]step.Results{"bars": results}}))(t)
}

func TestRefusalsSayWhatIsNeeded(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 7, synthetic.Trend{})
	newYork := regimetest.Must(s.Session.Location())(t)
	var everyFifth []int
	for i := 0; i < s.Len(); i += 5 {
		everyFifth = append(everyFifth, i)
	}
	still := s.Bars
	still.Volume = s.Close
	for want, files := range map[string][]step.File{
		"--tz 'America/New_York' fits":       regimetest.File(t, s.Bars, newYork),
		"on no usual clock":                  regimetest.File(t, still, time.UTC),
		"needs 50 hours to fit on and 20 to": regimetest.File(t, s.Slice(0, 2000), time.UTC),
		"5 minutes":                          regimetest.File(t, s.Pick(everyFifth), time.UTC),
		"either from inputs or":              nil,
	} {
		if err := Run(jobOn(t, small(s.Rules), files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func TestAGivenZoneIsCheckedUnlessTrusted(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 7, synthetic.Trend{})
	params, files := small(s.Rules), regimetest.File(t, s.Bars, time.UTC)
	params.TZ = "UTC+1"
	_, secondErr := readSecond(files, params.Options, s.Rules)
	for _, err := range []error{Run(jobOn(t, params, files)), secondErr} {
		if err == nil || !strings.Contains(err.Error(), `"UTC+1", but fits "UTC"`) {
			t.Errorf("error = %v", err)
		}
	}
	params.TrustTZ = true
	if got, want := load(t, params, files).Time[0], s.Time[s.Index(int64(s.FitFrom)+3600)]-3600; got != want {
		t.Errorf("the first bar is at %d, want %d", got, want)
	}
}

func TestThreeVendorsLayoutsGiveOneSeries(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 7, synthetic.Trend{})
	save := func(stamp func(bar int) string, separator string) []step.File {
		saved := regimetest.Run(t, func(job *step.Job) error {
			return job.Write("bars", func(w io.Writer) error {
				for i := range s.Len() {
					numbers := fmt.Sprint(s.Open[i], s.High[i], s.Low[i], s.Close[i], s.Volume[i])
					fmt.Fprint(w, stamp(i), separator, strings.ReplaceAll(numbers, " ", separator), "\r\n")
				}
				return nil
			})
		}, &step.Job{Out: t.TempDir()})
		return []step.File{{Name: "external/data/export.txt", Path: saved["bars"]}}
	}
	broker := small(s.Rules)
	broker.TZ = "New York+7"
	for layout, read := range map[string]*series.Series{
		"plain":       load(t, small(s.Rules), regimetest.File(t, s.Bars, time.UTC)),
		"MetaTrader":  load(t, broker, save(func(i int) string { return s.Local(i).Add(7 * time.Hour).Format("2006.01.02,15:04") }, ",")),
		"NinjaTrader": load(t, small(s.Rules), save(func(i int) string { return s.Local(i).UTC().Add(time.Minute).Format("20060102 150405") }, ";")),
	} {
		if !reflect.DeepEqual(read.Bars, s.Bars) {
			t.Errorf("the %s layout gives other bars", layout)
		}
	}
}

func TestASecondFeedIsReadOnTheClockThatFitsAndCutAtTheSeal(t *testing.T) {
	whole := regimetest.Market(t, 1, 14, 14, synthetic.Trend{})
	s := load(t, small(regimetest.Rules(14, 7)), regimetest.File(t, whole.Bars, time.UTC))
	job := regimetest.Job(t, SecondParams{}, regimetest.Needs(t, s))
	job.Inputs = regimetest.File(t, whole.Bars, regimetest.Must(s.Session.Location())(t))
	if second := regimetest.Must(series.Get[ohlc.Bars](regimetest.Run(t, Second, job), series.SecondFile))(t); !reflect.DeepEqual(second, s.Bars) {
		t.Errorf("the second feed's %d bars are not the first's %d", second.Len(), s.Len())
	}
}

func TestChoosePeriods(t *testing.T) {
	for span, want := range map[[2]string]string{
		{"2018-06-01", "2021-02-01"}: "2018-06-01 2020-01-01 2021-01-01",
		{"2024-01-01", "2024-04-09"}: "2024-01-01 2024-03-06 2024-03-26",
		{"2018-12-30", "2020-01-02"}: "2018-12-30 2019-08-26 2019-11-08", // three years, but two days to fit on
	} {
		var first, last series.Date
		if first.UnmarshalText([]byte(span[0])) != nil || last.UnmarshalText([]byte(span[1])) != nil {
			t.Fatal(span)
		}
		var bars ohlc.Bars
		for day := first; day <= last; day += series.Day {
			bars.Time = append(bars.Time, int64(day)+600, int64(day)+660)
		}
		var p Params
		if err := p.ChoosePeriods(bars); err != nil || fmt.Sprint(p.FitFrom, p.ScoreFrom, p.SealedFrom) != want {
			t.Errorf("%v: periods from %v, %v and %v, want %s: %v", span, p.FitFrom, p.ScoreFrom, p.SealedFrom, want, err)
		}
	}
}

// The counts are those of an independent run in Python.
func TestCountsOnRealBars(t *testing.T) {
	var files []step.File
	for year := 2018; year <= 2024; year++ {
		name := fmt.Sprintf("data/bars/nq-databento/%d.csv.gz", year)
		files = append(files, step.File{Name: name, Path: fixture.Shared(t, name)})
	}
	feed, params := regimetest.Must(Read(files, market.Options{}))(t), small(regimetest.Rules(1, 1))
	if err := params.ChoosePeriods(feed.Bars); err != nil {
		t.Fatal(err)
	}
	s, _, err := params.Divide(feed)
	if err != nil {
		t.Fatal(err)
	}
	got := [3]int{s.Len(), len(s.Windows(series.Cut{}, series.Fit)) + s.CountWindows(series.Cut{}, series.Score), len(s.Hours(series.Cut{}))}
	if want := [3]int{2_108_942, 2_017_340, 34_435}; got != want {
		t.Errorf("bars, windows and hours = %v, want %v", got, want)
	}
}
