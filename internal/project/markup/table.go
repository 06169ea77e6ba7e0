package markup

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/width"
)

// Table is a table in one of Pandoc's syntaxes. Its cells and its caption are left for Excerpt to parse.
type Table struct {
	block
	Rows        [][]TableCell // each has the cells that start in it
	Headers     int           // how many rows are the header's
	Alignments  []extast.Alignment
	HoldsBlocks bool
	Caption     Lines
	Options     Options
	Start       int // of its first row or rule

	surplus []int // where rows have more cells than the table has columns
	unread  int   // lines
}

// TableCell is a cell of a Table.
type TableCell struct {
	Lines         Lines
	Rows, Columns int
}

// row is a line of a table, without its end.
type row struct {
	start int
	text  []byte
}

func (r row) cut(from, to int) text.Segment { return text.NewSegment(r.start+from, r.start+to) }

func (r row) whole() text.Segment { return r.cut(0, len(r.text)) }

func (r row) trimmed() []byte { return bytes.TrimSpace(r.text) }

func (r row) isIndented() bool {
	return bytes.HasPrefix(r.text, []byte("    ")) || bytes.HasPrefix(r.text, []byte("\t"))
}

func (r row) isBlank() bool { return len(r.trimmed()) == 0 }

// offsets returns the byte at which each column starts, as an editor shows the line.
func (r row) offsets() (offsets []int) {
	const tabStop = 4
	for i, c := range string(r.text) {
		columns := 1
		switch {
		case c == '\t':
			columns = tabStop - len(offsets)%tabStop
		case c < unicode.MaxASCII:
		case unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf):
			columns = 0
		case slices.Contains([]width.Kind{width.EastAsianWide, width.EastAsianFullwidth}, width.LookupRune(c).Kind()):
			columns = 2
		}
		for range columns {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

// at returns the bytes at which some columns start.
func (r row) at(columns []int) []int {
	offsets, found := r.offsets(), make([]int, len(columns))
	for i, column := range columns {
		if found[i] = len(r.text); column < len(offsets) {
			found[i] = offsets[column]
		}
	}
	return found
}

// lookahead reads the lines from the reader's on, without what the lists and quotations around them put in front.
type lookahead struct {
	source []byte
	margin int
	next   int
	rows   []row

	tooLarge bool
}

// fits reports whether a table is within the limits, and remembers if not.
func (a *lookahead) fits(rows, columns int) bool {
	a.tooLarge = rows >= mostLines-2 || rows*columns > mostCells
	return !a.tooLarge
}

func lookAhead(reader text.Reader) *lookahead {
	_, segment := reader.PeekLine()
	source := reader.Source()
	margin := segment.Start - bytes.LastIndexByte(source[:segment.Start], '\n') - 1
	first := row{segment.Start, bytes.TrimRight(source[segment.Start:segment.Stop], " \t\n")}
	return &lookahead{source: source, margin: margin, next: segment.Stop, rows: append(make([]row, 0, 2), first)}
}

// row returns a line, and false past the end of what holds the first.
func (a *lookahead) row(index int) (row, bool) {
	for len(a.rows) <= index {
		line, _, found := bytes.Cut(a.source[a.next:], []byte("\n"))
		margin := min(a.margin, len(line))
		rest := bytes.TrimLeft(line[margin:], " \t")
		if !found || len(a.rows) > mostLines || len(bytes.Trim(line[:margin], "> \t")) > 0 ||
			bytes.HasPrefix(rest, []byte(":::")) || bytes.HasPrefix(rest, []byte("```")) || bytes.HasPrefix(rest, []byte(shownMark)) {
			return row{}, false
		}
		a.rows = append(a.rows, row{a.next + margin, bytes.TrimRight(line[margin:], " \t")})
		a.next += len(line) + 1
	}
	return a.rows[index], true
}

// line is row, with a blank line past the end.
func (a *lookahead) line(index int) row {
	line, _ := a.row(index)
	return line
}

// until returns the first line from index on that is blank or that stops.
func (a *lookahead) until(index int, stops func(row) bool) int {
	for !a.line(index).isBlank() && !stops(a.line(index)) {
		index++
	}
	return index
}

func (a *lookahead) pastBlanks(index int) int {
	for line, found := a.row(index); found && line.isBlank(); line, found = a.row(index) {
		index++
	}
	return index
}

const longestCaption = 100 // lines

// caption reads the paragraph at a line if it is a table's caption, and returns the line after it.
func (a *lookahead) caption(index int) (Lines, int) {
	first := a.line(index)
	written := bytes.TrimLeft(first.text, " ")
	mark, rest, found := bytes.Cut(written, []byte(":"))
	isNamed := string(mark) == "Table" || string(mark) == "table"
	if !found || !isNamed && (len(mark) > 0 || len(rest) == 0 || strings.IndexByte(":-)(", rest[0]) >= 0) {
		return nil, index
	}
	lines := Lines{first.cut(len(first.text)-len(rest), len(first.text))}
	for index++; len(lines) < longestCaption; index++ {
		line := a.line(index)
		if line.isBlank() || line.trimmed()[0] == '|' || isGridRule(line) || bytes.HasPrefix(line.text, []byte("</")) {
			break
		}
		lines = append(lines, line.whole())
	}
	return lines, index
}

// setCaption takes the attributes off the end of a caption.
func (t *Table) setCaption(lines Lines, source []byte) {
	t.Caption = lines
	if len(lines) == 0 {
		return
	}
	last := &lines[len(lines)-1]
	written := string(source[last.Start:last.Stop])
	brace := strings.LastIndexByte(written, '{')
	if brace < 0 || brace > 0 && strings.IndexByte("])`", written[brace-1]) >= 0 {
		return
	}
	if options, length := readAttributes(written[brace:]); brace+length == len(written) {
		t.Options, last.Stop = options, last.Start+brace
	}
}

// tableParser parses grid tables, and all others too in Pandoc's files and where a cell wrote them.
type tableParser struct{ triggers []byte }

func (p tableParser) Trigger() []byte             { return p.triggers }
func (p tableParser) CanInterruptParagraph() bool { return p.triggers != nil }
func (tableParser) CanAcceptIndentedLine() bool   { return true }

func (tableParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	pandoc := stateOf(pc).pandoc || stateOf(pc).file.Computed(segment.Start)
	first := bytes.TrimLeft(line, " \t")
	if _, isList := parent.(*ast.List); isList || len(first) == 0 || !pandoc && (pc.BlockIndent() > 3 || first[0] != '+' && first[0] != ':') {
		return nil, parser.NoChildren
	}
	lines, syntaxes := lookAhead(reader), []func(*lookahead, int) (*Table, int){readGrid}
	switch inParagraph := ast.IsParagraph(pc.LastOpenedBlock().Node); {
	case pandoc && inParagraph && first[0] == '|':
		syntaxes = append(syntaxes, readPipes)
	case inParagraph && first[0] != '+':
		return nil, parser.NoChildren
	case pandoc && !inParagraph:
		syntaxes = append(syntaxes, readPipes, readMultiline, readSimple)
	}
	caption, start := lines.caption(0)
	start = lines.pastBlanks(start)
	for _, read := range syntaxes {
		table, end := read(lines, start)
		if lines.tooLarge {
			fault(pc, segment.Start, "such a table has at most %d lines and %d cells; show long data with a table block", mostLines, mostCells)
			table = &Table{}
		} else if table == nil {
			continue
		}
		if caption == nil {
			if below, after := lines.caption(lines.pastBlanks(end)); below != nil {
				caption, end = below, after
			}
		}
		table.setCaption(caption, lines.source)
		table.Start, table.unread = lines.rows[start].start, end-1
		for _, offset := range table.surplus {
			note(pc, offset, `this row has more cells than the table has columns, so the last holds the rest; write \| for a | within a cell`)
		}
		reader.AdvanceToEOL()
		return table, parser.NoChildren
	}
	return nil, parser.NoChildren
}

func (tableParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return skipLine(&node.(*Table).unread, reader)
}

// skipLine passes over a line that was read ahead.
func skipLine(unread *int, reader text.Reader) parser.State {
	if *unread == 0 {
		return parser.Close
	}
	*unread--
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (tableParser) Close(ast.Node, text.Reader, parser.Context) {}

func alignment(left, right bool) extast.Alignment {
	switch {
	case left && right:
		return extast.AlignCenter
	case left:
		return extast.AlignLeft
	case right:
		return extast.AlignRight
	}
	return extast.AlignNone
}

// colonAlignment reads a piece of a rule such as ":---".
func colonAlignment(rule []byte) extast.Alignment {
	return alignment(bytes.HasPrefix(rule, []byte(":")), bytes.HasSuffix(rule, []byte(":")))
}
