package market

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ulikunitz/xz/lzma"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/step"
)

// bi5Path matches the end of a Dukascopy file's path, which alone says what it covers. Months count from 00.
var bi5Path = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:([^/]+)/)?(\d{4})/(0\d|1[01])/([0-3]\d)/(?:([0-2]\d)h_ticks|(BID|ASK)_candles_min_1)\.bi5$`)
})

const tickBytes, candleBytes = 20, 24

// openBi5 plans the reading of an hour of Dukascopy's ticks or a day of its minute candles.
func (r *reading) openBi5(file step.File) (*source, error) {
	fail := func(err error) error { return &sheet.Error{File: file.Name, Err: err} }
	path, err := filepath.Abs(file.Path)
	if err != nil {
		return nil, fail(err)
	}
	match := bi5Path().FindStringSubmatch(filepath.ToSlash(path))
	if match == nil {
		return nil, fail(errors.New("a .bi5 file does not hold its date, so its path must end as on Dukascopy's server: " +
			"SYMBOL/YYYY/MM/DD/HHh_ticks.bi5 or SYMBOL/YYYY/MM/DD/BID_candles_min_1.bi5"))
	}
	number := func(group int) int { n, _ := strconv.Atoi(match[group]); return n }
	symbol, start := match[1], time.Date(number(2), time.Month(number(3)+1), number(4), number(5), 0, 0, 0, time.UTC).UnixNano()
	wanted := r.options.Symbol == "" || strings.EqualFold(r.options.Symbol, symbol)
	p := &plan{kind: KindTicks, quotes: true, divisor: cmp.Or(r.options.Divisor, dukascopyDivisor(symbol)), fields: []field{{name: "bid"}, {name: "size"}, {name: "ask"}}}
	if p.divisor == 0 && wanted {
		return nil, fail(fmt.Errorf("a .bi5 file holds its prices as whole numbers, and the divisor of %q is not known: set %s, such as to 1000",
			symbol, r.options.Setting("divisor")))
	}
	s := &source{name: file.Name, sized: true, symbols: []string{symbol}, start: start, zoneNote: "UTC, as Dukascopy writes them"}
	decode := decodeTicks
	if match[6] != "" {
		p.kind, p.quotes, p.fields, decode = KindBars, false, make([]field, extrasAt+len(r.extras)), decodeCandles
		s.interval, s.rowsHint = minute, 24*60
	}
	s.kind, s.quotes, s.layout = p.kind, p.quotes, fmt.Sprintf("Dukascopy .bi5, prices divided by %v", p.divisor)
	s.unpackAhead = func() (stop func()) { return func() {} } // the files are small
	s.scan = func(use func(*batch) error) error {
		if !wanted {
			return nil
		}
		b := batch{symbols: s.symbols}
		packed, err := os.ReadFile(file.Path)
		if err != nil {
			return fail(errors.Unwrap(err))
		} else if err := decode(&b, packed, start, len(p.fields)); err != nil {
			return fail(err)
		}
		b.symbolOf = make([]int32, b.len())
		p.check(&b)
		return use(&b)
	}
	return s, nil
}

// dukascopyDivisor returns 0 for an instrument whose divisor is not known.
func dukascopyDivisor(symbol string) float64 {
	major := func(currency string) bool {
		return slices.Contains([]string{"USD", "EUR", "GBP", "CHF", "AUD", "NZD", "CAD"}, currency)
	}
	switch symbol = strings.ToUpper(symbol); {
	case symbol == "BTCUSD":
		return 10
	case symbol == "XAUUSD", strings.HasSuffix(symbol, "IDXUSD"):
		return 1e3
	case len(symbol) != 6 || !major(symbol[:3]):
	case symbol[3:] == "JPY":
		return 1e3
	case major(symbol[3:]):
		return 1e5
	}
	return 0
}

// unpackRecords sizes the batch for a file's records and returns them. An hour without ticks is an empty file.
func unpackRecords(b *batch, packed []byte, size, columns int) (records []byte, err error) {
	if len(packed) > 0 {
		const properties, mostDictionary = 0x5d, 64 << 20
		if len(packed) < lzma.HeaderLen || packed[0] != properties {
			return nil, errors.New("this is not LZMA data; a failed download may have saved an error page in its place")
		} else if binary.LittleEndian.Uint32(packed[1:]) > mostDictionary {
			return nil, fmt.Errorf("its LZMA dictionary is larger than the limit of %d MB", mostDictionary>>20)
		}
		in, err := lzma.NewReader(bytes.NewReader(packed))
		if err != nil {
			return nil, fmt.Errorf("%w (%w)", sheet.ErrDamaged, err)
		}
		if records, err = io.ReadAll(sheet.Unpacked(in, int64(len(packed)))); err != nil {
			return nil, err
		} else if len(records)%size != 0 {
			return nil, fmt.Errorf("%w: its last record is not whole", sheet.ErrDamaged)
		}
	}
	b.resize(len(records)/size, columns)
	for i := range b.line {
		b.line[i] = int32(i + 1)
	}
	return records, nil
}

func decodeTicks(b *batch, packed []byte, start int64, columns int) error {
	records, err := unpackRecords(b, packed, tickBytes, columns)
	for i := range b.time {
		r := record(records[i*tickBytes:])
		b.time[i] = start + int64(r.word(0))*int64(time.Millisecond)
		b.values[askAt][i], b.values[priceAt][i], b.values[sizeAt][i] = float64(r.word(1)), float64(r.word(2)), (r.volume(3)+r.volume(4))/2
	}
	return err
}

func decodeCandles(b *batch, packed []byte, start int64, columns int) error {
	records, err := unpackRecords(b, packed, candleBytes, columns)
	for i := range b.time {
		r := record(records[i*candleBytes:])
		b.time[i], b.values[volumeAt][i] = start+int64(r.word(0))*second, r.volume(5)
		for word, at := range []int{openAt, closeAt, lowAt, highAt} {
			b.values[at][i] = float64(r.word(1 + word))
		}
	}
	return err
}

type record []byte

func (r record) word(i int) uint32 { return binary.BigEndian.Uint32(r[4*i:]) }

// volume returns the decimal that a float32 stands for, as Dukascopy's CSV has it.
func (r record) volume(i int) float64 {
	x, _ := strconv.ParseFloat(strconv.FormatFloat(float64(math.Float32frombits(r.word(i))), 'g', -1, 32), 64)
	return x
}
