package document

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Menus is the navigation that another tool's project file lays out.
type Menus struct {
	Bar      []*MenuItem
	Sidebars []*Sidebar
	Footer   [][]Inline
}

// MenuItem is a link, a name for the items below it, or both.
type MenuItem struct {
	Text  string
	Link  *Link // whose Content is not shown; nil if the item leads nowhere
	Items []*MenuItem
}

func (item *MenuItem) isLike(other *MenuItem) bool {
	return item.Text == other.Text && item.Link != nil && other.Link != nil && item.Link.URL == other.Link.URL && item.Link.Page == other.Link.Page
}

// Sidebar is a tree of pages that stands beside each of them.
type Sidebar struct {
	Items []*MenuItem
	Turns bool // each page leads to the one before and the one after

	id, title string
}

// Links returns those of the items and all below them, in reading order.
func Links(items []*MenuItem) (links []*Link) {
	for _, item := range items {
		if item.Link != nil {
			links = append(links, item.Link)
		}
		links = append(links, Links(item.Items)...)
	}
	return links
}

// NavName returns what the navigation calls the page.
func (p *Page) NavName() string {
	return strings.TrimSpace(p.Number + " " + cmp.Or(p.Label, Plain(p.Title)))
}

// menuReader resolves the project's settings as if they were a page at the top of the site.
type menuReader struct {
	*pageResolver
	menus Menus
}

// readMenus returns nil if the project lays out no navigation. Its folders may then have sidebars.
func (whole *resolver) readMenus() *Menus {
	if whole.project.Shared == nil {
		whole.addFolderSidebars()
		return nil
	}
	file := whole.sources.SharedFile()
	home := &Page{Pos: diag.Pos{File: file.Locate(IndexPage)}, Path: IndexPage}
	whole.frame = &pageResolver{
		resolver: whole, page: home, isPandoc: true, file: file, front: &file.Front, macros: whole.sharedMacros.Clone(), byID: map[string]*target{},
	}
	r, about := &menuReader{pageResolver: whole.frame}, whole.project.About()
	r.readSidebars(about)
	navbar := about.Get("navbar")
	r.menus.Bar = slices.Concat(r.items(navbar.Get("left")), r.items(navbar.Get("right")))
	tools := slices.Clip(navbar.Get("tools").Items())
	for _, sidebar := range about.Get("sidebar").Items() {
		tools = append(tools, sidebar.Get("tools").Items()...)
	}
	for _, tool := range tools {
		if item := r.item(tool); item != nil {
			item.Text = cmp.Or(iconName(tool.Get("icon").Text()), item.Text) // its text is only a tooltip
			if !slices.ContainsFunc(r.menus.Bar, item.isLike) {              // several sidebars may have one tool
				r.menus.Bar = append(r.menus.Bar, item)
			}
		}
	}
	r.readFooter(about.Get("page-footer"))
	for _, page := range whole.pages {
		page.page.Sidebar = r.sidebarOf(page.page)
	}
	return &r.menus
}

func (r *menuReader) readSidebars(about *meta.Node) {
	if r.project.IsBook() {
		r.menus.Sidebars = []*Sidebar{{Items: r.bookItems(about), Turns: !about.Get("page-navigation").IsFalse()}}
		return
	}
	for _, written := range about.Get("sidebar").Items() {
		sidebar := &Sidebar{id: written.Get("id").Text(), title: written.Get("title").Text(), Turns: about.Get("page-navigation").IsTrue()}
		if sidebar.Items = r.items(written.Get("contents")); sidebar.Items != nil {
			r.menus.Sidebars = append(r.menus.Sidebars, sidebar)
		}
	}
}

func (r *menuReader) bookItems(book *meta.Node) []*MenuItem {
	if r.project.IsBookdown() {
		return r.bookdownItems()
	}
	items := append(r.items(book.Get("chapters")), r.items(book.Get("references"))...)
	if appendices := r.items(book.Get("appendices")); appendices != nil {
		items = append(items, &MenuItem{Text: r.project.Terms.Say(terms.Appendices), Items: appendices})
	}
	return items
}

// bookdownItems groups the chapters by the parts that their headings mark.
func (r *menuReader) bookdownItems() (items []*MenuItem) {
	list := &items
	for _, chapter := range r.project.Chapters {
		page := r.byPath[project.Address(chapter.Text)]
		if page == nil {
			continue
		}
		item := itemOf(page.page)
		if page.chapter.divider == "" {
			*list = append(*list, item)
			continue
		}
		if page.chapter.opening != nil {
			item = &MenuItem{Text: page.chapter.divider, Items: []*MenuItem{item}}
		}
		items, list = append(items, item), &item.Items
	}
	return items
}

func itemOf(page *Page) *MenuItem {
	return &MenuItem{Text: page.NavName(), Link: &Link{Page: page.Path}}
}

