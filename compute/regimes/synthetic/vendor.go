package synthetic

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
)

// Vendor is the settings of a second feed of the same path.
type Vendor struct {
	Days        int     `json:"days"`         // calendar days, from the first bar
	Step        float64 `json:"step"`         // between prices
	PriceNoise  float64 `json:"price_noise"`  // the deviation of a quote's error, in steps
	VolumeNoise float64 `json:"volume_noise"` // the deviation of the error in log volume
}

// Quote returns the vendor's view of the bars.
func (v Vendor) Quote(bars ohlc.Bars, rng *rand.Rand) (ohlc.Bars, error) {
	if err := errors.Join(param.AtLeast("synthetic.days", v.Days, 1), param.Above("synthetic.step", v.Step, 0)); err != nil {
		return ohlc.Bars{}, err
	}
	quote := func(price float64) float64 { return roundTo(price+v.PriceNoise*v.Step*rng.NormFloat64(), v.Step) }
	quoted := ohlc.Bars{Time: bars.Time[:bars.Index(bars.Time[0]+int64(v.Days)*series.Day)]}
	for i := range quoted.Len() {
		first, last := quote(bars.Open[i]), quote(bars.Close[i])
		quoted.Open, quoted.Close = append(quoted.Open, first), append(quoted.Close, last)
		quoted.High = append(quoted.High, max(first, last, quote(bars.High[i])))
		quoted.Low = append(quoted.Low, min(first, last, quote(bars.Low[i])))
		if bars.Volume != nil {
			quoted.Volume = append(quoted.Volume, math.Ceil(bars.Volume[i]*math.Exp(v.VolumeNoise*rng.NormFloat64())))
		}
	}
	return quoted, nil
}
