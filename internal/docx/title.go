package docx

import (
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
)

func (w *writer) authors() []string {
	if names := w.pages[0].Authors; len(names) > 0 {
		return names
	}
	return w.project.Author
}

func (f flow) titleBlock() {
	page := f.w.page
	f.line(title, page.Title)
	f.line(subtitle, page.Subtitle)
	f.line(author, page.AuthorLine(f.w.project.Author...))
	f.in(affiliation).write(page.AuthorNotes)
	f.line(date, page.DateLine())
	f.abstract()
}

func (f flow) abstract() {
	if blocks := f.w.page.Abstract; len(blocks) > 0 {
		f.line(abstractTitle, document.ChangeOf(blocks).Words(plain(f.w.page.Terms.Say(terms.Abstract))))
		f.in(abstract).write(blocks)
	}
	f.line(keywords, f.w.page.KeywordLine())
}
