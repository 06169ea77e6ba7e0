package pdf

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// textLine is atoms side by side.
type textLine struct {
	fonts           fonts.Set
	element         *pdffile.Element
	atoms           []atom
	indent          vector.Unit
	stretch         vector.Unit // shared among its spaces
	ascent, descent vector.Unit
	fromRight       bool // its indent is from the right of its cell
	counted         bool
}

// paragraph returns a strip for each line of content.
func (t *typesetter) paragraph(content []document.Inline, s setting) []strip {
	return t.setAtoms(t.words(content, s.look), s)
}

func (t *typesetter) setAtoms(atoms []atom, s setting) []strip {
	lines := t.lines(atoms, s.narrowed(s.hang))
	strips := make([]strip, len(lines))
	for i, line := range lines {
		if i > 0 {
			line.indent += s.hang
		}
		strips[i] = line.strip(s.width)
	}
	return keepEnds(strips, 2)
}

func (t *typesetter) lines(atoms []atom, s setting) []textLine {
	if length, _ := measure(atoms); s.align == justified && length > s.width {
		atoms = t.hyphenated(atoms)
	}
	atoms, s = t.directed(narrowTo(atoms, s.width), s.taggedAsText())
	words := make([]linebreak.Word, len(atoms))
	for i := range atoms {
		words[i] = atoms[i].Word
	}
	var lines []textLine
	start := 0
	for _, end := range linebreak.Break(words, s.width, s.align == justified) {
		final := end == len(atoms) || atoms[end-1].Penalty == linebreak.Forced
		lines, start = append(lines, t.line(atoms[start:end], s, final)), end
	}
	return lines
}

// narrowTo makes each atom fit a width: a graphic shrinks, and a word is cut into its letters.
func narrowTo(atoms []atom, width vector.Unit) []atom {
	if !slices.ContainsFunc(atoms, func(a atom) bool { return a.Width > width }) {
		return atoms
	}
	narrow := make([]atom, 0, len(atoms))
	for _, a := range atoms {
		if a.Width > width && a.graphic != nil {
			shrunk := a.graphic.scaled(width, a.Width)
			a.graphic, a.Width = &shrunk, shrunk.width
		} else if a.Width > width {
			for ; len(a.glyphs) > 1; a.glyphs = a.glyphs[1:] {
				letter := linebreak.Word{Width: fonts.Width(a.glyphs[:1], a.look.size), Penalty: linebreak.Awkward}
				narrow = append(narrow, atom{Word: letter, look: a.look, glyphs: a.glyphs[:1]})
			}
			a.Width = fonts.Width(a.glyphs, a.look.size)
		}
		narrow = append(narrow, a)
	}
	return narrow
}

// line aligns atoms in one line. The final line of a paragraph is not stretched.
func (t *typesetter) line(atoms []atom, s setting, final bool) textLine {
	l := textLine{fonts: t.fonts, element: s.element, atoms: atoms, ascent: s.ascent(), descent: s.descent(), counted: s.counted}
	if n := len(atoms); n > 0 && !final && atoms[n-1].Hyphen > 0 {
		look := *atoms[n-1].look
		look.unread = true
		hyphen, _ := t.fonts.Glyph('-', look.Style)
		atoms = append(atoms[:n:n], atom{Word: linebreak.Word{Width: atoms[n-1].Hyphen}, look: &look, glyphs: []fonts.Glyph{hyphen}, level: atoms[n-1].level})
	}
	l.atoms, l.fromRight = fromLeft(atoms), s.fromRight || t.paper.mirrored && s.Family != fonts.Mono
	for _, a := range atoms {
		if g := a.graphic; g != nil {
			const clearance = pt / 2
			l.ascent = max(l.ascent, g.height-g.depth+a.look.rise+clearance)
			l.descent = max(l.descent, g.depth-a.look.rise+clearance)
		}
	}
	length, spaces := measure(atoms)
	slack := s.width - length
	l.indent = s.align.offset(slack)
	loosest := max(3*spaces, s.width/20) // a line that needs more stretch looks better ragged
	if s.align == justified && (slack < 0 || !final && slack <= loosest) {
		l.stretch = slack
	}
	return l
}

// measure returns the length of atoms in one line, and how much of it is spaces.
func measure(atoms []atom) (length, spaces vector.Unit) {
	for i := range atoms {
		length += atoms[i].Width
		if i < len(atoms)-1 {
			spaces += atoms[i].Space
		}
	}
	return length + spaces, spaces
}

func (l textLine) strip(width vector.Unit) strip {
	return strip{
		height: l.ascent + l.descent, baseline: l.ascent, notes: l.notes(), places: l.places(), counted: l.counted,
		cells: []cell{{width: width, content: l.at(l.ascent)}},
	}
}

