package pdf

import (
	"net/url"
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
)

// sitePart is a part of the site that the PDF links to, though it does not know the site's address.
// A relative link would lead nowhere once the PDF is downloaded, so the PDF lists these parts at its end.
type sitePart struct {
	address url.URL // from the site's root
	title   string
	place   *place // its line in the list
}

// listElsewhere adds a part of the site to that list, and returns its place there.
func (t *typesetter) listElsewhere(address url.URL, link *document.Link) *place {
	if t.elsewhere[address] == nil {
		part := &sitePart{address: address, title: document.Plain(link.Content), place: new(place)}
		if page := t.report.Page(link.Page); page != nil {
			part.title = document.Plain(page.Title)
		} else if link.Made == document.HTMLName(t.page.Path) {
			part.title = document.Plain(t.page.Title)
		}
		t.elsewhere[address], t.siteParts = part, append(t.siteParts, part)
	}
	return t.elsewhere[address].place
}

func (t *typesetter) addSiteParts(out *stack, s setting) {
	if len(t.siteParts) == 0 {
		return
	}
	const gap = 3 * pt
	pos := t.page.Pos
	s = s.sized(footnoteSize).aligned(flushLeft)
	heading := t.paragraph(plain(pos, "Not in this PDF"), s.titled(10*pt))
	lead := t.paragraph(plain(pos, "The text links to these parts of the website that this PDF comes from."), s)
	out.add(20*pt, keepWithNext(heading), gap)
	out.add(0, keepWithNext(lead), gap)
	for _, part := range t.siteParts {
		line := []document.Inline{&document.Code{Pos: pos, Text: t.spellAddress(part.address, s)}}
		if part.title != "" && t.canPrint(part.title, s) {
			line = slices.Concat(plain(pos, part.title+" ("), line, plain(pos, ")"))
		}
		strips := t.paragraph(line, s)
		strips[0].places = append(strips[0].places, part.place)
		out.add(0, strips, gap)
	}
}

// spellAddress leaves in the escapes only if the fonts lack what they stand for.
func (t *typesetter) spellAddress(address url.URL, s setting) string {
	if readable, err := url.PathUnescape(address.String()); err == nil && t.canPrint(readable, s) {
		return readable
	}
	address.RawQuery = url.PathEscape(address.RawQuery)
	return address.String()
}

func (t *typesetter) canPrint(text string, s setting) bool {
	_, err := t.fonts.Shape(text, s.Style)
	return err == nil
}
