package bibtex

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

var accents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307", `"`: "\u0308",
	"r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323", "c": "\u0327", "k": "\u0328", "b": "\u0331",
}

var symbols = map[string]string{
	"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ",
	"i": "ı", "TeX": "TeX", "LaTeX": "LaTeX", "textendash": "–", "textemdash": "—", "dots": "…", "ldots": "…",
	"textquotesingle": "'", "textquoteleft": "‘", "textquoteright": "’", "textquotedblleft": "“", "textquotedblright": "”",
	"textless": "<", "textgreater": ">", "textbar": "|", "textbackslash": `\`, "textasciitilde": "~", "textunderscore": "_",
	"textregistered": "®", "texttrademark": "™", "textcopyright": "©", "textdegree": "°", "textmu": "µ",
	"j": "ȷ", "dh": "ð", "DH": "Ð", "dj": "đ", "DJ": "Đ", "th": "þ", "TH": "Þ",
	"&": "&", "%": "%", "$": "$", "#": "#", "_": "_", "{": "{", "}": "}", " ": " ", ",": " ",
}

var ligatures = map[string]string{"---": "—", "--": "–", "``": "“", "''": "”", "~": " "}

// texPattern matches an accent with its letter, an address, another command, a formula, a ligature or a brace.
var texPattern = regexp.MustCompile(`\\(?:([` + "`" + `'^~=."])\s*\{?|([urHvdckb])(?:\s+\{?|\{))\\?(\pL)` +
	`|\\url\{[^}]*\}|\\(?:([A-Za-z]+)\s*|(.))|\$([^$]+)\$|---?|''|` + "``" + `|[~{}]`)

// Text returns what some TeX says. Commands that only change the font leave nothing.
func Text(source string) string {
	text := texPattern.ReplaceAllStringFunc(source, func(piece string) string {
		match := texPattern.FindStringSubmatch(piece)
		switch {
		case match[3] != "":
			return match[3] + accents[match[1]+match[2]]
		case strings.HasPrefix(piece, `\url{`):
			return strings.ReplaceAll(piece[len(`\url{`):len(piece)-1], `\`, "")
		case match[6] != "":
			if formula, err := tex.Parse(match[6], false); err == nil {
				return scriptPattern.ReplaceAllStringFunc(formula.Text(), scriptDigits)
			}
			return match[6]
		}
		return symbols[match[4]+match[5]] + ligatures[piece]
	})
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

var scriptPattern = regexp.MustCompile(`[_^]\d+`)

// scriptDigits turns "_2" into "₂", and "^2" into "²".
func scriptDigits(script string) string {
	digits := []rune("₀₁₂₃₄₅₆₇₈₉")
	if script[0] == '^' {
		digits = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	}
	return strings.Map(func(digit rune) rune { return digits[digit-'0'] }, script[1:])
}

// Name is a person or, with no Given name, an organisation.
type Name struct{ Given, Family string }

// Names reads a list of names joined by "and", each as "Given von Family" or "von Family, Given".
func Names(source string) (names []Name) {
	words := splitOutsideBraces(source, unicode.IsSpace)
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "and") })
		if end < 0 {
			end = len(words)
		}
		if end > 0 {
			names = append(names, readName(words[:end]))
		}
		words = words[min(end+1, len(words)):]
	}
	return names
}

func readName(words []string) Name {
	parts := splitOutsideBraces(strings.Join(words, " "), func(r rune) bool { return r == ',' })
	if len(parts) > 1 {
		return Name{Given: Text(parts[len(parts)-1]), Family: Text(parts[0])}
	}
	family := slices.IndexFunc(words, func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first)
	})
	if family < 0 {
		family = len(words) - 1
	}
	return Name{Given: Text(strings.Join(words[:family], " ")), Family: Text(strings.Join(words[family:], " "))}
}

func splitOutsideBraces(text string, separates func(rune) bool) (parts []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case depth == 0 && separates(r):
			parts, start = append(parts, text[start:i]), i+utf8.RuneLen(r)
		}
	}
	return slices.DeleteFunc(append(parts, text[start:]), func(part string) bool { return part == "" })
}
