package project

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// PageEndings are those of pages, in lower case. A page may be rendered into one with a later ending.
var PageEndings = []string{".qmd", ".rmd", ".ipynb", ".md"}

// IsDocument reports whether a name ends as a page's does.
func IsDocument(name string) bool {
	return slices.Contains(PageEndings, strings.ToLower(path.Ext(name)))
}

// IsEdition reports whether a name ends as that of a PDF or a Word file does.
func IsEdition(name string) bool { return path.Ext(name) == ".pdf" || path.Ext(name) == ".docx" }

// Address returns the name by which the site knows a page, which is that of its twin: a/b.md for a/b.qmd.
func Address(page string) string {
	if strings.HasSuffix(page, ".md") || !IsDocument(page) {
		return page
	}
	return strings.TrimSuffix(page, path.Ext(page)) + ".md"
}

// ContentDir returns the folder of pages, which may be ".".
func (p *Project) ContentDir() string { return cmp.Or(p.Content.Text, DefaultContent) }

// InContent returns the name below the folder of pages of a file in the project, and whether it lies there.
// A mounted folder counts as if it did.
func (p *Project) InContent(name string) (below string, ok bool) {
	if p.IsMounted(name) {
		return name, true
	}
	if p.ContentDir() == "." {
		return name, name != ".." && !strings.HasPrefix(name, "../")
	}
	if dir := p.ContentDir(); len(name) > len(dir) && holds(dir, name) {
		return name[len(dir)+1:], true
	}
	return name, false
}

// IsShared reports whether the folder of pages is another tool's too, or the whole project, so that it holds much that is no page.
func (p *Project) IsShared() bool { return p.ContentDir() == "." || p.Shared != nil }

// ThemeDir returns the folder of the project's own templates/ and assets/. Among the pages, those names are the author's to use.
func (p *Project) ThemeDir() string {
	if p.ContentDir() == "." {
		return OwnDir
	}
	return "."
}

// SiteDir returns the folder to which builds write the site.
func (p *Project) SiteDir() string { return cmp.Or(p.Site.Text, DefaultSite) }

// Generated reports whether a name lies in a folder that builds write.
func (p *Project) Generated(name string) bool { return Generated(p.SiteDir(), name) }

// Generated is the method of that name, for one who knows only the project's SiteDir.
func Generated(site, name string) bool {
	return slices.ContainsFunc([]string{FrozenDir, cmp.Or(site, DefaultSite), StateDir}, func(dir string) bool {
		return strings.HasPrefix(name+"/", dir+"/")
	})
}

// settleFolders cleans the names of the folders of pages and of the site. One that is at fault gives way to the default.
func (p *Project) settleFolders(faults *diag.List) {
	for _, folder := range []*Written{&p.Content, &p.Site} {
		if folder.Text == "" {
			continue
		}
		name, err := CleanPath(folder.Text)
		if err != nil || name != "." && Hidden(name) || name == "." && folder == &p.Site {
			faults.Addf(folder.Pos, "%s is no visible folder within the project", folder.Text)
			name = ""
		}
		folder.Text = name
	}
	if p.Generated(p.ContentDir()) {
		faults.Addf(cmp.Or(p.Content.Pos, p.Site.Pos), "%s is written by the build, so it cannot hold the pages", p.ContentDir())
	}
}

// settleAddresses lets the lists of pages name each by its own file.
func (p *Project) settleAddresses() {
	lists := [][]Written{p.Nav}
	for _, edition := range p.Editions() {
		lists = append(lists, edition.Pages)
	}
	for _, list := range lists {
		for i := range list {
			list[i].Text = Address(list[i].Text)
		}
	}
}

// ExternalHolding returns the name of the external data to which a file among the pages belongs, or "".
func (p *Project) ExternalHolding(name string) string {
	for _, external := range p.External {
		for _, written := range external.Paths {
			if glob := path.Clean(written); (p.IsShared() || p.IsMounted(name)) && (doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)) {
				return external.Name
			}
		}
	}
	return ""
}
