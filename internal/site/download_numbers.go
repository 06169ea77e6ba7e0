package site

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// formatted matches a number as the formats spell it.
const formatted = `([-+−]?(?:0|[1-9]\d{0,2}(?:,\d{3}){1,4}|[1-9]\d{0,14})(?:\.\d+)?(?:e[-+]?\d{1,2}|%)?|[-−]?∞|` + format.Missing + `)`

// composition is a way to put numbers in one cell, with what each adds to its column's name.
type composition struct {
	pattern  func() *regexp.Regexp
	suffixes []string
	anywhere bool // no code looks like it, so it holds for text that was read as well as for text that an expression made
}

func composed(anywhere bool, shape string, suffixes ...string) composition {
	compile := func() *regexp.Regexp {
		return regexp.MustCompile("^" + strings.ReplaceAll(shape, "#", formatted) + "$")
	}
	return composition{sync.OnceValue(compile), suffixes, anywhere}
}

var compositions = []composition{
	composed(true, `# ?± ?#`, "", " ±"),
	composed(true, `# [\[(]#(?:, | to )#[\])]`, "", " low", " high"),
	composed(false, `# \(#\)`, "", " in brackets"),
	composed(false, `[\[(]?#(?:, | to )#[\])]?`, " low", " high"),
	composed(false, `#`, ""),
}

// withNumbers returns a table in which text that only spells numbers, such as -0.091 ± 0.001 or 41.3%, is a column for each.
func withNumbers(t *table.Table) *table.Table {
	numeric, taken := table.New(), t.Names()
	for _, column := range t.Columns {
		parts := decomposed(column)
		for i := range parts {
			for parts[i].Name != column.Name && slices.Contains(taken, parts[i].Name) {
				parts[i].Name += "_"
			}
		}
		numeric.Columns = append(numeric.Columns, parts...)
	}
	return numeric
}

func decomposed(column table.Column) []table.Column {
	// Bare digits are numbers in CSV as they stand, and 3.10 may be a version.
	if !slices.ContainsFunc(column.Texts, func(cell string) bool { return strings.ContainsAny(cell, "±,% ∞−") }) {
		return []table.Column{column}
	}
	for _, c := range compositions {
		if c.anywhere || column.Composed {
			if parts, ok := c.split(column); ok {
				return parts
			}
		}
	}
	return []table.Column{column}
}

func (c composition) split(column table.Column) ([]table.Column, bool) {
	parts := make([]table.Column, len(c.suffixes))
	for _, cell := range column.Texts {
		match := c.pattern().FindStringSubmatch(cell)
		if cell == "" || cell == format.Missing {
			match = make([]string, 1+len(parts))
		} else if match == nil {
			return nil, false
		}
		for i, suffix := range c.suffixes {
			parts[i].Name, parts[i].Numbers = column.Name+suffix, append(parts[i].Numbers, unformatted(match[1+i]))
		}
	}
	return parts, true
}

var plainSpelling = strings.NewReplacer(",", "", "−", "-", "∞", "Inf", "%", "e-2")

func unformatted(text string) float64 {
	x, err := strconv.ParseFloat(plainSpelling.Replace(text), 64)
	if err != nil {
		return math.NaN()
	}
	return x
}
