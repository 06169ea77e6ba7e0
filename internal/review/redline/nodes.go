package redline

import (
	"cmp"
	"reflect"

	"github.com/reprint-reports/reprint/internal/document"
)

// Both versions stand in one file, so the old one's names give way.
const (
	oldFolder = "(old)/"
	oldSuffix = "-old"
)

// nodes is all on a page that has a name, or leads to one.
type nodes struct {
	labels    []*document.Label
	links     []*document.Link
	pictures  []**document.File
	footnotes []*document.Footnote
}

func nodesOfPages(pages []*document.Page) map[*document.Page]*nodes {
	found := map[*document.Page]*nodes{}
	for _, page := range pages {
		found[page] = &nodes{}
		found[page].gather(reflect.ValueOf([]any{page.Title, page.Subtitle, page.Byline, page.AuthorNotes, page.AllBlocks()}), map[any]bool{})
	}
	return found
}

var documentPackage = reflect.TypeFor[document.Page]().PkgPath()

// gather goes by reflection, so that it also finds what a new kind of block holds.
func (n *nodes) gather(node reflect.Value, seen map[any]bool) {
	switch node.Kind() { //nolint:exhaustive // the others hold no nodes
	case reflect.Interface, reflect.Pointer:
		n.gather(node.Elem(), seen)
	case reflect.Slice, reflect.Map:
		for _, item := range node.Seq2() {
			n.gather(item, seen)
		}
	case reflect.Struct:
		if node.Type().PkgPath() != documentPackage || node.CanAddr() && !n.add(node.Addr().Interface(), seen) {
			return
		}
		for field, value := range node.Fields() {
			if field.IsExported() {
				n.gather(value, seen)
			}
		}
	}
}

// add reports whether there is more to find within a node.
func (n *nodes) add(node any, seen map[any]bool) bool {
	if seen[node] {
		return false
	}
	seen[node] = true
	switch node := node.(type) {
	case *document.Label:
		n.labels = append(n.labels, node)
	case *document.Link:
		n.links = append(n.links, node)
	case *document.Image:
		n.pictures = append(n.pictures, &node.File)
	case *document.Embed:
		n.pictures = append(n.pictures, &node.Picture)
	case *document.Footnote:
		n.footnotes = append(n.footnotes, node)
		return false
	case *document.File:
		return false
	}
	return true
}

func repeatedMarks(versions ...map[*document.Page]*nodes) map[*document.Footnote]bool {
	repeats, seen := map[*document.Footnote]bool{}, map[*document.Note]bool{}
	for _, pages := range versions {
		for _, nodes := range pages {
			for _, mark := range nodes.footnotes {
				repeats[mark], seen[mark.Note] = seen[mark.Note], true
			}
		}
	}
	return repeats
}

// yieldIDs leaves to the new page the ids that both have.
func (n *nodes) yieldIDs(now *nodes) {
	taken := map[string]bool{}
	for _, label := range cmp.Or(now, &nodes{}).labels {
		taken[label.ID] = true
	}
	for _, label := range n.labels {
		for label.ID != "" && taken[label.ID] {
			label.ID += oldSuffix
		}
	}
}

// renaming says what an old page and its ids are called in the redline.
type renaming struct {
	page string
	ids  map[string]string
}

func (n *nodes) redirectLinks(places map[string]renaming) {
	for _, link := range n.links {
		if place, found := places[link.Page]; found {
			link.Page, link.Anchor = place.page, cmp.Or(place.ids[link.Anchor], link.Anchor)
		}
	}
}

// renameFiles keeps an output from taking an old picture for the new one of the same name.
func (n *nodes) renameFiles() {
	for _, picture := range n.pictures {
		if file := *picture; file != nil {
			*picture = &document.File{Path: oldFolder + file.Path, Data: file.Data}
		}
	}
}
