package market

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// All the prices here are made up.

func describedAs(t *testing.T, name, text string, options Options) (*Report, error) {
	files := saved(t, text)
	files[0].Name = name
	return Describe(files, options)
}

func wantReport(t *testing.T, name, text string, options Options, parts ...string) {
	t.Helper()
	report, err := describedAs(t, name, text, options)
	if err != nil {
		t.Errorf("%.200s: %v", text, err)
		return
	}
	for _, part := range parts {
		if !strings.Contains(report.String(), part) {
			t.Errorf("the report lacks %q:\n%s", part, report)
		}
	}
}

func TestVolumes(t *testing.T) {
	const head, bar = "time,open,high,low,close,", "\n2024-01-02 00:00,10,11,9,10,"
	for text, want := range map[string]string{
		head + "Vol." + bar + "1.5M":                                        "volume 1500000\n",
		head + "Vol." + bar + "8.2 M":                                       "volume 8200000\n", // a product would be 8199999.999999999
		head + "Total Volume Traded" + bar + "31.94K":                       "volume 31940\n",
		"2024-01-02 00:00,10,11,9,10,2B\n2024-01-02 00:01,10,11,9,10,3B":    "volume 2000000000\n",
		"time;open;high;low;close;volume\n2024-01-02;10,5;11;9;10;1,25K":    "volume 1250\n",
		head + "Volume BTC,Volume USDT" + bar + "2.5,25":                    "volume 2.5\n",
		head + "Volume USD,Volume BTC" + bar + "25,2.5":                     "volume 2.5\n",
		head + "Volume_(Currency),Volume_(BTC)" + bar + "25,2.5":            "volume 2.5\n",
		head + "volumefrom,volumeto" + bar + "2.5,25":                       "volume 2.5\n",
		head + "Vol BTC" + bar + "2.5":                                      "volume 2.5\n",
		head + "Buy volume,Sell volume" + bar + "2,3":                       `any of "Buy volume", "Sell volume" may be the volume`,
		head + "volume,average,barCount" + bar + "-1.0,-1.0,-1":             "1 bar, without volume",
		"time,price,Amount USD,Amount BTC\n2024-01-02 00:00:01,10,25,2.5\n": "size 2.5\n",
	} {
		wantReport(t, "a.csv", text+"\n", Options{}, want)
	}
	_, err := Describe(saved(t, plain.header+"2024-01-02,10,11M,9,10,1\n"), Options{})
	wantError(t, err, `the high "11M" is not a number`)
}

func TestHoursWithoutMinutes(t *testing.T) {
	for _, format := range []string{"2006-01-02 03-PM", "Jan 2, 2006 3 PM", "2006/01/02 3pm", "20060102 03-PM"} {
		want := walk(1, "2024-01-02 00:00:00", 30)
		for i := range want.Time {
			want.Time[i] = 1704153600 + int64(i)*3600
		}
		l := layout{header: plain.header, row: `"%s",%v,%v,%v,%v,%v` + "\n", time: format}
		got, _, err := ReadSeries(saved(t, l.join(l.rows(t, want))), Options{})
		if err != nil {
			t.Fatal(format, err)
		}
		equal(t, format, got[0].Bars, want.Bars)
	}
}

// stepped returns bars that lie the given numbers of minutes apart.
func stepped(steps ...[]int) string {
	at := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	text := []string{plain.header}
	for _, step := range append(slices.Concat(steps...), 0) {
		text = append(text, at.Format(time.DateTime)+",10,11,9,10,5\n")
		at = at.Add(time.Duration(step) * time.Minute)
	}
	return strings.Join(text, "")
}

