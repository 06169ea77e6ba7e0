package value

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// Spelled is a number that is shown as it was written: 12%, $5.00, or a whole number too long for an int.
type Spelled struct {
	Number float64
	Text   string
}

// mostDigits bounds the whole numbers that are kept exactly. A float64 ends soon after.
const mostDigits = 300

// spelled returns a number with its spelling, which an int needs none of.
func spelled(x float64, text string) Any {
	if table.IsWhole(text) {
		if whole, err := strconv.Atoi(text); err == nil {
			return whole
		} else if len(text) > mostDigits {
			return x
		}
	}
	return Spelled{x, text}
}

// Plain returns v without a spelling, and anything else as it is. A whole number too long for an int is rounded.
func Plain(v Any) Any {
	if s, ok := v.(Spelled); ok {
		return fromFloat(s.Number)
	}
	return v
}

// Digits returns all the digits of a whole number that is known exactly.
func Digits(v Any) (string, bool) {
	if s, ok := v.(Spelled); ok && table.IsWhole(s.Text) {
		return s.Text, true
	} else if whole, ok := Plain(v).(int); ok {
		return strconv.Itoa(whole), true
	}
	return "", false
}

// Whole returns a whole number that is known exactly, for arithmetic that rounds nothing.
func Whole(v Any) (*big.Int, bool) {
	digits, ok := Digits(v)
	if !ok {
		return nil, false
	}
	return new(big.Int).SetString(digits, 10)
}

// FromWhole is the reverse of Whole.
func FromWhole(n *big.Int) Any {
	x, _ := n.Float64()
	return spelled(x, n.String())
}

// IsLong reports whether v is a number of a size at which a float64 lacks digits.
func IsLong(v Any) bool {
	switch v := v.(type) {
	case int:
		return v >= table.ExactIntegers || v <= -table.ExactIntegers
	case Spelled:
		return math.Abs(v.Number) >= table.ExactIntegers
	}
	return false
}

// longDecimal returns a fraction that is spelled with more digits than a float64 may hold.
func longDecimal(v Any) (*big.Rat, bool) {
	const sureDigits = 15
	s, _ := v.(Spelled)
	whole, fraction, _ := strings.Cut(s.Text, ".")
	if len(s.Text) <= sureDigits || len(s.Text) > mostDigits || !table.IsWhole(whole) || !table.IsWhole(fraction) {
		return nil, false
	}
	exact, ok := new(big.Rat).SetString(s.Text)
	if !ok {
		return nil, false
	}
	x, _ := exact.Float64()
	return exact, x == s.Number // its point may have parted thousands
}

// Spell returns a number in a format. It also takes the digits that a table keeps as text because they are so many.
func Spell(v Any, spelling format.Format) (string, error) {
	if text, ok := v.(string); ok && table.IsWhole(text) {
		if x, _ := strconv.ParseFloat(text, 64); math.Abs(x) >= table.ExactIntegers {
			v = spelled(x, text)
		}
	}
	if IsLong(v) {
		if digits, ok := Digits(v); ok {
			return spelling.SpellWhole(digits), nil
		}
	}
	if s, ok := v.(Spelled); ok && !spelling.IsChosen() {
		return s.Text, nil
	}
	if exact, ok := longDecimal(v); ok {
		return spelling.SpellExact(exact), nil
	}
	x, err := Number(v)
	return spelling.Spell(x), err
}
