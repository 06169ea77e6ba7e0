package market

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/sheet"
)

var layouts = map[string]layout{
	"plain":        plain,
	"MetaTrader 4": {row: "%s,%.2f,%.2f,%.2f,%.2f,%v\r\n", time: "2006.01.02,15:04", zone: "NY+7", options: Options{TZ: "New York+7"}},
	"MetaTrader 5": {header: "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\r\n",
		row: "%s\t%v\t%v\t%v\t%v\t%v\t0\t3\r\n", time: "2006.01.02\t15:04:05", zone: "Europe/Athens", options: Options{TZ: "Athens"}},
	"MetaTrader 5 rates": {header: "time,open,high,low,close,tick_volume\n", row: plain.row, time: "+", zone: "UTC+2", options: Options{TZ: "+02:00"}},
	"NinjaTrader":        {row: "%s;%v;%v;%v;%v;%v\r\n", time: "20060102 150405", late: 60},
	"TradeStation": {header: `"Date","Time","Open","High","Low","Close","Up","Down"` + "\n", row: "%s,%v,%v,%v,%v,0,%v\n",
		time: "01/02/2006,15:04", late: 60, zone: "Chicago", options: Options{TZ: "America/Chicago", Options: sheet.Options{Dates: "mdy"}}},
	"Dukascopy":       {header: "Local time,Open,High,Low,Close,Volume\n", row: plain.row, time: "02.01.2006 15:04:05.000 GMT-0700", zone: "New York", options: Options{TZ: "Tokyo"}},
	"header zone":     {header: "Time (UTC+02:00),Open,High,Low,Close,Volume\n", row: plain.row, time: "2006.01.02 15:04:05", zone: "UTC+2"},
	"Binance":         {row: "%s,%.8f,%.8f,%.8f,%.8f,%.8f,0,1.5,7,0,0,0\n", time: "+000000"},
	"close time":      {header: "close_time,o,h,l,c,v\n", row: plain.row, time: "+999", late: 59},
	"Finam":           {header: "<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>\n", row: "1," + plain.row, time: "20060102,150405"},
	"with an average": {row: "%s,%v,%v,%v,%v,%[5]v,%v\n", time: "+"},
	"compact":         {row: plain.row, time: "20060102,1504"},
	"pandas":          {header: ",Close_NQ,High_NQ,Low_NQ,Open_NQ,Volume_NQ\n", row: "%[1]s,%[5]v,%[3]v,%[4]v,%[2]v,%[6]v\n", time: time.RFC3339, zone: "Kolkata"},
	"in German":       {header: "Kurse\n\nDatum;Eröffnung;Hoch;Tief;Schluss;Umsatz\n", row: "%s;%v;%v;%v;%v;%v\n", time: "02.01.06 15:04"},
	"twelve hours":    {header: "Date,Open,High,Low,Last,Volume,Note\n", row: `"%s",%v,%v,%v,%v,%v` + "\n", time: "Jan 2, 2006 3:04 PM"},
	"dash before PM":  {header: plain.header, row: plain.row, time: "2006-01-02 03:04-PM"},
	"named roles": {row: "%[6]v|%[5]v|%[1]s|%[2]v|%[4]v|%[3]v\n", time: "+000000000",
		options: Options{Columns: Columns{"volume": "1", "close": "2", "time": "3", "open": "4", "low": "5", "high": "6"}}},
}

// The spans take in both changes of the clocks, in Europe and in America.
func TestEveryLayoutGivesTheSameBars(t *testing.T) {
	for name, l := range layouts {
		t.Run(name, func(t *testing.T) {
			for seed, start := range []string{"2024-03-10 04:00:00", "2024-03-30 22:00:00", "2024-10-26 22:00:00", "2024-11-03 04:00:00"} {
				want := walk(uint64(seed), start, 400)
				rows := l.rows(t, want)
				got, _ := minutes(t, saved(t, l.join(rows)), l.options)
				equal(t, start, got, want)
				slices.Reverse(rows)
				got, _ = minutes(t, saved(t, l.join(rows)), l.options)
				equal(t, start+", newest first", got, want)
			}
		})
	}
}

func TestOverlappingAndShuffledFilesMerge(t *testing.T) {
	want := walk(1, "2024-01-02 00:00:00", 20_000)
	rows := plain.rows(t, want)
	middle := slices.Clone(rows[5_000:16_000])
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(middle), func(i, j int) { middle[i], middle[j] = middle[j], middle[i] })
	ninja := layouts["NinjaTrader"]
	got, report := minutes(t, saved(t, plain.join(rows[15_000:]), "# Notes\n\n"+plain.header+"\nBought in May, for a song.\n", plain.join(middle), ninja.join(ninja.rows(t, want)[:6_000]), ""), Options{})
	equal(t, "bars", got, want)
	equal(t, "duplicates", report.Duplicates, 2_000)
	equal(t, "strays", []string{report.Strays[0].Name, report.Strays[1].Name}, []string{"b.csv", "e.csv"})
}

