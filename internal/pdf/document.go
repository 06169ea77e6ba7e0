package pdf

import (
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

// document returns the strips of the front matter, which is as wide as a page, and those of the columns of text.
// The first page gives the title block; each later one is a chapter.
func (t *typesetter) document(references []*document.Entry, s setting) (front, text []strip) {
	const partGap = 22 * pt
	t.page = t.pages[0]
	wide := s.aside()
	wide.width = t.paper.room.Width
	title := t.titleBlock(wide)
	body := stack{width: s.width}
	for i, page := range t.pages {
		s := t.open(page, s).changed(page.Change)
		if i > 0 {
			t.addHeading(&body, &document.Heading{Label: page.ChapterLabel(), Level: 1, Content: page.Title}, s)
			body.add(0, keepWithNext(t.paragraph(page.Subtitle, s.sized(13*pt).colored(muted).aligned(flushLeft))), paragraphGap)
			body.add(figureGap, t.abstract(s), figureGap)
		}
		t.addBlocks(&body, page.Blocks, s)
	}
	t.addReferences(&body, references, s)
	t.shareListedWorks()
	t.addSiteParts(&body, s)

	out := stack{width: wide.width}
	out.add(0, title, partGap)
	if t.pages[0].Contents || len(t.pages) > 1 {
		out.add(0, t.contents(wide), partGap)
	}
	// Front matter that takes most of a page has that page to itself.
	if len(body.strips) > 0 && heightOf(out.strips) > t.room*3/4 {
		body.strips[0].newPage = true
	}
	count := len(out.strips)
	out.add(0, body.strips[:min(len(body.strips), 1)], 0) // for the gap between them
	return out.strips[:max(count, len(out.strips)-1)], body.strips
}

func authors(p *project.Project, page *document.Page) []string {
	if len(page.Authors) > 0 {
		return page.Authors
	}
	return p.Author
}

func (t *typesetter) titleBlock(s setting) []strip {
	page, middle := t.page, s.aligned(centred)
	out := stack{width: s.width}
	out.add(0, []strip{space(12*pt, s.width)}, 0)
	out.add(0, t.paragraph(page.Title, s.taggedAsHeading(0).titled(headingSizes[0]).aligned(centred)), 4*pt)
	out.add(0, t.paragraph(page.Subtitle, middle.sized(14*pt).colored(muted)), 0)
	out.add(12*pt, t.paragraph(page.AuthorLine(t.project.Author...), middle.sized(12*pt)), 4*pt)
	for _, note := range page.AuthorNotes {
		out.add(0, t.blocks([]document.Block{note}, middle.sized(9*pt)), 0)
	}
	out.add(4*pt, t.paragraph(page.DateLine(), middle), 0)
	out.add(20*pt, t.abstract(s), 0)
	return t.anchored("", out.strips)
}

func (t *typesetter) abstract(s setting) []strip {
	if len(t.page.Abstract)+len(t.page.KeywordLine()) == 0 {
		return nil
	}
	const inset = 32 * pt
	s = s.narrowed(2 * inset).sized(10 * pt)
	s.counted, s.stretch = true, t.entry.LineStretch
	out := stack{width: s.width}
	if len(t.page.Abstract) > 0 {
		s := s.changed(document.ChangeOf(t.page.Abstract))
		out.add(0, keepWithNext(t.paragraph(plain(t.page.Pos, t.page.Terms.Say(terms.Abstract)), s.titled(s.size).aligned(centred))), 4*pt)
		out.add(0, t.blocks(t.page.Abstract, s), 0)
	}
	out.add(paragraphGap, t.paragraph(t.page.KeywordLine(), s.aligned(flushLeft)), 0)
	return indent(out.strips, inset, inset)
}

// addReferences lists the works that the PDF cites. After chapters, the list is one too.
func (t *typesetter) addReferences(out *stack, references []*document.Entry, s setting) {
	if len(references) == 0 {
		return
	}
	heading := &document.Heading{Label: document.Label{ID: document.ReferencesID}, Level: 2, Content: plain(t.page.Pos, t.pages[0].Terms.Say(terms.References))}
	if len(t.pages) > 1 {
		heading.Level = 1
	}
	for _, page := range t.pages {
		if len(page.References) > 0 {
			t.shareAnchor(page, heading.ID)
		}
		for _, entry := range page.References {
			t.shareAnchor(page, entry.ID)
		}
	}
	t.addHeading(out, heading, s.changed(document.ChangeOfEntries(references)))
	s = s.forWorks()
	for _, entry := range references {
		out.add(s.gap, t.anchored(entry.ID, t.paragraph(entry.Text, s)), s.gap)
	}
}
