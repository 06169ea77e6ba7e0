package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/reprint-reports/reprint/compute/table"
)

// Decimal is a column's decimal mark. The other mark, spaces and apostrophes may part thousands.
// The zero value reads either way, and refuses a number that has two readings.
type Decimal byte

// The decimal marks.
const (
	Point Decimal = '.'
	Comma Decimal = ','

	noMark Decimal = 0xff // a byte that UTF-8 never has
)

var decimals = map[string]Decimal{"": 0, "point": Point, ".": Point, "comma": Comma, ",": Comma}

// ErrAmbiguous is the cause when a cell has two readings, and nothing in the file tells which is meant.
var ErrAmbiguous = errors.New("ambiguous")

// Parse returns the number in a cell, or NaN if the cell is empty or says that its value is missing.
func (d Decimal) Parse(cell []byte) (float64, error) {
	if x, ok := d.parseDigits(bytes.TrimSpace(cell)); ok {
		return x, nil
	}
	text := trim(string(cell))
	if isMissing(text) {
		return math.NaN(), nil
	}
	plain, err := d.plain(text)
	if err != nil {
		return 0, err
	}
	x, _ := strconv.ParseFloat(plain, 64) // too large a number is infinite
	return x, nil
}

// Numbers parses a column into dst, which has a place for each row, and calls failed for each cell that is no number.
func (b *Block) Numbers(dst []float64, column int, d Decimal, failed func(row int, err error)) {
	// Most prices fit in a word.
	if numbers(dst, b.digitWords(uint32(column)), byte(cmp.Or(d, noMark))^'0') {
		return
	}
	for row, x := range dst {
		var err error
		if !math.IsNaN(x) {
			continue
		} else if dst[row], err = d.Parse(b.Cell(row, column)); err != nil {
			failed(row, err)
		}
	}
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18}

// parseDigits reads digits with at most a sign and the decimal mark.
func (d Decimal) parseDigits(cell []byte) (float64, bool) {
	sign, digits := 1.0, cell
	if len(cell) > 0 && cell[0] == '-' {
		sign, digits = -1, cell[1:]
	}
	var whole uint64
	mark := -1
	for i, c := range digits {
		if isDigit(c) {
			whole = whole*10 + uint64(c-'0')
		} else if c != byte(d) || d == 0 || mark >= 0 || len(digits) == 1 {
			return 0, false
		} else {
			mark = i
		}
	}
	if len(digits) > len(powersOfTen) || whole >= 1<<53 || len(digits) == 0 {
		x, err := strconv.ParseFloat(string(cell), 64)
		return x, err == nil
	} else if mark < 0 {
		return sign * float64(whole), true
	}
	// Both terms are exact, so their quotient is correctly rounded.
	return sign * float64(whole) / powersOfTen[len(digits)-1-mark], true
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func allDigits(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func isMissing(cell string) bool {
	if cell != "" && isDigit(cell[0]) {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "-", "–", "—", ".", "..", "...", "…", ":", "na", "n/a", "n.a.", "nan", "nat", "null", "none", "<na>",
		"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!":
		return true
	}
	return false
}

func spellsNumber(cell string) bool {
	if _, ok := Point.parseDigits([]byte(cell)); ok {
		return true
	}
	cell, _ = cutPercent(cell)
	_, err := Decimal(0).plain(cell)
	return err == nil || errors.Is(err, ErrAmbiguous)
}

// plain respells a number as programs write it. Leading zeros stay, since they mark an identifier.
func (d Decimal) plain(cell string) (string, error) {
	if d != 0 {
		if plain, ok := d.respell(cell); ok {
			return plain, nil
		}
		return "", notNumber(cell)
	}
	withPoint, pointFits := Point.respell(cell)
	withComma, commaFits := Comma.respell(cell)
	switch {
	case pointFits && commaFits && withPoint != withComma:
		return "", ambiguity{cell: cell, setting: "decimal", choices: []choice{{"point", withPoint}, {"comma", withComma}}}
	case pointFits:
		return withPoint, nil
	case commaFits:
		return withComma, nil
	}
	return "", notNumber(cell)
}

type notNumber string

func (cell notNumber) Error() string { return fmt.Sprintf("%.40q is not a number", string(cell)) }

func (d Decimal) respell(cell string) (string, bool) {
	if whole, fraction, _ := strings.Cut(cell, "."); d == Point && table.IsWhole(whole) && allDigits(fraction) {
		return cell, true
	}
	sign, rest := cutSign(strings.ReplaceAll(width.Fold.String(cell), "−", "-"))
	if sign == "" && (rest == "-" || rest == "–") && strings.ContainsFunc(cell, isCurrency) {
		return "0", true // as a spreadsheet's accounting format shows it
	}
	if strings.EqualFold(rest, "inf") || strings.EqualFold(rest, "infinity") {
		return sign + "Inf", true
	}
	exponent := ""
	if e := strings.IndexAny(rest, "eE"); e >= 0 {
		rest, exponent = rest[:e], rest[e:]
		if _, err := strconv.Atoi(exponent[1:]); err != nil {
			return "", false
		}
	}
	whole, fraction, marked := strings.Cut(rest, string(rune(d)))
	whole, ok := d.ungroup(whole)
	if !ok || !allDigits(fraction) || whole == "" && fraction == "" {
		return "", false
	}
	if marked {
		return sign + whole + "." + fraction + exponent, true
	}
	return sign + whole + exponent, true
}

// cutPercent takes off a percent sign, which may stand within an accountant's brackets, or first as in Turkish.
func cutPercent(cell string) (rest string, found bool) {
	before, after, found := strings.Cut(cell, "%")
	if !found || before != "" && after != "" && after != ")" {
		return cell, false
	}
	return trim(before) + trim(after), true
}

func isCurrency(r rune) bool { return unicode.Is(unicode.Sc, r) }

// cutSign takes off a currency symbol and the sign, which accountants write as brackets or at the end.
func cutSign(cell string) (sign, rest string) {
	bare := func(text string) string {
		return strings.TrimFunc(text, func(r rune) bool { return isCurrency(r) || unicode.IsSpace(r) })
	}
	cell = bare(cell)
	switch last := len(cell) - 1; {
	case last < 1:
	case cell[0] == '(' && cell[last] == ')':
		return "-", bare(cell[1:last])
	case cell[0] == '-':
		return "-", bare(cell[1:])
	case cell[0] == '+':
		return "", bare(cell[1:])
	case cell[last] == '-':
		return "-", bare(cell[:last])
	}
	return "", cell
}

// ungroup removes the marks between thousands, or between India's lakhs and crores.
func (d Decimal) ungroup(whole string) (string, bool) {
	at := strings.IndexFunc(whole, func(r rune) bool { return r < '0' || r > '9' })
	if at < 0 {
		return whole, true
	}
	mark := []rune(whole[at:])[0]
	if at < 1 || at > 3 || whole[0] == '0' || !strings.ContainsRune(".,'’ \u00a0\u202f\u2009", mark) {
		return "", false
	}
	groups := strings.Split(whole, string(mark))
	for i, group := range groups[1:] {
		lakh := d == Point && mark == ',' && len(group) == 2 && i < len(groups)-2
		if !allDigits(group) || len(group) != 3 && !lakh {
			return "", false
		}
	}
	return strings.Join(groups, ""), true
}