func TestDescribingBarsGivesTheReportOfReadingThem(t *testing.T) {
	rows := plain.rows(t, walk(6, "2024-01-02 00:00:00", 20_000))
	for name, texts := range map[string][]string{
		"in order":    {plain.join(rows[12_000:]), plain.join(rows[:11_000])},
		"overlapping": {plain.join(rows[10_999:]), plain.join(rows[:11_000])},
	} {
		files := saved(t, texts...)
		_, want := minutes(t, files, Options{})
		got, err := Describe(files, Options{})
		if err != nil {
			t.Fatal(err)
		}
		equal(t, name, got, want)
	}
}

func TestDayAndMonthAreSettledPastTheSample(t *testing.T) {
	l := layout{header: plain.header, row: plain.row, time: "02/01/2006 15:04"}
	want := walk(1, "2024-02-01 00:00:00", 18_000)
	rows := l.rows(t, want)
	got, _ := minutes(t, saved(t, l.join(rows)), Options{})
	equal(t, "bars", got, want)
	_, _, err := ReadMinutes(saved(t, l.join(rows[:9_000])), Options{DropBadRows: true})
	wantError(t, err, `a.csv:2: "01/02/2024" is ambiguous`, "`dates`")
}

func TestBadRowsAreErrorsOrCounted(t *testing.T) {
	want := walk(2, "2024-01-02 00:00:00", 9_000)
	rows := plain.rows(t, want)
	for row, message := range map[string]string{
		"2024-02-01 00:00:00,0,1,0,1,1":     "the open 0 is impossible",
		"2024-02-01 00:00:00,5,4,6,5,1":     "the high 4 is below the low 6",
		"2024-02-01 00:00:00,5,6,4,60,1":    "far outside",
		"2024-02-01 00:00:00,5,inf,4,5,1":   "the high +Inf is impossible",
		"2024-02-01 00:00:00,5,6,4,,1":      "the close is missing",
		"2024-02-01 00:00:00,5,6,4,5,-2":    "the volume -2 is impossible",
		"2024-02-01 00:00:00,5,6,c. 4,5,1":  `the low "c. 4" is not a number`,
		"2024-02-30 00:00:00,5,6,4,5,1":     "is not a date",
		"2024-02-01 00:00:00Z,5,6,4,5,1":    "some times state an offset",
		"2424-02-01 00:00:00,5,6,4,5,1":     "outside the years",
		"1.70675E+12,5,6,4,5,1":             "has been rounded",
		"2024-02-01 00:00:00,5,6":           "cut short",
		"2024-02-01 00:00:00,5,5,6,4,5,1,2": "has 8 cells",
	} {
		files := saved(t, plain.join(slices.Insert(slices.Clone(rows), 8_000, row+"\n")))
		_, _, err := ReadMinutes(files, Options{})
		wantError(t, err, "a.csv:8002: ", message, "`drop_bad_rows`")
		got, report := minutes(t, files, Options{DropBadRows: true})
		equal(t, row, got, want)
		equal(t, row, report.Dropped, []Tally{{report.Dropped[0].Reason, 1, "a.csv:8002"}})
	}
}

func TestRefusals(t *testing.T) {
	const at = "2024-03-10 02:0"
	two := plain.header + at + "0,5,6,4,5,1\n" + at + "1,5,6,4,5,1\n"
	hourly := plain.header + "2024-01-01 01:00,5,6,4,5,1\n2024-01-01 02:00,5,6,4,5,1\n"
	symbols := "time,open,high,low,close,symbol\n" + at + "0,5,6,4,5,A\n" + at + "0,5,6,4,5,B\n"
	for _, c := range []struct {
		files   []string
		options Options
		message string
	}{
		{[]string{two, plain.header + at + "1,5,7,4,5,1\n"}, Options{}, "b.csv:2: this bar of 2024-03-10 02:01:00 conflicts with a duplicate of other values at a.csv:3"},
		{[]string{two}, Options{TZ: "New York"}, "a.csv:2: there was no 2024-03-10 02:00:00 in New York"},
		{[]string{two}, Options{TZ: "Mars"}, `"Mars" is no time zone`},
		{[]string{two}, Options{TZ: "Local"}, "no time zone"},
		{[]string{two}, Options{Stamp: "middle"}, "start or end"},
		{[]string{two}, Options{Columns: Columns{"closing": "5"}}, `no role "closing"`},
		{[]string{two}, Options{Columns: Columns{"close": "Last"}}, `gives "Last" as the close`},
		{[]string{hourly}, Options{}, "bars of 1 hour, but one-minute bars are needed"},
		{[]string{plain.header + at + "0:00.0,5,6,4,5,1\n" + at + "0:00.5,5,6,4,5,1\n"}, Options{}, "shorter than the limit of a second"},
		{[]string{two, "time,price\n" + at + "0,5\n"}, Options{}, "one kind"},
		{[]string{two, "time,open,high,close\n" + at + "0,5,6,5\n"}, Options{}, "b.csv: no column was found for the low"},
		{[]string{"name,age\nAda,36\n"}, Options{}, "`columns`"},
		{[]string{symbols}, Options{}, "choose one with `symbol`: A (1), B (1)"},
		{[]string{symbols}, Options{Symbol: "C"}, `the files start with "A", "B"`},
		{[]string{"time;open;high;low;close\n" + at + "0;148.855;148.861;148.851;148.858\n"}, Options{}, `a.csv:2: the open "148.855" is ambiguous: set ` + "`decimal`"},
	} {
		_, _, err := ReadMinutes(saved(t, c.files...), c.options)
		wantError(t, err, c.message)
	}
}

