package tex

import "fmt"

// style is a level, and whether superscripts sit low in it.
type style struct {
	level   level
	cramped bool
}

func (s style) cramp() style       { return style{s.level, true} }
func (s style) superscript() style { return style{s.level.ofScript(), s.cramped} }
func (s style) subscript() style   { return style{s.level.ofScript(), true} }

// typesetter follows Appendix G of The TeXbook, with the parameters of the font's MATH table.
type typesetter struct {
	font  *mathFont
	parts int // of all assemblies so far
	err   error
}

func (t *typesetter) scale(units int, s style) distance {
	return distance(units * t.font.percent(s.level))
}

func (t *typesetter) length(l length, s style) distance     { return t.scale(int(l), s) }
func (t *typesetter) constant(c constant, s style) distance { return t.scale(t.font.constant(c), s) }

// either returns one constant in a display, and another elsewhere.
func (t *typesetter) either(display, other constant, s style) distance {
	if s.level == displayLevel {
		return t.constant(display, s)
	}
	return t.constant(other, s)
}

func (t *typesetter) glyph(g *glyph, s style) *box {
	return &box{
		width: t.scale(g.advance, s), height: t.scale(g.top, s), depth: t.scale(g.bottom, s), italic: t.scale(g.italic, s),
		isCharacter: true, attachment: t.scale(g.attachment, s), glyph: g, percent: t.font.percent(s.level),
	}
}

func (r row) layout(t *typesetter, s style) *box {
	if a, ok := r.only(); ok {
		return a.body.layout(t, s).corrected()
	}
	line := &box{children: make([]placed, 0, len(r))}
	gaps := r.gaps(s.level)
	for i, b := range t.atoms(r, s) {
		line.width += t.length(gaps[i], s)
		line.add(b)
	}
	return line
}

// atoms typesets each atom of a row, and then the delimiters that must cover them.
func (t *typesetter) atoms(r row, s style) []*box {
	boxes := make([]*box, len(r))
	axis, reach := t.constant(axisHeight, s), distance(0)
	for i, a := range r {
		if d, ok := a.body.(delimiter); !ok || d.height != 0 {
			boxes[i] = a.layout(t, s)
			reach = max(reach, boxes[i].height-axis, boxes[i].depth+axis)
		}
	}
	for i, a := range r {
		if boxes[i] == nil {
			const factor, shortfall = 901, em / 2 // TeX's \delimiterfactor and \delimitershortfall
			boxes[i] = t.fence(a.body.(delimiter).char, max(2*reach*factor/1000, 2*reach-shortfall), s)
		}
	}
	return boxes
}

func (t *typesetter) fence(char rune, height distance, s style) *box {
	return t.stretch(char, vertical, height, s).centredAt(t.constant(axisHeight, s)).corrected()
}

func (d delimiter) layout(t *typesetter, s style) *box {
	return t.fence(d.char, t.length(d.height, s), s)
}

func (y symbol) layout(t *typesetter, s style) *box {
	word := &box{}
	for _, char := range y.shown {
		letter := t.character(char, y.role, s)
		switch {
		case len(y.shown) == len(string(char)):
			return letter
		case char == slash:
			word.put(letter, word.width/2-letter.attachment, 0)
		default:
			word.add(letter)
			word.italic = letter.italic
		}
	}
	word.isCharacter, word.attachment = true, word.width/2
	return word
}

// character leaves words of other scripts to the caller, who has the project's fonts.
func (t *typesetter) character(char rune, r role, s style) *box {
	if g := t.font.character(char, s.level); g != nil {
		return t.glyph(g, s)
	}
	if r != prose {
		t.err = fmt.Errorf("the maths font has no %c (%U)", char, char)
	}
	size := t.length(quad, s)
	return &box{width: size, height: size * 85 / 100, depth: size * 15 / 100, foreign: char, percent: t.font.percent(s.level)}
}

func (o largeOperator) layout(t *typesetter, s style) *box {
	index := t.font.index(rune(o))
	if sizes, _ := t.font.construction(index, vertical); s.level == displayLevel && len(sizes) > 1 {
		index = sizes[1].index
	}
	b := t.glyph(t.font.glyph(index), s).centredAt(t.constant(axisHeight, s))
	b.width -= b.italic // unlike a letter's, an operator's advance includes its slant
	return b
}

func (r reference) layout(t *typesetter, s style) *box { return r.symbol().layout(t, s) }

func (w space) layout(t *typesetter, s style) *box { return &box{width: t.length(length(w), s)} }
func (d strut) layout(t *typesetter, s style) *box { return &box{depth: t.length(length(d), s)} }

func (y styled) layout(t *typesetter, _ style) *box { return y.body.layout(t, style{level: y.level}) }

