package pdf

import (
	"errors"
	"image/color"

	"github.com/johnfercher/maroto/v2/pkg/components/line"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// blocks returns the strips of blocks that lie within another. No figure floats among them.
func (t *typesetter) blocks(blocks []document.Block, s setting) []strip {
	out := stack{width: s.width}
	t.addBlocks(&out, blocks, s)
	return withRole(fixed, out.strips)
}

func (t *typesetter) addBlocks(out *stack, blocks []document.Block, s setting) {
	document.Visit(flow{t, out, s}, blocks...)
}

// flow adds blocks to a stack, each with the space that it keeps around it.
type flow struct {
	t   *typesetter
	out *stack
	s   setting
}

func (f flow) Heading(heading *document.Heading) { f.t.addHeading(f.out, heading, f.s) }

func (f flow) Paragraph(paragraph *document.Paragraph) {
	if f.s.width == narrowest {
		f.t.fallShort(f.t.page, paragraph.Pos, errors.New("this is nested too deeply to fit a page of the PDF"), "it in the margin")
	}
	f.out.add(f.s.gap, withRole(flowing, f.t.paragraph(paragraph.Content, f.s)), f.s.gap)
}

func (f flow) List(list *document.List) { f.out.add(f.s.gap, f.t.list(list, f.s), f.s.gap) }

func (f flow) Quote(quote *document.Quote) {
	f.out.add(boxGap, f.t.barred(nil, quote.Blocks, f.s.colored(muted).tagged(quoteTag)), boxGap)
}

func (f flow) Rule(*document.Rule) {
	rule := line.New(props.Line{Color: marotoColor(faint), Thickness: millimetres(thinRule), OffsetPercent: 50, SizePercent: 100})
	f.out.add(f.s.gap, []strip{{height: boxGap, cells: []cell{{width: f.s.width, content: rule}}}}, f.s.gap)
}

func (f flow) Listing(listing *document.Listing) {
	f.out.add(boxGap, f.t.listing(listing, f.s), boxGap)
}

func (f flow) Output(output *document.Output) {
	f.out.add(boxGap, f.t.printout(output, f.s), boxGap)
}

func (f flow) Equation(equation *document.Equation) {
	f.out.holdOn() // to the sentence that leads into it
	f.out.add(paragraphGap, withRole(flowing, f.t.equation(equation, f.s)), paragraphGap)
}

func (f flow) Figure(figure *document.Figure) {
	f.out.add(figureGap, f.t.figure(figure, f.s), figureGap)
}

func (f flow) Chart(chart *document.Chart) { f.out.add(figureGap, f.t.chart(chart, f.s), figureGap) }

func (f flow) Widget(widget *document.Widget) {
	f.out.add(figureGap, f.t.widget(widget, f.s), figureGap)
}

func (f flow) Table(table *document.Table) {
	if table.Layout != nil {
		f.Group(&document.Group{Float: table.Float, Blocks: table.Layout})
		return
	}
	f.out.add(figureGap, f.t.table(table, f.s), figureGap)
}

func (f flow) Callout(callout *document.Callout) {
	f.out.add(boxGap, f.t.callout(callout, f.s), boxGap)
}

func (f flow) Details(details *document.Details) {
	if details.Kind != "" {
		f.Callout(&document.Callout{Kind: details.Kind, Title: details.Title, Blocks: details.Blocks})
		return
	}
	f.out.add(boxGap, f.t.barred(details.Title, details.Blocks, f.s), boxGap)
}

func (f flow) Tabs(tabs *document.Tabs) { f.panels(tabs.Panels) }

func (f flow) Cards(cards *document.Cards) { f.panels(cards.Panels) }

func (f flow) Conditional(conditional *document.Conditional) {
	document.Visit(f, conditional.Blocks...)
}

func (f flow) Claim(claim *document.Claim) { document.Visit(f, claim.Blocks...) }

func (f flow) panels(panels []document.Panel) {
	for _, panel := range panels {
		f.out.add(boxGap, f.t.barred(panel.Title, panel.Blocks, f.s), boxGap)
	}
}

// passage sets blocks below a title, if there is one.
func (t *typesetter) passage(title []document.Inline, titleColor color.NRGBA, blocks []document.Block, s setting) []strip {
	heading := t.paragraph(title, s.titled(s.size*9/10).colored(titleColor))
	out := stack{width: s.width}
	out.add(0, heading, 0)
	if body := t.blocks(blocks, s); len(body) > 0 {
		keepWithNext(out.strips)
		out.add(3*pt, body, 0)
	}
	return out.strips
}

func bar(c color.NRGBA) cell {
	return cell{width: barWidth, style: &props.Cell{BackgroundColor: marotoColor(c)}}
}

// barred sets a passage with a bar down its left side.
func (t *typesetter) barred(title []document.Inline, blocks []document.Block, s setting) []strip {
	const inset vector.Unit = 10 * pt
	return surround(t.passage(title, s.color, blocks, s.narrowed(barWidth+inset)), []cell{bar(faint), {width: inset}}, nil)
}

func (t *typesetter) callout(callout *document.Callout, s setting) []strip {
	const inset = boxPadding + 2*pt
	accent, known := calloutColors[callout.Kind]
	if !known {
		t.faults.Addf(t.page.Pos, "the PDF cannot print a callout of kind %q", callout.Kind)
	}
	inner := s.narrowed(barWidth + 2*inset).tagged(divisionTag)
	strips := padded(t.passage(callout.Title, accent, callout.Blocks, inner), boxPadding, inner.width)
	return shaded(surround(strips, []cell{bar(accent), {width: inset}}, []cell{{width: inset}}), tint(accent))
}
