package pdf

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const markerGap = 5 * pt

var bullets = [...]string{"•", "–", "◦"}

var tickSigns = map[bool]string{false: "☐", true: "☑"}

func (t *typesetter) list(list *document.List, s setting) []strip {
	markers := make([][]atom, len(list.Items))
	hang := s.size * 18 / 10
	for i, item := range list.Items {
		w, marker := words{t: t}, s.look.changed(document.ChangeOf(item.Blocks))
		if list.Ordered {
			w.text(t.page.Pos, list.Numeral(i)+". ", marker)
		} else if !item.Task {
			w.text(t.page.Pos, bullets[s.listDepth%len(bullets)], marker)
		}
		if item.Task {
			w.graphic(tickBox(item.Done, s.size).described(tickSigns[item.Done]), marker, 0)
		}
		width, _ := measure(w.atoms)
		markers[i], hang = w.atoms, max(hang, width+markerGap)
	}
	inner := s.narrowed(hang)
	inner.listDepth++
	if list.Tight {
		inner.gap = min(s.gap, 2*pt)
	}
	out := stack{width: s.width}
	whole := s.element.Child(listTag)
	for i, item := range list.Items {
		entry := whole.Child(itemTag)
		s.element, inner.element = entry.Child(labelTag).Kept(), entry.Child(itemBodyTag).Kept()
		out.add(inner.gap, t.marked(t.blocks(item.Blocks, inner), markers[i], markerGap, hang, s), inner.gap)
	}
	return withRole(listRole(list), out.strips)
}

// listRole lets a list pass a floating figure, unless it holds something that is numbered in order with that figure.
func listRole(list *document.List) role {
	for block := range document.Walk([]document.Block{list}) {
		_, isHeading := block.(*document.Heading)
		if isHeading || document.IsFloat(block) {
			return fixed
		}
	}
	return flowing
}

// marked indents strips by hang, and sets a marker in that margin, on their first baseline and a gap before them.
func (t *typesetter) marked(strips []strip, marker []atom, gap, hang vector.Unit, s setting) []strip {
	if t.paper.mirrored {
		marker = leveled(marker, true)
	}
	line := t.line(marker, s.aligned(flushLeft), true)
	width, _ := measure(marker)
	line.indent = hang - gap - width
	if len(strips) == 0 {
		strips = []strip{space(line.ascent+line.descent, s.width-hang)}
	}
	strips = surround(strips, []cell{{width: hang}}, nil)
	first, baseline := 0, line.ascent
	if i := slices.IndexFunc(strips[:min(len(strips), 2)], func(s strip) bool { return s.baseline > 0 }); i >= 0 {
		first, baseline = i, strips[i].baseline
	}
	strips[first].cells[0].content = line.at(baseline)
	return strips
}

func tickBox(ticked bool, size vector.Unit) graphic {
	side := size * 7 / 10
	return graphic{width: side, height: side, depth: side / 20, paint: func(canvas *pdffile.Canvas, at vector.Point) {
		box := pdffile.Rect{X: at.X, Y: at.Y, Width: side, Height: side}
		canvas.Path(vector.Path{Segments: box.Segments(), Stroke: muted, Width: thinRule}, pdffile.Pen{})
		if ticked {
			tenths := func(x, y vector.Unit) vector.Point { return vector.Point{X: at.X + side*x/10, Y: at.Y + side*y/10} }
			canvas.Path(stroke(side/7, ink, tenths(2, 5), tenths(4, 8), tenths(8, 2)), pdffile.Pen{Cap: pdffile.RoundCap, Join: pdffile.RoundJoin})
		}
	}}
}
