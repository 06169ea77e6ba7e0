package document

import (
	"path"
	"strings"
)

// addFolderSidebars gives the pages in and below a folder the sidebar that its index page asks for.
func (whole *resolver) addFolderSidebars() {
	byFolder := map[string]*Sidebar{} // with its final slash, or "" for the root
	for i, r := range whole.pages {
		switch wanted := whole.sources.Pages[i].Front.Sidebar; {
		case wanted == nil || wanted.IsFalse():
		case !wanted.IsTrue():
			r.complainf(wanted.Pos, "sidebar is true or false; the lists of links on the page say what it holds")
		case path.Base(r.page.Path) != IndexPage:
			r.complainf(wanted.Pos, "sidebar: true belongs in the %s of a folder", IndexPage)
		default:
			sidebar := &Sidebar{Items: outline(r.page), Turns: true}
			if len(sidebar.Items) == 1 && r.outline == nil {
				r.complainf(wanted.Pos, "the sidebar is made of this page's lists of links, and it has none")
			}
			byFolder[strings.TrimSuffix(r.page.Path, IndexPage)] = sidebar
		}
	}
	if len(byFolder) == 0 {
		return
	}
	for i, r := range whole.pages {
		if r.page.Path != NotFoundPage && !whole.sources.Pages[i].Front.Sidebar.IsFalse() {
			r.page.Sidebar = nearestSidebar(byFolder, r.page.Path)
		}
	}
}

func nearestSidebar(byFolder map[string]*Sidebar, page string) *Sidebar {
	folder, _ := path.Split(page)
	for byFolder[folder] == nil && folder != "" {
		folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
	}
	return byFolder[folder]
}

// outline returns the page itself, and then its lists of links, each under the heading that stands before it.
func outline(index *Page) []*MenuItem {
	items := []*MenuItem{itemOf(index)}
	var section *MenuItem
	for _, block := range index.Blocks {
		if heading, ok := block.(*Heading); ok {
			section = &MenuItem{Text: Plain(heading.Content)}
		}
		switch listed := listedLinks(block); {
		case listed == nil:
		case section == nil:
			items = append(items, listed...)
		case section.Items == nil:
			section.Items, items = listed, append(items, section)
		default:
			section.Items = append(section.Items, listed...)
		}
	}
	return items
}

// listedLinks returns those entries of a list that start with a link or hold such a list.
func listedLinks(block Block) (items []*MenuItem) {
	list, ok := block.(*List)
	if !ok {
		return nil
	}
	for _, entry := range list.Items {
		item := &MenuItem{}
		for i, inner := range entry.Blocks {
			if opening, ok := inner.(*Paragraph); ok && i == 0 && len(opening.Content) > 0 {
				item.Text = Plain(opening.Content)
				if link, ok := opening.Content[0].(*Link); ok && !link.IsDead() {
					item.Text, item.Link = Plain(link.Content), link
				}
			}
			item.Items = append(item.Items, listedLinks(inner)...)
		}
		if item.Link != nil || item.Items != nil {
			items = append(items, item)
		}
	}
	return items
}
