package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// The parsers of this file make goldmark's own end their blocks where Pandoc does.

// isVerbatim reports whether the line is within fenced code or an equation, which a list need not indent.
func isVerbatim(pc parser.Context) bool {
	switch node := pc.LastOpenedBlock().Node.(type) {
	case *ast.FencedCodeBlock:
		return true
	case *Equation:
		return !node.closed
	}
	return false
}

// aroundVerbatim carries a list or an item on through such lines.
type aroundVerbatim struct{ parser.BlockParser }

func (p aroundVerbatim) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if line, _ := reader.PeekLine(); isVerbatim(pc) && !util.IsBlank(line) {
		item, isItem := node.(*ast.ListItem)
		if width, _ := util.IndentWidth(line, reader.LineOffset()); !isItem || width < item.Offset {
			return parser.Continue | parser.HasChildren
		}
	}
	return p.BlockParser.Continue(node, reader, pc)
}

// underOneLine makes a heading of underlined text only if that is a single line.
type underOneLine struct{ parser.BlockParser }

func (p underOneLine) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if paragraph := openParagraph(pc); paragraph != nil && paragraph.Lines().Len() > 1 && isProseLine(paragraph, paragraph.Lines().Len()-2, reader) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// pastComments carries a paragraph on to the end of a comment that opens in it, whatever the comment holds.
type pastComments struct{ parser.BlockParser }

func (p pastComments) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	stateOf(pc).blotComment(reader)
	return p.BlockParser.Open(parent, reader, pc)
}

func (p pastComments) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	stateOf(pc).blotComment(reader)
	return p.BlockParser.Continue(node, reader, pc)
}

var commentOpening, commentClosing = []byte("<!--"), []byte("-->")

// blotComment overwrites the later lines of a comment that this line leaves open, so that they read as one more of prose.
// goldmark lets any block interrupt a paragraph, and has no other way to keep them from it.
func (s *state) blotComment(reader text.Reader) {
	line, segment := reader.PeekLine()
	start := bytes.LastIndex(line, commentOpening)
	if start <= 0 || s.hasNoCommentEnd || line[start-1] == '\\' || bytes.Contains(line[start:], commentClosing) || endsInCode(line[:start]) {
		return
	}
	rest := reader.Source()[segment.Stop:]
	end := bytes.Index(rest, commentClosing)
	s.hasNoCommentEnd = end < 0
	for i := range end {
		rest[i] = 'x'
	}
}

var closedCode = lazy.Pattern("``.*?``|`[^`]*`")

func endsInCode(line []byte) bool {
	return bytes.IndexByte(closedCode().ReplaceAll(line, nil), '`') >= 0
}
