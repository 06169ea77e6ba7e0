package site

import (
	"cmp"
	"fmt"
	"html/template"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

// The step graph's measures, in pixels. Its names are set in a fixed-width font.
const (
	letterWidth = 7
	nodePadding = 10
	nodeHeight  = 24
	rowPitch    = 32
	columnGap   = 72
)

type node struct {
	name        string
	needs       []*node
	upstream    big.Int // has a bit for each node that this one needs, at any remove
	bit, column int
	x, y, width int
}

// graph draws the steps from left to right. It leaves out the arrows that others imply.
func (s *site) graph() template.HTML {
	steps, err := s.project.Ordered(project.Names(s.project.Steps)...)
	if err != nil || len(steps) < 2 { // the project's check reports a cycle
		return ""
	}
	columns := inColumns(steps)
	width, height := place(columns)
	var arrows, boxes strings.Builder
	for _, n := range slices.Concat(columns...) {
		for _, need := range n.needs {
			if !slices.ContainsFunc(n.needs, func(other *node) bool { return other.upstream.Bit(need.bit) == 1 }) {
				from, middle := need.x+need.width, n.x-columnGap/2
				fmt.Fprintf(&arrows, `<path d="M%d %dH%dC%d %[2]d %[4]d %[5]d %[6]d %[5]dm-5 -3l5 3l-5 3"/>`+"\n",
					from, need.y+nodeHeight/2, n.x-columnGap, middle, n.y+nodeHeight/2, n.x)
			}
		}
		fmt.Fprintf(&boxes, `<a%s><rect x="%d" y="%d" width="%d" height="%d" rx="5"/><text x="%d" y="%d">%s</text></a>`+"\n",
			attribute("href", fragment(document.SourceID(n.name))), n.x, n.y, n.width, nodeHeight, n.x+n.width/2, n.y+16, textEscaper.Replace(n.name))
	}
	return template.HTML(fmt.Sprintf(`<div class="graph scroll" tabindex="0" role="group" aria-label="The steps, each after those that it needs">`+
		"\n"+`<svg width="%d" height="%d">`+"\n%s%s</svg>\n</div>\n", width, height, arrows.String(), boxes.String()))
}

// inColumns puts each step, given after its needs, one column beyond the last of them.
func inColumns(steps []*project.Step) (columns [][]*node) {
	nodes := map[string]*node{}
	for bit, step := range steps {
		n := &node{name: step.Name, bit: bit}
		for _, name := range step.Needs {
			if need := nodes[name.Text]; need != nil {
				n.needs, n.column = append(n.needs, need), max(n.column, need.column+1)
				n.upstream.SetBit(n.upstream.Or(&n.upstream, &need.upstream), need.bit, 1)
			}
		}
		if nodes[n.name] = n; n.column == len(columns) {
			columns = append(columns, nil)
		}
		columns[n.column] = append(columns[n.column], n)
	}
	return columns
}

// place sets each node as near as it can be to the mean height of its needs, and returns the drawing's size.
func place(columns [][]*node) (width, height int) {
	for i, column := range columns {
		letters := 0
		for _, n := range column {
			letters = max(letters, utf8.RuneCountInString(n.name))
			for _, need := range n.needs {
				n.y += need.y / len(n.needs)
			}
		}
		slices.SortStableFunc(column, func(a, b *node) int { return cmp.Compare(a.y, b.y) })
		x, y := width+min(i, 1)*columnGap+1, 1
		for _, n := range column {
			n.x, n.y, n.width = x, max(n.y/rowPitch*rowPitch+1, y), letters*letterWidth+2*nodePadding
			y, width, height = n.y+rowPitch, x+n.width+1, max(height, n.y+nodeHeight+1)
		}
	}
	return width, height
}
