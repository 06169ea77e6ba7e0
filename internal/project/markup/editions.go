package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// editionFormat is a kind of edition that a format of Quarto or R Markdown can ask for.
type editionFormat struct {
	ending  string
	matches func(*meta.Node) bool
	isAsked func(*FrontMatter) bool
}

// addEditions gives the project the PDFs and Word files that its formats ask for.
func (s *Sources) addEditions() {
	p := s.project
	p.PDFs = s.withAsked(p.PDFs, editionFormat{".pdf", isPDFFormat, func(m *FrontMatter) bool { return m.AsPDF }})
	p.WordFiles = s.withAsked(p.WordFiles, editionFormat{".docx", isWordFormat, func(m *FrontMatter) bool { return m.AsWord }})
	s.settleWordFiles()
}

// withAsked adds to the declared editions of a format: one of a book, or one of each page.
func (s *Sources) withAsked(editions []*project.Edition, format editionFormat) []*project.Edition {
	printed := map[string]bool{}
	for _, edition := range editions {
		printed[edition.Name] = true
		for _, page := range edition.Pages {
			printed[page.Text] = true
		}
	}
	if book := s.bookEdition(format); book != nil && editions == nil {
		editions = []*project.Edition{book}
	}
	for _, page := range s.Pages {
		name, top := strings.TrimSuffix(page.Address(), ".md")+format.ending, diag.Pos{File: page.Path, Line: 1}
		isInAnother := printed[page.Address()] || s.project.ChapterAt(page.Address()) != nil
		if format.isAsked(&page.Front) && !printed[name] && (!isInAnother || page.IsTemplate() && !s.project.IsBook()) {
			editions = append(editions, &project.Edition{
				Declared: project.Declared{Name: name, Pos: top}, Pages: []project.Written{{Text: page.Address(), Pos: top}}, OfPage: true,
			})
		}
	}
	return editions
}

// bookEdition returns that of a book, named as the other tool names it, or nil if none is asked for.
func (s *Sources) bookEdition(format editionFormat) *project.Edition {
	p := s.project
	formats := formatsIn(p.Shared)
	if !p.IsBook() || !slices.ContainsFunc(formats, format.matches) || slices.Contains(p.Ignore, "format") {
		return nil
	}
	stem := cmp.Or(p.About().Get("output-file"), p.Shared.Get("book_filename")).Text()
	stem = strings.TrimSuffix(strings.TrimSuffix(stem, format.ending), ".Rmd")
	words := strings.FieldsFunc(cmp.Or(stem, p.Title), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`/\?<>:*|"#%`, c) })
	name := cmp.Or(strings.TrimLeft(strings.Join(words, "-"), "."), "book") + format.ending
	book := &project.Edition{Declared: project.Declared{Name: name, Pos: p.Shared.Pos}}
	for _, chapter := range p.Chapters {
		if address := project.Address(chapter.Text); s.Page(address) != nil {
			book.Pages = append(book.Pages, project.Written{Text: address, Pos: chapter.Pos})
		}
	}
	return book
}
