package markup

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// pageLists are those of a project that may name a template, as they were before its rows were known.
type pageLists struct {
	nav             []project.Written
	chapters        []project.Chapter
	pdfs, wordFiles []*project.Edition
}

// AsWritten returns a copy of the project whose lists still name the templates, and not their pages.
func (s *Sources) AsWritten() *project.Project {
	p := *s.project
	p.Nav, p.Chapters, p.PDFs, p.WordFiles = s.lists.nav, s.lists.chapters, s.lists.pdfs, s.lists.wordFiles
	return &p
}

func (s *Sources) fillLists(faults *diag.List) {
	p := s.project
	p.Nav, p.Chapters = s.InPlaceOfTemplates(s.lists.nav), nil
	for _, chapter := range s.lists.chapters {
		for _, chapter.Written = range s.InPlaceOfTemplates([]project.Written{chapter.Written}) {
			p.Chapters = append(p.Chapters, chapter)
		}
	}
	p.PDFs, p.WordFiles = s.fillEditions(s.lists.pdfs, faults), s.fillEditions(s.lists.wordFiles, faults)
}

// InPlaceOfTemplates returns a list of pages with those of a template where it names one.
func (s *Sources) InPlaceOfTemplates(list []project.Written) []project.Written {
	filled := slices.Clip(list[:0]) // nil only if the list is
	for _, entry := range list {
		template := s.TemplateAt(project.Address(entry.Text))
		if template == nil {
			filled = append(filled, entry)
			continue
		}
		for _, page := range template.Pages {
			filled = append(filled, project.Written{Text: page.Address(), Pos: entry.Pos})
		}
	}
	return filled
}

// fillEditions makes one for each row of an edition whose name has blanks. Any other takes in the pages of all rows.
func (s *Sources) fillEditions(written []*project.Edition, faults *diag.List) (editions []*project.Edition) {
	declared := map[string]bool{}
	for _, edition := range written {
		declared[edition.Name] = true
	}
	for _, edition := range written {
		for _, copied := range s.editionsOfRows(edition, faults) {
			isReplaced := copied.Name != edition.Name && declared[copied.Name]
			if copied.Pages = s.InPlaceOfTemplates(copied.Pages); !isReplaced && len(copied.Pages) > 0 {
				editions = append(editions, &copied)
			}
		}
	}
	return editions
}

// editionsOfRows follows the first template among an edition's pages that has every blank of the edition's name.
func (s *Sources) editionsOfRows(edition *project.Edition, faults *diag.List) (editions []project.Edition) {
	blanks := blanksOf(edition.Name)
	first := slices.IndexFunc(edition.Pages, func(entry project.Written) bool {
		template := s.TemplateAt(entry.Text)
		return template != nil && template.fills(edition.Name)
	})
	if blanks == nil || first < 0 {
		if blanks != nil && slices.ContainsFunc(edition.Pages, func(entry project.Written) bool { return s.TemplateAt(entry.Text) != nil }) {
			faults.Addf(edition.Pos, "none of the pages of %s has all the blanks of that name", edition.Name)
		}
		return []project.Edition{*edition}
	}
	places := map[string]int{}
	for _, page := range s.TemplateAt(edition.Pages[first].Text).Pages {
		name := FillName(edition.Name, page.Row.Keys)
		if _, isKnown := places[name]; !isKnown {
			places[name], editions = len(editions), append(editions, *edition)
			editions[places[name]].Name, editions[places[name]].Pages = name, nil
		}
	}
	for _, entry := range edition.Pages {
		s.share(entry, edition.Name, editions, places)
	}
	return editions
}

// share gives each page of a template to the edition that its row names. Any other page goes into them all.
func (s *Sources) share(entry project.Written, name string, editions []project.Edition, places map[string]int) {
	if template := s.TemplateAt(entry.Text); template != nil && template.fills(name) {
		for _, page := range template.Pages {
			if i, isKnown := places[FillName(name, page.Row.Keys)]; isKnown {
				editions[i].Pages = append(editions[i].Pages, project.Written{Text: page.Address(), Pos: entry.Pos})
			}
		}
		return
	}
	for i := range editions {
		editions[i].Pages = append(editions[i].Pages, entry)
	}
}

// fills reports whether the template's own name has every blank of another.
func (t *Template) fills(name string) bool {
	own := blanksOf(t.Address())
	return !slices.ContainsFunc(blanksOf(name), func(column string) bool { return !slices.Contains(own, column) })
}