func TestOddRowsAreKeptOrLeftOutAndCounted(t *testing.T) {
	bars, report := minutes(t, saved(t, plain.header+`2024-01-02 00:00,500,600,400,601,1
2024-01-02 00:01,null,null,null,null,null
`+plain.header+`2024-01-02 00:02,5,6,4,5,
2024-01-02 00:03,5,5,5,5,0
2024-01-02 00:04,5,6,4,5,2
Downloaded on a Tuesday
`), Options{})
	equal(t, "volumes", bars.Volume, []float64{1, 0, 2})
	for _, part := range []string{"1 row whose open or close contradicts the high and low, kept, first at a.csv:2", "1 row without prices",
		"1 row without a volume", "1 flat bar", "1, the longest of 1 minute until 2024-01-02 00:02:00"} {
		if !strings.Contains(report.String(), part) {
			t.Errorf("the report lacks %q:\n%s", part, report)
		}
	}
}

func TestMinutesFromFinerBarsAndTicks(t *testing.T) {
	want := &Instrument{Bars: ohlc.Bars{Time: []int64{1704153600, 1704153720}, Open: []float64{5, 7}, High: []float64{9, 7}, Low: []float64{3, 7}, Close: []float64{4, 7}, Volume: []float64{6, 1}}}
	for _, text := range []string{
		plain.header + "2024-01-02 00:00:00,5,9,5,8,2\n2024-01-02 00:00:30,8,8,3,4,4\n2024-01-02 00:02:30,7,7,7,7,1\n",
		"time,price,size\n2024-01-02 00:00:00,5,1\n2024-01-02 00:00:10,9,-2\n2024-01-02 00:00:59.999,3,2\n2024-01-02 00:00:59.999,4,1\n2024-01-02 00:02:00,7,1\n",
	} {
		got, _ := minutes(t, saved(t, text), Options{})
		equal(t, text, got, want)
	}
}

func TestBarsInAWorkbook(t *testing.T) {
	want, f := walk(5, "2024-01-02 23:50:00", 30), excelize.NewFile()
	err := f.SetSheetRow("Sheet1", "A1", &[]any{"Date", "Time", "Open", "High", "Low", "Close", "Volume"})
	for i, start := range want.Time {
		day, clock := time.Unix(start-start%secondsPerDay, 0).UTC(), time.Duration(start%secondsPerDay)*time.Second
		err = errors.Join(err, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &[]any{day, clock, want.Open[i], want.High[i], want.Low[i], want.Close[i], want.Volume[i]}))
	}
	var data strings.Builder
	if err := errors.Join(err, f.Write(&data)); err != nil {
		t.Fatal(err)
	}
	got, _ := minutes(t, saved(t, data.String()), Options{})
	equal(t, "bars", got, want)
}

func TestSeriesWithExtraColumns(t *testing.T) {
	const header = "time,open,high,low,close,High time,VWAP\n"
	all, _, err := ReadSeries(saved(t, header+"2024-01-02 00:00,5,6,4,5,0.25,5.5\n", header+"2024-01-02 00:00,7,8,6,7,0.5,7.5\n"), Options{}, "vwap", "trades", "high_time")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "symbols", []string{all[0].Symbol, all[1].Symbol}, []string{"a", "b"})
	equal(t, "extras", all[1].Extra, map[string][]float64{"vwap": {7.5}, "high_time": {0.5}})
}

func TestExportReadsBackTheSame(t *testing.T) {
	l, want := layouts["MetaTrader 4"], walk(3, "2024-11-03 04:00:00", 300)
	files := saved(t, l.join(l.rows(t, want)))
	var clean bytes.Buffer
	report, err := Describe(files, l.options)
	if err == nil {
		err = Export(&clean, files, l.options, report)
	}
	if err != nil {
		t.Fatal(err)
	}
	got, report := minutes(t, saved(t, clean.String()), Options{})
	equal(t, "bars", got, want)
	equal(t, "zoneless", report.Zoneless, false)
}

func TestColumnsInParameters(t *testing.T) {
	for _, text := range []string{`{"time": 1, "price": "3"}`, `"time=1, Price=3"`, `["time", "-", "price"]`} {
		var got Columns
		if err := json.Unmarshal([]byte(text), &got); err != nil {
			t.Fatal(err)
		}
		equal(t, text, got, Columns{"time": "1", "price": "3"})
	}
}

func TestNoZoneIsSuggestedWithoutAJump(t *testing.T) {
	if zone, ok := SuggestZone(walk(4, "2024-01-02 00:00:00", 30_000).Bars, findPlace("NY"), 570*time.Minute); ok {
		t.Errorf("got %q", zone)
	}
}
