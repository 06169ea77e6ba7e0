package pdf

import (
	"slices"
	"strconv"

	"github.com/johnfercher/maroto/v2/pkg/components/line"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const footRuleHeight = 14 * pt

// note is a footnote. Numbers run on through the whole PDF.
type note struct {
	number string
	place  *place
	strips []strip
	placed bool
}

// note returns the footnote of a mark, and sets its text on first use.
func (t *typesetter) note(source *document.Note) *note {
	if known := t.notes[source]; known != nil {
		return known
	}
	n := &note{number: strconv.Itoa(len(t.notes) + 1), place: new(place)}
	t.notes[source] = n
	const hang, gap = 16 * pt, 2 * pt
	s := t.body.aside().sized(footnoteSize).tagged(pdffile.Note)
	s.gap = gap
	text := t.marked(t.blocks(source.Blocks, s.narrowed(hang)), t.label(n.number+".", s), 2*gap, hang, s.tagged(labelTag))
	text[0].places = append(text[0].places, n.place)
	n.strips = append(text, space(gap, s.width))
	n.strips[len(text)].gap = true
	return n
}

// foot returns what goes below the body of a page: space, a short rule and as much of the footnotes as fits.
func (p *paginator) foot(body []strip) []strip {
	notes := appendNotes(p.carried, body)
	free, n := p.room.Height-heightOf(body)-footRuleHeight, 0
	for n < len(notes) && (notes[n].height <= free || n == 0 && len(body) == 0) {
		free -= notes[n].height
		n++
	}
	p.carried = trimGaps(notes[n:])
	if n == 0 {
		return nil
	}
	width := p.room.Width
	rule := strip{height: footRuleHeight, cells: []cell{
		{width: width / 4, content: line.New(props.Line{Thickness: millimetres(thinRule), OffsetPercent: 75, SizePercent: 100})},
		{width: width - width/4},
	}}
	return slices.Concat([]strip{space(max(free, 0), width), rule}, notes[:n])
}

// appendNotes adds the notes that are first marked in strips, each followed by those marked within it.
func appendNotes(foot, strips []strip) []strip {
	for i := range strips {
		for _, note := range strips[i].notes {
			if !note.placed {
				note.placed = true
				foot = appendNotes(append(foot, note.strips...), note.strips)
			}
		}
	}
	return foot
}

// footnoteMark adds the raised number that leads to a note.
func (w *words) footnoteMark(source *document.Note, l look) {
	note := w.t.note(source)
	l = l.script(raised)
	l.color, l.link.Place, l.link.URL = linkBlue, note.place, ""
	number := note.number
	if n := len(w.atoms); n > 0 && w.atoms[n-1].Penalty != linebreak.Forced {
		w.atoms[n-1].Penalty = linebreak.Joined // no line starts with a mark
		if w.atoms[n-1].note != nil {
			number = "," + number
		}
	}
	w.text(w.t.page.Pos, number, l)
	w.atoms[len(w.atoms)-1].note = note
}

// How far a superscript and a subscript lie above the baseline, in percent of the size.
const raised, lowered vector.Unit = 35, -15

func (l look) script(percent vector.Unit) look {
	l.rise, l.size = l.rise+l.size*percent/100, l.size*7/10
	return l
}
