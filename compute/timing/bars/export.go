package bars

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing"
)

// exportFile hands every bar to an author's own steps.
const exportFile = step.CacheDir + "bars.csv"

var exportHeader = []string{
	"symbol", "time", "sample", "open", "high", "low", "close", "volume", "vwap", "trades", "open_at", "high_at", "low_at", "close_at", "order",
}

// export streams the bars, as a table of them all would be large. A bar that ends a sample's window has that sample's period.
func (s *Study) export(w io.Writer) error {
	out, samples := csv.NewWriter(w), s.Samples
	err := out.Write(exportHeader)
	var record []string
	for i := 0; i < len(s.Bars) && err == nil; i++ {
		bar, sample := &s.Bars[i], ""
		for period := range timing.Periods {
			if len(samples[period]) > 0 && int(samples[period][0]) == i {
				sample, samples[period] = period.String(), samples[period][1:]
			}
		}
		record = append(record[:0], s.Symbols[bar.Symbol], time.Unix(60*int64(bar.Minute), 0).UTC().Format(time.RFC3339), sample)
		for _, x := range [...]float64{bar.Open, bar.High, bar.Low, bar.Close, bar.Volume, bar.VWAP, float64(bar.Trades)} {
			record = append(record, strconv.FormatFloat(x, 'f', -1, 64))
		}
		for _, x := range [...]float32{bar.OpenAt, bar.HighAt, bar.LowAt, bar.CloseAt, float32(bar.Order)} {
			record = append(record, strconv.FormatFloat(float64(x), 'f', -1, 32))
		}
		err = out.Write(record)
	}
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}
