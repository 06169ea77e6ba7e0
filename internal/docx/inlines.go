package docx

import (
	"github.com/reprint-reports/reprint/internal/document"
)

// phrase writes inlines in one look.
type phrase struct {
	w      *writer
	look   look
	width  int  // of the text around it
	inLink bool // Word has no link within another
	bare   bool // without links, anchors and footnotes, as in the contents
}

func (p phrase) write(content []document.Inline) { document.VisitInlines(p, content) }

func (p phrase) Text(text *document.Text) { p.w.text(p.look, text.Text) }

func (p phrase) Value(value *document.Value) { p.w.text(p.look, value.Text) }

func (p phrase) Code(code *document.Code) {
	p.look.style = verbatimChar
	p.w.text(p.look, code.Text)
}

func (p phrase) Math(math *document.Math) { p.w.formula(math.Formula, false) }

func (p phrase) Styled(styled *document.Styled) {
	if styled.Style == document.Marginal {
		p.w.text(p.look, " ")
	}
	p.look = p.look.styled(styled.Style)
	p.w.tracking(styled.Style.Change(), func() { p.write(styled.Content) })
}

func (p phrase) Image(image *document.Image) {
	if picture := p.w.image(image); picture != nil {
		p.w.drawing(picture, picture.sized(image, p.width), p.width, image.Alt)
	} else {
		p.Link(image.StandIn())
	}
}

func (p phrase) Footnote(footnote *document.Footnote) {
	if !p.bare {
		p.w.footnote(footnote.Note)
	}
}

func (p phrase) Break(*document.Break) { p.w.run(p.look, "<w:br/>") }

func (p phrase) Anchor(anchor *document.Anchor) {
	if !p.bare {
		p.w.bookmark(p.w.placeOf(anchor.ID), nil)
	}
}

func (l look) styled(style document.Style) look {
	switch style {
	case document.Emphasis:
		l.italic = !l.italic
	case document.Strong:
		l.bold = true
	case document.Struck:
		l.struck = true
	case document.Subscript:
		l.script = "subscript"
	case document.Superscript:
		l.script = "superscript"
	case document.Good:
		l.bold, l.color = true, green
	case document.Bad:
		l.bold, l.color = true, red
	case document.Caution:
		l.color = amber
	case document.SmallCaps:
		l.smallCaps = true
	case document.Underlined:
		l.underlined = true
	case document.Highlighted:
		l.highlighted = true
	case document.Keys:
		l.style = verbatimChar
	case document.Marginal:
		l.style = marginChar
	case document.Insertion, document.Deletion: // Word marks what is tracked
	}
	return l
}
