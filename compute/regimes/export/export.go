// Package export hands the study's bulk data to an author's own steps, as CSV. None of it is committed.
package export

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// The outputs that hold bars.
const (
	BarsFile       = step.CacheDir + "bars.csv"
	SealedBarsFile = step.SealedDir + "bars.csv"
)

// Bars writes a series exactly, with the period and the hour of each bar.
func Bars(job *step.Job, output string, s *series.Series) error {
	header, columns := "time,period,hour,open,high,low,close", [][]float64{s.Open, s.High, s.Low, s.Close}
	if s.Volume != nil {
		header, columns = header+",volume", append(columns, s.Volume)
	}
	hours, hour := s.Hours(series.Cut{}), ""
	return write(job, output, header, s.Len(), func(line []byte, bar int) []byte {
		if len(hours) > 0 && bar == hours[0].End {
			hours, hour = hours[1:], ""
		}
		if len(hours) > 0 && bar == hours[0].Start {
			hour = s.Stamp(bar)
		}
		line = time.Unix(s.Time[bar], 0).UTC().AppendFormat(line, time.RFC3339)
		line = append(append(line, ','), s.StretchOf(bar).Period.String()...)
		line = append(append(line, ','), hour...)
		for _, column := range columns {
			line = strconv.AppendFloat(append(line, ','), column[bar], 'f', -1, 64)
		}
		return line
	})
}

// Hourly writes the table NAME to the cache, with a row for each hour, and the numbers of that row in the columns PREFIX_1 and on.
func Hourly[T float32 | float64](job *step.Job, name, prefix string, s *series.Series, hours series.Hours, row func(hour int) []T) error {
	header := "hour,period"
	for j := range row(0) {
		header += fmt.Sprintf(",%s_%d", prefix, j+1)
	}
	return write(job, step.CacheDir+name+".csv", header, len(hours), func(line []byte, i int) []byte {
		line = fmt.Appendf(line, "%s,%s", s.Stamp(hours[i].Start), hours[i].Period)
		for _, x := range row(i) {
			line = strconv.AppendFloat(append(line, ','), float64(x), 'g', step.Digits, 64)
		}
		return line
	})
}

// write streams the rows in order, as a table of them all would be large. No cell may need quotes.
func write(job *step.Job, output, header string, rows int, appendRow func(line []byte, row int) []byte) error {
	return job.Write(output, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, header)
		var line []byte
		for row := 0; row < rows && err == nil; row++ {
			line = append(appendRow(line[:0], row), '\n')
			_, err = w.Write(line)
		}
		return err
	})
}
