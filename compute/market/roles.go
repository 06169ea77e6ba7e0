package market

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// roles maps the names in roleNames to columns, from 0.
type roles map[string]int

func (r roles) has(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { _, ok := r[name]; return !ok })
}

func (r roles) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return r.has(name) })
}

func (r roles) column(name string) int {
	if column, ok := r[name]; ok {
		return column
	}
	return noColumn
}

// set gives a role its column, unless it has one already or there is none to give.
func (r roles) set(name string, column int) {
	if column != noColumn && !r.has(name) && !r.uses(column) {
		r[name] = column
	}
}

func (r roles) uses(column int) bool { return slices.Contains(slices.Collect(maps.Values(r)), column) }

const noColumn = -1

var barRoles = []string{"open", "high", "low", "close"}

// The headers that mean a role, best first, as key spells them.
var (
	dateKeys    = []string{"date", "day", "tradedate", "dtyyyymmdd"}
	endTimeKeys = []string{"closetime", "endtime", "timeclose", "timeperiodend"}
	timeKeys    = slices.Concat([]string{"datetime", "timestamp", "tsevent", "opentime", "starttime", "time", "gmttime", "utctime", "timeutc",
		"localtime", "timemsc", "transacttime", "tradetime", "siptimestamp", "windowstart", "unix", "epoch", "ts", "t"}, dateKeys, endTimeKeys)
	closeKeys = []string{"last", "closelast", "lastprice", "price", "settle"}
	// MetaTrader's real volume is zero at most brokers, and in some years at the rest.
	volumeKeys  = []string{"volume", "tickvolume", "tickvol", "vol", "v", "totalvolume", "basevolume", "realvolume", "up"}
	priceKeys   = []string{"price", "tradeprice", "last", "lastprice", "px", "p"}
	sizeKeys    = []string{"size", "quantity", "qty", "amount", "volume", "vol", "volumereal", "tradesize", "lastsize", "shares", "q", "v"}
	symbolKeys  = []string{"symbol", "ticker", "sym", "instrument", "contract", "pair", "instrumentid"}
	quoteSuffix = []string{"", "price", "px"}
	sizeSuffix  = []string{"size", "volume", "vol", "qty", "amount", "sz"}
)

// words splits a header into lower-case words, without digits or what it has in brackets.
func words(header string) []string {
	if at := strings.IndexAny(header, "(["); at > 0 {
		header = header[:at]
	}
	return strings.FieldsFunc(strings.ToLower(header), func(r rune) bool { return !unicode.IsLetter(r) })
}

func key(header string) string { return strings.Join(words(header), "") }

// survey finds what a table's columns mean.
type survey struct {
	*sheet.Reader
	keys    []string
	roles   roles
	options Options

	tradesAsBars int    // the column of the open, if trades are laid out as bars
	doubt        string // about a column that was left unread
}

// errNoMarket is the cause when a table holds something other than bars or ticks.
var errNoMarket = errors.New("no bars or ticks")

// findRoles goes by the settings, then the headers, then the shape of the values.
func findRoles(reader *sheet.Reader, options Options) (*survey, error) {
	given := options.Columns
	s := &survey{Reader: reader, options: options, roles: roles{}, tradesAsBars: noColumn}
	for _, header := range reader.Header {
		s.keys = append(s.keys, key(header))
	}
	if reader.Sample.Len() == 0 {
		return nil, fmt.Errorf("%w: there are no rows below the first", errNoMarket)
	}
	for _, role := range slices.Sorted(maps.Keys(given)) {
		if s.roles[role] = s.given(given[role]); s.roles[role] == noColumn {
			return nil, fmt.Errorf("%w: %s gives %q as the %s, but %s", errNoMarket, options.Setting("columns"), given[role], role, s.describeColumns())
		}
	}
	if err := s.refuseOtherEvents(); err != nil {
		return nil, err
	}
	s.findSampledQuotes()
	s.findTime()
	if !s.roles.hasAny("price", "bid", "ask") {
		s.findBars()
	}
	if !s.roles.hasAny(barRoles...) {
		s.findTicks()
	}
	if !s.roles.hasAny("open", "high", "low", "close", "price", "bid", "ask") && s.roles.has("time") {
		s.findByShape()
	}
	s.roles.set("symbol", s.named(symbolKeys...))
	s.findTradesAmongBars()
	return s, s.check()
}

func (s *survey) given(column string) int {
	if i := slices.IndexFunc(s.Header, func(header string) bool { return strings.EqualFold(header, column) }); i >= 0 {
		return i
	} else if n, err := strconv.Atoi(column); err == nil && n >= 1 && n <= s.Width() {
		return n - 1
	} else if err != nil && key(column) != "" {
		return s.named(key(column))
	}
	return noColumn
}

// named returns the column of the first of the keys that a header has.
func (s *survey) named(keys ...string) int { return s.namedAnd(func(int) bool { return true }, keys) }

