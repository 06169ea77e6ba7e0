package document

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/meta"
)

// hostFiles are read by hosts and crawlers, and Quarto publishes them unasked.
var hostFiles = []string{"CNAME", "robots.txt", "_redirects"}

// gatherResources returns the files that are published although no page may use them.
func (whole *resolver) gatherResources() (files []*File) {
	p := whole.project
	lists := []*meta.Node{p.Shared.Get("project", "resources")}
	for _, page := range whole.sources.Pages {
		lists = append(lists, page.Front.Resources...)
	}
	r, seen := &pageResolver{resolver: whole, isPandoc: true}, map[*meta.Node]bool{nil: true}
	defer whole.faults.Take(&r.faults)
	for _, list := range lists {
		if seen[list] {
			continue
		}
		seen[list] = true
		for _, name := range whole.sources.Resources(list, &whole.faults) {
			if inSite, _ := p.InContent(name); !whole.isOurs(inSite) {
				files = append(files, r.projectFile(list.Pos, name))
			}
		}
	}
	for _, base := range hostFiles {
		name := path.Join(p.ContentDir(), base)
		if _, err := fs.Stat(p.FS, name); err == nil && p.Shared != nil {
			files = append(files, r.projectFile(p.Shared.Pos, name))
		}
	}
	return slices.DeleteFunc(files, func(file *File) bool { return file == nil })
}

// isOurs reports whether the site has a page, a twin or an edition of that name.
func (whole *resolver) isOurs(name string) bool {
	page := name
	if stem, isHTML := strings.CutSuffix(name, ".html"); isHTML {
		page = stem + ".md"
	}
	isIndex := path.Base(page) == IndexPage && whole.madeIndex(whole.project.FromContent(page)) != ""
	return isIndex || page == NotFoundPage || whole.sources.Page(page) != nil || whole.isMade(name)
}
