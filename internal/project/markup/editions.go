package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// addEditions gives the project the PDFs that its formats ask for: one of a book, or one of each page.
func (s *Sources) addEditions() {
	p := s.project
	printed := map[string]bool{}
	for _, edition := range p.PDFs {
		printed[edition.Name] = true
		for _, page := range edition.Pages {
			printed[page.Text] = true
		}
	}
	if book := s.bookEdition(); book != nil && p.PDFs == nil {
		p.PDFs = []*project.Edition{book}
	}
	for _, page := range s.Pages {
		name, top := strings.TrimSuffix(page.Address(), ".md")+".pdf", diag.Pos{File: page.Path, Line: 1}
		if page.Front.AsPDF && !printed[name] && !printed[page.Address()] && p.ChapterAt(page.Address()) == nil {
			p.PDFs = append(p.PDFs, &project.Edition{
				Declared: project.Declared{Name: name, Pos: top}, Pages: []project.Written{{Text: page.Address(), Pos: top}}, OfPage: true,
			})
		}
	}
}

// bookEdition returns the PDF of a book, named as the other tool names it, or nil if none is asked for.
func (s *Sources) bookEdition() *project.Edition {
	p := s.project
	formats := formatsOf(cmp.Or(p.Shared.Get("format"), p.Shared.Get("output")))
	if !p.IsBook() || !slices.ContainsFunc(formats, isPDFFormat) || slices.Contains(p.Ignore, "format") {
		return nil
	}
	stem := cmp.Or(p.About().Get("output-file"), p.Shared.Get("book_filename")).Text()
	stem = strings.TrimSuffix(strings.TrimSuffix(stem, ".pdf"), ".Rmd")
	words := strings.FieldsFunc(cmp.Or(stem, p.Title), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`/\?<>:*|"#%`, c) })
	name := cmp.Or(strings.TrimLeft(strings.Join(words, "-"), "."), "book") + ".pdf"
	book := &project.Edition{Declared: project.Declared{Name: name, Pos: p.Shared.Pos}}
	for _, chapter := range p.Chapters {
		if address := project.Address(chapter.Text); s.Page(address) != nil {
			book.Pages = append(book.Pages, project.Written{Text: address, Pos: chapter.Pos})
		}
	}
	return book
}
