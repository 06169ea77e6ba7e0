package markup

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// equationParser parses TeX from a line that starts with its opening mark to one that ends with the other and perhaps {#id}.
type equationParser struct{}

func (equationParser) Trigger() []byte             { return []byte(`$\`) }
func (equationParser) CanInterruptParagraph() bool { return true }
func (equationParser) CanAcceptIndentedLine() bool { return false }

func (equationParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, pandoc := bytes.TrimLeft(line, " \t"), stateOf(pc).pandoc
	marks, ok := marksAt(rest, pandoc)
	if !ok || marks.opening == `\(` || marks.opening == `\[` && len(rest) > 2 && !util.IsSpace(rest[2]) {
		return nil, parser.NoChildren
	}
	if paragraph := openParagraph(pc); paragraph != nil && (pandoc || marks.environment) && stateOf(pc).inFormula(paragraph) {
		return nil, parser.NoChildren
	}
	if pandoc && !marks.endsLine(ahead(reader, segment.Stop-len(rest))) {
		return nil, parser.NoChildren
	}
	equation := &Equation{marks: marks}
	if !equation.take(rest[len(marks.opening):]) {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return equation, parser.NoChildren
}

var blankLine = lazy.Pattern(`\n[ \t>]*\n`)

// endsLine reports whether the formula that starts text is closed, with no prose after it. Any other lies within a paragraph.
func (m mathMarks) endsLine(text []byte) bool {
	end := m.end(text)
	if end < 0 || !m.environment && blankLine().Match(text[:end]) {
		return false
	}
	after, _, _ := bytes.Cut(text[end+len(m.closing):], []byte("\n"))
	_, ok := parseOptions(string(bytes.TrimSpace(after)))
	return ok || util.IsBlank(after)
}

// take adds a line to the equation. It returns false if prose follows the closing mark.
func (e *Equation) take(line []byte) bool {
	source, after, closed := bytes.Cut(line, []byte(e.marks.closing))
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
	if equation.closed || util.IsBlank(line) && !equation.marks.environment || len(equation.Source) > longestSpan {
		return parser.Close
	}
	if !equation.take(line) {
		fault(pc, segment.Start, "only {#eq-name} may follow the closing %s; start a new line", equation.marks.closing)
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (equationParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	equation := node.(*Equation)
	marks := equation.marks
	if equation.IsLaTeX = marks.opening != "$$"; marks.environment {
		equation.Source = marks.opening + equation.Source + marks.closing
	}
	equation.Source = strings.TrimSpace(equation.Source)
	switch {
	case equation.closed:
	case stateOf(pc).pandoc:
		note(pc, node.Pos(), "this formula is cut short by the end of the list or quotation that holds it")
	case equation.IsLaTeX:
		fault(pc, node.Pos(), "%s is not closed by %s", marks.opening, marks.closing)
	default:
		fault(pc, node.Pos(), `$$ is not closed before the next blank line; write \$ for a dollar sign`)
	}
}
