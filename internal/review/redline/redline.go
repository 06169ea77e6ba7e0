// Package redline merges two versions of an edition into one report, in which what came and what went is marked.
// Without what went it reads as the new version, and without what came as the old.
package redline

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/review/align"
)

// Version is one side of a redline.
type Version struct {
	Report  *document.Report
	Pages   []*document.Page // those of the edition, in order
	Authors []string         // of the project, for a first page that names none
}

func (v Version) hasContents() bool { return v.Pages[0].Contents || len(v.Pages) > 1 }

// merger holds what the pages of one redline share.
type merger struct {
	notes   map[*document.Note]*document.Note // from the old to the new, for those that both versions have
	ids     map[string]string                 // likewise, on the page that is being merged
	repeats map[*document.Footnote]bool       // the marks that are not the first of their note
	marked  bool
}

// Merge returns the pages of both versions as one report, in the edition's order, and says whether any has a mark.
// It builds that report out of their nodes, so neither version is of use afterwards. now must have a page.
func Merge(old, now Version) (redline *document.Report, changed bool) {
	if len(old.Pages) == 0 {
		old.Pages = []*document.Page{{}}
	}
	oldReferences, references := old.Report.References(old.Pages), now.Report.References(now.Pages)
	before, after := nodesOfPages(old.Pages), nodesOfPages(now.Pages)
	m := &merger{notes: map[*document.Note]*document.Note{}, repeats: repeatedMarks(before, after)}
	places := map[string]renaming{}
	var pages []*document.Page
	for _, pair := range pairPages(old, now) {
		m.ids = map[string]string{}
		page := m.page(pair.old, pair.now)
		if pair.old != nil {
			places[pair.old.Path] = renaming{page.Path, m.ids}
			before[pair.old].yieldIDs(after[pair.now])
		}
		pages = append(pages, page)
	}
	m.titleBlock(old, now, pages[0])
	references = m.references(oldReferences, references)
	for _, page := range pages {
		if len(page.References) > 0 {
			page.References = slices.Concat(page.References, references)
		}
	}
	m.settleNotes(before, after)
	for _, nodes := range before {
		nodes.redirectLinks(places)
		nodes.renameFiles()
	}
	return document.NewRedline(pages, references), m.marked
}

// Predecessors maps each page of now to the one that it was in old, under the same name or another.
func Predecessors(old, now *document.Report) map[*document.Page]*document.Page {
	lackedBy := func(other *document.Report, pages []*document.Page) []*document.Page {
		return slices.DeleteFunc(slices.Clone(pages), func(page *document.Page) bool { return other.Page(page.Path) != nil })
	}
	earlier := align.Renamed(lackedBy(now, old.Pages), lackedBy(old, now.Pages), sentencesOf)
	for _, page := range now.Pages {
		earlier[page] = cmp.Or(earlier[page], old.Page(page.Path))
	}
	return earlier
}

// pairPages always pairs the first pages, since an edition has one title block.
func pairPages(old, now Version) []pair[*document.Page] {
	pairs := []pair[*document.Page]{{old.Pages[0], now.Pages[0]}}
	earlier := Predecessors(old.Report, now.Report)
	oldPaths := keysOf(old.Pages[1:], func(page *document.Page) string { return page.Path })
	paths := keysOf(now.Pages[1:], func(page *document.Page) string { return cmp.Or(earlier[page], page).Path })
	for _, at := range pairEqual(oldPaths, paths, nil) {
		pairs = append(pairs, pair[*document.Page]{itemAt(old.Pages[1:], at.old), itemAt(now.Pages[1:], at.now)})
	}
	return pairs
}

func (m *merger) page(old, now *document.Page) *document.Page {
	page := *cmp.Or(now, old)
	switch {
	case old == nil:
		old, page.Change = &document.Page{}, document.Inserted
	case now == nil:
		now, page.Change = &document.Page{}, document.Deleted
		page.Path = oldFolder + page.Path // it may only have moved within the edition
	default:
		m.marked = m.marked || old.Number != now.Number
	}
	page.Marked = &document.MarkedLines{Keywords: m.inlines(old.KeywordLine(), now.KeywordLine()), OldNumber: old.Number}
	page.Title, page.Subtitle = m.inlines(old.Title, now.Title), m.inlines(old.Subtitle, now.Subtitle)
	page.Abstract, page.Blocks = m.blocks(old.Abstract, now.Abstract), m.blocks(old.Blocks, now.Blocks)
	page.References = slices.Concat(now.References, old.References)
	page.Forgiving = old.Forgiving || now.Forgiving
	return &page
}

// titleBlock merges what an edition shows of its first page alone.
func (m *merger) titleBlock(old, now Version, page *document.Page) {
	before, after := old.Pages[0], now.Pages[0]
	page.Byline = m.inlines(before.AuthorLine(old.Authors...), after.AuthorLine(now.Authors...))
	page.AuthorNotes = m.blocks(before.AuthorNotes, after.AuthorNotes)
	page.Marked.Date = document.Revised(page.Pos, before.Date, after.Date)
	m.marked = m.marked || before.Date != after.Date
	if had, has := old.hasContents(), now.hasContents(); had && !has {
		page.Contents, page.Marked.Contents = true, document.Deleted
	} else if has && !had {
		page.Marked.Contents = document.Inserted
	}
}

func (m *merger) references(old, now []*document.Entry) (merged []*document.Entry) {
	idOf := func(entry *document.Entry) string { return entry.ID }
	for _, at := range pairEqual(keysOf(old, idOf), keysOf(now, idOf), nil) {
		entry := *cmp.Or(itemAt(now, at.now), itemAt(old, at.old))
		if entry.Change = at.change(); entry.Change == document.Unchanged {
			entry.Text = m.inlines(old[at.old].Text, entry.Text)
		} else {
			entry.Text = m.markWords(entry.Change, entry.Text)
		}
		if entry.Change == document.Deleted && slices.ContainsFunc(now, func(other *document.Entry) bool { return other.ID == entry.ID }) {
			entry.ID += oldSuffix
		}
		merged = append(merged, &entry)
	}
	return merged
}

// settleNotes marks the text of the footnotes that only one version has, and leads old marks to the merged notes.
func (m *merger) settleNotes(before, after map[*document.Page]*nodes) {
	settled := map[*document.Note]bool{}
	for _, note := range m.notes {
		settled[note] = true
	}
	for i, change := range []document.Change{document.Deleted, document.Inserted} {
		for _, nodes := range []map[*document.Page]*nodes{before, after}[i] {
			for _, mark := range nodes.footnotes {
				mark.Note = cmp.Or(m.notes[mark.Note], mark.Note)
				if !settled[mark.Note] {
					settled[mark.Note], mark.Note.Blocks = true, change.Blocks(mark.Note.Blocks...)
				}
			}
		}
	}
}

func (m *merger) markWords(change document.Change, content []document.Inline) []document.Inline {
	m.marked = m.marked || len(content) > 0
	return change.Words(content)
}

func (m *merger) markBlocks(change document.Change, blocks ...document.Block) []document.Block {
	m.marked = m.marked || len(blocks) > 0
	return change.Blocks(blocks...)
}
