package tex

// doubleRuleStep is how far apart the lines of a double rule are.
const doubleRuleStep = em / 5

func (a table) layout(t *typesetter, outer style) *box {
	s := style{level: a.level}
	cells, widths := a.layoutCells(t, s)
	edges := make([]distance, len(a.columns)+1)
	for j, c := range a.columns {
		edges[j+1] = edges[j] + extraRules(c.leftRule) + t.length(c.before+c.after, s) + widths[j]
	}
	thickness := t.constant(ruleThickness, s)
	b := &box{width: edges[len(a.columns)] + extraRules(a.rightRule)}
	var y distance // down from the top
	across := func(count int) {
		for i := range distance(count) {
			b.put(rule(b.width, thickness), 0, -y-i*doubleRuleStep-thickness/2)
		}
		y += extraRules(count)
	}
	for i, line := range cells {
		across(a.rowRules[i])
		height, depth := a.rowSize(t, line, s)
		for j, cell := range line {
			c := a.columns[j]
			x := edges[j] + extraRules(c.leftRule) + t.length(c.before, s) + c.alignment.offset(widths[j]-cell.width)
			b.put(cell, x, -y-height)
		}
		y += height + depth
	}
	across(a.rowRules[len(cells)])
	down := func(x distance, count int) {
		for i := range distance(count) {
			b.put(rule(thickness, y), x+i*doubleRuleStep-thickness/2, -y)
		}
	}
	for j, c := range a.columns {
		down(edges[j], c.leftRule)
	}
	down(edges[len(a.columns)], a.rightRule)
	b.depth = max(b.depth, y)
	return b.centredAt(t.constant(axisHeight, outer))
}

func (a table) layoutCells(t *typesetter, s style) (cells [][]*box, widths []distance) {
	cells, widths = make([][]*box, len(a.cells)), make([]distance, len(a.columns))
	for i, line := range a.cells {
		for j, cell := range line {
			b := cell.layout(t, s)
			cells[i], widths[j] = append(cells[i], b), max(widths[j], b.width)
		}
	}
	return cells, widths
}

func (a table) rowSize(t *typesetter, line []*box, s style) (height, depth distance) {
	height, depth = t.length(a.leading.height, s), t.length(a.leading.depth, s)
	for _, cell := range line {
		margin := t.length(a.leading.gap, s) / 2
		height, depth = max(height, cell.height+margin), max(depth, cell.depth+margin)
	}
	return height, depth
}

// extraRules is the room that rules take beyond the first.
func extraRules(count int) distance { return distance(max(0, count-1)) * doubleRuleStep }

func (a alignment) offset(slack distance) distance {
	switch a {
	case centered:
		return slack / 2
	case flushRight:
		return slack
	case flushLeft:
	}
	return 0
}
