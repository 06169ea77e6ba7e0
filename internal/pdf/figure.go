package pdf

import (
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const captionGap = 6 * pt

// caption returns a float's name and caption: centred if they take one line, else justified.
func (t *typesetter) caption(float document.Float, s setting) []strip {
	s = s.aside().sized(min(s.size, smallSize)).tagged(captionTag)
	lead := func(label document.Label) string {
		if len(float.Caption) == 0 {
			return strings.TrimRight(label.Lead(), ". ")
		}
		return label.Lead() + " "
	}
	w := words{t: t, atoms: t.numbering(float.Label, lead, s.titled(s.size*9/10).look)}
	w.add(float.Caption, s.look)
	return t.legend(w.atoms, s)
}

func (t *typesetter) legend(atoms []atom, s setting) []strip {
	if length, _ := measure(atoms); length <= s.width {
		s.align = centred
	}
	return t.setAtoms(atoms, s)
}

// remark returns a line of small print about a chart or a table.
func (t *typesetter) remark(pos diag.Pos, text string, s setting) []strip {
	s = s.aside().sized(min(s.size, footnoteSize)).colored(muted)
	s.Italic = true
	return t.legend(t.words(plain(pos, text), s.look), s)
}

// captioned sets a picture over the text about it. The picture shrinks until both fit a page below a heading or two.
func (t *typesetter) captioned(float document.Float, picture graphic, remark []strip, s setting) []strip {
	const headings = 110 * pt
	s = s.tagged(divisionTag)
	text := slices.Concat(keepWithNext(remark), t.caption(float, s))
	height := max(t.room-headings-heightOf(text), t.room/3)
	out := stack{width: s.width}
	out.add(0, []strip{picture.within(s.width, height).changed(s.change).strip(s)}, captionGap)
	out.add(0, text, 0)
	out.strips[len(out.strips)-1].keep = false
	return t.whole(float, out.strips)
}

// whole keeps a figure on one page. One with a number may float, as the text can refer to it.
func (t *typesetter) whole(float document.Float, strips []strip) []strip {
	if float.Number != "" {
		withRole(floating, strips)
	}
	return t.anchored(float.ID, keepTogether(strips))
}

func (t *typesetter) figure(figure *document.Figure, s setting) []strip {
	picture, drawn := t.image(figure.Image)
	if !drawn {
		link := figure.Image.StandIn()
		link.Content = plain(link.Pos, t.page.Terms.Say(terms.Unprintable))
		return t.linkedFigure(figure.Float, link, s)
	}
	picture = t.paper.trueToSize(picture, figure.Image, s.width)
	picture = picture.described(figure.Image.Alt, document.Plain(figure.Caption), path.Base(figure.Image.File.Path))
	if figure.Width > 0 {
		picture = picture.scaled(s.width*vector.Unit(figure.Width)/100, picture.width)
	}
	if figure.Side != "" && picture.width < s.width {
		paint, shift := picture.paint, map[string]vector.Unit{"right": s.width - picture.width}[figure.Side]
		picture.width = s.width
		picture.paint = func(canvas *pdffile.Canvas, at vector.Point) { paint(canvas, vector.Point{X: at.X + shift, Y: at.Y}) }
	}
	return t.captioned(figure.Float, picture, nil, s)
}

func (t *typesetter) chart(chart *document.Chart, s setting) []strip {
	var remark []strip
	if view := chart.Chart.DefaultView(); view != "" {
		remark = t.remark(chart.Pos, "Default view ("+view+"); the web page has others.", s)
	}
	picture := t.drawing(chart.Pos, chart.Chart.Drawing(s.width), ink).described(chart.Chart.Alt())
	return t.captioned(chart.Float, picture, remark, s)
}

func (t *typesetter) widget(widget *document.Widget, s setting) []strip {
	return t.captionedBlocks(widget.Float, t.blocks(widget.Fallback, s), s)
}

// captionedBlocks sets a caption below blocks, which stay on one page unless they are tall.
func (t *typesetter) captionedBlocks(float document.Float, body []strip, s setting) []strip {
	out := stack{width: s.width}
	out.add(0, body, captionGap)
	if caption := keepTogether(t.caption(float, s)); len(caption) > 0 {
		out.holdOn()
		out.add(0, caption, 0)
	}
	if heightOf(out.strips) > t.room*2/3 {
		return t.anchored(float.ID, out.strips)
	}
	return t.whole(float, out.strips)
}
