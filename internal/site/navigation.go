package site

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

// mostInBar is how many pages a bar lists unasked. A folder with more lists them on its index page, which
// also keeps the size of a page from growing with the size of the site.
const mostInBar = 10

const notFoundPath = document.NotFoundPage

// navigation is the order of the pages, and the bars that join them.
type navigation struct {
	home       *document.Page
	pages      []*document.Page // those of the report, with any index page that it lacks
	folders    map[string]*folder
	beside     map[string]neighbours // by page
	menus      *document.Menus
	editionsOf map[string][]string // by page, the one that is another format of it
}

// folder is a folder of content/ that holds pages, or folders that do.
type folder struct {
	path     string // "." for the root
	index    *document.Page
	entries  []*document.Page // its other pages and the index of each folder in it, in reading order
	bar      []*document.Page
	editions []string // those whose first page is here
	isListed bool     // its index ends with a list of the entries
}

type neighbours struct{ previous, next *document.Page }

func newNavigation(p *project.Project, report *document.Report) *navigation {
	n := &navigation{folders: map[string]*folder{}, beside: make(map[string]neighbours, len(report.Pages)), menus: report.Menus, editionsOf: map[string][]string{}}
	root := n.folder(".", p, report)
	for _, page := range report.Pages {
		if holder := n.folder(path.Dir(page.Path), p, report); page.Path == notFoundPath {
			n.pages = append(n.pages, page)
		} else if page.Path != holder.index.Path {
			holder.entries = append(holder.entries, page)
		}
	}
	for _, edition := range p.Editions() {
		if edition.OfPage {
			page := edition.Pages[0].Text
			n.editionsOf[page] = append(n.editionsOf[page], edition.Name)
		} else if len(edition.Pages) > 0 && report.Page(edition.Pages[0].Text) != nil {
			holder := n.folders[path.Dir(edition.Pages[0].Text)]
			holder.editions = append(holder.editions, edition.Name)
		}
	}
	if p.Nav != nil {
		root.index.Nav = project.Texts(p.Nav)
	}
	n.home = root.index
	if isAlone := len(report.Pages) == 1 && len(root.entries) == 1 && root.entries[0] == report.Pages[0]; isAlone && p.IsShared() {
		n.home, n.pages = report.Pages[0], report.Pages
		return n
	}
	n.arrange(root, report)
	if n.hasMenus() {
		clear(n.beside)
		n.turnBySidebars(n.menus.Sidebars, report)
	} else {
		n.turnByFolderSidebars(report)
	}
	return n
}

// isMade reports whether a file of the site is an index page that no one wrote.
func (n *navigation) isMade(name string) bool {
	f := n.folders[path.Dir(name)]
	return f != nil && name == document.HTMLName(f.index.Path) && f.index.Pos == (diag.Pos{})
}

// folder returns the folder at a path, and enters it in those above it if it is new.
func (n *navigation) folder(name string, p *project.Project, report *document.Report) *folder {
	if f := n.folders[name]; f != nil {
		return f
	}
	index := document.Page{Path: path.Join(name, document.IndexPage), Terms: p.Terms}
	if written := report.Page(index.Path); written != nil {
		index = *written // a copy, as the project may give it a Nav
	} else if name == "." {
		index.Title = text(cmp.Or(p.Title, p.Terms.Say(terms.Contents)))
	} else {
		index.Title = text(path.Base(name))
	}
	f := &folder{path: name, index: &index}
	n.folders[name] = f
	if name != "." {
		parent := n.folder(path.Dir(name), p, report)
		parent.entries = append(parent.entries, f.index)
	}
	return f
}

func text(words string) []document.Inline { return []document.Inline{&document.Text{Text: words}} }

