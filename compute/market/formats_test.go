package market

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/step"
)

type expectedRow struct {
	Time                                    string
	Open, High, Low, Close, Price, Bid, Ask float64
	Volume, Size                            *float64
	BidVolume                               float64 `json:"bid_volume"`
	AskVolume                               float64 `json:"ask_volume"`
}

// instant reads a time of expected.json, which is spelled as in its file.
func (e expectedRow) instant(t *testing.T) time.Time {
	if n, err := strconv.ParseInt(e.Time, 10, 64); err == nil {
		return time.Unix(0, n*map[int]int64{10: 1e9, 13: 1e6, 16: 1e3}[len(e.Time)])
	}
	text := e.Time
	if len(text) == len("20200101 170000065") {
		text = text[:15] + "." + text[15:]
	}
	for _, layout := range []string{"2006.01.02", "2006.01.02 15:04", "2006.01.02 15:04:05", time.DateTime, time.RFC3339, "2006-01-02T15:04:05",
		"2006-01-02 15:04:05Z07:00", "02.01.2006 15:04:05", "02.01.2006 15:04:05 GMT-0700", "20060102 150405"} {
		if at, err := time.Parse(layout, text); err == nil {
			return at
		}
	}
	t.Fatalf("no layout reads %q", text)
	return time.Time{}
}

func (e expectedRow) check(t *testing.T, got Record, kind string, shift time.Duration) {
	t.Helper()
	if want := e.instant(t).Add(shift); !got.Time.Equal(want) {
		t.Errorf("time = %v, want %v", got.Time, want.UTC())
	}
	near := func(what string, got *float64, want, tolerance float64) {
		if got == nil {
			t.Fatalf("there is no %s", what)
		}
		fixture.Near(t, what, *got/max(want, 1e-9), want/max(want, 1e-9), tolerance)
	}
	switch kind {
	case "bars":
		near("open", got.Open, e.Open, 0)
		near("high", got.High, e.High, 0)
		near("low", got.Low, e.Low, 0)
		near("close", got.Close, e.Close, 0)
		if e.Volume != nil {
			near("volume", got.Volume, *e.Volume, 1e-6)
		} else if got.Volume != nil {
			t.Errorf("volume = %v, want none", *got.Volume)
		}
	case "trades":
		near("price", got.Price, e.Price, 0)
		near("size", got.Size, *e.Size, 0)
	default:
		near("mid price", got.Price, (e.Bid+e.Ask)/2, 0)
		near("size", got.Size, (e.BidVolume+e.AskVolume)/2, 1e-6)
	}
}

func TestVendorSamples(t *testing.T) {
	dir := fixture.Shared(t, "data/formats")
	data, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var samples map[string]struct {
		Kind, Interval, Note string
		Zone                 string `json:"time_zone"`
		Rows                 int
		First, Last          *expectedRow
		BySymbol             map[string]int `json:"rows_by_symbol"`
	}
	if err := json.Unmarshal(data, &samples); err != nil {
		t.Fatal(err)
	}
	for name, want := range samples {
		t.Run(name, func(t *testing.T) {
			// Only a .bi5 file's name may matter.
			file := step.File{Name: "sample" + strings.TrimSuffix(filepath.Ext(name), "csv"), Path: filepath.Join(dir, name)}
			got, err := Describe([]step.File{file}, Options{})
			if err != nil {
				t.Fatal(err)
			}
			interval := map[string]int64{"1m": 60, "15m": 900, "1h": 3600, "1d": secondsPerDay}[want.Interval]
			if got.Rows != want.Rows || got.Interval != interval || (got.Kind == KindBars) != (want.Kind == "bars") || got.Quotes != (want.Kind == "quotes") {
				t.Fatalf("want %d rows of %s %s, got\n%s", want.Rows, want.Interval, want.Kind, got)
			}
			if strings.Contains(want.Zone, "not stated") && !got.Zoneless || strings.Contains(want.Zone, "offset") && got.Zoneless {
				t.Errorf("zone is %q, want %q", got.Zone, want.Zone)
			}
			var shift time.Duration
			if strings.Contains(want.Note, "END") {
				shift = -time.Minute
			}
			if want.First != nil {
				want.First.check(t, got.First, want.Kind, shift)
				want.Last.check(t, got.Last, want.Kind, shift)
			}
			for _, symbol := range got.Symbols {
				if want.BySymbol != nil && symbol.Rows != want.BySymbol[symbol.Name] {
					t.Errorf("%s has %d rows, want %d", symbol.Name, symbol.Rows, want.BySymbol[symbol.Name])
				}
			}
		})
	}
}

func sharedFiles(t testing.TB, dir, pattern string) []step.File {
	paths, err := filepath.Glob(filepath.Join(fixture.Shared(t, dir), pattern))
	if err != nil {
		t.Fatal(err)
	}
	files := make([]step.File, len(paths))
	for i, path := range paths {
		files[i] = step.File{Name: filepath.Base(path), Path: path}
	}
	return files
}

func TestDukascopyTicksMakeItsCandles(t *testing.T) {
	const day = "data/formats/bi5/EURUSD/2019/01/04"
	mid, _ := minutes(t, sharedFiles(t, day, "*h_ticks.bi5"), Options{})
	bid, _ := minutes(t, sharedFiles(t, day, "BID*"), Options{})
	equal(t, "times", mid.Time, bid.Time[:120])
	fixture.AllNear(t, "closes", mid.Close, bid.Close[:120], 1e-4)
}

func TestRealBarsFitTheirZone(t *testing.T) {
	bars, report := minutes(t, append(sharedFiles(t, "data/bars/nq-databento", "2019*"), sharedFiles(t, "data/bars/nq-databento", "rolls*")...), Options{})
	if bars.Len() != 349865 || len(report.Strays) != 1 || !report.Zoneless {
		t.Fatalf("got\n%s", report)
	}
	for _, volume := range [][]float64{bars.Volume, nil} {
		for _, name := range []string{"UTC", "New York+7", "America/New_York", "America/Chicago", "Europe/London", "Europe/Athens", "UTC-5", "UTC+8"} {
			written := *bars
			written.Time, written.Volume = onClock(t, name, bars.Time), volume
			if got, ok := SuggestZone(written.Bars, findPlace("New York"), 9*time.Hour+30*time.Minute); got != name || !ok {
				t.Errorf("bars written in %s, with volume %t, suggest %q", name, volume != nil, got)
			}
		}
	}
}

func TestRealBarsContradictAWrongZone(t *testing.T) {
	bars, _ := minutes(t, sharedFiles(t, "data/bars/nq-databento", "2022*"), Options{})
	clocks := []string{"UTC", "New York+7", "Europe/Athens", "America/New_York", "UTC-5", "HistData"}
	for _, written := range clocks {
		shown := onClock(t, written, bars.Time)
		for _, given := range clocks {
			z, _ := parseZone(given)
			read := bars.Bars
			read.Time, read.Volume = make([]int64, len(shown)), nil
			c := clock{zone: z}
			for i, wall := range shown {
				utc, ok := c.toUTC(wall*second, func() bool { return false })
				if read.Time[i] = utc / second; !ok {
					read.Time[i] = read.Time[i-1]
				}
			}
			got, found := (&Report{given: z}).BetterZone(read, findPlace("New York"), 570*time.Minute)
			if found != (given != written) || found && got != written {
				t.Errorf("bars written in %s and given as %s suggest %q", written, given, got)
			}
		}
	}
}