// sidebarOf returns the sidebar that a page names, or that has the page, or else the site's only one.
func (r *menuReader) sidebarOf(page *Page) *Sidebar {
	wanted := r.sources.Page(page.Path).Front.Sidebar
	if wanted.IsFalse() {
		return nil
	}
	for _, sidebar := range r.menus.Sidebars {
		if sidebar.id != "" && sidebar.id == wanted.Text() || len(r.menus.Sidebars) == 1 && sidebar.id == "" {
			return sidebar
		}
	}
	for _, sidebar := range r.menus.Sidebars {
		if slices.ContainsFunc(Links(sidebar.Items), func(link *Link) bool { return link.Page == page.Path }) {
			return sidebar
		}
	}
	return nil
}

func (r *menuReader) items(entries *meta.Node) (items []*MenuItem) {
	for _, entry := range entries.Items() {
		if patterns := r.autoPatterns(entry); patterns != nil {
			items = append(items, r.autoItems(patterns)...)
		} else if template := r.templateIn(entry); template != nil {
			for _, file := range template.Pages {
				items = append(items, itemOf(r.byPath[file.Address()].page))
			}
		} else if item := r.item(entry); item != nil {
			items = append(items, item)
		}
	}
	return items
}

// templateIn returns the one that an entry names, or nil.
func (r *menuReader) templateIn(entry *meta.Node) *markup.Template {
	below, _ := r.project.InContent(r.file.Locate(cmp.Or(entry.Get("href"), entry.Get("file"), entry).Text()))
	return r.sources.TemplateAt(project.Address(below))
}

// item returns nil for a separator or a draft.
func (r *menuReader) item(entry *meta.Node) *MenuItem {
	name := cmp.Or(entry.Get("text"), entry.Get("section"), entry.Get("part"), entry.Get("aria-label"))
	address := cmp.Or(entry.Get("href"), entry.Get("file"), entry.Get("url"))
	for _, either := range []*meta.Node{entry, entry.Get("section"), entry.Get("part")} {
		if text := either.Text(); project.IsDocument(text) || strings.HasSuffix(text, ".html") || strings.HasPrefix(text, sidebarPrefix) {
			address, name = either, entry.Get("text")
		}
	}
	if name == nil && address == nil {
		name = entry
	}
	if r.sources.IsUnlisted(r.file.Locate(address.Text())) {
		return nil
	}
	item := &MenuItem{Text: strings.TrimSpace(Plain(r.phrase(project.WrittenAt(name))))}
	item.Items = r.items(cmp.Or(entry.Get("contents"), entry.Get("menu"), entry.Get("chapters")))
	r.lead(item, address)
	if item.Link != nil && r.byPath[item.Link.Page] != nil {
		page := r.byPath[item.Link.Page].page
		item.Text = strings.TrimSpace(page.Number + " " + item.Text)
		if item.Text == page.Number {
			item.Text = page.NavName()
		}
	}
	if item.Text = cmp.Or(item.Text, iconName(entry.Get("icon").Text()), address.Text()); strings.Trim(item.Text, "-") == "" {
		return nil
	}
	return item
}

const sidebarPrefix = "sidebar:"

// lead gives an item its link. One that names a sidebar, by its id or its title, leads to that one's first page.
func (r *menuReader) lead(item *MenuItem, address *meta.Node) {
	for _, sidebar := range r.menus.Sidebars {
		isNamed := address.Text() == sidebarPrefix+sidebar.id || address == nil && item.Items == nil && item.Text == sidebar.title
		if links := Links(sidebar.Items); isNamed && links != nil {
			item.Link, item.Text = links[0], cmp.Or(item.Text, sidebar.title, sidebar.id)
			return
		}
	}
	if written := address.Text(); written != "" && written != "#" {
		if link := r.linkTo(r.expand(address.Pos, written), &Link{Pos: address.Pos}); !link.IsDead() {
			item.Link = link
		}
	}
}

var iconNames = map[string]string{
	"github": "GitHub", "gitlab": "GitLab", "linkedin": "LinkedIn", "youtube": "YouTube", "rss": "RSS",
	"envelope": "Email", "house": "Home", "globe": "Website",
}

// iconName makes a word of an icon's name, such as github, or "fab fa-github fa-lg".
func iconName(icon string) string {
	if _, name, found := strings.Cut(icon, "fa-"); found {
		icon = name
	}
	words := strings.FieldsFunc(icon, func(c rune) bool { return c == '-' || c == ' ' })
	if len(words) == 0 {
		return ""
	}
	return cmp.Or(iconNames[words[0]], capitalized(words[0]))
}

// readFooter takes a footer that is one text, or has texts and lists of links at its left, centre and right.
func (r *menuReader) readFooter(footer *meta.Node) {
	for _, part := range []*meta.Node{footer, footer.Get("left"), footer.Get("center"), footer.Get("right")} {
		if _, isSwitch := part.Bool(); part.Text() != "" && !isSwitch {
			r.menus.Footer = append(r.menus.Footer, r.phrase(project.WrittenAt(part)))
		} else if part.IsList() {
			r.menus.Footer = append(r.menus.Footer, inRow(r.items(part)))
		}
	}
}

// inRow sets items in a line.
func inRow(items []*MenuItem) (line []Inline) {
	for i, item := range items {
		if i > 0 {
			line = append(line, &Text{Text: " · "})
		}
		link := cmp.Or(item.Link, &Link{})
		link.Content = plainText(link.Pos, item.Text)
		line = append(line, link)
	}
	return line
}
