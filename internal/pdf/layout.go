package pdf

import (
	"slices"

	"github.com/johnfercher/maroto/v2/pkg/consts/border"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func (f flow) Group(group *document.Group) {
	body := f.t.blocks(group.Blocks, f.s)
	if !group.CaptionLeads() {
		f.out.add(figureGap, f.t.captionedBlocks(group.Float, body, f.s), figureGap)
		return
	}
	out := stack{width: f.s.width}
	out.add(0, keepWithNext(f.t.caption(group.Float, f.s)), captionGap)
	out.add(0, body, 0)
	f.out.add(figureGap, f.t.anchored(group.ID, out.strips), figureGap)
}

// Row sets panes side by side, or one below the other where one would be too narrow.
func (f flow) Row(row *document.Row) {
	const gutter = 10 * pt
	free := f.s.width - gutter*vector.Unit(len(row.Panes)-1)
	var widths []vector.Unit
	for i, share := range row.Shares() {
		widths = append(widths, free*vector.Unit(share)/100)
		if widths[i] < 2*narrowest && row.Panes[i].Blocks != nil {
			for _, pane := range row.Panes {
				document.Visit(f, pane.Blocks...)
			}
			return
		}
	}
	var panes []stack
	rest := f.s.width
	for i, pane := range row.Panes {
		s := f.s.aligned(flushLeft).tagged(divisionTag)
		s.width = widths[i]
		panes = append(panes, stack{width: s.width, strips: f.t.blocks(pane.Blocks, s)}, stack{width: gutter})
		rest -= s.width + gutter
	}
	panes[len(panes)-1].width += rest
	f.out.add(boxGap, sideBySide(panes), boxGap)
}

// sideBySide cuts panes into common strips, wherever any of them has a cut. What a strip shows is painted with its first slice.
func sideBySide(panes []stack) (rows []strip) {
	passed := make([]vector.Unit, len(panes)) // how much of each pane's first strip is in rows
	for {
		var heights []vector.Unit
		for i, pane := range panes {
			if len(pane.strips) > 0 {
				heights = append(heights, pane.strips[0].height-passed[i])
			}
		}
		if heights == nil {
			return rows
		}
		row := strip{height: slices.Min(heights)}
		for i := range panes {
			passed[i] = row.take(&panes[i], passed[i])
		}
		rows = append(rows, row)
	}
}

// take adds the next slice of a pane to the row, and returns how much of the pane's first strip is then used.
func (row *strip) take(pane *stack, passed vector.Unit) vector.Unit {
	const overhang = bodySize // so much of a line may reach into the margin, as the panes' lines seldom end together
	if len(pane.strips) == 0 {
		row.cells = append(row.cells, cell{width: pane.width})
		return 0
	}
	source := pane.strips[0]
	left := source.height - passed - row.height
	if passed == 0 {
		row.places, row.notes = append(row.places, source.places...), append(row.notes, source.notes...)
	}
	for _, slice := range source.cells {
		if passed > 0 {
			slice.content = nil
		}
		if left > 0 && slice.style != nil {
			style := *slice.style
			style.BorderType, slice.style = border.None, &style
		}
		row.cells = append(row.cells, slice)
	}
	row.keep = row.keep || source.keep || left > overhang && !source.gap
	if left > 0 {
		return passed + row.height
	}
	pane.strips = pane.strips[1:]
	return 0
}

// Division sets what belongs in the margin in small type, at the right.
func (f flow) Division(division *document.Division) {
	start := len(f.out.strips)
	f.s = f.s.changed(division.Change)
	if division.ID == document.WorksID {
		f.s = f.s.forWorks()
	}
	if division.Margin {
		s := f.s.narrowed(f.s.width / 3).sized(min(f.s.size, smallSize))
		f.out.add(boxGap, indent(f.t.barred(nil, division.Blocks, s), f.s.width-s.width, 0), boxGap)
	} else {
		document.Visit(f, division.Blocks...)
	}
	if division.ID != "" {
		f.t.anchored(division.ID, trimGaps(f.out.strips[start:]))
	}
}

func (f flow) Definitions(definitions *document.Definitions) {
	inner := f.s.narrowed(f.s.size * 18 / 10)
	for _, term := range definitions.Terms {
		s := f.s.aligned(flushLeft)
		s.Bold = true
		f.out.add(f.s.gap, keepWithNext(f.t.paragraph(term.Title, s)), 2*pt)
		f.out.add(0, indent(f.t.blocks(term.Blocks, inner), f.s.width-inner.width, 0), f.s.gap)
	}
}

func (f flow) PageBreak(*document.PageBreak) {
	end := space(0, f.s.width)
	end.gap, end.endsPage = true, true
	f.out.strips = append(f.out.strips, end)
}

func (r run) Anchor(here *document.Anchor) {
	if !r.bare {
		r.atoms = append(r.atoms, atom{look: &r.look, place: r.t.place(anchor{r.t.page.Path, here.ID})})
	}
}

// sized returns an image's picture at the size that was asked for, in a block of some width.
func (g graphic) sized(image *document.Image, width vector.Unit) graphic {
	const pixel = pt * 3 / 4
	switch {
	case image.Width.Percent > 0:
		return g.scaled(width*vector.Unit(image.Width.Percent)/100, g.width)
	case image.Width.Pixels > 0:
		return g.scaled(pixel*vector.Unit(image.Width.Pixels), g.width)
	case image.Height.Pixels > 0:
		return g.scaled(pixel*vector.Unit(image.Height.Pixels), g.height)
	default:
		return g
	}
}
