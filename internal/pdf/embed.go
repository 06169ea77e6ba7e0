package pdf

import "github.com/reprint-reports/reprint/internal/document"

func (f flow) Embed(embed *document.Embed) {
	standIn := embed.StandIn()
	if picture, ok := standIn.(*document.Image); ok {
		f.Figure(&document.Figure{Float: embed.Float, Image: picture})
		return
	}
	f.out.add(figureGap, f.t.linkedFigure(embed.Float, standIn, f.s), figureGap)
}
