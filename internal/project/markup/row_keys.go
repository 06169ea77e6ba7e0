package markup

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/base/value"
)

// KeyText spells a value that names a row. Unlike prose, it rounds nothing.
func KeyText(key value.Any) (string, error) {
	if x, isFraction := key.(float64); isFraction && !math.IsNaN(x) {
		return strconv.FormatFloat(x, 'f', -1, 64), nil
	}
	return value.Text(key)
}

// NamePart makes "north-east" of "North East", for a file's name. Only letters and digits are kept, with
// an underscore or a decimal point among them and a number's minus sign. Anything else parts words.
func NamePart(key string) string {
	var name strings.Builder
	runes, isParted := []rune(norm.NFC.String(strings.ToLower(key))), false
	isDigit := func(i int) bool { return i >= 0 && i < len(runes) && unicode.IsDigit(runes[i]) }
	for i, c := range runes {
		switch hasStarted := name.Len() > 0; {
		case unicode.In(c, unicode.L, unicode.N),
			hasStarted && !isParted && (c == '_' || unicode.IsMark(c)),
			c == '.' && isDigit(i-1) && isDigit(i+1):
			if isParted && hasStarted {
				name.WriteByte('-')
			}
			name.WriteRune(c)
			isParted = false
		case c == '-' && isDigit(i+1) && (i == 0 || runes[i-1] == ' '):
			if hasStarted {
				name.WriteByte('-')
			}
			name.WriteString("minus")
			isParted = true
		default:
			isParted = true
		}
	}
	return name.String()
}
