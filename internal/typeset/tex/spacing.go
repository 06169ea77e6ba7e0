package tex

// spacing is the table of The TeXbook, chapter 18, by the classes on the left and on the right.
// The spaces are thin (t), medium (m) and thick (k); scripts keep only the capital T.
var spacing = [...]string{
	ordinary:    ".Tmk...t",
	operator:    "TT.k...t",
	binary:      "mm..m..m",
	relation:    "kk..k..k",
	opening:     "........",
	closing:     ".Tmk...t",
	punctuation: "tt.ttttt",
	inner:       "tTmkt.tt",
}

func gapBetween(left, right class, l level) length {
	switch kind := spacing[left][right]; {
	case kind == '.', kind != 'T' && l >= scriptLevel:
		return 0
	case kind == 'm':
		return mediumSpace
	case kind == 'k':
		return thickSpace
	}
	return thinSpace
}

// gaps returns the space before each atom, and a last zero for the end of the row.
func (r row) gaps(l level) []length {
	gaps := make([]length, len(r)+1)
	left := opening
	for i, a := range r {
		if a.class != blank {
			gaps[i], left = gapBetween(left, a.class, l), a.class
		}
	}
	return gaps
}

// settleSigns makes ordinary each binary operator that lacks an operand, as the minus of -1 does.
func (r row) settleSigns() {
	var left *atom
	for i := range r {
		a := &r[i]
		switch a.class {
		case blank:
			continue
		case binary:
			if left == nil || left.class != ordinary && left.class != closing && left.class != inner {
				a.class = ordinary
			}
		case relation, closing, punctuation:
			left.demote()
		case ordinary, operator, opening, inner:
		}
		left = a
	}
	left.demote()
}

func (a *atom) demote() {
	if a != nil && a.class == binary {
		a.class = ordinary
	}
}

// afterOperand undoes settleSigns for an atom that turns out to have neighbours.
func (a atom) afterOperand() atom {
	if s, ok := a.body.(symbol); ok && s.role == sign && a.class == ordinary {
		a.class = binary
	}
	return a
}
