package markup

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var doubleDollar = []byte("$$")

// equationParser parses TeX from a line that starts with $$ to one that ends with $$ and perhaps {#id}.
type equationParser struct{}

func (equationParser) Trigger() []byte             { return []byte{'$'} }
func (equationParser) CanInterruptParagraph() bool { return true }
func (equationParser) CanAcceptIndentedLine() bool { return false }

func (equationParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	rest, ok := bytes.CutPrefix(bytes.TrimLeft(line, " \t"), doubleDollar)
	equation := &Equation{}
	if !ok || !equation.take(rest) {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return equation, parser.NoChildren
}

// take adds a line to the equation. It returns false if prose follows the closing $$.
func (e *Equation) take(line []byte) bool {
	source, after, closed := bytes.Cut(line, doubleDollar)
	e.Source += string(source)
	e.closed = closed
	after = bytes.TrimSpace(after)
	if len(after) == 0 {
		return true
	}
	options, ok := parseOptions(string(after))
	e.Options = options
	return ok
}

func (equationParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	equation := node.(*Equation)
	line, segment := reader.PeekLine()
	if equation.closed || util.IsBlank(line) || len(equation.Source) > longestSpan {
		return parser.Close
	}
	if !equation.take(line) {
		fault(pc, segment.Start, "only {#eq-name} may follow the closing $$; start a new line")
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (equationParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	equation := node.(*Equation)
	equation.Source = strings.TrimSpace(equation.Source)
	if !equation.closed {
		fault(pc, node.Pos(), `$$ is not closed before the next blank line; write \$ for a dollar sign`)
	}
}

// mathParser parses TeX between dollar signs, and leaves prices alone.
type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte{'$'} }

func (mathParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	if before := reader.PrecendingCharacter(); before == '$' || before >= '0' && before <= '9' {
		return nil
	}
	span := takeSpan(parent, reader, formulaLength)
	if span == "" {
		return nil
	}
	fence := 1
	if span[1] == '$' {
		fence = 2
	}
	return &Math{Source: span[fence : len(span)-fence]}
}

// formulaLength is the measure of a formula. As in Pandoc, no space may stand just inside
// the dollar signs, and no digit just after the second.
func formulaLength(text []byte) int {
	if rest, ok := bytes.CutPrefix(text, doubleDollar); ok {
		if end := bytes.Index(rest, doubleDollar); end > 0 {
			return end + 4
		}
		return unfinished
	}
	if len(text) < 2 || util.IsSpace(text[1]) {
		return 0
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '`':
			return 0
		case '$':
			inside, after := text[1:i], text[i+1:]
			if util.IsSpace(text[i-1]) || startsAmount(after) || startsAmount(inside) && opensFormula(inside, after) {
				return 0
			}
			return i + 1
		}
	}
	return unfinished
}

func startsAmount(text []byte) bool {
	return len(text) > 0 && util.IsNumeric(text[0]) || bytes.HasPrefix(text, []byte("{{"))
}

// opensFormula reports whether a dollar sign between two texts looks like the start of
// a formula, as the second does in "$5 a unit ($n$ in all)".
func opensFormula(before, after []byte) bool {
	return len(after) > 0 && (util.IsAlphaNumeric(after[0]) || after[0] == '\\') && bytes.ContainsAny(before, " \n(")
}
