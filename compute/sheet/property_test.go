package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The fast paths for numbers must agree with strconv to the bit.
func checkNumber(t *testing.T, cell string) {
	if strings.ContainsAny(cell, "\"\n") {
		return
	}
	want, wantErr := strconv.ParseFloat(cell, 64)
	for _, mark := range []Decimal{Point, Comma} {
		var b Block
		b.split([]byte("1234.5,78;"+strings.Replace(cell, ".", string(rune(mark)), 1)+"\n"), ';', 1)
		got, failed := []float64{0}, false
		b.Numbers(got, 1, mark, func(int, error) { failed = true })
		slow, err := mark.plain(trim(string(b.Cell(0, 1))))
		if wantErr == nil && strings.Trim(cell, "0123456789.-e") == "" && (failed || got[0] != want) {
			t.Errorf("%q with %c is %v, want %v", cell, mark, got[0], want)
		} else if x, _ := strconv.ParseFloat(slow, 64); err == nil && (failed || got[0] != x) {
			t.Errorf("%q with %c is %v, but is spelled %q", cell, mark, got[0], slow)
		} else if err != nil && !failed && !math.IsNaN(got[0]) {
			t.Errorf("%q with %c is %v, but %v", cell, mark, got[0], err)
		}
	}
}

func TestNumbersAreExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 20_000 {
		checkNumber(t, strconv.FormatFloat(rng.NormFloat64()*math.Pow10(rng.IntN(20)-6), "ffe"[rng.IntN(3)], rng.IntN(14)-1, 64))
		noise := make([]byte, 1+rng.IntN(9))
		for i := range noise {
			noise[i] = "0123456789..,-/: \xff"[rng.IntN(18)]
		}
		checkNumber(t, string(noise))
	}
}

func TestBoundariesAgreeWithThePortableOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	for range 1000 {
		text, alphabet := make([]byte, stride*rng.IntN(4)), "\n,\v-\x8a\xac\x00"[:1+rng.IntN(7)]
		for i := range text {
			text[i] = alphabet[rng.IntN(len(alphabet))]
		}
		found := func(find func([]uint32, []uint32, []byte, byte, uint32) (int, int)) string {
			starts, rowEnds := make([]uint32, len(text)+stride), make([]uint32, len(text)+stride)
			cells, rows := find(starts, rowEnds, text, ',', 640)
			return fmt.Sprint(starts[:cells], rowEnds[:rows])
		}
		if got, want := found(boundaries), found(portableBoundaries); got != want {
			t.Fatalf("the boundaries of %q are %s, want %s", text, got, want)
		}
	}
}

func TestNumbersAgreeWithThePortableOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	for range 5000 {
		words := make([]uint64, rng.IntN(10))
		for i := range words {
			for range rng.IntN(9) {
				words[i] = words[i]>>8 | uint64("0123456789012345678901234567890...:/\xb0"[rng.IntN(37)]^'0')<<56
			}
		}
		got, want := make([]float64, len(words)), make([]float64, len(words))
		if numbers(got, words, '.'^'0') != portableNumbers(want, words, '.'^'0') || slices.Compare(got, want) != 0 {
			t.Fatalf("%x gives %v, want %v", words, got, want)
		}
	}
}

func FuzzNumber(f *testing.F) {
	for _, cell := range []string{"17018.75", "-1e-7", "(1,234.5)", ".", "9007199254740993"} {
		f.Add(cell)
	}
	f.Fuzz(checkNumber)
}

func TestTimesReadBackInEverySpelling(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for _, layout := range []string{time.RFC3339Nano, time.DateTime, time.DateTime + ".000", time.DateTime + ".999999999", time.DateOnly, time.RFC1123Z, "2006.01.02 15:04", "02.01.2006 15:04:05.000 GMT-0700",
		"2/1/2006 3:04:05 PM", "02-Jan-06 15:04", "January 2, 2006 3:04pm", "20060102 150405", "20060102T150405Z0700", "200601021504", "20060102150405",
		"20060102-15:04:05.000", "2006-01-02 15:04:05-07", "2006年1月2日 15:04"} {
		parser, at := TimeParser{order: dayFirst}, time.Date(1999, 1, 1, 0, 0, 0, 0, time.FixedZone("", -5*3600))
		for range 500 {
			at = at.Add(time.Duration(rng.Int64N(1 << rng.IntN(52))))
			cell := at.Format(layout)
			want, _ := time.Parse(layout, cell)
			if got, err := parser.Instant([]byte(cell)); err != nil || !time.Unix(got.Seconds-int64(got.Offset), int64(got.Nanos)).Equal(want) {
				t.Fatalf("%q is %+v (%v), want %v", cell, got, err, want)
			}
		}
	}
}

