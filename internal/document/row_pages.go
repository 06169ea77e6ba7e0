package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// pageRowName is what the expressions of a row's page call that row.
const pageRowName = "row"

// addRowPages puts a page for each row in place of each template.
func (whole *resolver) addRowPages() {
	whole.sources = whole.sources.WithRows(func(step *project.Step) ([]*project.Branch, error) {
		return whole.results.Branches(step.Each, project.Texts(step.By))
	}, &whole.faults)
}

// enterRow lets a template's page read its row, and each key by its own name if that has no other meaning.
func (r *pageResolver) enterRow(file *markup.File) {
	step := &file.Front.Step
	if step.Each == nil {
		return
	}
	t, row := &turn{name: pageRowName}, results.Value{}
	if file.Row != nil {
		row = r.results.RowOf(step.Each, file.Row.Branch)
		t.item, t.row = row.Any, file.Row.String()
	}
	t.scope = r.results.With(pageRowName, row)
	for _, column := range project.Texts(step.By) {
		var key value.Any
		if file.Row != nil {
			key, _, _ = file.Row.Keys.Member(column)
		}
		if !t.scope.Has(column) {
			t.scope = t.scope.With(column, row.Part(key))
		}
	}
	r.enter(t)
}

// takeRow fills in the keys of the front matter that are plain text on other pages, and orders the page as its row.
func (r *pageResolver) takeRow(file *markup.File) {
	if file.Row == nil {
		return
	}
	page := r.page
	page.Row = file.Row.String()
	folder, _, _ := strings.Cut(file.Path, "[")
	below, _ := r.project.InContent(folder)
	page.sortName = fmt.Sprintf("%s\x7f%s %09d", below, file.Path, file.Row.Place)
	for _, text := range []*string{&page.Label, &page.TabTitle, &page.Date} {
		if strings.Contains(*text, "{{") {
			*text = Plain(r.phrase(project.Written{Text: *text, Pos: page.Pos}))
		}
	}
}

// SortName orders the pages of one Rank: by their Path, and then those of a template as its rows.
func (p *Page) SortName() string { return cmp.Or(p.sortName, p.Path) }

// proofreadTemplates reports the faults of those that have no row, so that they do not wait for the first.
func (whole *resolver) proofreadTemplates() {
	for _, template := range whole.sources.Templates {
		if len(template.Pages) > 0 || template.IsIncomplete {
			continue
		}
		r := whole.newPageResolver(template.File)
		r.file = template.Parsed(&r.faults)
		r.page = &Page{Pos: diag.Pos{File: template.Path, Line: 1}, Path: template.Address()}
		r.front, r.macros = &r.file.Front, whole.macrosOf(r.file)
		r.proofread(func(draft *pageResolver) { draft.blocks(r.file.Root) })
		whole.faults.Take(&r.faults)
	}
}

// ofRow fills the blanks of a path that leads to a template's pages or their editions, from the innermost rows that can.
func (r *pageResolver) ofRow(name string) string {
	below, inContent := r.project.InContent(name)
	if !inContent || !strings.Contains(below, "[") || r.pageAt(name) != nil {
		return name
	}
	filled := below
	for t := r.turn; t != nil; t = t.outer {
		row, isRow := t.item.(value.Object)
		if !isRow {
			row = new(value.Record).Set(t.name, t.item)
		}
		filled = markup.FillName(filled, row)
	}
	if r.sources.TemplateFor(below) == nil && !r.isMade(filled) {
		return name
	}
	r.rowUses++
	return strings.TrimSuffix(name, below) + filled
}

// awaitsRows reports whether a name of the site may be that of a row's page which cannot be known here.
func (r *pageResolver) awaitsRows(name string) bool {
	isOpen := func(template *markup.Template) bool { return template != nil && (r.isDraft || template.IsIncomplete) }
	if project.IsEdition(name) { // which may have any name
		return slices.ContainsFunc(r.sources.Templates, isOpen)
	}
	return isOpen(r.sources.TemplateFor(name))
}

// noSuchRow says why a template gave no page of some name, or returns "" if none could have.
func (whole *resolver) noSuchRow(name string) string {
	switch template := whole.sources.TemplateFor(name); {
	case template == nil:
		return ""
	case strings.Contains(name, "["):
		return name + " stands for a page for each row; link to it within a ::: for whose rows have the columns in its brackets"
	default:
		return "there is no page " + name + ", as no row of " + template.Path + " gives that name"
	}
}
