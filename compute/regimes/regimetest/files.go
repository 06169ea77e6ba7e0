package regimetest

import (
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// File saves bars as an external input, with their times written on a zone's clock but without naming it.
func File(t testing.TB, bars ohlc.Bars, zone *time.Location) []step.File {
	t.Helper()
	saved := Run(t, func(job *step.Job) error {
		return job.Write("bars.csv", func(w io.Writer) error {
			fmt.Fprintln(w, "time,open,high,low,close,volume")
			for i, start := range bars.Time {
				fmt.Fprintf(w, "%s,%v,%v,%v,%v,%v\n", time.Unix(start, 0).In(zone).Format(time.DateTime), bars.Open[i], bars.High[i], bars.Low[i], bars.Close[i], bars.Volume[i])
			}
			return nil
		})
	}, &step.Job{Out: t.TempDir()})
	return []step.File{{Name: "external/data/bars.csv", Path: saved["bars.csv"]}}
}

// Splice returns the bars of one series before a date, and those of another from it on.
func Splice(before, after ohlc.Bars, date series.Date) ohlc.Bars {
	return before.Slice(0, before.Index(int64(date))).Then(after.Slice(after.Index(int64(date)), after.Len()))
}
