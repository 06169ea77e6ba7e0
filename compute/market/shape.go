package market

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// shapeRows is how many rows are studied to find what a column holds.
const shapeRows = 100

func (s *survey) studied() int { return min(s.Sample.Len(), shapeRows) }

// mostly reports whether most of the studied rows pass a test, so that a bad row does not hide a column.
func (s *survey) mostly(test func(row int) bool) bool {
	passed := 0
	for row := range s.studied() {
		if test(row) {
			passed++
		}
	}
	return 2*passed > s.studied()
}

func (s *survey) always(test func(row int) bool) bool {
	for row := range s.studied() {
		if !test(row) {
			return false
		}
	}
	return true
}

// numbers returns a column's first values, NaN where there is none, or nil if it holds something else.
func (s *survey) numbers(column int) []float64 {
	decimal := cmp.Or(s.Decimal(column), sheet.Point)
	return s.parsed(func(row int) (float64, error) { return decimal.Parse(s.Sample.Cell(row, column)) })
}

func (s *survey) parsed(parse func(row int) (float64, error)) []float64 {
	values := make([]float64, s.studied())
	if !s.mostly(func(row int) bool {
		x, err := parse(row)
		if values[row] = x; err != nil {
			values[row] = math.NaN()
		}
		return err == nil
	}) {
		return nil
	}
	return values
}

// filled reports whether the sample has anything but zero in a column.
func (s *survey) filled(column int) bool {
	for row := range s.Sample.Len() {
		if x, err := parseAmount(s.Sample.Text(row, column), 0); math.Abs(x) > 0 || errors.Is(err, sheet.ErrAmbiguous) {
			return true
		}
	}
	return false
}

func (s *survey) holdsTimes(column int) bool {
	var times sheet.TimeParser
	return s.mostly(func(row int) bool {
		_, err := times.Instant(s.Sample.Cell(row, column))
		return err == nil || errors.Is(err, sheet.ErrAmbiguous)
	})
}

// holdsDays reports whether a column holds dates without a time of day.
func (s *survey) holdsDays(column int) bool {
	var times sheet.TimeParser
	return s.holdsTimes(column) && s.always(func(row int) bool {
		t, _ := times.Instant(s.Sample.Cell(row, column))
		return t.Seconds%secondsPerDay == 0
	})
}

func (s *survey) holdsClocks(column int) bool {
	digits := s.clockDigits(column)
	return s.mostly(func(row int) bool {
		_, err := sheet.ParseClock(s.Sample.Cell(row, column), digits)
		return err == nil
	})
}

// clockDigits tells whether 930 is 09:30 or, with its zeros dropped, 00:09:30.
func (s *survey) clockDigits(column int) int {
	for row := range s.Sample.Len() {
		if len(s.Sample.Text(row, column)) > 4 {
			return 6
		}
	}
	return 4
}

// clockFollows reports whether a column of days has their times of day next to it.
func (s *survey) clockFollows(day int) bool {
	clock := day + 1
	if s.roles.uses(clock) || !s.holdsDays(day) || !s.holdsClocks(clock) {
		return false
	}
	return strings.Contains(s.Sample.Text(0, clock), ":") || len(s.Header) == 0 && !s.fitsBars(s.numeric(clock)) && s.fitsBars(s.numeric(clock+1))
}

// timeByShape returns the first column of dates or of Unix milliseconds or finer. Smaller
// numbers could be anything, and count as times only in the first column.
func (s *survey) timeByShape() int {
	for column := range s.Width() {
		values := s.numbers(column)
		if s.holdsTimes(column) && (values == nil || values[0] > 1e11) {
			return column
		}
	}
	if s.holdsTimes(0) {
		return 0
	}
	return noColumn
}

// numbered is a column of numbers.
type numbered struct {
	column int
	values []float64
}

// numeric returns the free columns of numbers from a given one on.
func (s *survey) numeric(from int) []numbered {
	const most = 6 // no shape has more
	var columns []numbered
	for column := from; column < s.Width() && len(columns) < most; column++ {
		if values := s.numbers(column); !s.roles.uses(column) && slices.ContainsFunc(values, func(x float64) bool { return !math.IsNaN(x) }) {
			columns = append(columns, numbered{column, values})
		}
	}
	return columns
}

// fitsBars reports whether four columns are an open, a high, a low and a close, in that
// order. Prices in another order pass now and then, so nearly every row must.
func (s *survey) fitsBars(c []numbered) bool {
	if len(c) < len(barRoles) {
		return false
	}
	misfits := 0
	for row := range s.studied() {
		open, high, low, closing := c[0].values[row], c[1].values[row], c[2].values[row], c[3].values[row]
		if high < max(open, closing) || low > min(open, closing) || high > 4*low {
			misfits++
		}
	}
	return misfits <= (s.studied()+15)/20
}

// alike reports whether two columns are prices of the same thing.
func (s *survey) alike(a, b numbered) bool {
	return s.mostly(func(row int) bool { return math.Abs(a.values[row]/b.values[row]-1) < 0.05 })
}

// findByShape names the numbers that follow the time. Only bars have a shape
// that is sure enough to go by when the headers say something else.
func (s *survey) findByShape() {
	time := s.roles["time"]
	c := s.numeric(time + 1)
	assign := func(names ...string) {
		for i, name := range names[:min(len(names), len(c))] {
			if name != "" {
				s.roles.set(name, c[i].column)
			}
		}
	}
	switch {
	case s.fitsBars(c):
		s.findVolume()
		if next := c[3].column + 1; next < s.Width() && s.numbers(next) == nil && s.amounts(next) != nil {
			s.roles.set("volume", next) // abbreviated
		}
		if len(c) > 4 && s.alike(c[3], c[4]) { // an adjusted close or an average price
			c = slices.Delete(c, 4, 5)
		}
		assign("open", "high", "low", "close", "volume")
	case len(s.Header) > 0:
		return
	case len(c) == 0 && time >= 4: // Binance's trades: an id, the price and the size, then more, then the time
		c = s.numeric(1)
		assign("price", "size")
	case len(c) == 4 && s.alike(c[0], c[1]) && s.alike(c[0], c[2]) && !s.alike(c[0], c[3]): // last, bid and ask
		assign("price", "", "", "size")
	case len(c) > 2 && s.alike(c[0], c[1]) && s.alike(c[0], c[2]):
		return
	case len(c) > 1 && s.alike(c[0], c[1]):
		names := []string{"bid", "ask", "bid_size", "ask_size"}
		if s.mostly(func(row int) bool { return c[0].values[row] > c[1].values[row] }) {
			names = []string{"ask", "bid", "ask_size", "bid_size"}
		}
		if len(c) == 3 {
			names[2] = "size"
		}
		assign(names...)
	case len(c) > 0 && len(c) <= 3:
		assign("price", "size")
	}
	if len(s.Header) == 0 && !s.roles.uses(0) && s.numbers(0) == nil {
		s.roles.set("symbol", 0)
	}
}
