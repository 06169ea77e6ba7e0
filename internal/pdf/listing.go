package pdf

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// wrapIndent is how far the continuation of a line of code is set in.
const wrapIndent = 14 * pt

func (t *typesetter) listing(listing *document.Listing, s setting) []strip {
	s = s.narrowed(2 * boxPadding).typewritten().taggedAsText().tagged(codeTag)
	if smaller, fits := t.keepingColumns(listing.Lines, 0, s); fits {
		s = smaller
	}
	var strips []strip
	for i, tokens := range listing.Lines {
		strips = append(strips, t.codeLines(diag.Pos{File: listing.Pos.File, Line: listing.Pos.Line + i}, tokens, s.changed(listing.Changes[i]))...)
	}
	return shaded(indent(padded(keepEnds(strips, 3), boxPadding-2*pt, s.width), boxPadding, boxPadding), shade)
}

// codeLines sets one line of code, which wraps if it is too long.
func (t *typesetter) codeLines(pos diag.Pos, tokens []document.Token, s setting) []strip {
	atoms := t.code(pos, tokens, s.look)
	if length, _ := measure(atoms); length > s.width {
		return t.wrapped(atoms, s)
	}
	return []strip{t.codeLine(atoms, s)}
}

// codeLine is only as high as the pieces of a box if it has any, so that they meet those of the next line.
func (t *typesetter) codeLine(atoms []atom, s setting) strip {
	line := t.line(atoms, s, true)
	isPiece := func(glyph fonts.Glyph) bool { return fonts.IsBoxDrawing(glyph.Rune) }
	if slices.ContainsFunc(atoms, func(a atom) bool { return slices.ContainsFunc(a.glyphs, isPiece) }) {
		line.ascent, line.descent = s.size*93/100, s.size*24/100
	}
	return line.strip(s.width)
}

// wrapped breaks a line of code, and sets its continuations in further than its own indentation.
func (t *typesetter) wrapped(atoms []atom, s setting) (strips []strip) {
	var inset vector.Unit
	for inset < s.width/2 && len(atoms) > 1 && atoms[0].glyphs[0].Rune == ' ' {
		inset, atoms = inset+atoms[0].Width, atoms[1:]
	}
	for i, line := range t.lines(atoms, s.narrowed(inset+wrapIndent)) {
		if line.indent = inset; i > 0 {
			line.atoms = append([]atom{wrapMark(s.look)}, line.atoms...)
		}
		strips = append(strips, line.strip(s.width))
	}
	return keepEnds(strips, 2)
}

// code returns the atoms of a line of code. Its spaces are glyphs, so that each keeps its width.
func (t *typesetter) code(pos diag.Pos, tokens []document.Token, l look) []atom {
	var atoms []atom
	column := 0
	for _, token := range tokens {
		look := l
		look.color, look.Italic = tokenColors[token.Kind], token.Kind == document.CommentToken
		if look.color.A == 0 {
			t.faults.Addf(pos, "the PDF cannot print a token of kind %d", token.Kind)
		}
		text := expandTabs(token.Text, column)
		column += utf8.RuneCountInString(text)
		atoms = append(atoms, codeAtoms(t.shape(pos, text, look.Style), look)...)
	}
	return atoms
}

// codeAtoms cuts glyphs after each space.
func codeAtoms(glyphs []fonts.Glyph, l look) (atoms []atom) {
	for start, end := 0, 1; end <= len(glyphs); end++ {
		penalty := linebreak.Awkward
		if glyphs[end-1].Rune == ' ' {
			penalty = linebreak.Free
		} else if end < len(glyphs) {
			continue
		}
		word := linebreak.Word{Width: fonts.Width(glyphs[start:end], l.size), Penalty: penalty}
		atoms, start = append(atoms, atom{Word: word, look: &l, glyphs: glyphs[start:end]}), end
	}
	return atoms
}

// expandTabs replaces the tabs of text that starts at a column.
func expandTabs(text string, column int) string {
	const tabStop = 4
	var expanded strings.Builder
	for _, r := range text {
		count := 1
		if r == '\t' {
			r, count = ' ', tabStop-column%tabStop
		}
		for range count {
			expanded.WriteRune(r)
		}
		column += count
	}
	return expanded.String()
}

// wrapMark shows that a line continues the one above. It is drawn, so it is not copied with the code.
func wrapMark(l look) atom {
	const height = 5 * pt
	mark := graphic{width: wrapIndent, height: height, paint: func(canvas *pdffile.Canvas, at vector.Point) {
		p := func(x, y vector.Unit) vector.Point { return vector.Point{X: at.X + x*pt/2, Y: at.Y + y*pt/2} }
		canvas.Path(stroke(thinRule, muted, p(6, 0), p(6, 6), p(18, 6)), pdffile.Pen{})
		canvas.Path(stroke(thinRule, muted, p(15, 3), p(18, 6), p(15, 9)), pdffile.Pen{})
	}}
	return atom{Word: linebreak.Word{Width: mark.width}, look: &l, graphic: &mark}
}
