package docx

import (
	"cmp"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

func hasCaption(float *document.Float) bool { return float.Number != "" || len(float.Caption) > 0 }

// open marks where a float starts, unless its caption does. It returns the flow of what stays above a caption.
func (f flow) open(float *document.Float) flow {
	if !hasCaption(float) {
		f.w.bookmark(f.w.placeOf(float.ID), nil)
		return f
	}
	return f.held()
}

func (f flow) caption(style style, float *document.Float) {
	if !hasCaption(float) {
		return
	}
	lead := float.Lead()
	if len(float.Caption) == 0 {
		lead = strings.TrimRight(lead, ". ")
	} else if lead != "" {
		lead += " "
	}
	f.w.paragraph(f.s.paragraph(style), func() {
		name := f.phrase()
		name.look.style = captionLabel
		name.numbered(&float.Label, plain(lead))
		f.phrase().write(float.Caption)
	})
}

// figure writes the paragraph that holds a float's picture.
func (f flow) figure(float *document.Float, inside func()) {
	style := figure
	if hasCaption(float) {
		style = captionedFigure
	}
	f.w.paragraph(f.open(float).s.paragraph(style), inside)
}

func (f flow) Figure(figure *document.Figure) {
	placed := f
	placed.s.alignment = alignment(figure.Side)
	placed.figure(&figure.Float, func() {
		picture := f.w.image(figure.Image)
		if picture == nil {
			f.phrase().Link(figure.Image.StandIn())
			return
		}
		size := picture.sized(figure.Image, f.s.width)
		if figure.Width > 0 {
			size = size.scaled(f.s.width*figure.Width/100, size.width)
		}
		f.w.drawing(picture, size, f.s.width, cmp.Or(figure.Image.Alt, document.Plain(figure.Caption)))
	})
	f.caption(imageCaption, &figure.Float)
}

func (f flow) Chart(chart *document.Chart) {
	picture := f.w.chart(chart, f.s.width)
	f.figure(&chart.Float, func() { f.w.drawing(picture, picture.size, f.s.width, chart.Chart.Alt()) })
	if view := chart.Chart.DefaultView(); view != "" {
		f.open(&chart.Float).words(floatNote, "Default view ("+view+"); the web page has others.")
	}
	f.caption(imageCaption, &chart.Float)
}

func (f flow) Embed(embed *document.Embed) {
	standIn := embed.StandIn()
	if picture, ok := standIn.(*document.Image); ok {
		f.Figure(&document.Figure{Float: embed.Float, Image: picture})
		return
	}
	f.figure(&embed.Float, func() { f.phrase().write([]document.Inline{standIn}) })
	f.caption(imageCaption, &embed.Float)
}

func (f flow) Widget(widget *document.Widget) {
	f.open(&widget.Float).write(widget.Fallback)
	f.caption(imageCaption, &widget.Float)
}

func (f flow) Group(group *document.Group) {
	inside := f.open(&group.Float)
	if group.CaptionLeads() {
		f.caption(tableCaption, &group.Float)
		f.write(group.Blocks)
		return
	}
	inside.write(group.Blocks)
	f.caption(imageCaption, &group.Float)
}
