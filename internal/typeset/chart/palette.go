package chart

import (
	"image/color"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const (
	paletteDistinct  = "distinct"
	paletteViridis   = "viridis"
	paletteDiverging = "diverging"
)

var paletteNames = []string{paletteDistinct, paletteViridis, paletteDiverging}

// The same colours serve light and dark pages. assets/chart-kit.js gives distinct and viridis to widgets.
var (
	// distinct follows Okabe and Ito's colour-blind-safe set, with its yellow and black changed to show on both.
	distinct  = colors(0x1f7fc1, 0xe69f00, 0x009e73, 0xd55e00, 0xcc79a7, 0x56b4e9, 0x8a6fd1, 0xa39b1e)
	viridis   = colors(0x440154, 0x482878, 0x3e4989, 0x31688e, 0x26828e, 0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725)
	diverging = colors(0x14558f, 0x56a0d3, 0xe6e6e6, 0xf0a04b, 0xb04a00)

	missingColor = vector.RGB(0x8c8c8c)
)

func colors(codes ...uint32) []color.NRGBA {
	all := make([]color.NRGBA, len(codes))
	for i, code := range codes {
		all[i] = vector.RGB(code)
	}
	return all
}

func faded(c color.NRGBA, percent int) color.NRGBA {
	c.A = uint8(255 * percent / 100)
	return c
}

// ink is the page's text colour at some strength.
func ink(percent int) color.NRGBA { return faded(color.NRGBA{}, percent) }

// blend returns the colour that lies step/steps of the way along the stops.
func blend(stops []color.NRGBA, step, steps int) color.NRGBA {
	along := step * (len(stops) - 1)
	i := min(along/steps, len(stops)-2)
	weight := along - i*steps
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(steps-weight) + int(b)*weight + steps/2) / steps) }
	from, to := stops[i], stops[i+1]
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 255}
}

// distinctAfter returns the author's own colours, in place of as many of the first distinct ones.
func distinctAfter(own []uint32) []color.NRGBA {
	all := colors(own...)
	for _, usual := range distinct[min(len(own), len(distinct)):] {
		if !slices.Contains(all, usual) {
			all = append(all, usual)
		}
	}
	return all
}

// seriesColor returns the colour of one of count series. Past the distinct colours, they are spread over viridis.
func (b *builder) seriesColor(i, count int) color.NRGBA {
	switch palette := b.spec.Palette; {
	case count > 1 && palette == paletteDiverging:
		return blend(diverging, i, count-1)
	case count > 1 && palette == paletteViridis || count > len(b.distinct):
		// The very ends would vanish on a dark or a light page.
		return blend(viridis, 2*(count-1)+17*i, 20*(count-1))
	}
	return b.distinct[i]
}

// ramp is a scale whose places are colours.
type ramp struct {
	scale
	diverges bool
}

// shades is the number of steps in a static ramp.
const shades = 64

func (r *ramp) stops() []color.NRGBA {
	if r.diverges {
		return diverging
	}
	return viridis
}

// center puts zero in the middle of a diverging ramp, unless the author gave its ends.
func (r *ramp) center() {
	if r.diverges && r.axis.Min == nil && r.axis.Max == nil {
		r.hi = max(math.Abs(r.lo), math.Abs(r.hi))
		r.lo = -r.hi
	}
}

// step returns the place of a value on the ramp, from 0 to shades.
func (r *ramp) step(value float64) int {
	return int(math.Round(min(max((value-r.lo)/(r.hi-r.lo), 0), 1) * shades))
}

func (r *ramp) color(step int) color.NRGBA { return blend(r.stops(), step, shades) }

// brief returns the format of the ramp's ends and of values printed on their shades: the author's, with the digits
// to tell its ends and its middle apart, or else one that tells some fifty steps of the ramp apart.
func (r *ramp) brief() format.Format {
	const steps, mostPlaces = 50, 6
	spelling, span := r.format, r.hi-r.lo
	if spelling.Name == "" {
		spelling.Name = "fixed"
		if max(-r.lo, r.hi) >= leastGrouped {
			spelling.Name = "thousands"
		}
		for !r.whole && span*math.Pow10(spelling.Digits) < steps && spelling.Digits <= mostPlaces {
			spelling.Digits++
		}
		if spelling.Digits > mostPlaces || span >= 1e15 {
			spelling = format.Named("significant")
		}
	}
	marks := []float64{r.lo, r.lo + span/2, r.hi}
	if r.whole {
		marks = []float64{r.lo, r.hi}
	}
	spelling, _ = tellingApart(spelling, marks)
	return spelling
}
