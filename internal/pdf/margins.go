package pdf

import (
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// numberLines counts the lines of text through the whole PDF, in the outer margin of their column.
func (t *typesetter) numberLines(sheets []sheet) {
	count := 0
	for _, sheet := range sheets {
		for _, frame := range sheet {
			for i, line := range frame.strips {
				if line.counted {
					count++
					number := t.lineNumber(count, line.baseline, t.paper.placed(frame.area))
					frame.strips[i].cells = slices.Concat([]cell{{content: number}}, line.cells)
				}
			}
		}
	}
}

func (t *typesetter) lineNumber(number int, baseline vector.Unit, column pdffile.Rect) painter {
	const size, gap = 7 * pt, 10 * pt
	return func(page *pdffile.Page, area pdffile.Rect) {
		glyphs, _ := t.fonts.Shape(strconv.Itoa(number), fonts.Style{Family: fonts.Sans}) // the built-in fonts have every figure
		at := vector.Point{X: column.X - gap - fonts.Width(glyphs, size), Y: area.Y + baseline}
		if column.X > t.paper.room.X {
			at.X = column.X + column.Width + gap
		}
		page.Mark(nil, func() { page.Front.Text(glyphs, at, size, muted) })
	}
}

// addRunningHeads tops each sheet but the first with the title, at the left, and its section, at the right.
func (t *typesetter) addRunningHeads(sheets []sheet) {
	const drop, gutter = 28 * pt, 18 * pt
	title := t.entry.RunningHead
	switch title {
	case "", "false", "no":
		return
	case "true", "yes":
		title = document.Plain(t.pages[0].Title)
	}
	area := t.paper.room
	s := bodySetting(area.Width).sized(footnoteSize).colored(muted)
	area.Y -= min(drop, (area.Y+s.ascent()+s.descent())/2)
	left := t.shortened(title, s.narrowed(s.width/3))
	width, _ := measure(left.atoms)
	for i := 1; i < len(sheets); i++ {
		right := t.shortened(t.sectionOn(i+1), s.narrowed(width+gutter).aligned(flushRight))
		head := strip{height: left.ascent + left.descent, cells: []cell{
			{width: width + gutter, content: left.at(left.ascent)},
			{width: s.width - width - gutter, content: right.at(left.ascent)},
		}}
		sheets[i] = slices.Insert(sheets[i], 0, frame{area, []strip{head}})
	}
}

// sectionOn names the first of the top sections that starts on a page, or else the one that goes on there.
func (t *typesetter) sectionOn(page int) (name string) {
	for i, depth := range depths(t.sections) {
		section := t.sections[i]
		if depth > 0 || len(t.pages) > 1 && section.level > 1 || section.place.Page > page {
			continue
		}
		if name = section.name(); section.place.Page == page {
			break
		}
	}
	return name
}

// shortened returns as many words as fit one line, with an ellipsis for any others.
func (t *typesetter) shortened(text string, s setting) textLine {
	w := words{t: t, bare: true}
	w.text(t.entry.Pos, strings.TrimSpace(text), s.look)
	if length, _ := measure(w.atoms); length > s.width {
		for ; len(w.atoms) > 0 && length > s.width-2*s.size; length, _ = measure(w.atoms) {
			w.atoms = w.atoms[:len(w.atoms)-1]
		}
		w.text(t.entry.Pos, "…", s.look)
	}
	atoms, s := t.directed(w.atoms, s)
	return t.line(atoms, s, true)
}
