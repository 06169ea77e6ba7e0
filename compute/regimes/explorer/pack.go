package explorer

import (
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/regimes/series"
)

const (
	relativeUnit    = 0.01 // basis points
	volumeScoreUnit = 0.02
	packedDigits    = 8 // significant digits kept of a shard's largest price or volume
)

// packedBars holds bars as small whole numbers. A price is Origin plus Unit times a running sum.
type packedBars struct {
	Count       int      `json:"count"`
	Origin      float64  `json:"origin"` // the first open
	Unit        float64  `json:"unit"`
	Breaks      []int    `json:"breaks"` // the bars that follow one
	Minute      integers `json:"minute"` // since the bar before
	Open        integers `json:"open"`   // less the close before, which for the first bar lies in the previous shard
	Close       integers `json:"close"`  // less the open
	High        integers `json:"high"`   // above the body
	Low         integers `json:"low"`    // below the body
	VolumeScore integers `json:"volume_z,omitempty"`
	Volume      integers `json:"volume,omitempty"`
	VolumeUnit  float64  `json:"volume_unit,omitempty"`
}

// pack returns the bars from first up to end, or nil if none may be published. Relative ones are log basis points from the first open.
func pack(s series.Published, first, end int, publish blur.Publish) *packedBars {
	if publish == blur.None {
		return nil
	}
	p := &packedBars{Count: end - first, Unit: relativeUnit, Breaks: []int{}}
	units := func(price float64) int64 { return relativeUnits(price, s.Open[first]) }
	closeBefore := s.Open[0]
	if first > 0 {
		closeBefore = s.Close[first-1]
	}
	if bars := s.Slice(first, end); publish == blur.Prices {
		p.Origin, p.Unit = s.Open[first], commonUnit(slices.Concat(bars.Open, bars.High, bars.Low, bars.Close, []float64{closeBefore}))
		units = func(price float64) int64 { return inUnits(price, p.Unit) }
	}
	previous := units(closeBefore)
	for i := first; i < end; i++ {
		if s.AfterBreak(i) {
			p.Breaks = append(p.Breaks, i-first)
		}
		opening, closing := units(s.Open[i]), units(s.Close[i])
		p.Minute = append(p.Minute, (s.Time[i]-s.Time[max(i-1, first)])/60)
		p.Open, p.Close = append(p.Open, opening-previous), append(p.Close, closing-opening)
		p.High, p.Low = append(p.High, units(s.High[i])-max(opening, closing)), append(p.Low, min(opening, closing)-units(s.Low[i]))
		previous = closing
	}
	if s.Volume != nil {
		p.addVolume(s, first, end, publish)
	}
	return p
}

// addVolume always gives the z-scores, from which the fourth picture is drawn.
func (p *packedBars) addVolume(s series.Published, first, end int, publish blur.Publish) {
	for i := first; i < end; i++ {
		p.VolumeScore = append(p.VolumeScore, inUnits(s.VolumeScore(i), volumeScoreUnit))
	}
	if publish == blur.Prices {
		p.VolumeUnit = commonUnit(s.Volume[first:end])
		for _, volume := range s.Volume[first:end] {
			p.Volume = append(p.Volume, inUnits(volume, p.VolumeUnit))
		}
	}
}

func inUnits(x, unit float64) int64 { return int64(math.Round(x / unit)) }

func relativeUnits(price, origin float64) int64 {
	return inUnits(series.BasisPoints*math.Log(price/origin), relativeUnit)
}

// commonUnit returns the largest step of which all values are multiples, to packedDigits digits.
func commonUnit(values []float64) float64 {
	largest := slices.Max(values)
	if largest == 0 {
		return 1
	}
	scale, divisor := math.Pow10(packedDigits-1-int(math.Floor(math.Log10(largest)))), int64(0)
	for _, x := range values {
		for rest := int64(math.Round(x * scale)); rest != 0; {
			divisor, rest = rest, divisor%rest
		}
	}
	return float64(divisor) / scale
}

// integers are written as the Base64 VLQ of source maps: five bits a character, least
// first, with 32 added while more follow; the lowest bit of all is the sign.
type integers []int64

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// MarshalText implements encoding.TextMarshaler.
func (list integers) MarshalText() ([]byte, error) {
	var text []byte
	for _, n := range list {
		bits := n << 1
		if n < 0 {
			bits = -n<<1 | 1
		}
		for ; bits >= 32; bits >>= 5 {
			text = append(text, base64Digits[32|bits&31])
		}
		text = append(text, base64Digits[bits])
	}
	return text, nil
}
