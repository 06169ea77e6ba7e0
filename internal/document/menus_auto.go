package document

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// autoPatterns returns the patterns of an entry that stands for all the pages that match, or nil.
func (r *menuReader) autoPatterns(entry *meta.Node) []string {
	auto, text := entry.Get("auto"), entry.Text()
	switch {
	case auto.IsTrue() || text == "auto":
		return []string{"."}
	case auto != nil:
		return auto.Texts()
	case strings.Contains(text, "*") || text != "" && r.madeIndex(r.file.Locate(text)) != "" && path.Ext(text) == "":
		return []string{text}
	}
	return nil
}

// autoItems lists the pages that match, with a section for each folder below the one that holds them all.
func (r *menuReader) autoItems(patterns []string) []*MenuItem {
	var pages []*Page
	for _, file := range r.sources.Pages {
		below, _ := r.project.InContent(file.Name())
		if r.byPath[file.Address()] != nil && markup.MatchesAll(patterns, below) && !r.sources.IsUnlisted(file.Path) && file.Address() != NotFoundPage {
			pages = append(pages, r.byPath[file.Address()].page)
		}
	}
	if pages == nil {
		return nil
	}
	top := path.Dir(pages[0].Path)
	for top != "." && !strings.HasPrefix(pages[len(pages)-1].Path, top+"/") {
		top = path.Dir(top)
	}
	section := folderItem(top, pages)
	if section.Link == nil {
		return section.Items
	}
	return append([]*MenuItem{{Text: section.Text, Link: section.Link}}, section.Items...)
}

// folderItem makes a section of pages, sorted by Path, that lie in or below a folder.
func folderItem(folder string, pages []*Page) *MenuItem {
	section := &MenuItem{Text: capitalized(strings.NewReplacer("-", " ", "_", " ").Replace(path.Base(folder)))}
	orders := map[*MenuItem]int{}
	for len(pages) > 0 {
		page, taken := pages[0], 1
		item := itemOf(page)
		if name, _, isBelow := strings.Cut(strings.TrimPrefix(page.Path, folder+"/"), "/"); isBelow {
			inner := path.Join(folder, name)
			for taken < len(pages) && strings.HasPrefix(pages[taken].Path, inner+"/") {
				taken++
			}
			item = folderItem(inner, pages[:taken])
			page = &Page{}
			if i := slices.IndexFunc(pages[:taken], func(page *Page) bool { return page.Path == path.Join(inner, IndexPage) }); i >= 0 {
				page = pages[i]
			}
		}
		if pages = pages[taken:]; page.Path == path.Join(folder, IndexPage) {
			section.Text, section.Link = item.Text, item.Link
		} else {
			section.Items, orders[item] = append(section.Items, item), page.Rank()
		}
	}
	slices.SortStableFunc(section.Items, func(a, b *MenuItem) int { return cmp.Compare(orders[a], orders[b]) })
	return section
}
