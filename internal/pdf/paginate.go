package pdf

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// sheet is the parts of a page, in the order of reading.
type sheet []frame

// frame is strips one below another, from the top of an area.
type frame struct {
	area   pdffile.Rect
	strips []strip
}

// paginator deals strips into columns.
type paginator struct {
	room    pdffile.Rect // of the column being filled
	strips  []strip      // still to be placed
	onFirst bool
	short   bool    // the column lies below the front matter, so what is too tall for it waits for the next page
	carried []strip // footnotes that did not fit in the last column
}

// paginate deals the front matter and the text into sheets, and tells each place where it has landed.
func paginate(front, text []strip, paper paper) (sheets []sheet) {
	p := paginator{strips: trimGaps(slices.Concat(front, text))}
	var above sheet
	switch {
	case paper.columns == 1:
	case heightOf(front) > paper.room.Height*3/4:
		paper := paper
		paper.columns, p.strips = 1, front
		sheets, p.strips = p.fill(nil, nil, paper), text
	default:
		above, p.strips, p.carried = sheet{{paper.room, front}}, text, appendNotes(nil, front)
	}
	sheets = p.fill(sheets, above, paper)
	for i, sheet := range sheets {
		for _, frame := range sheet {
			frame.land(i + 1)
		}
	}
	return sheets
}

// fill adds sheets until all is placed. The first of them starts with what is above its columns, if anything is.
func (p *paginator) fill(sheets []sheet, above sheet, paper paper) []sheet {
	for ; len(p.strips) > 0 || len(p.carried) > 0 || above != nil; above = nil {
		p.onFirst, p.short = len(sheets) == 0, above != nil
		next := above
		for i := range paper.columns {
			if p.room = paper.column(i); p.short {
				taken := heightOf(above[0].strips)
				p.room.Y, p.room.Height = p.room.Y+taken, p.room.Height-taken
			}
			next = append(next, frame{p.room, p.next()})
		}
		sheets = append(sheets, next)
	}
	return sheets
}

func (f frame) land(page int) {
	y := f.area.Y
	for _, strip := range f.strips {
		for _, place := range strip.places {
			if place.Page == 0 {
				place.Page, place.Y = page, y
			}
		}
		y += strip.height
	}
}

func trimGaps(strips []strip) []strip {
	for len(strips) > 0 && strips[0].gap {
		strips = strips[1:]
	}
	return strips
}

func (p *paginator) next() (sheet []strip) {
	if len(p.strips) > 0 {
		header := p.strips[0].header
		height := p.room.Height - heightOf(header)
		n := p.floatFigure(p.fit(height), height)
		if n > 0 {
			sheet = slices.Concat(repeats(header), p.strips[:n])
		}
		p.strips = trimGaps(p.strips[n:])
	}
	for len(sheet) > 1 && sheet[len(sheet)-1].gap {
		sheet = sheet[:len(sheet)-1]
	}
	return append(sheet, p.foot(sheet)...)
}

// fit returns how many strips go on a page, given the room that their footnotes need.
// It ends at the last break that is allowed, or where the page is full if there is none.
func (p *paginator) fit(height vector.Unit) int {
	// A note claims no more than a part of the page; its remainder is carried over.
	claim := func(strips []strip) vector.Unit { return min(heightOf(strips), p.room.Height/3) }
	body, foot, allowed := vector.Unit(0), claim(p.carried), 0
	var claimed []*note
	for i := range p.strips {
		strip := &p.strips[i]
		if p.short && strip.newPage || i > 0 && (strip.endsPage || strip.newPage && (p.onFirst || body+foot > height/2)) {
			return i
		}
		body += strip.height
		for _, note := range strip.notes {
			if !note.placed && !slices.Contains(claimed, note) {
				foot, claimed = foot+claim(note.strips), append(claimed, note)
			}
		}
		if body+foot > height || foot > 0 && body+foot+footRuleHeight > height {
			if allowed > 0 || len(p.carried) > 0 || p.short {
				return allowed
			}
			return max(i, 1)
		}
		if !strip.keep {
			allowed = i + 1
		}
	}
	return len(p.strips)
}

// floatFigure fills a page that would end after n strips because a figure is too tall: the text after the
// figure goes ahead, and the figure opens the next page. It returns how many strips are then on the page.
func (p *paginator) floatFigure(n int, height vector.Unit) int {
	start := len(p.strips) - len(trimGaps(p.strips[n:]))
	end := p.endOfRun(start, floating)
	limit := p.endOfRun(end, flowing)
	if n == 0 || p.strips[n-1].keep || end == start || limit == end || p.strips[start].newPage || p.strips[n].endsPage {
		return n
	}
	if gap := &p.strips[start-1]; gap.gap {
		gap.height = paragraphGap
	}
	figure, text := slices.Clone(p.strips[start:end]), slices.Clone(p.strips[end:limit])
	copy(p.strips[start:], slices.Concat(text, figure))
	ahead := min(max(p.fit(height)-start, 0), len(text))
	for ahead < len(text) && ahead > 0 && text[ahead].gap {
		ahead++
	}
	copy(p.strips[start:], slices.Concat(text[:ahead], figure, text[ahead:]))
	return start + ahead
}

// endOfRun returns where a run of strips in one role ends, or where it would pass the height of a page.
func (p *paginator) endOfRun(start int, role role) int {
	end := start
	for free := p.room.Height; end < len(p.strips) && p.strips[end].role == role && p.strips[end].height <= free; end++ {
		free -= p.strips[end].height
	}
	return end
}