func TestCountedTimes(t *testing.T) {
	for _, cell := range []string{"1704187800.25", "1704187800250", "1704187800250000", "1704187800250000000", "45293.3958362269"} {
		var parser TimeParser
		if got, err := parser.Instant([]byte(cell)); err != nil || got.Seconds != 1704187800 || got.Nanos != 250e6 {
			t.Errorf("%q is %+v (%v)", cell, got, err)
		}
	}
}

func TestSameDayAgreesWithParse(t *testing.T) {
	rng, fast := rand.New(rand.NewPCG(6, 0)), 0
	for range 20_000 {
		cell := []byte("2024-01-02 19:30:15.123456789"[:18+rng.IntN(12)])
		cell[rng.IntN(len(cell))] = "0123456789.:/ Z"[rng.IntN(15)]
		var b Block
		b.split(fmt.Appendf(nil, "x,%s\n", cell), ',', 1)
		var used, fresh TimeParser
		_, err := used.Parse([]byte("2024-01-02 00:00:00"))
		must(t, err)
		if got := []int64{0}; used.SameDay(got, &b, 0, 1) == 1 {
			parsed, err := fresh.Parse(cell)
			if want, _ := parsed.UnixNano(); err != nil || parsed.Zone != NoZone || got[0] != want {
				t.Fatalf("%q is %d, want %+v (%v)", cell, got[0], parsed, err)
			}
			fast++
		}
	}
	if fast < 1000 {
		t.Errorf("only %d times took the fast way", fast)
	}
}

// What a parser remembers of one cell must not change how it reads the next.
func FuzzTime(f *testing.F) {
	f.Add("2024-01-02 09:30:00", "2024-01-02 9:31 PM")
	f.Add("2024-01-1", "2024-01-12:30")
	f.Add("20240102 093000", "20240102 093000250")
	f.Fuzz(func(t *testing.T, first, second string) {
		var used, fresh TimeParser
		_, _ = used.Instant([]byte(first))
		got, _ := used.Instant([]byte(second))
		if want, err := fresh.Instant([]byte(second)); err == nil && got != want {
			t.Errorf("%q after %q is %+v, want %+v", second, first, got, want)
		}
	})
}

// Files of several blocks, with quotes and line ends in their cells, scan as package csv wrote them.
func TestScanReadsWhatWasWritten(t *testing.T) {
	for seed, separator := range ",;\t" {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		var want [][]string
		var wantLines []int
		for line := 2; len(want) < 40_000; {
			note := []string{"", "plain", "a,b;c\td", `say "so"`, "two\nlines\n"}[rng.IntN(2+3*(len(want)/20_000))]
			want, wantLines = append(want, []string{fmt.Sprint(rng.Int64()), note, "x"}), append(wantLines, line)
			line += 1 + strings.Count(note, "\n")
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = separator, seed == 1
		must(t, w.Write([]string{"n", "note", "x"}), w.WriteAll(want))
		parts, err := Parts("t.csv", section([]byte(text.String())), Options{})
		must(t, err)
		r, err := Open(parts[0], Options{})
		must(t, err)

		var got [][]string
		var lines []int
		must(t, Scan(r, func(state **Block, b *Block) { *state = b }, func(state **Block) error {
			for b, row := *state, 0; row < b.Len(); row++ {
				got, lines = append(got, []string{string(b.Cell(row, 0)), string(b.Cell(row, 1)), string(b.Cell(row, 2))}), append(lines, b.Line(row))
			}
			return nil
		}))
		if !slices.EqualFunc(got, want, slices.Equal) || !slices.Equal(lines, wantLines) {
			t.Errorf("with %q, the %d rows read are not the %d written", separator, len(got), len(want))
		}
	}
}

// Whatever is accepted must be a table that can be frozen.
func FuzzRead(f *testing.F) {
	for _, data := range []string{header + body, "Title\n\na;b\n(m);(s)\n1,5;03/14/20\nTotal;\n", "\"a\"\"\",b\r\"1\n\",2", gzipped(f, body), zipped(f, "a.csv", body), parquetOf(f)} {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, _, err := Read("t.csv", data, Settings{}); err == nil {
			spelled(t, got)
		}
	})
}

func TestJumblesAreTablesOrErrors(t *testing.T) {
	pieces := []string{",", ",", ";", "\t", "\n", "\n", "\r", `"`, " ", "a", "Total", "# ", "(m)", "-", "1", "2019", "1.234", "03/04/20", "2020-01-02", " 9:30", "```", "\x00", "\xe9"}
	rng := rand.New(rand.NewPCG(5, 0))
	for range 1500 {
		var text strings.Builder
		for range rng.IntN(40) {
			text.WriteString(pieces[rng.IntN(len(pieces)-rng.IntN(3))])
		}
		got, _, err := Read("t.csv", []byte(text.String()), Settings{})
		if err == nil {
			spelled(t, got)
		} else if _, placed := errors.AsType[*Error](err); !placed {
			t.Fatalf("%q gives %v, which names no file", text.String(), err)
		}
	}
}
