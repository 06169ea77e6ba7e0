package pdf

import (
	"net/url"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
)

// anchor names a place by its page's path and its ID, which is "" for the top.
type anchor struct{ page, id string }

// place is somewhere that links lead to. Its page is known once the strips are dealt.
type place = pdffile.Place

func (t *typesetter) place(a anchor) *place {
	if t.places[a] == nil {
		t.places[a] = new(place)
	}
	return t.places[a]
}

// anchored makes the first of the strips the place of an ID on the present page. The first strip with an ID keeps it.
func (t *typesetter) anchored(id string, strips []strip) []strip {
	if len(strips) > 0 {
		strips[0].places = append(strips[0].places, t.place(anchor{t.page.Path, id}))
	}
	return strips
}

// shareAnchor makes the links to an ID on another page lead to where the present page prints it.
func (t *typesetter) shareAnchor(other *document.Page, id string) {
	t.shared[t.place(anchor{other.Path, id})] = t.place(anchor{t.page.Path, id})
}

// shareListedWorks leads the citations of every page to the page that lists the work among its own text.
func (t *typesetter) shareListedWorks() {
	for _, lister := range t.pages {
		for _, entry := range lister.Listed {
			for _, page := range t.pages {
				if slices.Contains(page.References, entry) {
					t.shared[t.place(anchor{page.Path, entry.ID})] = t.place(anchor{lister.Path, entry.ID})
				}
			}
		}
	}
}

// settlePlaces leads each link whose anchor is not printed to the top of that anchor's page.
// Dead anchors are for package document to report.
func (t *typesetter) settlePlaces() {
	for place, printed := range t.shared {
		*place = *printed
	}
	for a, place := range t.places {
		if place.Page == 0 {
			*place = *t.places[anchor{page: a.page}]
		}
	}
}

// target returns where a link leads: within the PDF if it can, else to the site.
func (t *typesetter) target(link *document.Link) pdffile.Target {
	switch {
	case link.URL != "":
		return pdffile.Target{URL: link.URL}
	case link.File != nil:
		return t.onSite(link.File.Path, link)
	case link.Made == t.entry.Name:
		return pdffile.Target{Place: t.place(anchor{page: t.pages[0].Path})}
	case link.Made != "":
		return t.onSite(link.Made, link)
	case slices.ContainsFunc(t.pages, func(page *document.Page) bool { return page.Path == link.Page }):
		return pdffile.Target{Place: t.place(anchor{link.Page, link.Anchor})}
	}
	return t.onSite(document.HTMLName(link.Page), link)
}

// onSite leads to a file of the site: at the project's URL if it has one, else to a line that names it.
func (t *typesetter) onSite(file string, link *document.Link) pdffile.Target {
	address := url.URL{Path: file, RawQuery: link.Query, Fragment: link.Anchor}
	if t.project.URL == "" {
		return pdffile.Target{Place: t.listElsewhere(address, link)}
	}
	return pdffile.Target{URL: strings.TrimSuffix(t.project.URL, "/") + "/" + address.String()}
}
