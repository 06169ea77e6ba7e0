package redline

import "github.com/reprint-reports/reprint/internal/document"

func (m *merger) list(old, now *document.List) bool {
	if old.Ordered != now.Ordered || old.Start != now.Start || old.Numbering != now.Numbering {
		return false
	}
	var items []document.Item
	add := func(change document.Change, item document.Item) {
		if len(item.Blocks) == 0 { // its bullet needs a paragraph to come or go with
			item.Blocks = []document.Block{&document.Paragraph{}}
		}
		item.Blocks = m.markBlocks(change, item.Blocks...)
		items, now.Revised = append(items, item), true
	}
	for _, at := range pairByGist(old.Items, now.Items, func(item document.Item) gist { return gistOf(item.Blocks...) }) {
		before, after := itemAt(old.Items, at.old), itemAt(now.Items, at.now)
		if at.change() == document.Unchanged && before.Task == after.Task && before.Done == after.Done && canOpenAlike(before.Blocks, after.Blocks) {
			after.Blocks = m.itemBlocks(before.Blocks, after.Blocks)
			items = append(items, after)
			continue
		}
		if at.old != absent {
			add(document.Deleted, before)
		}
		if at.now != absent {
			add(document.Inserted, after)
		}
	}
	now.Items = items
	return true
}

func opensWithParagraph(blocks []document.Block) (opens bool) {
	if len(blocks) > 0 {
		_, opens = blocks[0].(*document.Paragraph)
	}
	return opens
}

func canOpenAlike(old, now []document.Block) bool {
	old, now = flattened(old), flattened(now)
	return opensWithParagraph(old) == opensWithParagraph(now) && (len(old) == 0) == (len(now) == 0)
}

// itemBlocks merges the text of an item or a footnote. Its first paragraph bears the bullet or number, and so must stay.
func (m *merger) itemBlocks(old, now []document.Block) []document.Block {
	old, now = flattened(old), flattened(now)
	if !opensWithParagraph(old) || !opensWithParagraph(now) {
		return m.blocks(old, now)
	}
	return append([]document.Block{m.block(old[0], now[0])}, m.blocks(old[1:], now[1:])...)
}
