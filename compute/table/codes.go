package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// FirstCode takes a column whose cells all spell numbers, and returns the row of one that is
// likely a code, which a number would damage, or -1. It is sure if more than the cell's shape
// says so: the column's name, or quotes that its writer put around text alone.
func FirstCode(name string, cells []string, quoted bool) (row int, sure bool) {
	if quoted || namesCodes(name) {
		respelled := func(cell string) bool {
			x, isNumber := parseNumber(cell)
			spelling := FormatNumber(x)
			// pandas gives whole numbers a ".0" where one of them is missing.
			return isNumber && !isAbsent(cell) && cell != spelling && (quoted || cell != spelling+".0")
		}
		if row := slices.IndexFunc(cells, respelled); row >= 0 {
			return row, true
		}
	}
	if row := slices.IndexFunc(cells, isTelephone); row >= 0 && !slices.ContainsFunc(cells, isNegative) {
		return row, false
	}
	if row := slices.IndexFunc(cells, hasBareExponent); row >= 0 && !slices.ContainsFunc(cells, hasPoint) {
		return row, false
	}
	return FirstVersion(cells), false
}

var (
	codeWords = []string{"code", "id", "version", "ver", "release", "sku", "zip", "postcode", "phone", "tel", "icd", "section", "chapter"}
	wordStart = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
)

// namesCodes goes by a name's last word, since "release time" holds no release.
func namesCodes(name string) bool {
	words := strings.FieldsFunc(wordStart.ReplaceAllString(name, "$1 $2"), func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) > 0 && slices.Contains(codeWords, strings.ToLower(words[len(words)-1]))
}

func isNegative(cell string) bool { return strings.HasPrefix(cell, "-") }

func hasPoint(cell string) bool { return strings.Contains(cell, ".") }

func isTelephone(cell string) bool {
	const fewestDigits = 9
	return len(cell) > fewestDigits && cell[0] == '+' && IsWhole(cell[1:])
}

// hasBareExponent reports whether a cell is like 2E3 or 12e4, as wells and hashes are. Programs write 2E+03 or 2e3.
func hasBareExponent(cell string) bool {
	at := strings.IndexAny(cell, "eE")
	return at > 0 && isDigits(cell[:at]) && isDigits(cell[at+1:]) && (cell[at] == 'E' || at > 1)
}

// FirstVersion returns the row of a cell like 3.10 in a column that also has one like 3.9, or -1.
// No way of formatting numbers gives both, as it either pads them all or none.
func FirstVersion(cells []string) int {
	var padded []int
	shortest := map[string]int{}
	for row, cell := range cells {
		if isAbsent(cell) {
			continue
		}
		major, minor, _ := strings.Cut(cell, ".")
		if !isDigits(major) || !isDigits(minor) || len(minor) > 3 || len(minor) > 1 && minor[0] == '0' {
			return -1
		}
		if known := shortest[major]; known == 0 || len(minor) < known {
			shortest[major] = len(minor)
		}
		if len(minor) > 1 && strings.HasSuffix(minor, "0") && major != "0" { // shares are often typed as 0.5 and 0.10
			padded = append(padded, row)
		}
	}
	for _, row := range padded {
		if major, minor, _ := strings.Cut(cells[row], "."); shortest[major] < len(minor) {
			return row
		}
	}
	return -1
}

// IsWhole reports whether text is digits alone, with at most a minus before them.
func IsWhole(text string) bool { return isDigits(strings.TrimPrefix(text, "-")) }

func isDigits(text string) bool {
	for i := range len(text) {
		if text[i]-'0' > 9 {
			return false
		}
	}
	return text != ""
}
