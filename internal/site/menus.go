package site

import (
	"bytes"
	"html/template"
	"maps"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
)

const menuStyles = "assets/menus.css"

// hasMenus reports whether another tool's project file lays out the navigation, in place of the bars of folders.
func (n *navigation) hasMenus() bool {
	return n.menus != nil && len(n.menus.Bar)+len(n.menus.Sidebars) > 0
}

// turnByFolderSidebars puts the order of a folder's sidebar in place of that of its bar.
func (n *navigation) turnByFolderSidebars(report *document.Report) {
	sidebars := map[*document.Sidebar]bool{}
	for _, page := range report.Pages {
		if page.Sidebar != nil {
			delete(n.beside, page.Path)
			sidebars[page.Sidebar] = true
		}
	}
	n.turnBySidebars(slices.Collect(maps.Keys(sidebars)), report) // in any order, as no page has two
}

// turnBySidebars leads from page to page in the order of the sidebars that ask for it.
func (n *navigation) turnBySidebars(sidebars []*document.Sidebar, report *document.Report) {
	for _, sidebar := range sidebars {
		var previous *document.Page
		for _, link := range document.Links(sidebar.Items) {
			page := report.Page(link.Page)
			if _, isPlaced := n.beside[link.Page]; page == nil || isPlaced || page.Sidebar != sidebar || !sidebar.Turns {
				continue
			}
			if previous != nil {
				n.beside[previous.Path] = neighbours{n.beside[previous.Path].previous, page}
			}
			n.beside[page.Path], previous = neighbours{previous: previous}, page
		}
	}
}

// showMenus fills in what a sidebar and another tool's settings add to the frame of a page.
func (w *htmlWriter) showMenus(view *View) {
	if menus := w.navigation.menus; menus != nil {
		for _, part := range menus.Footer {
			view.Footer = append(view.Footer, w.capture(func() { w.inlines(part) }))
		}
	}
	if w.navigation.hasMenus() {
		view.FolderNav = nil
		if w.project.Nav == nil {
			view.Nav = append(w.menu(w.navigation.menus.Bar), w.editionLinks(w.navigation.folders["."])...)
		}
	}
	if w.Sidebar != nil {
		view.Sidebar = w.menu(w.Sidebar.Items)
	}
	if w.Sidebar != nil && view.FolderNav != nil {
		view.FolderNav = w.editionLinks(w.navigation.folders[path.Dir(w.Path)])
	}
	if w.navigation.hasMenus() || view.Footer != nil || w.Sidebar != nil {
		w.need(w.Pos, menuStyles)
	}
}

func (p *page) menu(items []*document.MenuItem) (links []*Link) {
	for _, item := range items {
		link := &Link{Text: item.Text, Links: p.menu(item.Items)}
		if to := item.Link; to != nil {
			if link.URL = p.destination(to, document.HTMLName); to.File != nil {
				p.publish(to.Pos, to.File.Path, to.File.Data)
			}
			if to.Page == p.Path && to.Anchor == "" {
				link.Current = "page"
			}
		}
		if link.Current == "" && slices.ContainsFunc(link.Links, func(below *Link) bool { return below.Current != "" }) {
			link.Current = "true"
		}
		links = append(links, link)
	}
	return links
}

var redirect = template.Must(template.New("").Parse(`<!doctype html>
<html lang="{{.Language}}">
<meta charset="utf-8">
<title>{{.Name}}</title>
<meta http-equiv="refresh" content="0; url={{.URL}}">
<a href="{{.URL}}">{{.Name}}</a>
</html>
`))

// addAliases leads from a page's other addresses to it. Whatever else has such a name keeps it.
func (s *site) addAliases(pages []*page) {
	for _, page := range pages {
		for _, alias := range page.Aliases {
			if s.files[alias] != nil && !s.navigation.isMade(alias) {
				continue
			}
			var out bytes.Buffer
			view := struct{ Language, Name, URL string }{s.language(), document.Plain(page.Title), s.urlsFrom(alias).to(document.HTMLName(page.Path))}
			s.faults.Add(page.Pos, redirect.Execute(&out, view))
			s.files[alias] = out.Bytes()
		}
	}
}