func (s *survey) namedAnd(suits func(column int) bool, keys []string) int {
	for _, wanted := range keys {
		for column, k := range s.keys {
			if k == wanted && !s.roles.uses(column) && suits(column) {
				return column
			}
		}
	}
	return noColumn
}

// namedFilled is named, but prefers a column that holds more than zeros and empty cells.
func (s *survey) namedFilled(keys ...string) int {
	if column := s.namedAnd(s.filled, keys); column != noColumn {
		return column
	}
	return s.named(keys...)
}

// withWord returns the one free column of numbers that has a word in its header, such as Close_AAPL.
func (s *survey) withWord(word string) int {
	found := noColumn
	for column, header := range s.Header {
		if slices.Contains(words(header), word) && !s.roles.uses(column) && s.numbers(column) != nil {
			if found != noColumn {
				return noColumn
			}
			found = column
		}
	}
	return found
}

func (s *survey) findTime() {
	if s.roles.has("date") && !s.roles.has("time") {
		s.roles["time"] = s.roles["date"]
		delete(s.roles, "date")
	}
	if day, clock := s.namedAnd(s.holdsDays, dateKeys), s.roles.column("time"); day != noColumn {
		if clock == noColumn {
			clock = s.namedAnd(s.holdsClocks, timeKeys)
		}
		if clock != noColumn && s.holdsClocks(clock) {
			s.roles.set("date", day)
			s.roles.set("time", clock)
		}
	}
	s.roles.set("time", s.namedAnd(s.holdsTimes, timeKeys))
	if !s.roles.has("time") {
		s.roles.set("time", s.timeByShape())
	}
	if day := s.roles.column("time"); day != noColumn && !s.roles.has("date") && s.clockFollows(day) {
		s.roles["date"], s.roles["time"] = day, day+1
	}
	// A time that cannot be read is better reported at its row than as a missing column.
	s.roles.set("time", s.named(timeKeys...))
}

func (s *survey) findBars() {
	found := maps.Clone(s.roles)
	for _, role := range barRoles {
		for _, side := range []string{"", "price", "mid", "bid", "ask"} {
			found.set(role, s.named(side+role, role+side, side+role[:1]))
		}
		found.set(role, s.withWord(role))
	}
	if !found.hasAny("open", "high", "low") {
		return
	}
	s.roles = found
	s.roles.set("close", s.named(closeKeys...))
	s.findVolume()
}

func (s *survey) findTicks() {
	if !s.roles.hasAny("bid", "ask") {
		s.roles.set("price", s.namedAnd(s.filled, priceKeys))
	}
	for _, side := range []string{"bid", "ask"} {
		for _, suffix := range quoteSuffix {
			if !s.roles.has("price") {
				s.roles.set(side, s.named(side+suffix, "best"+side+suffix))
			}
		}
		for _, suffix := range sizeSuffix {
			if s.roles.has(side) {
				s.roles.set(side+"_size", s.named(side+suffix, "best"+side+suffix))
			}
		}
	}
	if s.roles.hasAny("price", "bid") && !s.roles.hasAny("volume", "bid_size") {
		s.findSize()
	}
}

// check tells a table of something else from market data that lacks a column.
func (s *survey) check() error {
	needed := []string{"time", "price"}
	if s.roles.hasAny(barRoles...) && !s.roles.has("price") {
		needed = append([]string{"time"}, barRoles...)
	} else if s.roles.hasAny("bid", "ask") && !s.roles.has("price") {
		needed = []string{"time", "bid", "ask"}
	}
	lacking := slices.DeleteFunc(slices.Clone(needed), func(role string) bool { return s.roles.has(role) })
	if len(lacking) == 0 {
		if !s.holdsTimes(s.roles["time"]) && !s.filled(s.roles[needed[1]]) {
			return fmt.Errorf("%w: it has their header, but no times and prices below it", errNoMarket)
		}
		return nil
	}
	err := fmt.Errorf("no column was found for the %s, and %s", strings.Join(lacking, ", "), s.describeColumns())
	if len(needed)-len(lacking) < 3 {
		err = fmt.Errorf("%w: %w", errNoMarket, err)
	}
	return sheet.Advised{Err: err, Advice: "name the roles in " + s.options.Setting("columns")}
}

func (s *survey) describeColumns() string {
	if len(s.Header) == 0 {
		return fmt.Sprintf("it has %s and no header", count(s.Width(), "column"))
	}
	return "its columns are " + sheet.List(s.Header)
}

// String says which column plays which role.
func (s *survey) String() string {
	var parts []string
	for _, role := range roleNames {
		switch column := s.roles.column(role); {
		case column == noColumn:
		case column >= len(s.Header) || s.Header[column] == "":
			parts = append(parts, fmt.Sprintf("%s=%d", role, column+1))
		case strings.EqualFold(s.Header[column], role):
			parts = append(parts, role)
		default:
			parts = append(parts, role+"="+s.Header[column])
		}
	}
	return s.Reader.String() + "; " + strings.Join(parts, ", ")
}