func (l textLine) notes() (notes []*note) {
	for i := range l.atoms {
		if note := l.atoms[i].note; note != nil {
			notes = append(notes, note)
		}
	}
	return notes
}

func (l textLine) places() (places []*place) {
	for i := range l.atoms {
		if place := l.atoms[i].place; place != nil {
			places = append(places, place)
		}
	}
	return places
}

// at returns the component that draws the line with its baseline so far below the top of the cell.
func (l textLine) at(baseline vector.Unit) painter {
	return func(page *pdffile.Page, area pdffile.Rect) {
		indent := l.indent
		if l.fromRight {
			length, _ := measure(l.atoms)
			indent = area.Width - indent - length - l.stretch
		}
		l.paint(page, vector.Point{X: area.X + indent, Y: area.Y + baseline})
	}
}

func (l textLine) paint(page *pdffile.Page, origin vector.Point) {
	_, spaces := measure(l.atoms)
	starts := make([]vector.Unit, len(l.atoms))
	var natural, spaced vector.Unit
	for i, a := range l.atoms {
		starts[i] = origin.X + natural + l.stretch*spaced/max(spaces, 1)
		natural, spaced = natural+a.Width+a.Space, spaced+a.Space
	}
	for from, to := 0, 1; from < len(l.atoms); from, to = to, to+1 {
		first := l.atoms[from]
		look, y := first.look.changed(first.look.change), origin.Y-first.look.rise // a mark outweighs other colours
		for to < len(l.atoms) && first.graphic == nil && l.atoms[to].graphic == nil && *l.atoms[to].look == *first.look {
			to++
		}
		element, isLink := l.element, look.link != (pdffile.Target{})
		if look.unread {
			element = nil
		}
		if isLink {
			element = element.LinkTo(look.link)
		}
		if g := first.graphic; g != nil {
			g.paintWithin(element, page, vector.Point{X: starts[from], Y: y + g.depth - g.height})
		} else if glyphs := l.run(l.atoms[from:to], starts[from:to]); len(glyphs) > 0 {
			page.Mark(element, func() { page.Front.Text(glyphs, vector.Point{X: starts[from], Y: y}, look.size, look.color) })
		}
		area := pdffile.Rect{X: starts[from], Y: origin.Y - l.ascent, Width: starts[to-1] + l.atoms[to-1].Width - starts[from], Height: l.ascent + l.descent}
		if isLink {
			page.Link(element, area, look.link, spelling(l.atoms[from:to]))
		}
		rule := func(y vector.Unit) {
			page.Mark(nil, func() {
				page.Front.Fill(pdffile.Rect{X: area.X, Y: y, Width: area.Width, Height: look.size / 20}, look.color)
			})
		}
		if look.underlined {
			rule(y + look.size/8)
		}
		if look.struck {
			rule(y - look.size*28/100)
		}
	}
}

// spelling returns what atoms say.
func spelling(atoms []atom) string {
	var parts []string
	for _, a := range atoms {
		if a.graphic != nil && a.graphic.element != nil {
			parts = append(parts, a.graphic.element.Alt)
		}
		for i, glyph := range a.glyphs {
			if i == 0 || glyph.Cluster == nil || glyph.Cluster != a.glyphs[i-1].Cluster {
				parts = append(parts, glyph.Text())
			}
		}
		if a.Space > 0 {
			parts = append(parts, " ")
		}
	}
	if !slices.ContainsFunc(atoms, func(a atom) bool { return a.Width > 0 && a.level%2 == 0 }) {
		slices.Reverse(parts) // they all run from the right
	}
	return strings.TrimSpace(strings.Join(parts, ""))
}

// run joins atoms of one look, with real spaces for the sake of copying, each kerned so that the next atom lands at its start.
func (l textLine) run(atoms []atom, starts []vector.Unit) []fonts.Glyph {
	look := atoms[0].look
	space, _ := l.fonts.Glyph(' ', look.Style)
	glyphs := make([]fonts.Glyph, 0, 8*len(atoms))
	pen := 0 // in units of fonts.Em
	for i, a := range atoms {
		glyphs = append(glyphs, a.glyphs...)
		pen += int(fonts.Width(a.glyphs, fonts.Em))
		if a.Space > 0 && i+1 < len(atoms) {
			next := int((starts[i+1] - starts[0]) * fonts.Em / look.size)
			space.Kern, pen = int16(next-pen)-space.Advance, next
			glyphs = append(glyphs, space)
		} else if a.Space > 0 {
			space.Kern = 0
			glyphs = append(glyphs, space) // or a screen reader would join this word to the next
		}
	}
	return glyphs
}
