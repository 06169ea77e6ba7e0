package redline

import (
	"bytes"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// float merges two captions. Where the bodies cannot be merged, both stand by that one caption.
func (m *merger) float(old, now document.Block) document.Block {
	before, after := document.FloatOf(old), document.FloatOf(now)
	if before == nil || !m.label(before.Label, &after.Label) {
		return nil
	}
	describe(old)
	describe(now)
	after.Caption = m.inlines(before.Caption, after.Caption)
	if m.body(old, now) {
		return now
	}
	group := &document.Group{Float: *after}
	*before, *after = document.Float{Pos: before.Pos}, document.Float{Pos: after.Pos}
	group.Blocks = append(m.markBlocks(document.Deleted, old), m.markBlocks(document.Inserted, now)...)
	return group
}

// describe keeps a figure's text alternative, which is its caption unless it has another.
func describe(block document.Block) {
	if figure, ok := block.(*document.Figure); ok && figure.Image.Alt == "" {
		figure.Image.Alt = document.Plain(figure.Caption)
	}
}

func (m *merger) body(old, now document.Block) bool {
	switch now := any(now).(type) {
	case *document.Table:
		old, ok := old.(*document.Table)
		return ok && m.table(old, now)
	case *document.Group:
		old, ok := old.(*document.Group)
		return ok && m.within(old.Blocks, &now.Blocks)
	case *document.Widget:
		old, ok := old.(*document.Widget)
		return ok && m.within(old.Fallback, &now.Fallback)
	}
	return bytes.Equal(m.picture(old), m.picture(now))
}

// picture returns what an edition draws for a block. A chart whose data moved too little to be seen is the same.
func (m *merger) picture(block document.Block) []byte {
	switch block := any(block).(type) {
	case *document.Figure:
		return block.Image.File.Data
	case *document.Chart:
		return append(vector.SVG(block.Chart.Drawing(chart.PageWidth)), block.Chart.DefaultView()...)
	case *document.Embed:
		return []byte(m.spelling([]document.Inline{block.StandIn()}))
	}
	return nil
}