func (c colored) layout(t *typesetter, s style) *box {
	b, body := &box{}, c.body.layout(t, s)
	if !c.behind {
		b.color = c.color
		b.add(body)
		return b
	}
	margin := t.length(thinSpace, s)
	ground := rule(body.width, body.height+body.depth+2*margin)
	ground.color = c.color
	b.put(ground, 0, -body.depth-margin)
	b.put(body, 0, 0)
	return b
}

func (r bar) layout(t *typesetter, s style) *box {
	b, ink := &box{}, rule(t.length(r.width, s), t.length(r.height, s))
	ink.solid = r.width > 0 && r.height > 0 // else it only takes up room
	b.put(ink, 0, t.length(r.raise, s))
	return b
}

func (p phantom) layout(t *typesetter, s style) *box {
	b := &box{}
	body := p.body.layout(t, s)
	b.put(body, -body.width*distance(p.lap)/distance(quad), 0)
	if p.hidden {
		b.children = nil
	}
	if p.noWidth {
		b.width = 0
	}
	if p.noHeight {
		b.height, b.depth = 0, 0
	}
	return b
}

func (f fraction) layout(t *typesetter, s style) *box {
	above := f.above.layout(t, style{s.level.ofFraction(), s.cramped})
	below := f.below.layout(t, style{s.level.ofFraction(), true})
	width := max(above.width, below.width)
	b := &box{width: width}
	var up, down distance
	if f.ruled {
		b.width += 2 * t.length(nullDelimiter, s)
		axis, thickness := t.constant(axisHeight, s), t.constant(ruleThickness, s)
		clearance := thickness/2 + t.either(fractionDisplayGapMin, fractionGapMin, s)
		up = max(t.either(numeratorDisplayShiftUp, numeratorShiftUp, s), axis+clearance+above.depth)
		down = max(t.either(denominatorDisplayShiftDown, denominatorShiftDown, s), clearance+below.height-axis)
		b.centre(rule(width, thickness), axis-thickness/2)
	} else {
		up = t.either(stackTopDisplayShiftUp, stackTopShiftUp, s)
		down = t.either(stackBottomDisplayShiftDown, stackBottomShiftDown, s)
		lack := max(0, t.either(stackDisplayGapMin, stackGapMin, s)-(up-above.depth)-(down-below.height))
		up, down = up+lack/2, down+lack/2
	}
	b.centre(above, up)
	b.centre(below, -down)
	return b
}

func (r radical) layout(t *typesetter, s style) *box {
	body := r.body.layout(t, s.cramp())
	thickness, gap := t.constant(ruleThickness, s), t.either(radicalDisplayGap, radicalGap, s)
	needed := body.height + body.depth + gap + thickness
	root := t.stretch('√', vertical, needed, s)
	size := root.height + root.depth
	top := body.height + gap + thickness + max(0, size-needed)/2
	b := &box{height: top + thickness}
	var x distance
	if r.index != nil {
		index := r.index.layout(t, style{level: scriptScriptLevel})
		before := t.constant(radicalKernBeforeDegree, s)
		b.put(index, before, top-size+size*distance(t.font.degreeRaisePercent())/100)
		x = max(0, before+index.width+t.constant(radicalKernAfterDegree, s))
	}
	b.put(root, x, top-root.height)
	b.put(rule(body.width, thickness), x+root.width, top-thickness)
	b.put(body, x+root.width, 0)
	return b
}

func (r ruled) layout(t *typesetter, s style) *box {
	thickness, gap := t.constant(ruleThickness, s), t.constant(barGap, s)
	b := &box{}
	switch r.lines {
	case overline:
		b.add(r.body.layout(t, s.cramp()))
		b.put(rule(b.width, thickness), 0, b.height+gap)
		b.height += thickness
	case underline:
		b.add(r.body.layout(t, s))
		b.put(rule(b.width, thickness), 0, -b.depth-gap-thickness)
		b.depth += thickness
	case cancel, backCancel:
		b.add(r.body.layout(t, s))
		b.put(&box{width: b.width, height: b.height + b.depth, diagonal: thickness, falling: r.lines == backCancel}, 0, -b.depth)
	case boxed:
		body, margin := r.body.layout(t, s), t.length(3*quad/10, s)+thickness
		width, top, bottom := body.width+2*margin, body.height+margin, -body.depth-margin
		b.put(body, margin, 0)
		b.put(rule(width, thickness), 0, top-thickness)
		b.put(rule(width, thickness), 0, bottom)
		b.put(rule(thickness, top-bottom), 0, bottom)
		b.put(rule(thickness, top-bottom), width-thickness, bottom)
	}
	return b
}
