package redline

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
)

// blocks merges two passages. Blocks that are no edit of each other go and come whole.
func (m *merger) blocks(old, now []document.Block) (merged []document.Block) {
	old, now = flattened(old), flattened(now)
	var went, came []document.Block
	flush := func() {
		merged = append(merged, m.markBlocks(document.Deleted, went...)...)
		merged = append(merged, m.markBlocks(document.Inserted, came...)...)
		went, came = nil, nil
	}
	for _, at := range pairByGist(old, now, gistOfBlock) {
		if at.change() == document.Unchanged {
			if block := m.block(old[at.old], now[at.now]); block != nil {
				flush()
				merged = append(merged, block)
				continue
			}
		}
		if at.old != absent {
			went = append(went, old[at.old])
		}
		if at.now != absent {
			came = append(came, now[at.now])
		}
	}
	flush()
	return merged
}

// flattened takes apart what an edition shows as a mere sequence, so that its parts are paired one by one.
func flattened(blocks []document.Block) (flat []document.Block) {
	panels := func(all []document.Panel, block func([]document.Panel) document.Block) {
		for panel := range slices.Chunk(all, 1) {
			flat = append(flat, block(panel))
		}
	}
	for _, block := range blocks {
		switch node := any(block).(type) {
		case *document.Conditional:
			flat = append(flat, flattened(node.Blocks)...)
		case *document.Claim:
			flat = append(flat, flattened(node.Blocks)...)
		case *document.Tabs:
			panels(node.Panels, func(one []document.Panel) document.Block { return &document.Tabs{Panels: one} })
		case *document.Cards:
			panels(node.Panels, func(one []document.Panel) document.Block { return &document.Cards{Panels: one} })
		case *document.Definitions:
			panels(node.Terms, func(one []document.Panel) document.Block { return &document.Definitions{Terms: one} })
		default:
			flat = append(flat, block)
		}
	}
	return flat
}

// both calls merge if old is of the type of now. It returns now, which merge has marked, or nil if it has refused.
func both[T document.Block](old document.Block, now T, merge func(old T) bool) document.Block {
	if old, ok := old.(T); ok && merge(old) {
		return now
	}
	return nil
}

// block returns nil, and has changed nothing, if one block cannot stand for both.
func (m *merger) block(old, now document.Block) document.Block {
	switch now := now.(type) {
	case *document.Paragraph:
		return both(old, now, func(old *document.Paragraph) bool {
			now.Content = m.inlines(old.Content, now.Content)
			return true
		})
	case *document.Heading:
		return both(old, now, func(old *document.Heading) bool { return m.heading(old, now) })
	case *document.List:
		return both(old, now, func(old *document.List) bool { return m.list(old, now) })
	case *document.Listing:
		return both(old, now, func(old *document.Listing) bool {
			now.Lines, now.Changes = m.lines(old.Lines, now.Lines)
			return true
		})
	case *document.Output:
		return both(old, now, func(old *document.Output) bool {
			now.Lines, now.Changes = m.lines(old.Lines, now.Lines)
			return true
		})
	case *document.Equation:
		return both(old, now, func(old *document.Equation) bool {
			return shapeOf(old.Formula) == shapeOf(now.Formula) && m.label(old.Label, &now.Label)
		})
	case *document.Figure, *document.Chart, *document.Table, *document.Widget, *document.Embed, *document.Group:
		return m.float(old, now)
	case *document.Quote:
		return both(old, now, func(old *document.Quote) bool { return m.within(old.Blocks, &now.Blocks) })
	case *document.Division:
		return both(old, now, func(old *document.Division) bool {
			return old.Margin == now.Margin && m.label(old.Label, &now.Label) && m.within(old.Blocks, &now.Blocks)
		})
	case *document.Callout:
		return both(old, now, func(old *document.Callout) bool {
			if old.Kind == now.Kind && now.Kind == document.StatementKind { // its title opens its first paragraph
				now.Title, now.Blocks = m.inlines(old.Title, now.Title), m.itemBlocks(old.Blocks, now.Blocks)
				return true
			}
			return old.Kind == now.Kind && m.titled(old.Title, &now.Title, old.Blocks, &now.Blocks)
		})
	case *document.Details:
		return both(old, now, func(old *document.Details) bool {
			return old.Kind == now.Kind && m.titled(old.Title, &now.Title, old.Blocks, &now.Blocks)
		})
	case *document.Tabs:
		return both(old, now, func(old *document.Tabs) bool { return m.panel(old.Panels[0], &now.Panels[0]) })
	case *document.Cards:
		return both(old, now, func(old *document.Cards) bool { return m.panel(old.Panels[0], &now.Panels[0]) })
	case *document.Definitions:
		return both(old, now, func(old *document.Definitions) bool { return m.panel(old.Terms[0], &now.Terms[0]) })
	case *document.Row:
		return both(old, now, func(old *document.Row) bool { return m.row(old, now) })
	case *document.Rule:
		return both(old, now, func(*document.Rule) bool { return true })
	case *document.PageBreak:
		return both(old, now, func(*document.PageBreak) bool { return true })
	case *document.Conditional, *document.Claim: // flattened
	}
	return nil
}

func (m *merger) within(old []document.Block, now *[]document.Block) bool {
	*now = m.blocks(old, *now)
	return true
}

func (m *merger) titled(oldTitle []document.Inline, title *[]document.Inline, old []document.Block, now *[]document.Block) bool {
	*title = m.inlines(oldTitle, *title)
	return m.within(old, now)
}

func (m *merger) panel(old document.Panel, now *document.Panel) bool {
	return m.titled(old.Title, &now.Title, old.Blocks, &now.Blocks)
}

func (m *merger) row(old, now *document.Row) bool {
	if len(old.Panes) != len(now.Panes) {
		return false
	}
	for i := range now.Panes {
		m.within(old.Panes[i].Blocks, &now.Panes[i].Blocks)
	}
	return true
}

func (m *merger) heading(old, now *document.Heading) bool {
	if old.Level != now.Level || !m.label(old.Label, &now.Label) {
		return false
	}
	now.Content = m.inlines(old.Content, now.Content)
	return true
}

// label notes a number that changed. It refuses labels that differ in more.
func (m *merger) label(old document.Label, now *document.Label) bool {
	if (old.Number == "") != (now.Number == "") || old.Number != "" && (old.Kind != now.Kind || old.Part != now.Part) {
		return false
	}
	if old.ID != "" && now.ID != "" {
		m.ids[old.ID] = now.ID
	}
	if old.Number != now.Number {
		now.OldNumber, m.marked = old.Number, true
	}
	return true
}

// lines marks whole lines, so that columns stay in line.
func (m *merger) lines(old, now document.Verbatim) (merged document.Verbatim, changes document.Changes) {
	textOf := func(line []document.Token) string { return document.Verbatim{line}.Text() }
	changes = document.Changes{}
	for i, at := range pairEqual(keysOf(old, textOf), keysOf(now, textOf), nil) {
		line := itemAt(now, at.now)
		if at.now == absent {
			line = old[at.old]
		}
		if merged = append(merged, line); at.change() != document.Unchanged {
			changes[i], m.marked = at.change(), true
		}
	}
	return merged, changes
}
