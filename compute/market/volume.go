package market

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// unknownVolume is what Interactive Brokers gives bars of quotes, such as those of currencies.
const unknownVolume = -1

// exponents holds the abbreviations of large amounts.
var exponents = map[rune]string{'k': "e3", 'K': "e3", 'm': "e6", 'M': "e6", 'b': "e9", 'B': "e9", 'T': "e12", '万': "e4", '亿': "e8", '億': "e8"}

// parseAmount reads a number that may be abbreviated, as 1.5M is. An exponent keeps it exact, where a product would not.
func parseAmount(text string, decimal sheet.Decimal) (float64, error) {
	last, size := utf8.DecodeLastRuneInString(text)
	if exponent, ok := exponents[last]; ok {
		if x, err := decimal.Parse([]byte(strings.TrimSpace(text[:len(text)-size]) + exponent)); err == nil {
			return x, nil
		}
	}
	return decimal.Parse([]byte(text))
}

// amounts is numbers for a column of volumes or sizes.
func (s *survey) amounts(column int) []float64 {
	decimal := cmp.Or(s.Decimal(column), sheet.Point)
	return s.parsed(func(row int) (float64, error) { return parseAmount(s.Sample.Text(row, column), decimal) })
}

// amountInUnit matches a header such as "Volume BTC" or "qty_USDT".
var amountInUnit = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:volume|vol|size|quantity|qty|amount)[ _.]+[A-Z0-9]{3,}$`)
})

func (s *survey) findVolume() {
	s.findAmount("volume", "close", volumeKeys, func(header string) bool {
		return slices.Contains(words(header), "volume") || strings.HasPrefix(key(header), "volume") || amountInUnit().MatchString(header)
	})
}

func (s *survey) findSize() { s.findAmount("size", "price", sizeKeys, amountInUnit().MatchString) }

// findAmount gives a role the column that has one of the keys, or else the one with a header that
// mentions an amount. Of several, it takes the one that counts what was traded, and not the money paid.
func (s *survey) findAmount(role, price string, keys []string, mentions func(header string) bool) {
	if s.roles.has(role) {
		return
	}
	named := s.namedFilled(keys...)
	var candidates []int
	for column, header := range s.Header {
		fits := named == noColumn && mentions(header) || named != noColumn && s.keys[column] == s.keys[named]
		if fits && !s.roles.uses(column) && s.amounts(column) != nil {
			candidates = append(candidates, column)
		}
	}
	s.roles.set(role, s.baseAmount(candidates, s.roles.column(price)))
	s.roles.set(role, named)
	if len(candidates) == 1 {
		s.roles.set(role, candidates[0])
	}
	if len(candidates) > 1 && !s.roles.has(role) {
		var headers []string
		for _, column := range candidates {
			headers = append(headers, s.Header[column])
		}
		s.doubt = "any of " + sheet.List(headers) + " may be the " + role + ", so none was read; " + s.options.Setting("columns") + " chooses one"
	}
}

// baseAmount returns the first of the columns that, times the price, gives another of them.
func (s *survey) baseAmount(columns []int, price int) int {
	const most = 8 // as every pair is tried
	if price == noColumn || len(columns) < 2 || len(columns) > most {
		return noColumn
	}
	prices := s.numbers(price)
	for _, base := range columns {
		for _, money := range columns {
			if base != money && prices != nil && isWorth(s.amounts(base), prices, s.amounts(money)) {
				return base
			}
		}
	}
	return noColumn
}

// isWorth reports whether most amounts that are not zero, at their prices, come near the sums of money.
func isWorth(amounts, prices, money []float64) bool {
	const tolerance = 0.25 // a bar's trades are not all at its close
	lead := 0
	for row, amount := range amounts {
		if off := math.Abs(money[row]/(amount*prices[row]) - 1); off < tolerance {
			lead++
		} else if !math.IsNaN(off) {
			lead--
		}
	}
	return lead > 0
}
