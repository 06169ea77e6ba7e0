package tex

import (
	"slices"
	"strings"
)

// TeX's rows are flat, while Word's brackets, sums and functions hold their operands. This file finds those.

func (a atom) stretches() bool {
	d, isDelimiter := a.body.(delimiter)
	return isDelimiter && d.height == 0
}

func (a atom) isInfix() bool { return a.class == binary || a.class == relation }

func (w office) row(r row) {
	if slices.ContainsFunc(r, atom.stretches) {
		w.fenced(r)
		return
	}
	r = r.paired()
	start := w.Len()
	for i := 0; i < len(r); i++ {
		a := r[i]
		isSign := a.class == binary && (i == 0 || r[i-1].isInfix()) && a.body.text() == "−"
		if a.isInfix() && (w.Len() == start || r[i-1].isInfix()) && !isSign {
			w.symbol(nothing)
		}
		if a.class == operator {
			operand := r[i+1:].operand()
			w.apply(a, operand)
			i += len(operand)
			continue
		}
		if w.atom(a); a.isInfix() && i == len(r)-1 {
			w.symbol(nothing)
		}
	}
}

// paired returns the row with each pair of brackets, and what it holds, as one atom.
func (r row) paired() (out row) {
	var open []int
	for _, a := range r {
		switch char := a.bracket(); {
		case char != 0 && a.class == opening && !a.hasScripts() && len(open) < maxDepth:
			open = append(open, len(out))
		case char != 0 && a.class == closing && len(open) > 0:
			start := open[len(open)-1]
			a.class, a.body = inner, between(out[start].bracket(), slices.Clone(out[start+1:]), char).body
			out, open = out[:start], open[:len(open)-1]
		}
		out = append(out, a)
	}
	return out
}

// operand returns the start of a row, up to where the reach of a sum or a function before it ends.
func (r row) operand() row {
	for i, a := range r {
		if a.class == relation || a.class == punctuation || a.class == binary && i > 0 || i == maxDepth {
			return r[:i]
		}
	}
	return r
}

// fence returns the bracket at one end of a fenced row, which may be a space that stands for none.
func (a atom) fence() string { return strings.TrimSpace(a.body.text()) }

// fenced writes a row with brackets that stretch: at its ends, and as \middle within it.
func (w office) fenced(r row) {
	var left, middle, right string
	if r[0].class == opening {
		left, r = r[0].fence(), r[1:]
	}
	if last := len(r) - 1; last >= 0 && r[last].class == closing && !r[last].hasScripts() {
		right, r = r[last].fence(), r[:last]
	}
	if len(r) == 1 {
		if inside, isRow := r[0].body.(row); isRow && !r[0].hasScripts() && r[0].class != inner {
			r = inside
		}
	}
	parts := []row{nil}
	for _, a := range r {
		if a.stretches() && !a.hasScripts() && (middle == "" || middle == a.body.text()) {
			middle, parts = a.body.text(), append(parts, nil)
			continue
		}
		if a.stretches() {
			a.body = delimiter{a.bracket(), quad}
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], a)
	}
	properties := property("begChr", left)
	if middle != "" {
		properties += property("sepChr", middle)
	}
	w.object("d", properties+property("endChr", right), func() {
		for _, part := range parts {
			w.slot("e", part)
		}
	})
}

// apply writes a sum, an integral or a function with its operand.
func (w office) apply(a atom, operand row) {
	large, isLarge := a.body.(largeOperator)
	switch {
	case isLarge:
		w.nary(large, a, operand)
	case len(operand) == 0:
		w.atom(a)
	default:
		w.object("func", "", func() {
			a.class = ordinary
			w.slot("fName", row{a})
			w.slot("e", operand)
		})
	}
}

func (w office) nary(large largeOperator, a atom, operand row) {
	limits := "subSup"
	if a.stacks(w.level) {
		limits = "undOvr"
	}
	properties := property("chr", large.text()) + property("limLoc", limits)
	if a.sub == nil {
		properties += property("subHide", "1")
	}
	if a.sup == nil {
		properties += property("supHide", "1")
	}
	w.object("nary", properties, func() {
		w.limit("sub", a.sub)
		w.limit("sup", a.sup)
		w.slot("e", operand)
	})
}

func (w office) limit(name string, script node) {
	if script == nil {
		w.write("<m:", name, "/>")
	} else {
		w.at(w.level.ofScript()).slot(name, script)
	}
}

// atom writes a body with its scripts.
func (w office) atom(a atom) {
	switch {
	case !a.hasScripts():
		w.node(a.body)
	case a.stacks(w.level) && a.sup != nil:
		below := atom{placement: stacked, body: a.body, sub: a.sub}
		w.object("limUpp", "", func() { w.slot("e", row{below}); w.limit("lim", a.sup) })
	case a.stacks(w.level):
		w.object("limLow", "", func() { w.slot("e", a.body); w.limit("lim", a.sub) })
	case a.sup == nil:
		w.object("sSub", "", func() { w.slot("e", a.body); w.limit("sub", a.sub) })
	case a.sub == nil:
		w.object("sSup", "", func() { w.slot("e", a.body); w.limit("sup", a.sup) })
	default:
		w.object("sSubSup", "", func() { w.slot("e", a.body); w.limit("sub", a.sub); w.limit("sup", a.sup) })
	}
}
