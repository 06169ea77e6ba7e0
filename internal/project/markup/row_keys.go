package markup

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
)

// KeyText spells a number or a text that names a row. Unlike prose, it rounds nothing.
func KeyText(key value.Any) (string, error) {
	_, err := value.Text(key)
	if err != nil {
		return "", err
	}
	return project.KeyText(key), nil
}

// NamePart makes "north-east" of "North East", for the name of a page on any system.
func NamePart(key string) string {
	const longest = 80 // bytes
	switch name := wordsInName(key); {
	case key == "":
		return ""
	case name == "":
		return ShortHash(key)
	case len(name) > longest:
		return strings.ToValidUTF8(name[:longest-9], "") + "-" + ShortHash(key)
	case name == "index" || filename.CheckPart(name) != nil:
		return name + "_" // or it would be the folder's own page, or a device on Windows
	default:
		return name
	}
}

// ShortHash stands for a text in a name.
func ShortHash(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// wordsInName keeps only letters and digits, with an underscore or a decimal point among them
// and a number's minus sign. Anything else parts words.
func wordsInName(key string) string {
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
