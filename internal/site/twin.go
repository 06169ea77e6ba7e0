package site

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
)

// mostChartRows is the longest table that stands for a chart in a twin. A larger chart has its summary and a link.
const mostChartRows = 60

// twinWriter writes a page as plain GitHub Markdown with its results in place.
type twinWriter struct {
	*page
	*bytes.Buffer
}

func (p *page) writeTwin(out *bytes.Buffer) {
	w := &twinWriter{p, out}
	w.line(strings.TrimSpace("# "+p.Number)+" ", p.Title, "")
	if p.Subtitle != nil {
		w.line("\n", p.Subtitle, "")
	}
	if byline := p.AuthorLine(); byline != nil && p.Date != "" {
		w.line("\n", slices.Concat(byline, text(", "+p.Date)), "")
	} else if byline != nil || p.Date != "" {
		w.line("\n", slices.Concat(byline, text(p.Date)), "")
	}
	w.blocks(p.AuthorNotes)
	w.blocks(p.Abstract)
	if keywords := p.KeywordLine(); keywords != nil {
		w.line("\n", keywords, "")
	}
	w.blocks(p.Blocks)
	if p.References != nil {
		w.line("\n## ", text(p.Terms.Say(terms.References)), "\n")
		for _, entry := range p.References {
			w.line("- ", entry.Text, "")
		}
	}
	for _, note := range p.Footnotes {
		w.WriteByte('\n')
		w.nested("[^"+strconv.Itoa(note.Number)+"]: ", "    ", func() { w.blocks(note.Blocks) })
	}
}

func (w *twinWriter) line(before string, content []document.Inline, after string) {
	w.WriteString(before)
	w.inlines(content)
	w.WriteString(after)
	w.WriteByte('\n')
}

// nested starts the first line that write writes with first, and the others with rest.
func (w *twinWriter) nested(first, rest string, write func()) {
	start := w.Len()
	write()
	written := strings.Trim(string(w.Bytes()[start:]), "\n") + "\n"
	w.Truncate(start)
	for line := range strings.Lines(written) {
		if line == "\n" {
			first = strings.TrimRight(first, " ")
		}
		w.WriteString(first + line)
		first = rest
	}
}

// blocks starts each block with a blank line.
func (w *twinWriter) blocks(blocks []document.Block) { document.Visit(w, blocks...) }

func (w *twinWriter) Paragraph(paragraph *document.Paragraph) {
	w.WriteByte('\n')
	w.sentences(paragraph.Content)
}

func (w *twinWriter) Heading(heading *document.Heading) {
	w.line("\n"+strings.TrimSpace(strings.Repeat("#", heading.Level)+" "+heading.Number)+" ", heading.Content, "")
}

func (w *twinWriter) Quote(quote *document.Quote) {
	w.WriteByte('\n')
	w.nested("> ", "> ", func() { w.blocks(quote.Blocks) })
}

func (w *twinWriter) Rule(*document.Rule) { w.WriteString("\n---\n") }

func (w *twinWriter) Equation(equation *document.Equation) {
	w.WriteString("\n$$\n" + equation.Source + "\n$$\n")
	if equation.Number != "" {
		w.line("(", text(equation.Name()), ")")
	}
}

func (w *twinWriter) Figure(figure *document.Figure) {
	w.line("\n", []document.Inline{figure.Image}, "")
	w.caption(&figure.Float)
}

func (w *twinWriter) Widget(widget *document.Widget) {
	w.blocks(widget.Fallback)
	w.caption(&widget.Float)
}

func (w *twinWriter) Callout(callout *document.Callout) {
	w.WriteByte('\n')
	w.nested("> ", "> ", func() { w.panels(document.Panel{Title: callout.Title, Blocks: callout.Blocks}) })
}

func (w *twinWriter) Details(details *document.Details) {
	w.panels(document.Panel{Title: details.Title, Blocks: details.Blocks})
}

func (w *twinWriter) Tabs(tabs *document.Tabs) { w.panels(tabs.Panels...) }

func (w *twinWriter) Cards(cards *document.Cards) { w.panels(cards.Panels...) }

func (w *twinWriter) Conditional(conditional *document.Conditional) { w.blocks(conditional.Blocks) }

func (w *twinWriter) Claim(claim *document.Claim) { w.blocks(claim.Blocks) }

func (w *twinWriter) panels(panels ...document.Panel) {
	for _, panel := range panels {
		w.line("\n**", panel.Title, "**")
		w.blocks(panel.Blocks)
	}
}

