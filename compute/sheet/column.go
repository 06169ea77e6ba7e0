package sheet

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/compute/table"
)

// textColumn reads a column of text. It becomes numbers or dates if all its cells have one such reading, or if its type says so.
func (r *Reader) textColumn(name string, column int) (table.Column, error) {
	cells := r.Sample.column(column)
	for row, cell := range cells {
		cells[row] = norm.NFC.String(cell)
	}
	r.clearBareNA(cells, column)
	texts := table.Texts(name, cells)
	switch r.types[column] {
	case TextType:
		return texts, nil
	case NumberType:
		return r.numbers(texts, column)
	case DateType:
		return r.dates(texts, column)
	}
	first := slices.IndexFunc(cells, func(cell string) bool { return !isMissing(cell) })
	if first < 0 {
		return table.Infer(name, cells), nil
	}
	var read table.Column
	var err error
	switch class := classOf(cells[first]); {
	case class == date:
		read, err = r.dates(texts, column)
	case class == number && unitOf(cells[first]) == 0 && r.holdsQuotedCodes(cells, column):
		return texts, nil
	case class == number && !holdsAddresses(cells):
		read, err = r.numbers(texts, column)
	default:
		read, err = r.truths(texts)
	}
	if err != nil && !errors.Is(err, ErrAmbiguous) {
		return texts, nil
	}
	return read, err
}

func holdsAddresses(cells []string) bool {
	return allValues(cells, func(cell string) bool {
		_, err := netip.ParseAddr(cell)
		return err == nil
	})
}

// respell returns every cell in its plain spelling. A cell with two readings is the fault only if all the others can be read.
func (r *Reader) respell(texts table.Column, spell func(string) (string, error)) ([]string, error) {
	plain := make([]string, texts.Len())
	var doubt error
	for row, cell := range texts.Texts {
		if isMissing(cell) {
			continue
		}
		var err error
		if plain[row], err = spell(cell); err != nil && !errors.Is(err, ErrAmbiguous) {
			return nil, r.cellFault(texts.Name, row, err)
		} else if err != nil && doubt == nil {
			doubt = r.cellFault(texts.Name, row, err)
		}
	}
	return plain, doubt
}

func (r *Reader) cellFault(name string, row int, err error) error {
	return &Error{r.Name, r.Sample.Line(row), fmt.Errorf("column %q: %w", name, err)}
}

func (r *Reader) truths(texts table.Column) (table.Column, error) {
	plain, err := r.respell(texts, func(cell string) (string, error) {
		if !strings.EqualFold(cell, "true") && !strings.EqualFold(cell, "false") {
			return "", errors.New("neither true nor false")
		}
		return cell, nil
	})
	return table.Infer(texts.Name, plain), err
}

// numbers reads a column of numbers in one unit. Unless its type is set, it leaves codes as they are.
func (r *Reader) numbers(texts table.Column, column int) (table.Column, error) {
	units := unitSpeller{decimal: r.Decimal(column)}
	plain, err := r.respell(texts, units.spell)
	if err != nil {
		return texts, err
	}
	var numbers table.Column
	if r.types[column] == NumberType {
		numbers = plainNumbers(texts.Name, plain)
	} else if numbers = table.Infer(texts.Name, plain); numbers.Kind != table.Number {
		return texts, nil
	} else if isCodes, err := r.findCodes(texts, column, units); isCodes {
		return texts, err
	}
	for row, cell := range texts.Texts {
		if units.unit != 0 && unitOf(cell) != 0 {
			numbers.SetSpelling(row, cell)
		}
	}
	return numbers, nil
}

// plainNumbers reads cells that are empty or in their plain spelling.
func plainNumbers(name string, plain []string) table.Column {
	numbers := table.Column{Name: name, Numbers: make([]float64, len(plain))}
	for row, cell := range plain {
		if numbers.Numbers[row] = math.NaN(); cell != "" {
			numbers.Numbers[row], _ = strconv.ParseFloat(cell, 64) // too large a number is infinite
			numbers.KeepDigits(row, cell)
		}
	}
	return numbers
}

