package pdf

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// atom is a piece of a line that stays whole: glyphs in one look, or a graphic.
type atom struct {
	linebreak.Word
	look    *look
	glyphs  []fonts.Glyph
	graphic *graphic
	note    *note
	place   *place

	level, spaceLevel fonts.Level // the direction of its glyphs, and of the space after them
}

// words turns inline content into atoms.
type words struct {
	t     *typesetter
	bare  bool // without links and footnotes, as in the contents
	atoms []atom
}

func (t *typesetter) words(content []document.Inline, l look) []atom {
	w := words{t: t}
	w.add(content, l)
	return w.atoms
}

// plain returns text as inline content, for what the PDF words itself.
func plain(pos diag.Pos, text string) []document.Inline {
	return []document.Inline{&document.Text{Pos: pos, Text: text}}
}

// label returns the atoms of a few words that the PDF adds.
func (t *typesetter) label(text string, s setting) []atom {
	return t.words(plain(t.page.Pos, text), s.look)
}

func (w *words) add(content []document.Inline, l look) { document.VisitInlines(run{w, l}, content) }

// run adds inlines in one look.
type run struct {
	*words
	look look
}

func (r run) Text(text *document.Text) { r.text(text.Pos, text.Text, r.look) }

func (r run) Value(value *document.Value) { r.text(value.Pos, value.Text, r.look) }

func (r run) Code(source *document.Code) {
	code := r.look
	code.Family, code.size = fonts.Mono, r.look.size*88/100
	r.text(source.Pos, source.Text, code)
}

func (r run) Math(math *document.Math) { r.math(math, r.look) }

func (r run) Styled(styled *document.Styled) {
	if styled.Style == document.Marginal {
		r.space(r.look.size / 3)
	}
	r.partChanges(styled.Style, r.look)
	r.add(styled.Content, r.look.styled(styled.Style))
}

func (r run) Link(link *document.Link) {
	linked := r.look
	if !r.bare && !link.IsDead() {
		linked.color, linked.link = linkBlue, r.t.target(link)
	}
	r.add(link.Content, linked)
}

func (r run) Image(image *document.Image) {
	picture, drawn := r.t.image(image)
	if !drawn {
		r.Link(image.StandIn())
		return
	}
	picture = r.t.paper.trueToSize(picture, image, r.t.measure).within(r.t.measure, r.t.room/2)
	picture = picture.described(image.Alt, path.Base(image.File.Path))
	picture.depth = min(picture.height, r.look.size) / 5
	r.graphic(picture, r.look, linebreak.Awkward)
}

func (r run) Footnote(footnote *document.Footnote) {
	if !r.bare {
		r.footnoteMark(footnote.Note, r.look)
	}
}

func (r run) Break(*document.Break) {
	r.atoms = append(r.atoms, atom{Word: linebreak.Word{Penalty: linebreak.Forced}, look: &r.look})
}

func (l look) styled(style document.Style) look {
	switch style {
	case document.Emphasis:
		l.Italic = !l.Italic
	case document.Strong:
		l.Bold = true
	case document.Struck:
		l.struck = true
	case document.Subscript:
		return l.script(lowered)
	case document.Superscript:
		return l.script(raised)
	case document.Good:
		l.Bold, l.color = true, green
	case document.Bad:
		l.Bold, l.color = true, red
	case document.Caution:
		l.color = amber
	case document.SmallCaps:
		l.smallCaps = true
	case document.Underlined:
		l.underlined = true
	case document.Highlighted:
		l.Bold, l.color = true, amber
	case document.Keys:
		l.Family, l.size = fonts.Mono, l.size*88/100
	case document.Insertion, document.Deletion:
		return l.changed(style.Change())
	case document.Marginal:
		l.Family, l.size, l.color = fonts.Sans, min(l.size, footnoteSize), muted
	}
	return l
}

func (t *typesetter) shape(pos diag.Pos, text string, style fonts.Style) []fonts.Glyph {
	glyphs, err := t.fonts.Shape(text, style)
	t.lackCharacters(t.page, pos, err)
	return glyphs
}

