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
	boxHeight   = 24
	laneHeight  = 4
	rowGap      = 8
	columnGap   = 72
)

// node is a step's box, or a lane: the room that a step's arrows take in a column that they only pass.
type node struct {
	name     string  // "" for a lane
	from     []*node // in the column before
	lanes    []*node // of a box, one for each column after its own
	upstream big.Int // has a bit for each step that this one needs, at any remove

	bit, column   int
	x, middle     int
	width, height int
}

func (n *node) isLane() bool { return n.name == "" }

func (s *site) graph() template.HTML {
	steps, err := s.project.Ordered(project.Names(s.project.Steps)...)
	if err != nil || len(steps) < 2 { // the project's check reports a cycle
		return ""
	}
	return template.HTML(`<div class="graph scroll" tabindex="0" role="group" aria-label="The steps, each after those that it needs">` +
		"\n" + drawGraph(steps) + "</div>\n")
}

// drawGraph draws the steps, given after their needs, from left to right. It leaves out the arrows that others imply.
func drawGraph(steps []*project.Step) string {
	columns := inColumns(steps)
	width, height := place(columns)
	var arrows, boxes strings.Builder
	for _, n := range slices.DeleteFunc(slices.Concat(columns...), (*node).isLane) {
		for _, from := range n.from {
			arrows.WriteString(`<path d="`)
			writeRoute(&arrows, from, n)
			arrows.WriteString(`m-5 -3l5 3l-5 3"/>` + "\n")
		}
		fmt.Fprintf(&boxes, `<a%s><rect x="%d" y="%d" width="%d" height="%d" rx="5"/><text x="%d" y="%d">%s</text></a>`+"\n",
			attribute("href", fragment(document.SourceID(n.name))), n.x, n.middle-n.height/2, n.width, n.height,
			n.x+n.width/2, n.middle+4, textEscaper.Replace(n.name))
	}
	return fmt.Sprintf(`<svg width="%d" height="%d">`+"\n%s%s</svg>\n", width, height, arrows.String(), boxes.String())
}

// writeRoute writes the path from a box, through its lanes, to a node. It bends only between columns, where no box is.
func writeRoute(path *strings.Builder, from, to *node) {
	if from.isLane() {
		writeRoute(path, from.from[0], from)
		fmt.Fprintf(path, "H%d", from.x+from.width)
	} else {
		fmt.Fprintf(path, "M%d %d", from.x+from.width, from.middle)
	}
	bend := to.x - columnGap/2
	fmt.Fprintf(path, "C%d %d %d %d %d %d", bend, from.middle, bend, to.middle, to.x, to.middle)
}

// inColumns puts each step one column beyond the last of its needs, and gives the longer arrows their lanes.
func inColumns(steps []*project.Step) (columns [][]*node) {
	boxes := map[string]*node{}
	for bit, step := range steps {
		box := &node{name: step.Name, bit: bit, height: boxHeight}
		var needs []*node
		for _, name := range step.Upstream() {
			if need := boxes[name.Text]; need != nil {
				needs, box.column = append(needs, need), max(box.column, need.column+1)
				box.upstream.Or(&box.upstream, &need.upstream)
			}
		}
		if box.column == len(columns) {
			columns = append(columns, nil)
		}
		for _, need := range needs {
			if isImplied := box.upstream.Bit(need.bit) == 1; !isImplied {
				box.from = append(box.from, need.extend(columns, box.column-1))
				box.upstream.SetBit(&box.upstream, need.bit, 1)
			}
		}
		boxes[box.name], columns[box.column] = box, append(columns[box.column], box)
	}
	return columns
}

// extend returns what stands for a box in a column: itself, or the lane that its arrows share.
func (n *node) extend(columns [][]*node, column int) *node {
	if column == n.column {
		return n
	}
	if column > n.column+len(n.lanes) {
		lane := &node{from: []*node{n.extend(columns, column-1)}, height: laneHeight}
		n.lanes, columns[column] = append(n.lanes, lane), append(columns[column], lane)
	}
	return n.lanes[column-n.column-1]
}

// place sets each node as near as it can be to the mean height of those that lead to it, and returns the drawing's size.
func place(columns [][]*node) (width, height int) {
	for i, column := range columns {
		letters := 0
		for _, n := range column {
			letters = max(letters, utf8.RuneCountInString(n.name))
			for _, from := range n.from {
				n.middle += from.middle
			}
			n.middle /= max(len(n.from), 1)
		}
		slices.SortStableFunc(column, func(a, b *node) int { return cmp.Compare(a.middle, b.middle) })
		x, free := width+min(i, 1)*columnGap+1, 1
		for _, n := range column {
			n.x, n.width = x, letters*letterWidth+2*nodePadding
			n.middle = max(n.middle, free+n.height/2)
			bottom := n.middle + n.height/2
			free, width, height = bottom+rowGap, x+n.width+1, max(height, bottom+1)
		}
	}
	return width, height
}
