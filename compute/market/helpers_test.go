package market

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/step"
)

// saved writes each text to a file of its own: a.csv, b.csv and so on.
func saved(t testing.TB, texts ...string) []step.File {
	t.Helper()
	dir := t.TempDir()
	files := make([]step.File, len(texts))
	for i, text := range texts {
		name := fmt.Sprintf("%c.csv", 'a'+i)
		files[i] = step.File{Name: name, Path: filepath.Join(dir, name)}
		if err := os.WriteFile(files[i].Path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func minutes(t testing.TB, files []step.File, options Options) (*Instrument, *Report) {
	t.Helper()
	bars, report, err := ReadMinutes(files, options)
	if err != nil {
		t.Fatal(err)
	}
	return bars, report
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %.300s, want %.300s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

// walk returns random bars on a price step of a quarter, with a few minutes missing.
func walk(seed uint64, start string, n int) *Instrument {
	rng := rand.New(rand.NewPCG(seed, 0))
	at, _ := time.Parse(time.DateTime, start)
	var m minuteBars
	quarters := func(most int) float64 { return float64(rng.IntN(most)) / 4 }
	for unix, open := at.Unix(), 17000.0; m.Len() < n; unix += 60 {
		if closing := open + quarters(21) - 2.5; rng.IntN(50) > 0 {
			m.add(unix, open, max(open, closing)+quarters(5), min(open, closing)-quarters(5), closing, float64(1+rng.IntN(3000)))
			open = closing
		}
	}
	return &m.Instrument
}

// onClock returns Unix times as a zone's clock shows them.
func onClock(t testing.TB, name string, times []int64) []int64 {
	z, err := parseZone(name)
	if err != nil {
		t.Fatal(err)
	}
	shown := make([]int64, len(times))
	for i, unix := range times {
		shown[i] = unix + z.offset(unix)
	}
	return shown
}

// layout is a way to save bars. Its row takes the time, open, high, low, close and volume.
type layout struct {
	header, row string
	time        string // a layout of package time, or the digits that follow Unix seconds after a plus sign
	zone        string
	late        int64 // seconds from a bar's start to its stamp
	options     Options
}

var plain = layout{header: "time,open,high,low,close,volume\n", row: "%s,%.2f,%.2f,%.2f,%.2f,%v\n", time: time.DateTime}

func (l layout) rows(t testing.TB, b *Instrument) []string {
	rows := make([]string, b.Len())
	times := make([]int64, b.Len())
	for i, start := range b.Time {
		times[i] = start + l.late
	}
	for i, shown := range onClock(t, l.zone, times) {
		stamp := time.Unix(times[i], 0).In(time.FixedZone("", int(shown-times[i]))).Format(l.time)
		if digits, unix := strings.CutPrefix(l.time, "+"); unix {
			stamp = fmt.Sprint(shown, digits)
		}
		rows[i] = fmt.Sprintf(l.row, stamp, b.Open[i], b.High[i], b.Low[i], b.Close[i], b.Volume[i])
	}
	return rows
}

func (l layout) join(rows []string) string { return l.header + strings.Join(rows, "") }
