package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	// Deepest is how far blocks and styles may lie within one another.
	Deepest = 64
	// LargestFile is the size in bytes past which a file is refused: about 4,000 printed pages.
	LargestFile = 16 << 20
	// MostIncludes, for one page, stops files that each include the next one twice.
	MostIncludes = 2000
	// MostTurns is how often the loops of one page may repeat their passages, all together.
	MostTurns = 100_000
)

// On some texts, goldmark takes a time that grows with the square of these.
const (
	longestParagraph = 64 << 10 // bytes, if it holds markup
	mostLines        = 100_000  // of a paragraph or a table
	mostSlowLines    = 10_000   // if it may hold link definitions or escaped bars
	mostCells        = 1_000_000
)

// depthGuard swallows any line that could open a block too deep, since goldmark visits every open block on every line.
type depthGuard struct{}

func (depthGuard) Trigger() []byte             { return []byte(">-+*:[0123456789") }
func (depthGuard) CanInterruptParagraph() bool { return true }
func (depthGuard) CanAcceptIndentedLine() bool { return false }

func (depthGuard) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if _, isList := parent.(*ast.List); depthOf(parent) < Deepest-2 || isList { // a list may hold only items
		return nil, parser.NoChildren
	}
	if state := stateOf(pc); !state.tooDeep {
		_, segment := reader.PeekLine()
		fault(pc, segment.Start, "this is nested too deeply")
		state.tooDeep = true
	}
	reader.AdvanceToEOL()
	return ast.NewThematicBreak(), parser.NoChildren
}

func depthOf(node ast.Node) (depth int) {
	for ; node != nil; node = node.Parent() {
		depth++
	}
	return depth
}

func (depthGuard) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (depthGuard) Close(ast.Node, text.Reader, parser.Context)                 {}

// linesGuard empties a paragraph that would make too large a table, or too long a list of link definitions.
type linesGuard struct{}

func (linesGuard) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines, columns, limit := paragraph.Lines(), 0, mostLines
	for _, line := range lines.Sliced(0, lines.Len()) {
		written := line.Value(reader.Source())
		columns = max(columns, bytes.Count(written, []byte("|")))
		if lines.Len() > mostSlowLines && (bytes.Contains(written, []byte("]:")) || bytes.Contains(written, []byte(`\|`))) {
			limit = mostSlowLines
		}
	}
	if lines.Len() > limit || lines.Len()*columns > mostCells {
		fault(pc, lines.At(0).Start, "such a paragraph or table has at most %d lines and %d cells; show long data with a table block", limit, mostCells)
		paragraph.Parent().RemoveChild(paragraph.Parent(), paragraph)
	}
}

// lengthGuard takes the markup of too long a paragraph, heading or cell for text.
type lengthGuard struct{}

func (lengthGuard) Trigger() []byte { return []byte("*_~[]`<$") }

func (lengthGuard) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	lines := parent.Lines()
	start := lines.At(0).Start
	if lines.At(lines.Len()-1).Stop-start <= longestParagraph {
		return nil
	}
	fault(pc, start, "this paragraph is over %d kB; part it with blank lines", longestParagraph>>10)
	line, segment := reader.PeekLine()
	length := len(bytes.TrimRight(line, "\n"))
	reader.Advance(length)
	return ast.NewTextSegment(segment.WithStop(segment.Start + length))
}
