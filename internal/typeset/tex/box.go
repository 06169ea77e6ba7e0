package tex

import "image/color"

// distance is in hundred-thousandths of the formula's em: a length times the percentage of its level.
type distance int

const em = 100 * distance(quad)

// box is something typeset, measured from the left end of its baseline.
type box struct {
	width, height, depth distance
	italic               distance // how far it leans out to the right, beyond width

	// A character takes its scripts at fixed heights, and its accents at a place of its own.
	isCharacter bool
	attachment  distance

	// It shows a glyph, a character for the caller to draw, a solid rule, a diagonal or its children.
	glyph    *glyph
	foreign  rune
	percent  int // the size of the glyph or the foreign character
	solid    bool
	diagonal distance // its thickness
	falling  bool
	children []placed
	color    color.NRGBA // transparent if inherited
}

type placed struct {
	*box
	x, raise distance
}

// put adds a child, and grows to hold it.
func (b *box) put(child *box, x, raise distance) {
	b.children = append(b.children, placed{child, x, raise})
	b.width = max(b.width, x+child.width)
	b.height = max(b.height, child.height+raise)
	b.depth = max(b.depth, child.depth-raise)
}

// add puts a child at the right end. Its width may be negative.
func (b *box) add(child *box) {
	end := b.width + child.width
	b.put(child, b.width, 0)
	b.width = end
}

// centre puts a child in the middle of the width.
func (b *box) centre(child *box, raise distance) { b.put(child, (b.width-child.width)/2, raise) }

// corrected returns the box with room for its slant.
func (b *box) corrected() *box {
	if b.italic == 0 {
		return b
	}
	wider := *b
	wider.width, wider.italic = b.width+b.italic, 0
	return &wider
}

// centredAt returns the box moved so that its middle lies at a height.
func (b *box) centredAt(height distance) *box {
	moved := &box{italic: b.italic}
	moved.put(b, 0, height-(b.height-b.depth)/2)
	return moved
}

func rule(width, height distance) *box { return &box{width: width, height: height, solid: true} }
