// Package tex typesets TeX maths: one parser makes one tree, which is written as MathML for a page,
// drawn as outlines for a PDF, or read as plain text.
package tex

import (
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The limits of one formula.
const (
	maxBytes    = 20_000 // of source
	maxDepth    = 100    // of groups and arguments
	maxExpanded = 20_000 // tokens that macros produce
	maxColumns  = 50
	maxEms      = 200    // of a length
	maxParts    = 10_000 // of all stretched signs
)

// pastedBlanks come along when a formula is copied from a page, and mean nothing.
var pastedBlanks = strings.NewReplacer("\u200b", "", "\u2060", "", "\u2061", "", "\u2062", "", "\ufeff", "")

// Formula is parsed TeX. It never changes, so it is safe for concurrent use.
type Formula struct {
	source string
	level  level
	body   row
}

// Macros holds the commands that the formulas of one page have defined so far. The zero value has none.
// Keep one for each page, and give it the page's formulas in order. It is not safe for concurrent use.
type Macros struct {
	Refer   Referrer // for \ref and \eqref; may be nil
	defined map[token]macro
}

// Referrer returns how to learn, when a formula is rendered, what a reference to a label reads.
type Referrer func(label string, inBrackets bool) (reading func() string)

// Parse reads a formula, without its dollar signs. It is safe for concurrent use.
func Parse(source string, display bool) (*Formula, error) { return new(Macros).Parse(source, display) }

// Parse reads a formula that may use the macros, and adds those that it defines, even if it then fails.
// Bare definitions, such as a line of \newcommand outside dollars, are read in the same way: see IsEmpty.
func (m *Macros) Parse(source string, display bool) (*Formula, error) {
	if len(source) > maxBytes {
		return nil, fmt.Errorf("the formula is longer than %d bytes", maxBytes)
	}
	if !utf8.ValidString(source) {
		return nil, errors.New("the formula is not valid UTF-8")
	}
	source = pastedBlanks.Replace(source)
	for _, char := range source {
		if !unicode.IsGraphic(char) && !strings.ContainsRune("\t\r\n", char) {
			return nil, fmt.Errorf("the formula holds the invisible character %U", char)
		}
	}
	formula := &Formula{source: source, level: textLevel}
	if display {
		formula.level = displayLevel
	}
	p := parser{vocabulary: builtIn(), defined: m.defined, refer: m.Refer}
	p.pending = tokenize(norm.NFC.String(source), display) // as push would, without a copy
	slices.Reverse(p.pending)
	formula.body = p.formula(formula.level)
	if m.defined = p.defined; p.err != nil {
		return nil, p.err
	}
	return formula, nil
}

// IsEmpty reports whether the formula shows nothing, as one that only defines macros does.
func (f *Formula) IsEmpty() bool { return len(f.body) == 0 }

// MathML returns a math element of MathML Core, on one line. It needs assets/math.css.
func (f *Formula) MathML() string {
	var w markup
	w.Grow(20*len(f.source) + 128)
	if f.level == displayLevel {
		w.write(`<math display="block"><semantics>`)
	} else {
		w.write(`<math><semantics>`)
	}
	f.body.mathML(&w, f.level)
	source := strings.ReplaceAll(html.EscapeString(strings.TrimSpace(f.source)), "\n", "&#10;")
	w.write(`<annotation encoding="application/x-tex">`, strings.ReplaceAll(source, "\r", ""), `</annotation></semantics></math>`)
	return w.String()
}

// Text returns a plain reading on one line, such as "σ^2 = (a + b)/n".
func (f *Formula) Text() string {
	return strings.Join(strings.Fields(f.body.text()), " ")
}
