package market

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/step"
)

const tickHeader = "time,price,size,symbol\n"

// trades returns random rows in time order, in whole seconds and with many ties.
func trades(seed uint64, n int, symbols ...string) []string {
	rng := rand.New(rand.NewPCG(seed, 0))
	rows, unix := make([]string, n), 1704153600
	for i := range rows {
		unix += rng.IntN(4) / 3
		rows[i] = fmt.Sprintf("%d,%d,%d,%s\n", unix, 100+rng.IntN(3), 1+rng.IntN(2), symbols[rng.IntN(len(symbols))])
	}
	return rows
}

func streamed(t *testing.T, options Options, texts ...string) (map[string]Ticks, *Report) {
	t.Helper()
	all := map[string]Ticks{}
	report, err := StreamTicks(saved(t, texts...), options, func(run Ticks) error {
		so := all[run.Symbol]
		all[run.Symbol] = Ticks{run.Symbol, append(so.Time, run.Time...), append(so.Price, run.Price...), append(so.Size, run.Size...)}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all, report
}

func tickFile(rows []string) string { return tickHeader + strings.Join(rows, "") }

func TestTickLayouts(t *testing.T) {
	times := []int64{1704153600_250_000_000, 1704153601_000_000_000}
	traded, quoted := Ticks{"a", times, []float64{100.5, 101}, []float64{2, 3}}, Ticks{"a", times, []float64{100.5, 101}, []float64{0, 0}}
	for name, c := range map[string]struct {
		text string
		want Ticks
	}{
		"Binance":     {"3344556677,100.5,2,201,1704153600250,True,True\n3344556678,101,3,303,1704153601000,False,True\n", traded},
		"Kraken":      {"1704153600.25,100.5,2\n1704153601,101,-3\n", traded},
		"NinjaTrader": {"20240102 000000 2500000;100.5;100.25;100.5;2\n20240102 000001 0000000;101;101;101.25;3\n", traded},
		"four sides":  {"20240102,00:00:00.250,101,100,1,3\n20240102,00:00:01.000,101.5,100.5,3,3\n", traded},
		"MetaTrader 5 quotes": {"<DATE>\t<TIME>\t<BID>\t<ASK>\t<LAST>\t<VOLUME>\t<FLAGS>\n2024.01.02\t00:00:00.100\t100.000\t\t\t\t2\n" +
			"2024.01.02\t00:00:00.250\t\t101.000\t\t\t4\n2024.01.02\t00:00:01.000\t101.000\t\t\t\t2\n", quoted},
		"MetaTrader 5 trades": {"<DATE>\t<TIME>\t<BID>\t<ASK>\t<LAST>\t<VOLUME>\t<FLAGS>\n2024.01.02\t00:00:00.100\t100\t101\t\t\t6\n" +
			"2024.01.02\t00:00:00.250\t\t\t100.5\t2\t56\n2024.01.02\t00:00:01.000\t\t\t101\t3\t88\n", traded},
		"slightly out of order": {"Date;Last;Qty\n2024-01-02 00:00:01;101;3\n2024-01-02 00:00:00,25;100,5;2\n", traded},
	} {
		got, _ := streamed(t, Options{}, c.text)
		equal(t, name, got["a"], c.want)
	}
}

func TestTicksDoNotDependOnHowFilesAreCut(t *testing.T) {
	rows := trades(1, maxHeld+50_000, "A", "B")
	want, _ := streamed(t, Options{}, tickFile(rows))
	if a, b := want["A"], want["B"]; len(a.Time)+len(b.Time) != len(rows) || !slices.IsSorted(a.Time) || !slices.IsSorted(b.Time) {
		t.Fatal("the ticks are not all there, in order")
	}
	got, report := streamed(t, Options{}, tickFile(rows[100_000:]), tickFile(rows[:280_000]), tickFile(rows[500:900]))
	equal(t, "overlapping", got, want)
	equal(t, "duplicates", report.Duplicates, 180_400)
	slices.Reverse(rows)
	got, _ = streamed(t, Options{}, tickFile(rows))
	equal(t, "newest first", got, want)
}

func TestLateTicksArePutInOrderThroughoutALongFile(t *testing.T) {
	rows := make([]string, 2*maxHeld)
	for i := range rows {
		rows[i] = fmt.Sprintf("%d,%d,1,%c\n", 1704153600_000+i, 100+i%7, 'A'+i%2+2*(i/maxHeld))
	}
	want, _ := streamed(t, Options{}, tickFile(rows))
	for i := 10_000; i+50_000 < len(rows); i += 30_001 {
		rows[i], rows[i+50_000] = rows[i+50_000], rows[i]
	}
	got, _ := streamed(t, Options{}, tickFile(rows))
	equal(t, "ticks", got, want)
}

func TestFilesThatMeetAmongTies(t *testing.T) {
	first := tickHeader + "1704153600,5,1,A\n1704153601,6,1,A\n1704153601,7,1,A\n"
	for second, want := range map[string][]float64{
		"1704153601,8,1,A\n1704153601,7,1,A\n":                   {5, 6, 7, 8, 7},
		"1704153601,6,1,A\n1704153601,7,1,A\n1704153601,8,1,A\n": {5, 6, 7, 8},
	} {
		got, _ := streamed(t, Options{}, first, tickHeader+second)
		equal(t, second, got["A"].Price, want)
	}
}

func TestTicksThatDisagree(t *testing.T) {
	rows := trades(2, 300, "A")
	changed := slices.Clone(rows[100:])
	changed[50] = strings.Replace(changed[50], ",10", ",20", 1)
	_, err := Describe(saved(t, tickFile(rows[:200]), tickFile(changed)), Options{})
	wantError(t, err, "b.csv:52: ", "conflicts with an earlier file")

	files := saved(t, "time,price\n1704153600,5\n1704153609,6\n", "time,price\n1704153601,70\n1704153608,80\n")
	_, _, err = ReadMinutes(files, Options{})
	wantError(t, err, "b.csv:2: ", "another instrument")
	bars, _ := minutes(t, files, Options{Symbol: "b"})
	equal(t, "closes of the chosen file", bars.Close, []float64{80})
	report, err := Describe(files, Options{})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "symbols", report.Symbols, []Symbol{{Name: "a", Rows: 2, OfFile: true}, {Name: "b", Rows: 2, OfFile: true}})
}

func TestTicksPastTheLimitsAreRefused(t *testing.T) {
	const header, first, tie, last = "time,price\n", "1704153600,5\n", "1704153601,5\n", "1704153602,6\n"
	_, err := Describe(saved(t, header+first+strings.Repeat(tie, 2*maxHeld)+first), Options{})
	wantError(t, err, "rows out of time order")
	_, err = Describe(saved(t, header+first+strings.Repeat(tie, maxOverlap+maxHeld)+last+"1704153603,7\n", header+first+last), Options{})
	wantError(t, err, "b.csv:3: it overlaps an earlier file by more than the limit")
}

func TestExportedSymbolsAreNoFormulas(t *testing.T) {
	files := saved(t, tickHeader+"1704153600,5,1,=A1\n1704153600,6,1,B\n")
	var clean bytes.Buffer
	report, err := Describe(files, Options{})
	if err == nil {
		err = Export(&clean, files, Options{}, report)
	}
	equal(t, fmt.Sprint(err), clean.String(), tickHeader+"2024-01-02T00:00:00Z,5,1,'=A1\n2024-01-02T00:00:00Z,6,1,B\n")
}

func savedBi5(t testing.TB, name string, data []byte) []step.File {
	path := filepath.Join(t.TempDir(), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return []step.File{{Name: name, Path: path}}
}

func TestBi5Refusals(t *testing.T) {
	const hour = "/2019/01/04/00h_ticks.bi5"
	whole, err := os.ReadFile(sharedFiles(t, "data/formats/bi5/EURUSD", hour)[0].Path)
	if err != nil {
		t.Fatal(err)
	}
	for message, files := range map[string][]step.File{
		"truncated":      savedBi5(t, "EURUSD"+hour, whole[:5000]),
		"error page":     savedBi5(t, "EURUSD"+hour, []byte("<html>Service unavailable</html>")),
		"limit of 64 MB": savedBi5(t, "EURUSD"+hour, append([]byte{whole[0], 1, 0, 0, 4}, whole[5:]...)), // its dictionary
		"`divisor`":      savedBi5(t, "COCOA"+hour, whole),
		"path must end":  savedBi5(t, "00h_ticks.bi5", whole),
	} {
		_, err := Describe(files, Options{})
		wantError(t, err, message)
	}
}