// findCodes reports whether a column that spells numbers may hold codes, with the question to ask if that is not sure.
func (r *Reader) findCodes(texts table.Column, column int, units unitSpeller) (bool, error) {
	if units.unit != 0 && units.unit != '%' {
		return false, nil
	}
	found, ok := r.findLookalike(texts.Name, texts.Texts, column)
	if units.unit == '%' {
		ok = ok && strings.HasPrefix(texts.Texts[found.row], "(")
	} else if row, sure := table.FirstCode(texts.Name, texts.Texts, false); sure || row >= 0 && !ok {
		found, ok = lookalike{row, "a code or a version", sure}, true
	}
	if !ok || found.sure {
		return ok, nil
	}
	plain, _ := units.spell(texts.Texts[found.row])
	x, _ := strconv.ParseFloat(plain, 64)
	return true, r.cellFault(texts.Name, found.row, ambiguity{cell: texts.Texts[found.row], setting: "types", choices: []choice{
		{fmt.Sprintf("{%s: %s}", texts.Name, TextType), found.meaning},
		{fmt.Sprintf("{%s: %s}", texts.Name, NumberType), table.FormatNumber(x)},
	}})
}

// unitSpeller respells the numbers of a column, and refuses a second unit, as they would not compare.
type unitSpeller struct {
	decimal Decimal
	unit    rune // a currency, '%', or 0
	bare    bool // some number but 0 has no unit
}

func unitOf(cell string) rune {
	for _, symbol := range cell {
		if symbol == '%' || (symbol == '$' || symbol > '~') && isCurrency(symbol) {
			return symbol
		}
	}
	return 0
}

func (s *unitSpeller) spell(cell string) (string, error) {
	unit := unitOf(cell)
	// Accountants give only some of a column's sums their currency, but 5 among percentages could be 5% or 500%.
	s.bare = s.bare || unit == 0 && cell != "0"
	if unit != 0 && s.unit != 0 && unit != s.unit || s.bare && (unit == '%' || s.unit == '%') {
		return "", fmt.Errorf("%.40q is in another unit than the cells above it", cell)
	}
	if unit != 0 {
		s.unit = unit
	}
	if unit != '%' {
		return s.decimal.plain(cell)
	}
	number, _ := cutPercent(cell)
	plain, err := s.decimal.plain(number)
	if strings.ContainsAny(plain, "eEI") {
		return "", notNumber(cell)
	}
	return plain + "e-2", err
}

const (
	clockLayout = "15:04:05.999999999"
	isoLayout   = time.DateOnly + "T" + clockLayout
)

func (r *Reader) dates(texts table.Column, column int) (table.Column, error) {
	// Outside these years, 1234-5-6 is more likely a part's number.
	const firstYear, lastYear = 1500, 2200
	times, _ := r.sampleTimes(column)
	plain, err := r.respell(texts, func(cell string) (string, error) {
		t, err := times.Parse([]byte(cell))
		if err != nil {
			return "", err
		} else if t.Zone == NamedZone || r.types[column] != DateType && table.IsWhole(cell) {
			return "", notTime(cell)
		}
		at, layout := time.Unix(t.Seconds, int64(t.Nanos)).UTC(), isoLayout
		if t.Zone != NoZone {
			at, layout = at.Add(-time.Duration(t.Offset)*time.Second).In(time.FixedZone("", int(t.Offset))), time.RFC3339Nano
		}
		iso := at.Format(layout)
		isLikely := firstYear <= at.Year() && at.Year() <= lastYear || strings.HasPrefix(cell, iso[:len(time.DateOnly)])
		if !isLikely && r.types[column] != DateType {
			return "", notTime(cell)
		}
		return iso, nil
	})
	return table.Texts(texts.Name, withoutMidnights(plain)), err
}

// withoutMidnights shortens a column of times that all start a day to their dates.
func withoutMidnights(times []string) []string {
	dates := make([]string, len(times))
	for i, t := range times {
		var midnight bool
		if dates[i], midnight = strings.CutSuffix(t, "T00:00:00"); !midnight && t != "" {
			return times
		}
	}
	return dates
}