// arrange orders a folder and all below it.
func (n *navigation) arrange(f *folder, report *document.Report) {
	listed := map[string]int{}
	for i, name := range f.index.Nav {
		if page := report.Page(name); page != nil {
			listed[name], f.bar = i-len(f.index.Nav), append(f.bar, page)
		}
	}
	slices.SortFunc(f.entries, func(a, b *document.Page) int {
		return cmp.Or(cmp.Compare(listed[a.Path], listed[b.Path]),
			cmp.Compare(a.Rank(), b.Rank()), strings.Compare(a.SortName(), b.SortName()))
	})
	crowded := f.index.Nav == nil && len(f.entries) > mostInBar
	if f.index.Nav == nil && !crowded {
		f.bar = f.entries
	}
	f.isListed = crowded && !n.hasMenus() && f.index.Sidebar == nil && !f.index.HasListing || f.index.Pos == (diag.Pos{})
	n.pages = append(n.pages, f.index)
	var previous *document.Page
	last := f.index
	for _, entry := range f.entries {
		if folder, isIndex := strings.CutSuffix(entry.Path, "/"+document.IndexPage); isIndex {
			n.arrange(n.folders[folder], report)
			continue
		}
		n.pages = append(n.pages, entry)
		n.beside[last.Path] = neighbours{previous, entry}
		previous, last = last, entry
	}
	if previous != nil {
		n.beside[last.Path] = neighbours{previous: previous}
	}
}

// withList returns a page with the list of its folder, if it has one.
func (n *navigation) withList(page *document.Page) *document.Page {
	f := n.folders[path.Dir(page.Path)]
	if f == nil || f.index != page || !f.isListed {
		return page
	}
	listing := *page
	listing.Blocks = append(slices.Clip(page.Blocks), listOf(f.entries))
	return &listing
}

func listOf(pages []*document.Page) *document.List {
	list := &document.List{Tight: true}
	for _, page := range pages {
		content := []document.Inline{linkTo(page)}
		if page.Description != "" {
			content = append(content, text(": "+page.Description)...)
		}
		list.Items = append(list.Items, document.Item{Blocks: []document.Block{&document.Paragraph{Content: content}}})
	}
	return list
}

func linkTo(page *document.Page) *document.Link {
	return &document.Link{Page: page.Path, Content: text(document.Plain(page.Title))}
}

func (p *page) link(to *document.Page) *Link {
	if to == nil {
		return nil
	}
	link := &Link{Text: to.NavName(), URL: p.url.to(document.HTMLName(to.Path))}
	if folder, isIndex := strings.CutSuffix(to.Path, "/"+document.IndexPage); to.Path == p.Path {
		link.Current = "page"
	} else if isIndex && strings.HasPrefix(p.Path, folder+"/") {
		link.Current = "true"
	}
	return link
}

// bar returns the links of a folder's bar: below the root its index comes first, and its editions come last.
func (p *page) bar(f *folder) (links []*Link) {
	if f.path != "." {
		if len(f.bar)+len(f.editions) == 0 && len(f.entries) == 0 {
			return nil
		}
		overview := p.link(f.index)
		overview.Text = p.Terms.Say(terms.Overview)
		if overview.Current != "page" {
			overview.Current = ""
		}
		links = append(links, overview)
	}
	for _, page := range f.bar {
		if f.path == "." || page.Path != f.index.Path {
			links = append(links, p.link(page))
		}
	}
	return append(links, p.editionLinks(f)...)
}

func (p *page) editionLinks(f *folder) (links []*Link) {
	for _, name := range f.editions {
		links = append(links, &Link{Text: f.editionLabel(name), URL: p.url.to(name)})
	}
	return links
}

// editionLabel names an edition by its format, such as "PDF", unless the folder has another in that format.
func (f *folder) editionLabel(name string) string {
	ending := path.Ext(name)
	isRival := func(other string) bool { return other != name && path.Ext(other) == ending }
	if slices.ContainsFunc(f.editions, isRival) {
		return path.Base(name)
	}
	return map[string]string{".pdf": "PDF", ".docx": "Word"}[ending]
}
