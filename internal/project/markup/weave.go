package markup

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Results says what stands for a page's code.
type Results interface {
	// Show writes what a cell shows.
	Show(*Cell, *Loom)
	// Value returns the Markdown of an inline expression.
	Value(*Cell) string
}

type noResults struct{}

func (noResults) Show(*Cell, *Loom)  {}
func (noResults) Value(*Cell) string { return "" }

// Loom takes the text of a page with its results in place.
type Loom struct {
	file    *File
	text    bytes.Buffer
	cell    *Cell    // whose results are being written
	results []string // the Markdown among them
	ended   bool
}

// Span is a stretch of a woven page's Text that a cell or an inline expression gave.
type Span struct {
	Start, End int
	Cell       *Cell
}

// Woven returns the page parsed, with results in place of its code.
func (f *File) Woven(results Results, faults *diag.List) *File {
	if f.Code == nil {
		return f.Parsed(faults)
	}
	woven := *f
	woven.Root, woven.notes, woven.steps, woven.includes = nil, nil, nil, nil
	woven.Front.Credits = f.Front.Credits.Clone()
	woven.fillFront(results)
	l := &Loom{file: &woven}
	for _, part := range f.Code.parts {
		if part.cell == nil {
			l.prose(part, results)
			woven.noteFilled(part.prose, part.inlines, results)
			continue
		}
		l.cell, l.results = part.cell, nil
		l.Write("")
		results.Show(part.cell, l)
		l.Write("")
		woven.filled = append(woven.filled, Filled{part.cell.Written, l.results, []diag.Pos{part.cell.Pos}})
		if l.ended {
			break
		}
	}
	woven.Text = append(l.text.Bytes(), '\n')
	woven.parse(blockGrammar, faults)
	return &woven
}

// add appends text that was written at pos. No text may hold the byte that starts a Shown.
func (l *Loom) add(text string, pos diag.Pos) {
	for written := range strings.Lines(strings.ReplaceAll(text, shownMark, "\ufffd")) {
		if l.text.Len() == 0 || bytes.HasSuffix(l.text.Bytes(), []byte("\n")) {
			l.file.origins = append(l.file.origins, pos)
		}
		l.text.WriteString(written)
	}
}

func (l *Loom) prose(part part, results Results) {
	inlines, start := part.inlines, 0
	done := 0 // of the part's text; an expression may run over several lines
	for _, line := range part.prose {
		text := line.text + "\n"
		end := start + len(text)
		for ; len(inlines) > 0 && inlines[0].start < end; inlines = inlines[1:] {
			l.add(text[done-start:inlines[0].start-start], line.pos)
			l.computed(inlines[0].cell, func() { l.add(results.Value(inlines[0].cell), line.pos) })
			done = inlines[0].end
		}
		if done < end {
			l.add(text[done-start:], line.pos)
			done = end
		}
		start = end
	}
}

func (l *Loom) computed(cell *Cell, write func()) {
	start := l.text.Len()
	write()
	if l.text.Len() > start {
		l.file.spans = append(l.file.spans, Span{start, l.text.Len(), cell})
	}
}

// Write adds whole lines of Markdown that belong to the author, such as a caption.
func (l *Loom) Write(markdown string) {
	for written := range strings.SplitSeq(strings.TrimSuffix(markdown, "\n"), "\n") {
		l.add(l.cell.indent+written+"\n", l.cell.Pos)
	}
}

// End leaves out all that follows the cell.
func (l *Loom) End() { l.ended = true }

// WriteResult adds whole lines of Markdown that the cell gave.
func (l *Loom) WriteResult(markdown string) {
	l.results = append(l.results, markdown)
	l.computed(l.cell, func() { l.Write(markdown) })
}

// WriteShown adds a Shown.
func (l *Loom) WriteShown(index int) {
	l.Write("")
	l.file.origins = append(l.file.origins, l.cell.Pos)
	l.text.WriteString(l.cell.indent + shownMark + strconv.Itoa(index) + "\n")
	l.Write("")
}

// Spans returns the computed stretches that lie between two bytes of Text, or reach in there.
func (f *File) Spans(start, end int) []Span {
	first, _ := slices.BinarySearchFunc(f.spans, start+1, func(span Span, offset int) int { return span.End - offset })
	last, _ := slices.BinarySearchFunc(f.spans, end, func(span Span, offset int) int { return span.Start - offset })
	return f.spans[first:max(first, last)]
}

// Computed reports whether a byte of Text comes from a result, and not from the author.
func (f *File) Computed(offset int) bool { return len(f.Spans(offset, offset+1)) > 0 }

func (f *File) isInlineResult(offset int) bool {
	return f.holdsInlineResult(offset, offset+1)
}

// Shown stands for a result that is no Markdown, by the number that Results gave it.
type Shown struct {
	block
	Index int
}

// shownMark starts the line of a Shown.
const shownMark = "\x00"

type shownParser struct{}

func (shownParser) Trigger() []byte             { return []byte(shownMark) }
func (shownParser) CanInterruptParagraph() bool { return true }
func (shownParser) CanAcceptIndentedLine() bool { return true }

func (shownParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	index, err := strconv.Atoi(strings.Trim(string(line), shownMark+" \t\n"))
	if err != nil {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &Shown{Index: index}, parser.NoChildren
}

func (shownParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (shownParser) Close(ast.Node, text.Reader, parser.Context)                 {}
