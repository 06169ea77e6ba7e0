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
	var record []string
	var spellers []func(parquet.Value) string
	for _, path := range file.Schema().Columns() {
		leaf, _ := file.Schema().Lookup(path...)
		record, spellers = append(record, strings.Join(path, ".")), append(spellers, parquetSpeller(leaf.Node.Type()))
	}
	out := csv.NewWriter(w)
	if err := out.Write(record); err != nil {
		return err
	}
	err := eachParquetRow(file, func(row parquet.Row) error {
		clear(record)
		for _, value := range row {
			if i := value.Column(); value.RepetitionLevel() > 0 && !value.IsNull() {
				record[i] += listSeparator + spellers[i](value)
			} else if !value.IsNull() {
				record[i] = spellers[i](value)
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
		if meaning.Scale == 0 {
			return func(v parquet.Value) string { return unscaled(v).String() }
		}
		return func(v parquet.Value) string { return fmt.Sprintf("%de%d", unscaled(v), -meaning.Scale) }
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
	nanos := int64(unit.Value.Duration())
	perSecond := 1e9 / nanos
	return func(v parquet.Value) string {
		return time.Unix(v.Int64()/perSecond, v.Int64()%perSecond*nanos).UTC().Format(layout)
	}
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
