package pdf

import (
	"slices"
	"strconv"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// contents lists the sections down to level 3. It is empty if they are too few to need a list.
// A PDF without chapters has a long list in two columns, so that its text can start on the first sheet.
func (t *typesetter) contents(s setting) []strip {
	const deepest, fewest, fewestForColumns = 3, 3, 12
	sections := slices.DeleteFunc(slices.Clone(t.sections), func(s section) bool { return s.level > deepest })
	if len(sections) < fewest {
		return nil
	}
	out := stack{width: s.width}
	out.add(0, keepWithNext(t.paragraph(plain(t.entry.Pos, t.pages[0].Terms.Say(terms.Contents)), s.taggedAsHeading(len(headingSizes)).titled(headingSizes[2]))), captionGap)
	s = s.aligned(flushLeft)
	if len(t.pages) == 1 && len(sections) >= fewestForColumns {
		if columns := t.contentsInColumns(sections, s.tagged(contentsTag)); heightOf(columns) < t.room/3 {
			out.add(0, columns, 0)
			return out.strips
		}
	}
	s = s.tagged(contentsTag)
	list := stack{width: s.width}
	for i, depth := range depths(sections) {
		entry, above := s.sized(10*pt), vector.Unit(0)
		if depth == 0 {
			entry.Bold, above = true, 3*pt
		}
		list.add(above, t.contentsEntry(sections[i], depth, entry), 0)
	}
	out.add(0, keepEnds(list.strips, 3), 0)
	return out.strips
}

// depths returns how many of the sections hold each one.
func depths(sections []section) []int {
	depths := make([]int, len(sections))
	var within []int // their levels
	for i, section := range sections {
		for len(within) > 0 && within[len(within)-1] >= section.level {
			within = within[:len(within)-1]
		}
		depths[i], within = len(within), append(within, section.level)
	}
	return depths
}

func (t *typesetter) contentsInColumns(sections []section, s setting) []strip {
	const gutter = 14 * pt
	s = s.sized(footnoteSize)
	s.width = (s.width - gutter) / 2
	var lines []strip
	for i, depth := range depths(sections) {
		lines = append(lines, t.contentsEntry(sections[i], depth, s)...)
	}
	half := (len(lines) + 1) / 2
	for lines[half-1].keep { // no entry is split
		half++
	}
	rows, right := lines[:half], lines[half:]
	for i, line := range right {
		rows[i].height, rows[i].cells = max(rows[i].height, line.height), slices.Concat(rows[i].cells, []cell{{width: gutter}}, line.cells)
	}
	return keepTogether(rows)
}

// contentsEntry sets a section's title, a dotted leader and its page number, all as one link.
func (t *typesetter) contentsEntry(section section, depth int, s setting) []strip {
	const numberWidth, clearance = 24 * pt, 4 * pt
	inset := vector.Unit(depth) * 14 * pt
	s.element = s.element.Child(entryTag).Kept()
	s = s.narrowed(inset).changed(section.change).taggedAsText()
	target := pdffile.Target{Place: section.place}
	link := s.element.LinkTo(target)
	w := words{t: t, bare: true}
	w.text(t.entry.Pos, section.number+" ", s.look)
	w.space(s.size * 3 / 4)
	w.add(section.title, s.look)
	lines := t.lines(w.atoms, s.narrowed(numberWidth))
	strips := make([]strip, len(lines))
	for i, line := range lines {
		line.element, line.fromRight = link, t.paper.mirrored
		strips[i] = line.strip(s.width)
		strips[i].cells[0].content = painter(func(page *pdffile.Page, area pdffile.Rect) {
			line.at(line.ascent)(page, area)
			page.Link(link, area, target, spelling(line.atoms))
			if i < len(lines)-1 {
				return
			}
			// x returns the left of something that ends so far from the far edge.
			x := func(distance, width vector.Unit) vector.Unit {
				if line.fromRight {
					return area.X + distance
				}
				return area.X + area.Width - distance - width
			}
			y := area.Y + line.ascent
			number := t.shape(t.entry.Pos, strconv.Itoa(section.place.Page), s.Style)
			at := vector.Point{X: x(0, fonts.Width(number, s.size)), Y: y}
			page.Mark(link, func() { page.Front.Text(number, at, s.size, s.color) })
			length, _ := measure(line.atoms)
			leader := vector.Dots{Radius: 2 * pt / 5, Fill: muted}
			for distance := numberWidth - clearance; distance < area.Width-length-clearance; distance += clearance {
				leader.Centers = append(leader.Centers, vector.Point{X: x(distance, 0), Y: y - leader.Radius})
			}
			page.Mark(nil, func() { page.Front.Dots(leader) })
		})
	}
	return indent(keepTogether(strips), inset, 0)
}
