package pdf

import "github.com/reprint-reports/reprint/internal/document"

func (f flow) Embed(embed *document.Embed) {
	standIn := embed.StandIn()
	if picture, ok := standIn.(*document.Image); ok {
		f.Figure(&document.Figure{Float: embed.Float, Image: picture})
		return
	}
	link := &document.Paragraph{Pos: embed.Pos, Content: []document.Inline{standIn}}
	f.out.add(figureGap, f.t.widget(&document.Widget{Float: embed.Float, Fallback: []document.Block{link}}, f.s.aligned(centred)), figureGap)
}
