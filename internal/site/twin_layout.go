package site

import "github.com/reprint-reports/reprint/internal/document"

func (w *twinWriter) Group(group *document.Group) {
	if group.CaptionLeads() {
		w.caption(&group.Float)
	}
	w.blocks(group.Blocks)
	if !group.CaptionLeads() {
		w.caption(&group.Float)
	}
}

func (w *twinWriter) Row(row *document.Row) {
	for _, pane := range row.Panes {
		w.blocks(pane.Blocks)
	}
}

func (w *twinWriter) Division(division *document.Division) { w.blocks(division.Blocks) }

func (w *twinWriter) Definitions(definitions *document.Definitions) { w.panels(definitions.Terms...) }

func (w *twinWriter) PageBreak(*document.PageBreak) {}

func (w *twinWriter) Anchor(*document.Anchor) {}
