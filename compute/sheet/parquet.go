package sheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"github.com/reprint-reports/reprint/compute/table"
)

// parquetPart gives a Parquet file as typed columns, or streams it as CSV.
func parquetPart(name string, saved *io.SectionReader) Part {
	part := Part{Name: name, container: "Parquet", typed: true, size: saved.Size()}
	part.open = func() (io.ReadCloser, error) {
		in, out := io.Pipe()
		go func() {
			out.CloseWithError(withParquet(saved, func(file *parquet.File) error { return writeParquet(out, file) }))
		}()
		return in, nil
	}
	part.columns = func() (columns []table.Column, err error) {
		err = withParquet(saved, func(file *parquet.File) (err error) {
			columns, err = parquetColumns(file)
			return err
		})
		return columns, err
	}
	return part
}

func withParquet(saved *io.SectionReader, use func(*parquet.File) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library trusts a file's own offsets
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	file, err := parquet.OpenFile(saved, saved.Size(), parquet.SkipBloomFilters(true), parquet.SkipPageIndex(true), parquet.ReadBufferSize(1<<16))
	if err != nil {
		return damaged(err)
	}
	var unpacked int64
	for _, group := range file.Metadata().RowGroups {
		unpacked += group.TotalByteSize
	}
	if unpacked > unpackedLimit(saved.Size()) {
		return errUnpacksTooFar
	}
	return use(file)
}

func writeParquet(w io.Writer, file *parquet.File) error {
	leaves, err := parquetLeaves(file)
	if err != nil {
		return err
	}
	var record []string
	for _, leaf := range leaves {
		record = append(record, strings.Join(leaf.Path, "."))
	}
	index, hasIndex := pandasIndex(file)
	if hasIndex {
		record = append(record, index.name)
	}
	out := csv.NewWriter(w)
	if err := out.Write(record); err != nil {
		return err
	}
	written := 0
	err = eachParquetRow(file, func(row parquet.Row) error {
		clear(record)
		if hasIndex {
			record[len(leaves)] = strconv.FormatInt(index.at(written), 10)
		}
		written++
		for _, value := range row {
			if i := value.Column(); value.RepetitionLevel() > 0 && !value.IsNull() {
				record[i] += listSeparator + leaves[i].spell(value)
			} else if !value.IsNull() {
				record[i] = leaves[i].spell(value)
			}
		}
		return out.Write(record)
	})
	out.Flush()
	return cmp.Or(err, out.Error())
}

// listSeparator parts the items of a list, which becomes text.
const listSeparator = ", "

func eachParquetRow(file *parquet.File, use func(parquet.Row) error) error {
	for _, group := range file.RowGroups() {
		if err := eachRowOf(group, use); err != nil {
			return err
		}
	}
	return nil
}

func eachRowOf(group parquet.RowGroup, use func(parquet.Row) error) error {
	if group.NumRows() == 0 { // it may have no pages to seek
		return nil
	}
	in := group.Rows()
	defer func() { _ = in.Close() }()
	rows := make([]parquet.Row, 256)
	for {
		n, err := in.ReadRows(rows)
		for _, row := range rows[:n] {
			if err := use(row); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damaged(err)
		}
	}
}

func meaningOf(t parquet.Type) format.LogicalTypeValue {
	if logical := t.LogicalType(); logical != nil {
		return logical.Value
	}
	return nil
}

func parquetSpeller(t parquet.Type) func(parquet.Value) string {
	switch meaning := meaningOf(t).(type) {
	case *format.DateType:
		return func(v parquet.Value) string {
			return time.Unix(int64(v.Int32())*secondsPerDay, 0).UTC().Format(time.DateOnly)
		}
	case *format.TimestampType:
		if meaning.IsAdjustedToUTC {
			return timeSpeller(meaning.Unit, time.RFC3339Nano)
		}
		return timeSpeller(meaning.Unit, isoLayout)
	case *format.TimeType:
		return timeSpeller(meaning.Unit, clockLayout)
	case *format.DecimalType:
		return func(v parquet.Value) string { return spellDecimal(unscaled(v), int(meaning.Scale)) }
	case *format.UUIDType:
		return func(v parquet.Value) string {
			id := v.ByteArray()
			return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
		}
	case *format.IntType:
		if mask := ^uint64(0) >> (64 - meaning.BitWidth); !meaning.IsSigned {
			return func(v parquet.Value) string { return strconv.FormatUint(v.Uint64()&mask, 10) }
		}
	}
	switch t.Kind() {
	case parquet.Int96: // nanoseconds into a Julian day, as Spark writes times
		const unixEpoch = 2440588
		return func(v parquet.Value) string {
			words := v.Int96()
			return time.Unix((int64(words[2])-unixEpoch)*secondsPerDay, int64(words[1])<<32|int64(words[0])).UTC().Format(isoLayout)
		}
	case parquet.Double: // without an exponent, which in a Unix time is the mark of rounding
		return func(v parquet.Value) string { return strconv.FormatFloat(v.Double(), 'f', -1, 64) }
	default:
		return parquet.Value.String
	}
}

func timeSpeller(unit format.TimeUnit, layout string) func(parquet.Value) string {
	return func(v parquet.Value) string { return sinceEpoch(v.Int64(), unit.Value.Duration()).Format(layout) }
}

// spellDecimal gives all the digits of a decimal, without the zeros that only fill its scale.
func spellDecimal(digits *big.Int, scale int) string {
	const mostPlaces = 76 // of Arrow's widest decimal
	if scale == 0 {
		return digits.String()
	} else if scale < 0 || scale > mostPlaces {
		return fmt.Sprintf("%de%d", digits, -scale)
	}
	padded := fmt.Sprintf("%+0*d", scale+len("+0"), digits)
	point := len(padded) - scale
	fraction := strings.TrimRight("."+padded[point:], "0")
	return strings.TrimPrefix(padded[:point], "+") + strings.TrimSuffix(fraction, ".")
}

// unscaled returns the digits of a decimal, which a long one holds in big-endian two's complement.
func unscaled(v parquet.Value) *big.Int {
	if v.Kind() == parquet.Int32 || v.Kind() == parquet.Int64 {
		return big.NewInt(v.Int64())
	}
	digits := v.ByteArray()
	n := new(big.Int).SetBytes(digits)
	if len(digits) > 0 && digits[0] >= 0x80 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(digits))))
	}
	return n
}