func TestAChangeOfIntervalIsNamed(t *testing.T) {
	every := func(minutes, n int) []int { return slices.Repeat([]int{minutes}, n) }
	wantReport(t, "a.csv", stepped(every(1440, 3000), every(60, 10)), Options{},
		"3011 bars of 1 day from 2020-01-01 00:00:00 and of 1 hour from 2028-03-19 00:00:00\n", "Gaps        none")
	weeks := slices.Repeat([]int{1440, 1440, 1440, 1440, 3 * 1440}, 8)
	wantReport(t, "a.csv", stepped(every(60, 24), weeks), Options{}, "and of 1 day from 2020-01-02 00:00:00\n", "Gaps        8,")

	coarserLater := saved(t, stepped(every(1, 3000), every(5, 30), every(1, 30)))
	_, _, err := ReadMinutes(coarserLater, Options{})
	wantError(t, err, "of 5 minutes from 2020-01-03 02:00:00, but one-minute bars are needed")
	_, err = Describe(coarserLater, Options{Stamp: "end"})
	wantError(t, err, "the interval changes")
}

func TestAThinMarketKeepsItsInterval(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, longest := range []int{2, 4, 12} {
		steps, gaps := make([]int, 5000), 0
		for i := range steps {
			if steps[i] = 1 + rng.IntN(longest); steps[i] > 1 {
				gaps++
			}
		}
		wantReport(t, "a.csv", stepped(steps), Options{}, "bars of 1 minute\n", fmt.Sprintf("Gaps        %d,", gaps))
	}
}

func TestHistDataAndNinjaTraderAreToldApart(t *testing.T) {
	const short = "20240102 090100;10.25;11;9;10;0\n20240102 090200;10;11;9;10.5;0\n"
	const padded = "20240102 090100;10.250000;11.000000;9.000000;10.000000;0\n20240102 090200;10.000000;11.000000;9.000000;10.500000;0\n"
	const moved, kept, advice = "First       2024-01-02 09:00:00", "First       2024-01-02 09:01:00", "`tz` HistData"
	wantReport(t, "^VIX.Last.txt", short, Options{}, "NinjaTrader", moved)
	wantReport(t, "export.txt", short, Options{}, "NinjaTrader", moved)
	wantReport(t, "^VIX.Last.txt", strings.ReplaceAll(short, ";0\n", ";\n"), Options{}, moved)
	wantReport(t, "a.txt", strings.ReplaceAll(short, ";0\n", ";7;AAPL\n"), Options{}, kept)
	wantReport(t, "a.txt", padded, Options{}, advice, kept)
	wantReport(t, "DAT_ASCII_X_M1_2024.csv", short, Options{}, advice, kept)
	wantReport(t, "a.csv", short, Options{Stamp: "end"}, moved)
	_, err := describedAs(t, "a.csv", short, Options{})
	wantError(t, err, "set `stamp` to start if it is HistData's")

	wantReport(t, "a.csv", "2024.01.02,09:01,1.104560,1.104570,1.104550,1.104560,0\n", Options{}, advice)
	wantReport(t, "a.csv", padded, Options{TZ: "UTC-5"}, advice)
}

func TestHistDatasClock(t *testing.T) {
	for written, want := range map[string]string{
		"20180115 120000": "2018-01-15 17", "20180315 120000": "2018-03-15 16", "20180716 120000": "2018-07-16 16", "20181231 230000": "2019-01-01 04",
		"20240315 120000": "2024-03-15 17", "20240715 120000": "2024-07-15 16", "20241030 120000": "2024-10-30 17",
	} {
		wantReport(t, "a.csv", written+";1.000000;1.000000;1.000000;1.000000;0\n", Options{TZ: "histdata"}, want+":00:00 UTC")
	}
}

