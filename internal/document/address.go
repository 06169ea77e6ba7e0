package document

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// Address returns where a link leads that leaves an edition. A file of the site is at the project's URL
// if it has one, and else beside the edition.
func (l *Link) Address(p *project.Project, from *project.Edition) string {
	if l.URL != "" {
		return l.URL
	}
	file := cmp.Or(l.Made, HTMLName(l.Page))
	if l.File != nil {
		file = l.File.Path
	}
	root := strings.Repeat("../", strings.Count(from.Name, "/"))
	if p.URL != "" {
		root = strings.TrimSuffix(p.URL, "/") + "/"
	}
	return root + (&url.URL{Path: file, RawQuery: l.Query, Fragment: l.Anchor}).String()
}

// StandIn returns the link that takes the place of an image that an edition cannot show.
func (i *Image) StandIn() *Link {
	return &Link{Pos: i.Pos, File: i.File, Content: plainText(i.Pos, cmp.Or(i.Alt, path.Base(i.File.Path)))}
}