func (w *words) text(pos diag.Pos, text string, l look) {
	const softHyphen = "\u00ad"
	if l.smallCaps {
		w.smallCaps(pos, text, l)
		return
	}
	if l.Family != fonts.Mono {
		text = withMinusSigns(w.lastCharacter(), text)
	}
	for part := range strings.SplitAfterSeq(text, softHyphen) {
		glyphs, err := w.t.fonts.ShapeAsRead(part, l.Style)
		w.t.lackCharacters(w.t.page, pos, err)
		look := l
		if look.link == (pdffile.Target{}) && !w.bare && slices.ContainsFunc(glyphs, fonts.Glyph.IsStandIn) {
			look.link = w.t.target(w.t.onTheWeb(pos, "")) // where the words can be read
		}
		w.glyphs(glyphs, &look)
		if n := len(w.atoms); n > 0 && strings.HasSuffix(part, softHyphen) {
			w.atoms[n-1].Penalty, w.atoms[n-1].Hyphen = linebreak.Hyphen, w.t.fonts.Width("-", l.Style, l.size)
		}
	}
}

// smallCaps sets the small letters as capitals in a smaller size.
func (w *words) smallCaps(pos diag.Pos, text string, l look) {
	l.smallCaps = false
	for _, c := range text {
		letter := l
		if unicode.IsLower(c) {
			letter.size = l.size * 4 / 5
		}
		w.text(pos, string(unicode.ToUpper(c)), letter)
	}
}

// glyphs cuts a run wherever a line may end.
func (w *words) glyphs(glyphs []fonts.Glyph, l *look) {
	start := 0
	cut := func(end int, penalty linebreak.Penalty) {
		if word := glyphs[start:end]; len(word) > 0 {
			w.atoms = append(w.atoms, atom{Word: linebreak.Word{Width: fonts.Width(word, l.size), Penalty: penalty}, look: l, glyphs: word})
		}
		start = end
	}
	literal, breaks := l.isLiteral(), unspacedBreaks(glyphs)
	for i, glyph := range glyphs {
		if glyph.Rune == ' ' {
			cut(i, linebreak.Free)
			w.space(fonts.Width(glyphs[i:i+1], l.size))
			start++
		} else if breaks != nil && breaks[i] {
			cut(i, linebreak.Free)
		} else if i > start {
			if penalty := penaltyBetween(glyphs[i-1].Rune, glyph.Rune, i-start, literal); penalty != linebreak.Joined {
				cut(i, penalty)
			}
		}
	}
	cut(len(glyphs), linebreak.Joined)
}

// space follows the last atom with a space, unless a line starts here.
func (w *words) space(width vector.Unit) {
	if n := len(w.atoms); n > 0 && w.atoms[n-1].Penalty != linebreak.Forced {
		w.atoms[n-1].Space, w.atoms[n-1].Penalty = max(w.atoms[n-1].Space, width), linebreak.Free
	}
}

func (w *words) graphic(g graphic, l look, penalty linebreak.Penalty) {
	w.atoms = append(w.atoms, atom{Word: linebreak.Word{Width: g.width, Penalty: penalty}, look: &l, graphic: &g})
}

// math adds a formula in pieces, so that a line may end after a relation or an operator.
func (w *words) math(math *document.Math, l look) {
	pieces, err := math.Formula.DrawPieces(l.size)
	if err != nil {
		w.t.fallShort(w.t.page, math.Pos, err, "a link in its place")
		w.add([]document.Inline{w.t.onTheWeb(math.Pos, "formula")}, l)
	}
	graphics := w.t.formula(math.Pos, math.Formula, pieces, l)
	for i, piece := range graphics {
		penalty := linebreak.Awkward
		if i == len(graphics)-1 {
			penalty = linebreak.Joined
		}
		w.graphic(piece.within(w.t.measure, w.t.room/2), l, penalty)
	}
}