func TestDatabento(t *testing.T) {
	const bars = "ts_event,rtype,instrument_id,open,high,low,close,volume\n1704153600000000000,33,7,"
	wantReport(t, "a.csv", bars+"100250000000,101000000000,99000000000,100100000000,5\n", Options{}, "open 100.25  high 101  low 99  close 100.1  volume 5")
	wantReport(t, "a.csv", bars+"18290,18291,18282,18283,5\n", Options{}, "open 18290 ")

	const book = "ts_recv,ts_event,rtype,instrument_id,action,side,price,size\n"
	event := func(second int, action, price string) string {
		return fmt.Sprintf("17041536%02d000000001,17041536%02[1]d000000000,160,7,%s,B,%s,3\n", second, action, price)
	}
	snapshot := event(9, "R", "9223372036854775807") + strings.Repeat(event(8, "A", "90000000000"), 2000)
	trades := event(10, "T", "100250000000") + event(10, "F", "100250000000") + event(10, "C", "100250000000") + event(11, "T", "101000000000")
	wantReport(t, "a.csv", book+snapshot+trades, Options{}, "2 ticks", "00:00:10 UTC  price 100.25  size 3", "2003 rows with an event of the order book")

	const sampled = "ts_recv,ts_event,rtype,instrument_id,side,price,size,bid_px_00,ask_px_00,bid_sz_00,ask_sz_00\n" +
		"1704153601000000000,18446744073709551615,195,7,N,9223372036854775807,0,100000000000,9223372036854775807,2,0\n" +
		"1704153602000000000,1704153601500000000,195,7,B,100000000000,1,100000000000,101000000000,2,4\n"
	wantReport(t, "a.csv", sampled, Options{}, "1 quote tick", "00:00:02 UTC  price 100.5  size 3")

	for _, other := range []string{"ts_event,price,quantity,stat_type\n1704153600000000000,5,1,3\n", "timestamp,is_snapshot,side,price,amount\n1704153600000,true,ask,5,1\n"} {
		_, err := Describe(saved(t, other), Options{})
		wantError(t, err, "no bars or ticks: it holds")
	}
}

func TestTradesLaidOutAsBars(t *testing.T) {
	const sierra = "Date, Time, Open, High, Low, Last, Volume, NumberOfTrades, BidVolume, AskVolume\n"
	const marked = sierra + "2024/1/2, 00:00:01, 0.00, 100.25, 100.00, 100.25, 2, 1, 0, 2\n2024/1/2, 00:00:02, -1.99900095e+37, 100.25, 100.00, 100.00, 3, 1, 3, 0\n"
	for _, text := range []string{
		marked,
		sierra + "2024/1/2, 00:00:01.000, 100.25, 100.25, 100.00, 100.25, 2, 1, 0, 2\n2024/1/2, 00:00:01.001, 100.00, 100.25, 100.00, 100.00, 3, 1, 3, 0\n",
		plain.header + "2024-01-02 00:00:01,100.25,100.25,100.25,100.25,2\n2024-01-02 00:00:01,100,100,100,100,3\n",
	} {
		wantReport(t, "a.csv", text, Options{}, "2 ticks", "price 100.25  size 2", "price 100  size 3")
	}
	wantReport(t, "a.csv", sierra+"2024/1/2, 00:01:00, 5, 5, 5, 5, 2, 1, 0, 2\n2024/1/2, 00:02:00, 6, 6, 6, 6, 2, 1, 0, 2\n", Options{}, "2 bars of 1 minute")
	_, err := Describe(saved(t, marked+"2024/1/2, 00:01:00, 100, 102, 99, 101, 30, 12, 10, 20\n"), Options{})
	wantError(t, err, "a.csv:4: the row is a bar among single trades")
}

func TestDroppingIsAdvisedOnlyWhereMostRowsStay(t *testing.T) {
	rows := plain.rows(t, walk(1, "2024-01-02 00:00:00", 6000))
	spoiled := func(from, to int) string {
		changed := slices.Clone(rows)
		for i := from; i < to; i++ {
			changed[i] = strings.Replace(changed[i], ",", ",-", 1)
		}
		return plain.join(changed)
	}
	other := plain.join(plain.rows(t, walk(2, "2024-01-02 00:00:00", 6000)))
	for i, c := range []struct {
		files   []string
		advised bool
	}{{[]string{spoiled(0, 2500)}, true}, {[]string{spoiled(2500, 6000)}, false}, {[]string{spoiled(0, 0), other}, false}} {
		_, err := Describe(saved(t, c.files...), Options{})
		if err == nil || strings.Contains(err.Error(), "drop_bad_rows") != c.advised {
			t.Errorf("case %d: %v", i, err)
		}
	}
}
