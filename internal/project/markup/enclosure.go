package markup

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// An enclosure is Markdown between two marks, such as ^2^, whose end is known from its start.
// Its opening stays text unless the parser arrives at that end, which code or a formula may swallow.
type enclosure struct {
	node             ast.Node
	first            *ast.Text
	opening, closing int // the lengths of its marks
	bottom           *parser.Delimiter
}

// enclose consumes an opening mark. The closing one starts at the byte end of the source.
func enclose(reader text.Reader, pc parser.Context, node ast.Node, opening, end, closing int) ast.Node {
	_, at := reader.Position()
	first := ast.NewTextSegment(at.WithStop(at.Start + opening))
	node.SetPos(at.Start)
	state := stateOf(pc)
	state.enclosures[end] = enclosure{node, first, opening, closing, pc.LastDelimiter()}
	state.ends = append(state.ends, end)
	reader.Advance(opening)
	return first
}

// offsetAfter returns the byte of the source that lies so far ahead, past any marks of the blocks around.
func offsetAfter(reader text.Reader, distance int) int {
	line, start := reader.Position()
	reader.Advance(distance)
	_, end := reader.Position()
	reader.SetPosition(line, start)
	return end.Start
}

// peekSpan is takeSpan for a construct that starts some bytes ahead, and consumes nothing.
func peekSpan(reader text.Reader, skip int, length measure) string {
	line, start := reader.Position()
	defer reader.SetPosition(line, start)
	reader.Advance(skip)
	return readSpan(reader, length)
}

// closingParser ends the enclosures.
type closingParser struct{}

func (closingParser) Trigger() []byte { return []byte("]^~}") }

func (closingParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	_, at := reader.Position()
	open, found := stateOf(pc).enclosures[at.Start]
	if !found || open.first.Parent() != parent {
		return nil
	}
	parser.ProcessDelimiters(open.bottom, pc)
	open.first.Segment.Start += open.opening
	for node := ast.Node(open.first); node != nil; {
		next := node.NextSibling()
		open.node.AppendChild(open.node, node)
		node = next
	}
	reader.Advance(open.closing)
	return open.node
}

// enclosedLength is bracketLength for Markdown, whose code and formulas may hold a lone bracket, as $[0, 1)$ does.
func enclosedLength(text []byte) int {
	return pairLength(text, '[', ']', deepestBrackets, verbatimLength)
}

// verbatimLength is the length of the short code or formula that starts text, or 0.
func verbatimLength(text []byte) int {
	const longest = 200
	text = text[:min(len(text), longest)]
	switch text[0] {
	case '$':
		return max(formulaLength(text), 0)
	case '`':
		rest := bytes.TrimLeft(text, "`")
		marks := text[:len(text)-len(rest)]
		if end := bytes.Index(rest, marks); end >= 0 {
			return end + 2*len(marks)
		}
	}
	return 0
}

// attributesLength is the measure of Pandoc's attributes.
func attributesLength(text []byte) int {
	const longest = 4000
	switch {
	case len(text) == 0 || text[0] != '{':
		return 0
	case bytes.IndexByte(text, '}') < 0 && len(text) < longest:
		return unfinished
	}
	_, length := readAttributes(string(text[:min(len(text), longest)]))
	if length == 0 && bytes.Count(text, []byte(`"`))%2 == 1 && len(text) < longest {
		return unfinished // the brace was within quotes
	}
	return length
}

// looseDestination is an address that holds spaces, as Pandoc allows, and its title.
var looseDestination = lazy.Pattern(`^\( *((?:\{\{<[^{}\n]*>\}\}|[^\s()<"'])(?:[^()"\n]|\([^()\n]*\))*?)(?: +"([^"\n]*)"| +'([^'\n]*)')? *\)`)

// spanParser parses [text]{attributes}, and the links of Pandoc that CommonMark refuses.
type spanParser struct{}

func (spanParser) Trigger() []byte { return []byte("[!") }

func (spanParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	opening, state := 1, stateOf(pc)
	if line[0] == '!' {
		opening = 2
	}
	if len(line) < opening || line[opening-1] != '[' || !state.pandoc && !state.mayHoldSpans() {
		return nil
	}
	state.linkHeadings(parent, pc)
	label := peekSpan(reader, opening-1, enclosedLength)
	if label == "" || label[1] == '^' && !strings.Contains(label[2:], "^") {
		return nil
	}
	length := opening - 1 + len(label)
	end := offsetAfter(reader, length-1)
	after := reader.Source()[end+1:]
	after = after[:min(len(after), longestSpan)]
	if opening == 1 && bytes.HasPrefix(after, []byte("{")) && (state.pandoc || bytes.HasPrefix(after, []byte("{."))) {
		written := peekSpan(reader, length, attributesLength)
		if options, n := readAttributes(written); n > 0 {
			return enclose(reader, pc, &Bracketed{Options: options}, opening, end, 1+n)
		}
	}
	isValue := bytes.HasPrefix(after, []byte("({{")) && !bytes.HasPrefix(after, []byte("({{<"))
	if !bytes.HasPrefix(after, []byte("(")) || isValue || !state.pandoc && !bytes.HasPrefix(after, []byte("({{<")) {
		return nil
	}
	match := looseDestination().FindSubmatch(after)
	if match == nil || !bytes.Contains(match[1], []byte(" ")) {
		return nil
	}
	link := ast.NewLink()
	link.Destination, link.Title = match[1], append(bytes.Clone(match[2]), match[3]...)
	link.SetPos(segment.Start)
	if opening == 2 {
		return enclose(reader, pc, ast.NewImage(link), opening, end, 1+len(match[0]))
	}
	return enclose(reader, pc, link, opening, end, 1+len(match[0]))
}

