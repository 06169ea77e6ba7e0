package site

import (
	"io/fs"
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

// RenderPage returns the files of Render that belong to the page with the given Path, or that it loads.
// It returns none if there is no such page. The report need not hold the text of the others.
func RenderPage(p *project.Project, set *results.Set, report *document.Report, theme fs.FS, path string) (map[string][]byte, error) {
	s := newSite(p, set, report, theme)
	if path == document.IndexPage {
		path = s.navigation.home.Path
	}
	name := document.HTMLName(path)
	at := slices.IndexFunc(s.navigation.pages, func(page *document.Page) bool { return page.Path == path })
	hasAlias := func(page *document.Page) bool { return slices.Contains(page.Aliases, name) }
	if s.faults.Err() != nil || at < 0 || s.navigation.isMade(name) && slices.ContainsFunc(report.Pages, hasAlias) {
		return nil, s.faults.Err()
	}
	s.addFilesOf([]*page{s.render(s.navigation.pages[at], "", new(buffers))}, report)
	if path == s.navigation.home.Path {
		s.addFrontPage()
	}
	return s.files, s.faults.Err()
}
