package pdf

import (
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
	for _, block := range blocks {
		t.addBlock(out, block, s)
	}
}

func (t *typesetter) addBlock(out *stack, block document.Block, s setting) {
	switch block := block.(type) {
	case *document.Heading:
		t.addHeading(out, block, s)
	case *document.Paragraph:
		if s.width == narrowest {
			t.faults.Addf(block.Pos, "this is nested too deeply to fit a page of the PDF")
		}
		out.add(s.gap, withRole(flowing, t.paragraph(block.Content, s)), s.gap)
	case *document.List:
		out.add(s.gap, t.list(block, s), s.gap)
	case *document.Quote:
		out.add(boxGap, t.barred(nil, block.Blocks, s.colored(muted)), boxGap)
	case *document.Rule:
		rule := line.New(props.Line{Color: marotoColor(faint), Thickness: millimetres(thinRule), OffsetPercent: 50, SizePercent: 100})
		out.add(s.gap, []strip{{height: boxGap, cells: []cell{{width: s.width, content: rule}}}}, s.gap)
	case *document.Listing:
		out.add(boxGap, t.listing(block, s), boxGap)
	case *document.Equation:
		out.holdOn() // to the sentence that leads into it
		out.add(paragraphGap, withRole(flowing, t.equation(block, s)), paragraphGap)
	case *document.Figure:
		out.add(figureGap, t.figure(block, s), figureGap)
	case *document.Chart:
		out.add(figureGap, t.chart(block, s), figureGap)
	case *document.Widget:
		out.add(figureGap, t.widget(block, s), figureGap)
	case *document.Table:
		out.add(figureGap, t.table(block, s), figureGap)
	case *document.Callout:
		out.add(boxGap, t.callout(block, s), boxGap)
	case *document.Details:
		out.add(boxGap, t.barred(block.Title, block.Blocks, s), boxGap)
	case *document.Tabs:
		t.addPanels(out, block.Panels, s)
	case *document.Cards:
		t.addPanels(out, block.Panels, s)
	case *document.Conditional:
		t.addBlocks(out, block.Blocks, s)
	case *document.Claim:
		t.addBlocks(out, block.Blocks, s)
	default:
		t.faults.Addf(t.page.Pos, "the PDF cannot print a %T", block)
	}
}

func (t *typesetter) addPanels(out *stack, panels []document.Panel, s setting) {
	for _, panel := range panels {
		out.add(boxGap, t.barred(panel.Title, panel.Blocks, s), boxGap)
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
	inner := s.narrowed(barWidth + 2*inset)
	strips := padded(t.passage(callout.Title, accent, callout.Blocks, inner), boxPadding, inner.width)
	return shaded(surround(strips, []cell{bar(accent), {width: inset}}, []cell{{width: inset}}), tint(accent))
}
