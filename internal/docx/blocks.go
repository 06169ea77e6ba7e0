package docx

import (
	"cmp"

	"github.com/reprint-reports/reprint/internal/document"
)

// setting is what a block inherits from those around it.
type setting struct {
	prose     style // of its running text
	look      look
	width     int
	indent    int
	alignment alignment
	keepNext  bool
	listDepth int
}

const (
	indentStep = 480
	narrowest  = 720 // a block's least width, however deep the nesting
)

func (s setting) indented() setting {
	if s.width-indentStep >= narrowest {
		s.indent, s.width = s.indent+indentStep, s.width-indentStep
	}
	return s
}

// inCell returns the setting within a cell of a table.
func (s setting) inCell(width int) setting {
	return setting{prose: compact, look: s.look, width: max(width-2*cellPadding, cellPadding), keepNext: s.keepNext}
}

func (s setting) paragraph(style style) paragraph {
	p := paragraph{style: style, indent: s.indent, alignment: s.alignment, keepNext: s.keepNext}
	if (style == blockText || style == definition) && s.indent == indentStep {
		p.indent = 0 // the style has it
	}
	return p
}

// flow writes blocks.
type flow struct {
	w *writer
	s setting
}

func (f flow) write(blocks []document.Block) { document.Visit(f, blocks...) }

func (f flow) phrase() phrase { return phrase{w: f.w, look: f.s.look, width: f.s.width} }

// line writes content as a paragraph in a style, unless it is empty.
func (f flow) line(style style, content []document.Inline) {
	if len(content) > 0 {
		f.w.tracking(f.w.changeOfLine(style, content), func() { f.w.paragraph(f.s.paragraph(style), func() { f.phrase().write(content) }) })
	}
}

// words is line for what the file words itself.
func (f flow) words(style style, text string) {
	if text != "" {
		f.line(style, plain(text))
	}
}

func plain(text string) []document.Inline { return []document.Inline{&document.Text{Text: text}} }

func (f flow) in(prose style) flow {
	f.s.prose = prose
	return f
}

func (f flow) indented() flow { return flow{f.w, f.s.indented()} }

// held returns the flow of what stays on one page with the paragraph after it.
func (f flow) held() flow {
	f.s.keepNext = true
	return f
}

func (f flow) Paragraph(paragraph *document.Paragraph) {
	style := f.s.prose
	if style == bodyText && f.w.out.last != wroteProse {
		style = firstParagraph
	}
	f.line(style, paragraph.Content)
	if len(paragraph.Content) > 0 && f.s.prose == bodyText {
		f.w.out.last = wroteProse
	}
}

func (f flow) Quote(quote *document.Quote) {
	f.w.settle(f.s)
	f.indented().in(blockText).write(quote.Blocks)
}

func (f flow) Rule(*document.Rule) { f.w.paragraph(f.s.paragraph(horizontalRule), nil) }

func (f flow) PageBreak(*document.PageBreak) {
	f.w.paragraph(f.s.paragraph(spacer), func() { f.w.run(look{}, `<w:br w:type="page"/>`) })
}

var calloutColors = map[string]string{"note": blue, "tip": green, "important": purple, "warning": amber, "caution": red}

// Callout is a table of one cell, since only that can put a box around lists, code and other tables.
func (f flow) Callout(callout *document.Callout) {
	if callout.Kind == document.StatementKind {
		f.statement(callout, nil)
		return
	}
	accent := cmp.Or(calloutColors[callout.Kind], muted)
	f.w.grid(grid{style: calloutTable, widths: []int{f.s.width}}, f.s, func() {
		f.w.row(false, false, func() {
			f.w.cell(cell{width: f.s.width, borders: border("left", 18, 0, accent)}, f.s, func(inside flow) {
				title := inside
				title.s.look.color = accent
				title.line(passageTitle, callout.Title)
				inside.in(bodyText).write(callout.Blocks)
			})
		})
	})
}

// statement writes a theorem or the like, whose title starts its first paragraph.
func (f flow) statement(callout *document.Callout, label *document.Label) {
	f.w.settle(f.s)
	f.w.out.opening = func() {
		title := f.phrase()
		title.look.bold = true
		title.numbered(label, callout.Title)
		f.w.text(title.look, ". ")
	}
	f = f.in(statement)
	if len(callout.Blocks) == 0 || !isParagraph(callout.Blocks[0]) {
		f.w.settle(f.s)
	}
	f.write(callout.Blocks)
	f.w.settle(f.s)
}

func isParagraph(block document.Block) bool {
	_, is := block.(*document.Paragraph)
	return is
}

func (f flow) Details(details *document.Details) {
	f.Callout(&document.Callout{Kind: details.Kind, Title: details.Title, Blocks: details.Blocks})
}

func (f flow) Tabs(tabs *document.Tabs) { f.panels(tabs.Panels) }

func (f flow) Cards(cards *document.Cards) { f.panels(cards.Panels) }

func (f flow) panels(panels []document.Panel) {
	for _, panel := range panels {
		f.line(passageTitle, panel.Title)
		f.write(panel.Blocks)
	}
}

func (f flow) Conditional(conditional *document.Conditional) { f.write(conditional.Blocks) }

func (f flow) Claim(claim *document.Claim) { f.write(claim.Blocks) }

func (f flow) Definitions(definitions *document.Definitions) {
	for _, term := range definitions.Terms {
		f.line(definitionTerm, term.Title)
		f.indented().in(definition).write(term.Blocks)
	}
}

func (f flow) Division(division *document.Division) {
	if callout := statementIn(division); callout != nil {
		f.statement(callout, &division.Label)
		return
	}
	if division.ID != "" {
		f.w.bookmark(f.w.placeOf(division.ID), nil)
	}
	if own := templateStyle(division.WordStyle); f.w.template.styleIDs[own] != "" {
		f = f.in(own)
	} else if division.Margin {
		f = f.in(marginNote)
	} else if division.ID == document.WorksID {
		f = f.in(bibliography)
	}
	f.w.tracking(division.Change, func() { f.write(division.Blocks) })
}

// statementIn returns the theorem or the like that a division is there to number, or nil.
func statementIn(division *document.Division) *document.Callout {
	if len(division.Blocks) != 1 || division.Number == "" {
		return nil
	}
	if callout, ok := division.Blocks[0].(*document.Callout); ok && callout.Kind == document.StatementKind {
		return callout
	}
	return nil
}

func (f flow) Row(row *document.Row) {
	if len(row.Panes) == 0 {
		return
	}
	if len(row.Panes) > mostColumns {
		f.Row(&document.Row{Panes: row.Panes[:mostColumns]})
		f.Row(&document.Row{Panes: row.Panes[mostColumns:]})
		return
	}
	widths := make([]int, len(row.Panes))
	for i, pane := range row.Panes {
		widths[i] = max(f.s.width*pane.Share/100, 2*cellPadding)
	}
	f.w.grid(grid{style: layoutTable, widths: widths}, f.s, func() {
		f.w.row(false, f.s.keepNext, func() {
			for i, pane := range row.Panes {
				f.w.cell(cell{width: widths[i]}, f.s, func(inside flow) { inside.write(pane.Blocks) })
			}
		})
	})
}
