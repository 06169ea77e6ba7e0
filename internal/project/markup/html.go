package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// HoldsHTML reports whether f has a block of HTML that is more than a comment.
func (f *File) HoldsHTML() bool { return f.holdsHTML }

// unbroken are the elements that a blank line does not end.
var unbroken = []string{"table", "pre", "script", "style", "svg", "iframe", "video", "audio", "object"}

// htmlState is what htmlParser knows of the lines so far.
type htmlState struct {
	awaited     string // the end of an unbroken element or of a comment
	endsWithTag bool   // the last line does, and that of a block element
	openDivs    int
	lowerText   []byte
	lastEnds    map[string]int // where each awaited end last stands
}

// htmlParser differs from CommonMark's as Pandoc does: only block elements start a block, and Markdown may follow their tags at once.
type htmlParser struct{}

var commentParser = parser.NewHTMLBlockParser()

// withOwnHTML returns goldmark's block parsers, with htmlParser for its own.
func withOwnHTML() []util.PrioritizedValue {
	parsers := slices.DeleteFunc(parser.DefaultBlockParsers(), func(p util.PrioritizedValue) bool { return p.Value == commentParser })
	return append(parsers, util.Prioritized(htmlParser{}, 900))
}

func (htmlParser) Trigger() []byte             { return []byte{'<'} }
func (htmlParser) CanInterruptParagraph() bool { return true }
func (htmlParser) CanAcceptIndentedLine() bool { return true }

func (htmlParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	state, written := stateOf(pc), bytes.TrimLeft(line, " \t")
	before, _ := parent.LastChild().(*ast.HTMLBlock)
	isIndented := pc.BlockIndent() > 3
	name, _ := TagName(written)
	switch amidHTML := state.html.openDivs > 0 || before != nil && before.HTMLBlockType == ast.HTMLBlockType6; {
	case state.file.inHTML:
		return nil, parser.NoChildren
	case isIndented && (!amidHTML || name == "" && !bytes.HasPrefix(written, []byte("<!--"))):
		return nil, parser.NoChildren
	case isIndented && (IsBlockElement(name) || !ast.IsParagraph(pc.LastOpenedBlock().Node)):
	case bytes.HasPrefix(written, []byte("<!--")) && (!state.pandoc || state.html.comes("-->", reader.Source(), segment.Start)):
		return commentParser.Open(parent, reader, pc)
	case !IsBlockElement(name) && name != "svg" && !bytes.HasPrefix(written, []byte("<?xml")) && !bytes.HasPrefix(bytes.ToLower(written), []byte("<!doctype")):
		return nil, parser.NoChildren
	}
	node := ast.NewHTMLBlock(ast.HTMLBlockType6)
	state.html.awaited, state.file.holdsHTML = "", true
	state.html.take(node, reader, segment)
	return node, parser.NoChildren
}

func (htmlParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if node.(*ast.HTMLBlock).HTMLBlockType == ast.HTMLBlockType2 {
		return commentParser.Continue(node, reader, pc)
	}
	line, segment := reader.PeekLine()
	state, written := &stateOf(pc).html, bytes.TrimLeft(line, " \t")
	starts := func(mark string) bool { return bytes.HasPrefix(written, []byte(mark)) }
	switch {
	case starts(shownMark):
		return parser.Close
	case state.awaited != "" && state.awaited != "</table":
	case starts("```") || starts("~~~") || starts(":::"):
		return parser.Close
	case state.awaited != "":
	case util.IsBlank(line), state.endsWithTag && !starts("<") && len(written) == len(line):
		return parser.Close
	}
	state.take(node, reader, segment)
	return parser.Continue | parser.NoChildren
}

func (htmlParser) Close(ast.Node, text.Reader, parser.Context) {}

// take adds a line to a block, and follows the elements that it opens and closes.
func (s *htmlState) take(node ast.Node, reader text.Reader, segment text.Segment) {
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	line := bytes.ToLower(bytes.TrimSpace(reader.Source()[segment.Start:segment.Stop]))
	name := ""
	for i := range line {
		if s.awaited != "" && bytes.HasPrefix(line[i:], []byte(s.awaited)) {
			s.awaited = ""
		}
		if line[i] != '<' {
			continue
		}
		var closes bool
		switch name, closes = TagName(line[i:]); {
		case s.awaited != "":
		case bytes.HasPrefix(line[i:], []byte("<!--")):
			s.await("-->", reader.Source(), segment.Start)
		case !closes && slices.Contains(unbroken, name) && (i == 0 || line[i-1] != '`'):
			s.await("</"+name, reader.Source(), segment.Start)
		case name == "div" && closes:
			s.openDivs = max(s.openDivs-1, 0)
		case name == "div":
			s.openDivs++
		}
	}
	s.endsWithTag = bytes.HasSuffix(line, []byte(">")) && IsBlockElement(name)
}

// await waits for an end only if it comes, so that an unclosed element does not swallow the page.
func (s *htmlState) await(end string, source []byte, from int) {
	if s.comes(end, source, from) {
		s.awaited = end
	}
}

func (s *htmlState) comes(end string, source []byte, from int) bool {
	if s.lastEnds == nil {
		s.lastEnds, s.lowerText = map[string]int{}, lowerASCII(source)
	}
	if _, known := s.lastEnds[end]; !known {
		s.lastEnds[end] = bytes.LastIndex(s.lowerText, []byte(end))
	}
	return s.lastEnds[end] >= from
}

// FormulaAt returns the TeX that starts text, between dollar signs or LaTeX's brackets, and its length with them or 0.
func FormulaAt(text string) (source string, length int) {
	text = text[:min(len(text), longestSpan)]
	for _, marks := range [][2]string{{`\(`, `\)`}, {`\[`, `\]`}} {
		if rest, opens := strings.CutPrefix(text, marks[0]); opens {
			if source, _, closed := strings.Cut(rest, marks[1]); closed {
				return source, len(source) + len(marks[0]+marks[1])
			}
		}
	}
	if strings.HasPrefix(text, "$") {
		length = max(formulaLength([]byte(text)), 0)
	}
	return strings.Trim(text[:length], "$"), length
}