// plainScript is what our own Markdown takes for a subscript or a superscript, just after a word.
var plainScript = lazy.Pattern(`^[\pL\pN+-]{1,20}$`)

// scriptParser parses ~subscripts~, ^superscripts^ and ^[notes].
type scriptParser struct{}

func (scriptParser) Trigger() []byte { return []byte("^~") }

func (scriptParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	pandoc, before := stateOf(pc).pandoc, reader.PrecendingCharacter()
	if bytes.HasPrefix(line, []byte("~~")) || before == '~' && line[0] == '~' && !pandoc {
		return nil
	}
	if bytes.HasPrefix(line, []byte("^[")) {
		words := peekSpan(reader, 1, enclosedLength)
		after := line[min(len(line), 1+len(words)):]
		isRaised := len(after) > 0 && strings.IndexByte("^({", after[0]) >= 0 && scriptEnd(line) > 0
		if words != "" && !isRaised && (pandoc || strings.Contains(words, " ")) {
			return enclose(reader, pc, &InlineNote{}, 2, offsetAfter(reader, len(words)), 1)
		}
	}
	end := scriptEnd(line)
	isScript := end > 0 && (pandoc || unicode.In(before, unicode.L, unicode.N) && plainScript().Match(line[1:end]))
	if isScript && !joinsRanges(before, line, end) {
		return enclose(reader, pc, &Script{Raised: line[0] == '^'}, 1, segment.Start+end, 1)
	}
	if !pandoc && line[0] == '~' && mayStrikeOut(before, line[1:]) {
		return nil
	}
	reader.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

// joinsRanges reports whether two tildes each stand between digits, as in "3~5,7~9".
func joinsRanges(before rune, line []byte, end int) bool {
	isAmidDigits := end+1 < len(line) && util.IsNumeric(line[end-1]) && util.IsNumeric(line[end+1])
	return line[0] == '~' && unicode.IsDigit(before) && util.IsNumeric(line[1]) && isAmidDigits
}

var (
	startsStruckWords = lazy.Pattern(`^[\pL\pN*_\[{` + "`" + `]`)
	followsStruckWord = lazy.Pattern(`^(?:$|[\s,;:!?)\]*_"']|\.(?:\D|$))`)
)

// mayStrikeOut reports whether one tilde stands at the outer edge of a word, and so may be GitHub's mark. In "3~5" it is text.
func mayStrikeOut(before rune, after []byte) bool {
	after = after[:min(len(after), utf8.UTFMax)]
	opens := unicode.IsSpace(before) || strings.ContainsRune(`([*_"'`, before)
	return opens && startsStruckWords().Match(after) || followsStruckWord().Match(after)
}

// clippedReader ends the line at a byte of the source.
type clippedReader struct {
	text.Reader
	end int
}

func (r clippedReader) PeekLine() ([]byte, text.Segment) {
	line, segment := r.Reader.PeekLine()
	return line[:min(len(line), r.end-segment.Start)], segment
}

// addressParser keeps goldmark's parser of bare addresses from running past the end of an enclosure, as in ^[https://a.org].
type addressParser struct{ parser.InlineParser }

func (p addressParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	state := stateOf(pc)
	_, at := reader.Position()
	for len(state.ends) > 0 {
		last := len(state.ends) - 1
		if state.ends[last] > at.Start {
			reader = clippedReader{reader, state.ends[last]}
			break
		}
		state.ends = state.ends[:last]
	}
	return p.InlineParser.Parse(parent, reader, pc)
}

// scriptEnd returns where the mark that starts line comes again, with no space or open bracket before it, or 0.
func scriptEnd(line []byte) int {
	depth := 0
	for i := 1; i < len(line) && depth >= 0 && !util.IsSpace(line[i]); i++ {
		switch line[i] {
		case '\\':
			i++
		case '[':
			depth++
		case ']':
			depth--
		case line[0]:
			if i == 1 || depth > 0 {
				return 0
			}
			return i
		}
	}
	return 0
}
