package tex

func (a atom) layout(t *typesetter, s style) *box {
	base := t.nucleus(a.body, s)
	if !a.hasScripts() {
		return base.corrected()
	}
	var sub, sup *box
	if a.sub != nil {
		sub = a.sub.layout(t, s.subscript())
	}
	if a.sup != nil {
		sup = a.sup.layout(t, s.superscript())
	}
	if a.stacks(s.level) {
		return t.limits(base, sub, sup, s)
	}
	return t.scripts(base, sub, sup, s)
}

// nucleus typesets a body and keeps its slant, so that a subscript tucks in under {f} as under f.
func (t *typesetter) nucleus(body node, s style) *box {
	r, _ := body.(row)
	if only, ok := r.only(); ok {
		return t.nucleus(only.body, s)
	}
	return body.layout(t, s)
}

// scripts sets a subscript and a superscript, either of which may be nil, beside a base.
func (t *typesetter) scripts(base, sub, sup *box, s style) *box {
	up, down := t.constant(superscriptShiftUp, s), t.constant(subscriptShiftDown, s)
	if s.cramped {
		up = t.constant(superscriptShiftUpCramped, s)
	}
	if !base.isCharacter {
		up = max(up, base.height-t.constant(superscriptBaselineDropMax, s))
		down = max(down, base.depth+t.constant(subscriptBaselineDropMin, s.subscript()))
	}
	if sup == nil {
		down = max(down, sub.height-t.constant(subscriptTopMax, s))
	} else {
		up = max(up, sup.depth+t.constant(superscriptBottomMin, s))
	}
	if sub != nil && sup != nil {
		lack := max(0, t.constant(subSuperscriptGapMin, s)-(up-sup.depth)-(down-sub.height))
		lift := min(lack, max(0, t.constant(superscriptBottomMaxWithSubscript, s)-(up-sup.depth)))
		up, down = up+lift, down+lack-lift
	}
	b := &box{}
	b.add(base)
	if sub != nil {
		b.put(sub, base.width, -down)
	}
	if sup != nil {
		b.put(sup, base.width+base.italic, up)
	}
	b.width = max(b.width+t.constant(spaceAfterScript, s), base.width+base.italic)
	return b
}

// limits sets labels, either of which may be nil, under and over a base.
func (t *typesetter) limits(base, below, above *box, s style) *box {
	lean := base.italic / 2
	base = base.corrected()
	b := &box{width: base.width}
	for _, label := range []*box{below, above} {
		if label != nil {
			b.width = max(b.width, label.width+2*lean)
		}
	}
	b.centre(base, 0)
	if above != nil {
		rise := max(t.constant(upperLimitBaselineRiseMin, s), t.constant(upperLimitGapMin, s)+above.depth)
		b.put(above, (b.width-above.width)/2+lean, base.height+rise)
	}
	if below != nil {
		drop := max(t.constant(lowerLimitBaselineDropMin, s), t.constant(lowerLimitGapMin, s)+below.height)
		b.put(below, (b.width-below.width)/2-lean, -base.depth-drop)
	}
	return b
}

func (a arrow) layout(t *typesetter, s style) *box {
	below, above := a.below.layout(t, s.subscript()), a.above.layout(t, s.superscript())
	width := max(below.width, above.width) + 2*t.length(arrowMargin, s.subscript())
	shaft := t.stretch(a.char, horizontal, width, s)
	b := &box{width: shaft.width}
	b.put(shaft, 0, 0)
	gap := t.constant(upperLimitBaselineRiseMin, s) / 2
	b.centre(above, shaft.height+gap+above.depth)
	if a.below != nil {
		b.centre(below, -shaft.depth-gap-below.height)
	}
	return b
}

func (a accent) layout(t *typesetter, s style) *box {
	slanted := t.nucleus(a.body, s.cramp())
	base := slanted.corrected()
	b := &box{width: base.width, isCharacter: base.isCharacter && !a.isBrace(), attachment: base.width / 2}
	if b.isCharacter && !a.under {
		b.attachment = base.attachment
	}
	sign := t.glyph(t.font.glyph(t.font.index(a.combining)), s)
	if a.wide {
		sign = t.cover(a.mark, base.width, s)
	}
	xHeight := t.constant(accentBaseHeight, s)
	raise := max(0, base.height-xHeight)
	if a.under {
		raise = -base.depth
	}
	if a.isBrace() {
		b.width = max(b.width, sign.width)
		b.attachment = b.width / 2
	}
	b.centre(base, 0)
	width := b.width
	b.put(sign, b.attachment-sign.attachment, raise)
	b.width, b.italic = width-slanted.italic, slanted.italic
	return b
}

func (m mark) isBrace() bool { return '⎴' <= m.combining && m.combining <= '⏟' }

// cover stretches a mark over a width. A hat may fall a little short, as it does in TeX.
func (t *typesetter) cover(m mark, width distance, s style) *box {
	if !m.isBrace() {
		width = width * 9 / 10
	}
	return t.stretch(m.combining, horizontal, width, s)
}
