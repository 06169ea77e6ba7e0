package markup

import (
	"bytes"
	"maps"
	"slices"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Lines are stretches of a File's Text, each within one line and without its end.
type Lines []text.Segment

// Excerpt parses some stretches of f as the lines of a passage, such as a grid table's cell.
// It keeps their places and what was computed in them, and may use f's footnotes and link definitions.
func (f *File) Excerpt(lines Lines, faults *diag.List) *File {
	return f.excerpt(lines, blockGrammar, false, faults)
}

// PhraseExcerpt is Excerpt for what holds only paragraphs.
func (f *File) PhraseExcerpt(lines Lines, faults *diag.List) *File {
	return f.excerpt(lines, phraseGrammar, false, faults)
}

// ExcerptInHTML is Excerpt for the text between tags. One line such as "1." or "-" is no list there.
func (f *File) ExcerptInHTML(lines Lines, faults *diag.List) *File {
	if len(lines) == 1 && !headingLine().Match(lines[0].Value(f.Text)) {
		return f.PhraseExcerpt(lines, faults)
	}
	return f.excerpt(lines, blockGrammar, true, faults)
}

var (
	headingLine = lazy.Pattern(`^\s*#{1,6} +\p{Lu}`)
	markupSign  = lazy.Pattern("[\\\\`*_\\[{$@~^\"']|\\(ref:|://|\n\\s*(?:\n|[-+#>|]|\\d+[.)] )|^\\s*#+ ")
)

// PlainText returns the words of a line that has no markup and no inline result, which spares most cells a parser.
func (f *File) PlainText(line text.Segment) (words string, isPlain bool) {
	written := bytes.TrimSpace(line.Value(f.Text))
	if bytes.ContainsAny(written, "<&") || mayBeMarkup(written) || f.holdsInlineResult(line.Start, line.Stop) {
		return "", false
	}
	return string(written), true
}

func mayBeMarkup(written []byte) bool {
	return bytes.ContainsAny(written, "\\`*_[{$@~^\"':#\n") && markupSign().Match(written) ||
		bytes.Contains(written, []byte("--"))
}

func (f *File) holdsInlineResult(start, end int) bool {
	return slices.ContainsFunc(f.Spans(start, end), func(span Span) bool { return span.Cell.Inline })
}

// inheritance is the context of an excerpt, which knows the links that its file defines.
type inheritance struct {
	parser.Context
	outer parser.Context
}

func (c inheritance) Reference(label string) (parser.Reference, bool) {
	if reference, found := c.Context.Reference(label); found {
		return reference, true
	}
	return c.outer.Reference(label)
}

func (f *File) newContext() parser.Context {
	if f.isPiece && f.context != nil {
		f.context = inheritance{parser.NewContext(), f.context}
	} else {
		f.context = parser.NewContext()
	}
	return f.context
}

func (f *File) excerpt(lines Lines, grammar grammar, inHTML bool, faults *diag.List) *File {
	part := &File{Path: f.Path, home: f.home, notes: f.notes, texts: f.texts, isPiece: true, inHTML: inHTML, context: f.context}
	for _, line := range lines.dedented(f.Text) {
		shift := len(part.Text) - line.Start
		for _, span := range f.Spans(line.Start, line.Stop) {
			part.spans = append(part.spans, Span{max(span.Start, line.Start) + shift, min(span.End, line.Stop) + shift, span.Cell})
		}
		part.Text = append(append(part.Text, f.Text[line.Start:line.Stop]...), '\n')
		part.origins = append(part.origins, f.Pos(line.Start))
	}
	if bytes.Contains(part.Text, []byte("]:")) {
		part.notes = maps.Clone(f.notes) // it may define its own
	}
	part.parse(grammar, faults)
	for _, step := range part.steps {
		faults.Addf(step.Pos, "step %s stands inside a table or a line of HTML; move it into the page", step.Name)
	}
	return part
}

// dedented removes the spaces that end the lines, those that start the first, and those with which all others start.
func (lines Lines) dedented(source []byte) Lines {
	indents, least := make([]int, len(lines)), LargestFile
	trimmed := make(Lines, len(lines))
	for i, line := range lines {
		written := bytes.TrimRight(source[line.Start:line.Stop], " \t")
		trimmed[i], indents[i] = line.WithStop(line.Start+len(written)), len(written)-len(bytes.TrimLeft(written, " \t"))
		if len(written) > 0 && (i > 0 || indents[0] > 0) {
			least = min(least, indents[i])
		}
	}
	for i := range trimmed {
		if i == 0 {
			trimmed[i].Start += indents[i]
		} else {
			trimmed[i].Start += min(indents[i], least)
		}
	}
	return trimmed
}
