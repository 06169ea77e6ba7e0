package market

import (
	"fmt"
	"math"
	"regexp"
	"sync"

	"github.com/reprint-reports/reprint/compute/table"
)

// slack is how far, as a share of the price, a vendor's rounding or late print may put an open or close outside its bar.
const slack = 0.01

// check scales the prices, finds the rows that cannot be true, and removes all that are flawed.
func (p *plan) check(b *batch) {
	if p.kind == KindBars {
		p.divide(b, openAt, highAt, lowAt, closeAt)
		checkBars(b)
	} else {
		if p.divide(b, priceAt); p.quotes {
			p.divide(b, askAt)
		}
		p.checkTicks(b)
	}
	b.sweep()
}

func (p *plan) divide(b *batch, prices ...int) {
	if p.divisor == 0 {
		return
	}
	for _, at := range prices {
		for row, price := range b.values[at] {
			if price == databentoNoPrice {
				price = math.NaN()
			}
			b.values[at][row] = price / p.divisor
		}
	}
}

func isPrice(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

func checkBars(b *batch) {
	open, high, low, closing, volume := b.values[openAt], b.values[highAt], b.values[lowAt], b.values[closeAt], b.values[volumeAt]
	for row := range open {
		o, h, l, c, v := open[row], high[row], low[row], closing[row], volume[row]
		if l > 0 && l <= o && l <= c && o <= h && c <= h && h <= math.MaxFloat64 && v >= 0 && v <= math.MaxFloat64 {
			continue
		}
		if v == unknownVolume {
			v = math.NaN()
		}
		if f, flawed := barFlaw(o, h, l, c, v, b.symbol(row)); flawed {
			b.flag(row, f)
		}
		if math.IsNaN(v) {
			volume[row] = 0
		}
	}
}

func barFlaw(open, high, low, closing, volume float64, symbol string) (flaw, bool) {
	if math.IsNaN(open) && math.IsNaN(high) && math.IsNaN(low) && math.IsNaN(closing) {
		return flaw{reason: "without prices, left out"}, true
	}
	for i, price := range []float64{open, high, low, closing} {
		if f, flawed := priceFlaw(barRoles[i], price, symbol); flawed {
			return f, true
		}
	}
	outside := max(open, closing, high) - high + low - min(open, closing, low)
	switch spell := table.FormatNumber; {
	case high < low:
		return flaw{reason: impossible, err: fmt.Errorf("the bar contradicts itself: the high %s is below the low %s", spell(high), spell(low))}, true
	case outside > slack*math.Abs(high):
		return flaw{reason: impossible, err: fmt.Errorf("the bar contradicts itself: the open %s or the close %s is far outside the low %s and the high %s",
			spell(open), spell(closing), spell(low), spell(high))}, true
	case volume < 0 || math.IsInf(volume, 0):
		return flaw{reason: "with an impossible volume", err: fmt.Errorf("the volume %s is impossible", spell(volume))}, true
	case max(open, closing) > high || min(open, closing) < low:
		return flaw{reason: "whose open or close contradicts the high and low, kept", kept: true}, true
	case math.IsNaN(volume):
		return noVolume, true
	}
	return flaw{}, false
}

const impossible = "with an impossible price"

var noVolume = flaw{reason: "without a volume, taken as 0", kept: true}

// spread matches the difference of two futures, such as NQH4-NQM4, whose price may be zero or less.
var spread = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[FGHJKMNQUVXZ]\d+-\w*[FGHJKMNQUVXZ]\d|^\w+:\w+ `) })

func priceFlaw(name string, price float64, symbol string) (flaw, bool) {
	switch {
	case math.IsNaN(price):
		return flaw{reason: "with a missing price", err: fmt.Errorf("the %s is missing", name)}, true
	case isPrice(price), !math.IsInf(price, 0) && spread().MatchString(symbol):
		return flaw{}, false
	}
	return flaw{reason: impossible, err: fmt.Errorf("the %s %s is impossible", name, table.FormatNumber(price))}, true
}

func (p *plan) checkTicks(b *batch) {
	prices, sizes := b.values[priceAt], b.values[sizeAt]
	for row, price := range prices {
		if !isPrice(price) || p.quotes && !isPrice(b.values[askAt][row]) {
			p.checkPrices(b, row)
		}
		// The sign of a size only tells the side.
		if sizes[row] = math.Abs(sizes[row]); sizes[row] <= math.MaxFloat64 {
			continue
		}
		if !math.IsNaN(sizes[row]) {
			b.flag(row, flaw{reason: "with an impossible size", err: fmt.Errorf("the size %v is impossible", sizes[row])})
		} else if sizes[row] = 0; !p.quotes {
			b.flag(row, noVolume)
		}
	}
}

func (p *plan) checkPrices(b *batch, row int) {
	if price := b.values[priceAt][row]; p.mixed && (math.IsNaN(price) || price == 0) {
		b.flag(row, flaw{reason: "with a quote but no trade, left out"})
		return
	}
	for at, f := range p.fields {
		// A quote may leave out the side that did not change.
		if price := b.values[at][row]; at != sizeAt && (!p.quotes || !math.IsNaN(price)) {
			if f, flawed := priceFlaw(f.name, price, b.symbol(row)); flawed {
				b.flag(row, f)
			}
		}
	}
}
