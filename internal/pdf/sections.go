package pdf

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
)

// section is a heading, as the contents and the bookmarks list it.
type section struct {
	level  int
	number string
	title  []document.Inline
	place  *place
	change document.Change
}

func (s section) name() string { return strings.TrimSpace(s.number + " " + document.Plain(s.title)) }

func (t *typesetter) addHeading(out *stack, heading *document.Heading, s setting) {
	level := min(heading.Level, len(headingSizes)-1)
	s = s.taggedAsHeading(level).titled(headingSizes[level])
	if level > 4 {
		s.Italic = true
	}
	var strips []strip
	if heading.Number == "" {
		strips = t.paragraph(heading.Content, s)
	} else {
		number := t.numbering(heading.Label, func(l document.Label) string { return l.Number }, s.look)
		width, _ := measure(number)
		gap := s.size * 3 / 4
		strips = t.marked(t.paragraph(heading.Content, s.narrowed(width+gap)), number, gap, width+gap, s)
	}
	if len(strips) == 0 {
		strips = []strip{space(s.size, s.width)}
	}
	here := new(place)
	strips[0].places = append(strips[0].places, here)
	strips[0].newPage = level == 1 && heading.ID != document.ReferencesID
	if !heading.Unlisted {
		t.sections = append(t.sections, section{level, heading.Number, heading.Content, here, s.change})
	}
	above := s.size * 5 / 4
	if level == 1 {
		above *= 2
	}
	out.add(above, keepWithNext(t.anchored(heading.ID, strips)), s.size/3)
	out.tight = true
}

func (t *typesetter) bookmarks() []pdffile.Bookmark {
	bookmarks := make([]pdffile.Bookmark, len(t.sections))
	for i, s := range t.sections {
		bookmarks[i] = pdffile.Bookmark{Title: s.name(), Level: s.level, Place: s.place}
	}
	return bookmarks
}
