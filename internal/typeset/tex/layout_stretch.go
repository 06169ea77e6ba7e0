package tex

import "fmt"

// stretch returns the smallest form of a character that reaches a size, or else the largest.
func (t *typesetter) stretch(char rune, d direction, size distance, s style) *box {
	index := t.font.index(char)
	sizes, parts := t.font.construction(index, d)
	for _, v := range sizes {
		if index = v.index; t.scale(v.size, s) >= size {
			parts = nil
			break
		}
	}
	if parts != nil {
		return t.assemble(parts, d, size, s)
	}
	return t.glyph(t.font.glyph(index), s)
}

// assemble joins parts, with as many repeats as the size needs, and overlaps them evenly.
func (t *typesetter) assemble(parts []part, d direction, size distance, s style) *box {
	least := t.scale(t.font.leastOverlap(), s)
	fixed, growth := least, distance(0)
	for _, p := range parts {
		if p.repeats {
			growth += t.scale(p.size, s) - least
		} else {
			fixed += t.scale(p.size, s) - least
		}
	}
	repeats := int(max(0, size-fixed+growth-1) / growth)
	if t.parts += repeats; t.parts > maxParts {
		t.err = fmt.Errorf("the formula's brackets and arrows need more than %d pieces", maxParts)
		return &box{}
	}
	var chain []part
	for _, p := range parts {
		if !p.repeats {
			chain = append(chain, p)
			continue
		}
		for range repeats {
			chain = append(chain, p)
		}
	}
	excess := fixed + growth*distance(repeats) - size
	b := &box{}
	var at distance
	for i, p := range chain {
		if i > 0 {
			room := t.scale(min(chain[i-1].endConnector, p.startConnector), s) - least
			extra := max(0, min(room, excess/distance(len(chain)-i)))
			at, excess = at-least-extra, excess-extra
		}
		if piece := t.glyph(t.font.glyph(p.index), s); d == vertical {
			b.put(piece, 0, at+piece.depth)
		} else {
			b.put(piece, at, 0)
		}
		at += t.scale(p.size, s)
	}
	b.attachment = b.width / 2
	return b
}
