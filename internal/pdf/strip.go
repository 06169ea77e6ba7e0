package pdf

import (
	"image/color"
	"slices"

	"github.com/johnfercher/maroto/v2/pkg/core"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// strip is a row that no page break splits. Its cells fill the width of the block that made it.
type strip struct {
	height   vector.Unit
	baseline vector.Unit // of its text, from its top; 0 if it has none
	cells    []cell

	counted  bool // as a line of text, by line numbers
	gap      bool // mere space, which is dropped at the top of a page
	keep     bool // no page should end after it
	newPage  bool // unless that would leave over half of a page empty, other than the first
	endsPage bool // as the author asked
	role     role

	places []*place // that links lead to
	notes  []*note
	header []strip // repeated before it if it opens a page
}

// role says how a strip may move when a figure does not fit on its page.
type role uint8

const (
	fixed    role = iota
	floating      // part of a figure that may wait for the next page
	flowing       // part of text that may go ahead of such a figure
)

// cell is a column of a strip.
type cell struct {
	width   vector.Unit
	style   *props.Cell
	content core.Component
}

func space(height, width vector.Unit) strip {
	return strip{height: height, cells: []cell{{width: width}}}
}

func heightOf(strips []strip) (height vector.Unit) {
	for i := range strips {
		height += strips[i].height
	}
	return height
}

// keepWithNext forbids a page break after any of the strips.
func keepWithNext(strips []strip) []strip {
	for i := range strips {
		strips[i].keep = true
	}
	return strips
}

// keepTogether forbids a page break among the strips.
func keepTogether(strips []strip) []strip {
	keepWithNext(strips[:max(len(strips)-1, 0)])
	return strips
}

// keepEnds forbids a page break among the first n strips and among the last n, so leaving no orphan or widow.
func keepEnds(strips []strip, n int) []strip {
	n = min(n, len(strips))
	keepTogether(strips[:n])
	keepTogether(strips[len(strips)-n:])
	return strips
}

// surround puts cells on both sides of each strip.
func surround(strips []strip, left, right []cell) []strip {
	for i := range strips {
		strips[i].cells = slices.Concat(left, strips[i].cells, right)
		strips[i].header = surround(slices.Clone(strips[i].header), left, right)
	}
	return strips
}

func indent(strips []strip, left, right vector.Unit) []strip {
	return surround(strips, []cell{{width: left}}, []cell{{width: right}})
}

// shaded gives a background to the cells that have none.
func shaded(strips []strip, fill color.NRGBA) []strip {
	background := marotoColor(fill)
	plain := &props.Cell{BackgroundColor: background}
	for i := range strips {
		cells := slices.Clone(strips[i].cells)
		for j, cell := range cells {
			if cell.style == nil {
				cells[j].style = plain
			} else if cell.style.BackgroundColor == nil {
				style := *cell.style
				style.BackgroundColor, cells[j].style = background, &style
			}
		}
		strips[i].cells, strips[i].header = cells, shaded(slices.Clone(strips[i].header), fill)
	}
	return strips
}

// padded adds space above and below that stays with the strips.
func padded(strips []strip, padding, width vector.Unit) []strip {
	strips = slices.Concat([]strip{space(padding, width)}, strips, []strip{space(padding, width)})
	return keepEnds(strips, 2)
}

// stack joins blocks from top to bottom. Between two blocks goes the larger of their margins.
type stack struct {
	width  vector.Unit
	strips []strip
	margin vector.Unit // below the last block
	tight  bool        // that block is a heading, which sits closer to what follows
}

func (s *stack) add(above vector.Unit, strips []strip, below vector.Unit) {
	if len(strips) == 0 {
		return
	}
	if s.tight {
		above /= 2
	}
	if height := max(s.margin, above); len(s.strips) > 0 && height > 0 {
		last := s.strips[len(s.strips)-1]
		gap := space(height, s.width)
		gap.gap, gap.keep, gap.role = true, last.keep, last.role
		s.strips = append(s.strips, gap)
	}
	s.strips, s.margin, s.tight = append(s.strips, strips...), below, false
}

// holdOn keeps the last block with the one that is added next.
func (s *stack) holdOn() { keepWithNext(s.strips[max(len(s.strips)-1, 0):]) }

func withRole(r role, strips []strip) []strip {
	for i := range strips {
		strips[i].role = r
	}
	return strips
}