func (w *twinWriter) List(list *document.List) {
	for i, item := range list.Items {
		if i == 0 || !list.Tight {
			w.WriteByte('\n')
		}
		marker := "- "
		if list.Ordered {
			marker = strconv.Itoa(list.Start+i) + ". "
		}
		indent := strings.Repeat(" ", len(marker))
		if numeral := list.Numeral(i); numeral != strconv.Itoa(list.Start+i) { // GitHub's Markdown has only numbers
			marker, indent = "- ("+numeral+") ", "  "
		}
		if item.Done {
			marker += "[x] "
		} else if item.Task {
			marker += "[ ] "
		}
		w.nested(marker, indent, func() { w.blocks(item.Blocks) })
	}
}

func (w *twinWriter) Listing(listing *document.Listing) {
	code := listing.Lines.Text()
	fence := fenceFor(code, "```")
	w.WriteString("\n" + fence + listing.Language + "\n" + code + fence + "\n")
}

func (w *twinWriter) Output(output *document.Output) {
	w.Listing(&document.Listing{Language: "output", Lines: output.Lines})
}

// fenceFor returns the shortest run of backticks, from the one given, that code does not hold.
func fenceFor(code, fence string) string {
	for strings.Contains(code, fence) {
		fence += fence
	}
	return fence
}

func (w *twinWriter) caption(float *document.Float) {
	if float.Number != "" {
		w.line("\n**", text(strings.TrimSpace(float.Lead())), "**")
	} else if float.Caption != nil {
		w.WriteByte('\n')
	}
	w.sentences(float.Caption)
}

func (w *twinWriter) dataLink(label document.Label) {
	fmt.Fprintf(w, "\n[Data (CSV)](%s)\n", w.url.to(w.beside(label, ".csv")))
}

func (w *twinWriter) Chart(node *document.Chart) {
	w.caption(&node.Float)
	w.WriteByte('\n')
	w.sentences(text(node.Chart.Alt()))
	if data := node.Chart.Table(); data.Len() <= mostChartRows {
		w.Table(tableOf(data))
	}
	w.dataLink(node.Label)
}

func tableOf(data *table.Table) *document.Table {
	t := &document.Table{Rows: make([][][]document.Inline, data.Len())}
	for _, column := range data.Columns {
		t.Columns = append(t.Columns, document.Column{Header: text(column.Name)})
		for row := range t.Rows {
			t.Rows[row] = append(t.Rows[row], text(document.SpellCell(column, row, format.Format{})))
		}
	}
	return t
}

var alignRules = map[document.Align]string{document.Left: "|:--", document.Center: "|:-:", document.Right: "|--:"}

func (w *twinWriter) Table(table *document.Table) {
	w.caption(&table.Float)
	if table.Layout != nil {
		w.blocks(table.Layout)
		return
	}
	if table.Title != nil {
		w.line("\n", table.Title, "")
	}
	header, rule := make([][]document.Inline, len(table.Columns)), ""
	for i, column := range table.Columns {
		header[i], rule = table.Heading(i), rule+alignRules[column.Align]
	}
	w.WriteByte('\n')
	w.row(header)
	w.WriteString(rule + "|\n")
	for i, row := range table.Rows {
		w.row(withSpansRepeated(table, i, row))
	}
	for _, note := range table.Footer {
		w.line("\n", note, "")
	}
	if table.Note != "" {
		w.line("\n", text(table.Note), "")
	}
	if table.Note != "" && !table.Printed {
		w.dataLink(table.Label)
	}
}

// withSpansRepeated repeats the cells that reach down into a row, as Markdown has no spans.
func withSpansRepeated(table *document.Table, index int, row [][]document.Inline) [][]document.Inline {
	if len(table.Shapes) == 0 {
		return row
	}
	whole := make([][]document.Inline, len(row))
	for column := range row {
		if at := (document.Place{Row: index, Column: column}); table.Shape(at).Start.Column == column {
			whole[column] = table.Text(at)
		}
	}
	return whole
}

func (w *twinWriter) row(cells [][]document.Inline) {
	for _, cell := range cells {
		w.WriteString("| ")
		start := w.Len()
		w.inlines(cell)
		if bytes.IndexByte(w.Bytes()[start:], '|') >= 0 {
			escaped := bytes.ReplaceAll(w.Bytes()[start:], []byte("|"), []byte(`\|`))
			w.Truncate(start)
			w.Write(escaped)
		}
		w.WriteByte(' ')
	}
	w.WriteString("|\n")
}
