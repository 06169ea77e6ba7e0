// Package export hands the study's bulk data to an author's own steps, as CSV. None of it is committed.
package export

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// The outputs that hold bars.
const (
	BarsFile       = step.CacheDir + "bars.csv"
	SealedBarsFile = step.SealedDir + "bars.csv"
)

// Bars writes a series exactly, with the period and the hour of each bar. It streams them, as a table of them all would be large.
func Bars(job *step.Job, output string, s *series.Series) error {
	header, columns := "time,period,hour,open,high,low,close", [][]float64{s.Open, s.High, s.Low, s.Close}
	if s.Volume != nil {
		header, columns = header+",volume", append(columns, s.Volume)
	}
	return job.Write(output, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, header)
		var line []byte
		hours, hour := s.Hours(series.Cut{}), ""
		for bar := 0; bar < s.Len() && err == nil; bar++ {
			if len(hours) > 0 && bar == hours[0].End {
				hours, hour = hours[1:], ""
			}
			if len(hours) > 0 && bar == hours[0].Start {
				hour = s.Stamp(bar)
			}
			line = time.Unix(s.Time[bar], 0).UTC().AppendFormat(line[:0], time.RFC3339)
			line = append(append(line, ','), s.StretchOf(bar).Period.String()...)
			line = append(append(line, ','), hour...)
			for _, column := range columns {
				line = strconv.AppendFloat(append(line, ','), column[bar], 'f', -1, 64)
			}
			line = append(line, '\n')
			_, err = w.Write(line)
		}
		return err
	})
}

// Hourly writes the table NAME to the cache, with a row for each hour, and the numbers of that row in the columns PREFIX_1 and on.
func Hourly[T float32 | float64](job *step.Job, name, prefix string, s *series.Series, hours series.Hours, row func(hour int) []T) error {
	columns := []table.Column{
		table.Texts("hour", series.Each(hours, func(h series.Hour) string { return s.Stamp(h.Start) })),
		table.Texts("period", series.Each(hours, func(h series.Hour) string { return h.Period.String() })),
	}
	for j := range row(0) {
		cells := make([]T, len(hours))
		for i := range cells {
			cells[i] = row(i)[j]
		}
		columns = append(columns, table.Numbers(fmt.Sprintf("%s_%d", prefix, j+1), cells))
	}
	return job.WriteTable(step.CacheDir+name, table.New(columns...))
}
