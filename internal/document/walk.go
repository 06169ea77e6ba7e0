package document

import (
	"iter"
	"slices"
)

// Visit hands each block to its method of v. It is the way of an output, which sets a block around those within it.
func Visit(v BlockVisitor, blocks ...Block) {
	for _, block := range blocks {
		block.accept(v)
	}
}

// VisitInlines hands each inline to its method of v.
func VisitInlines(v InlineVisitor, content []Inline) {
	for _, inline := range content {
		inline.accept(v)
	}
}

// Walk yields the blocks and all that they hold, in reading order, each with its own words and before its contents.
func Walk(blocks []Block) iter.Seq2[Block, []Wording] {
	return func(yield func(Block, []Wording) bool) { walk(blocks, yield) }
}

func walk(blocks []Block, yield func(Block, []Wording) bool) bool {
	for _, block := range blocks {
		words, within := block.contents()
		if !yield(block, words) || !walk(within, yield) {
			return false
		}
	}
	return true
}

// AllBlocks returns the blocks of the page's title block, body and footnotes.
func (p *Page) AllBlocks() []Block {
	blocks := slices.Concat(p.AuthorNotes, p.Abstract, p.Blocks)
	for _, note := range p.Footnotes {
		blocks = append(blocks, note.Blocks...)
	}
	return blocks
}
