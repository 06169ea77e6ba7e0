package document

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// fewestForContents is how many sections make a table of contents worth its room.
const fewestForContents = 3

func (whole *resolver) newPageResolver(file *markup.File) *pageResolver {
	r := &pageResolver{resolver: whole, works: whole.citable[file.Path], isPandoc: file.IsPandoc(), including: []string{file.Path}, byID: map[string]*target{}}
	r.byLabel, r.style = map[*Label]*target{}, whole.styles[file.Address()]
	r.format = webFormat
	r.enterRow(file)
	return r
}

func (whole *resolver) resolvePage(file *markup.File, format string) *pageResolver {
	r := whole.newPageResolver(file)
	r.format = format
	file = r.weave(file)
	front := &file.Front
	r.lacksSettings = front.Unreadable
	page := &Page{
		Pos: diag.Pos{File: file.Path, Line: 1}, Path: file.Address(),
		Terms: front.Terms, Date: whole.dateOf(front), Label: front.Label, Order: front.Order, Wide: front.Wide,
		filled: file.Filled(),
	}
	r.page, r.file, r.front, r.macros = page, file, front, whole.macrosOf(file)
	page.Forgiving = r.isPandoc || r.step != ""
	if place := whole.project.ChapterAt(page.Path); place != nil {
		r.chapter = &chapter{Chapter: place}
	}
	opening := r.titleAsHeading(front.Title)
	page.Subtitle = r.phrase(front.Subtitle)
	page.Description = Plain(r.phrase(front.Description))
	page.Abstract = r.passage(front.Abstract)
	page.Blocks = append(opening, r.blocks(file.Root)...)
	r.takeNav(front.Nav)

	if r.chapter != nil {
		r.openChapter(front)
	}
	r.takeTitle()
	r.takeCredits(front)
	r.takeBorrowed(front)
	r.takeRow(file)
	r.listWorksAtTheirHeading()
	r.dropReferencesHeading()
	if r.chapter == nil {
		r.markAppendices()
	}
	r.arrangeSections(front)
	r.nameTargets()
	r.noteClasses()
	r.file, r.front, r.notes, r.apart = nil, nil, nil, nil // which would keep the tree
	return r
}

// takeNav reads the pages that a folder's bar lists.
func (r *pageResolver) takeNav(written []project.Written) {
	page := r.page
	for _, entry := range written {
		entry.Text = path.Join(path.Dir(page.Path), project.Address(entry.Text))
		for _, entry := range r.sources.InPlaceOfTemplates([]project.Written{entry}) {
			if r.checkPage(entry.Pos, entry.Text) {
				page.Nav = append(page.Nav, entry.Text)
			}
		}
	}
	if written != nil && path.Base(page.Path) != IndexPage {
		r.faults.Addf(page.Pos, "nav belongs in the %s of a folder", IndexPage)
	}
}

// takeTitle gives a title to a page whose front matter has none.
func (r *pageResolver) takeTitle() {
	page := r.page
	if page.Title != nil {
		return
	}
	if len(page.Blocks) > 0 {
		if heading, ok := page.Blocks[0].(*Heading); ok && heading.Level == 1 {
			page.Title, page.Blocks = heading.Content, page.Blocks[1:]
			r.dropTarget(heading, "")
			return
		}
	}
	name := strings.TrimSuffix(path.Base(page.Path), ".md")
	if row := r.file.Row; row != nil {
		name = row.Text()
	} else if page.Path == IndexPage && r.project.Title != "" {
		name = r.project.Title
	} else if folder := path.Dir(page.Path); folder != "." && name == "index" {
		name = path.Base(folder)
	}
	page.Title = plainText(page.Pos, name)
}

// dropReferencesHeading removes a last heading that only makes room for the reference list, which has its own.
func (r *pageResolver) dropReferencesHeading() {
	blocks := r.page.Blocks
	if r.cited == nil || r.worksHere != nil {
		return
	}
	r.byID[ReferencesID] = &target{Label: &Label{ID: ReferencesID}}
	if len(blocks) == 0 {
		return
	}
	if heading, ok := blocks[len(blocks)-1].(*Heading); ok && r.namesReferences(heading) {
		r.page.Blocks = blocks[:len(blocks)-1]
		r.dropTarget(heading, ReferencesID)
	}
}

func (r *pageResolver) namesReferences(heading *Heading) bool {
	text := Plain(heading.Content)
	return strings.EqualFold(text, "References") || strings.EqualFold(text, r.page.Terms.Say(terms.References))
}

// arrangeSections puts the highest headings just below the title, and settles the numbering and the contents.
func (r *pageResolver) arrangeSections(front *markup.FrontMatter) {
	var headings []*Heading
	highest := 6
	for _, target := range r.targets {
		if target.heading != nil {
			headings, highest = append(headings, target.heading), min(highest, target.heading.Level)
			target.depth = r.depthOf(target)
		}
	}
	for _, heading := range headings {
		heading.Level = min(heading.Level-highest+2, 6)
	}
	isReferredTo := slices.ContainsFunc(headings, func(h *Heading) bool { return strings.HasPrefix(h.ID, "sec-") })
	r.numbered = choice(front.Numbered, isReferredTo || r.chapter != nil)
	r.numberedDepth, r.byChapter = cmp.Or(front.NumberDepth, 6), front.ByChapter && highest == 1
	r.page.Contents = choice(front.Contents, len(headings) >= fewestForContents)
}

func choice[T any](written *T, otherwise T) T {
	if written == nil {
		return otherwise
	}
	return *written
}
