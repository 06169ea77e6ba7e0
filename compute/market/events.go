package market

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// sieve returns the flaw of a row that is no trade, in a table that holds trades among other things.
type sieve func(block *sheet.Block, row int) (f flaw, flawed bool)

func (s *survey) hasKey(key string) bool { return slices.Contains(s.keys, key) }

// refuseOtherEvents knows the tables that have times and prices, but no trades or quotes.
func (s *survey) refuseOtherEvents() error {
	switch {
	case s.roles.has("price"): // the user knows better
	case s.isDatabento() && s.hasKey("stattype"):
		return fmt.Errorf("%w: it holds Databento's statistics", errNoMarket)
	case s.hasKey("issnapshot") && s.hasKey("side"):
		return fmt.Errorf("%w: it holds changes to an order book", errNoMarket)
	}
	return nil
}

func (s *survey) isDatabento() bool { return s.hasKey("tsevent") || s.hasKey("tsrecv") }

// findSampledQuotes gives roles to Databento's bbo schemas, whose price and ts_event only repeat the last trade.
func (s *survey) findSampledQuotes() {
	if !s.isDatabento() || s.hasKey("action") || !s.hasKey("bidpx") || s.roles.has("price") {
		return
	}
	s.roles.set("time", s.named("tsrecv"))
	s.roles.set("bid", s.named("bidpx"))
	s.roles.set("ask", s.named("askpx"))
}

// Databento's whole prices count billionths, and the largest of them stands for none.
const databentoDivisor, databentoNoPrice = 1e9, float64(math.MaxInt64)

// databentoHabits tells billionths from decimal prices that happen to be whole by their size.
func (s *survey) databentoHabits() habits {
	const leastBillionths = 1e6
	h := habits{vendor: "Databento"}
	if action := slices.Index(s.keys, "action"); action >= 0 && s.roles.has("price") {
		h.sieve = func(block *sheet.Block, row int) (flaw, bool) {
			cell := bytes.TrimSpace(block.Cell(row, action))
			isTrade := string(cell) == "T" || bytes.EqualFold(cell, []byte("trade"))
			if isTrade || len(cell) == 0 || !s.Fits(block, row) {
				return flaw{}, false
			}
			return flaw{reason: "with an event of the order book and no trade, left out"}, true
		}
	}
	price := max(s.roles.column("price"), s.roles.column("close"), s.roles.column("bid"))
	decimal := s.Decimal(price)
	for row := range s.Sample.Len() {
		if x, _ := decimal.Parse(s.Sample.Cell(row, price)); math.Abs(x-math.Trunc(x)) > 0 {
			h.divisor = 0
			break
		} else if math.Abs(x) >= leastBillionths {
			h.divisor = databentoDivisor
		}
	}
	return h
}

// sierraTrades returns the column of Sierra Chart's number of trades.
func (s *survey) sierraTrades() int {
	return slices.IndexFunc(s.keys, func(key string) bool { return key == "numberoftrades" || key == "oftrades" })
}

// findTradesAmongBars takes rows for trades if they only have the columns of bars, as those of Sierra Chart and
// of charts of one tick do. Sierra's have the ask as the high, the bid as the low, and may have a mark as the open.
func (s *survey) findTradesAmongBars() {
	if !s.roles.has(barRoles...) || !s.roles.has("time") {
		return
	}
	open, high, low := s.numbers(s.roles["open"]), s.numbers(s.roles["high"]), s.numbers(s.roles["low"])
	if open == nil || high == nil || low == nil {
		return
	}
	single := s.always(func(row int) bool { return high[row] == low[row] })
	marked := false
	if column := s.sierraTrades(); column != noColumn && s.hasKey("last") {
		trades := s.numbers(column)
		single = single || trades != nil && s.mostly(func(row int) bool { return trades[row] == 1 })
		marked = s.mostly(func(row int) bool { return open[row] <= 0 && low[row] > 0 })
	}
	areTrades := marked || single && s.timedAsTicks()
	if !areTrades {
		return
	}
	s.roles["price"], s.tradesAsBars = s.roles["close"], s.roles["open"]
	for _, role := range barRoles {
		delete(s.roles, role)
	}
}

// timedAsTicks reports whether times have fractions of a second, or repeat within the minute.
func (s *survey) timedAsTicks() bool {
	p, symbol := s.timePlan(), s.roles.column("symbol")
	var previous sheet.Time
	fractions := map[int32]bool{}
	for row := range s.studied() {
		t, err := p.instant(&p.times, s.Sample, row)
		if err != nil {
			continue
		}
		repeats := row > 0 && t == previous && t.Seconds%60 != 0
		if repeats && (symbol == noColumn || s.Sample.Text(row, symbol) == s.Sample.Text(row-1, symbol)) {
			return true
		}
		previous, fractions[t.Nanos] = t, true
	}
	return len(fractions) > 1 // the ends of bars may all be at .999
}

var errBarAmongTrades = errors.New("the row is a bar among single trades: give the bars and the trades in files of their own")

// barSieve finds the rows that open at one price and close at another.
func (s *survey) barSieve() sieve {
	open, last, trades := s.tradesAsBars, s.roles["price"], s.sierraTrades()
	decimal := s.Decimal(open)
	return func(block *sheet.Block, row int) (flaw, bool) {
		if bytes.Equal(block.Cell(row, open), block.Cell(row, last)) || trades != noColumn && block.Text(row, trades) == "1" {
			return flaw{}, false
		}
		x, _ := decimal.Parse(block.Cell(row, open))
		return flaw{reason: "with a bar among trades", err: errBarAmongTrades}, x > 0
	}
}
