package market

import (
	"encoding/csv"
	"io"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Export writes what Describe reported on as plain CSV, which reads back as the same rows.
// Times end in Z, unless they are as written. Several series are told apart by a last column.
func Export(w io.Writer, files []step.File, options Options, described *Report) error {
	r, err := open(files, options, nil)
	if err != nil {
		return err
	}
	r.apart = described.apart
	e := exporter{csv.NewWriter(w), described}
	if described.Kind == KindTicks {
		e.header("price", "size")
		err = r.ticks(func(t Ticks) error { return e.rows(t.Symbol, t.Time, time.Nanosecond, t.Price, t.Size) })
	} else {
		e.header("open", "high", "low", "close", "volume")
		var all []*Instrument
		all, err = r.bars()
		for i := 0; i < len(all) && err == nil; i++ {
			b := all[i]
			err = e.rows(b.Symbol, b.Time, time.Second, b.Open, b.High, b.Low, b.Close, resized(b.Volume, b.Len()))
		}
	}
	if e.Flush(); err != nil {
		return err
	}
	return e.Error()
}

type exporter struct {
	*csv.Writer
	report *Report
}

// header leaves a failure to write for Error to report.
func (e exporter) header(numbers ...string) {
	_ = e.write(append([]string{"time"}, numbers...), "symbol")
}

// write takes a record that ends in the volume.
func (e exporter) write(record []string, symbol string) error {
	if !e.report.HasVolume {
		record = record[:len(record)-1]
	}
	if len(e.report.Symbols) > 1 {
		record = append(record, symbol)
	}
	return e.Write(record)
}

func (e exporter) rows(symbol string, times []int64, unit time.Duration, columns ...[]float64) error {
	layout := time.RFC3339Nano
	if e.report.Zoneless {
		layout = timeLayout
	}
	if strings.IndexAny(symbol, "=+-@") == 0 {
		symbol = "'" + symbol // a spreadsheet would run it as a formula
	}
	record := make([]string, 1+len(columns), 2+len(columns))
	for i, at := range times {
		record[0] = time.Unix(0, at*int64(unit)).UTC().Format(layout)
		for c, column := range columns {
			record[1+c] = table.FormatNumber(column[i])
		}
		if err := e.write(record, symbol); err != nil {
			return err
		}
	}
	return nil
}
