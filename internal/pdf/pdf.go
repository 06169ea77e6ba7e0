// Package pdf typesets pages of a report.
//
// Blocks become a list of strips: rows that are never split, such as one line of text. The strips are dealt
// into pages, with their footnotes. Maroto then lays each page out as rows and columns, and draws it through
// our provider, which writes with package pdffile. Lines and pages are broken in whole vector.Units.
package pdf

import (
	"cmp"
	"net/url"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// typesetter holds what the blocks of one PDF share.
type typesetter struct {
	project *project.Project
	report  *document.Report
	entry   *project.Edition
	fonts   fonts.Set
	faults  diag.List
	paper   paper
	measure vector.Unit // the width of a column of text
	room    vector.Unit // the height of a page within its margins
	pages   []*document.Page
	page    *document.Page // the one being set
	body    setting        // of that page's text

	places    map[anchor]*place
	shared    map[*place]*place // to the place that is printed in its stead
	notes     map[*document.Note]*note
	images    map[string]graphic      // by path
	lacking   map[*document.Page]bool // whether a note has told of its characters
	divisions map[division][]int      // where the words that were met may be divided
	sections  []section

	siteParts []*sitePart // in the order of their first links
	elsewhere map[url.URL]*sitePart
}

// Render returns the PDF of an entry's pages. Its error lists everything that cannot be drawn, each at its line,
// but for what is on a forgiving page, of which its notes tell.
// The report may have had faults, such as a listed page that does not exist; those are not repeated.
func Render(p *project.Project, entry *project.Edition, report *document.Report) ([]byte, []diag.Note, error) {
	t := &typesetter{
		project: p, report: report, entry: entry, lacking: map[*document.Page]bool{}, divisions: map[division][]int{}, elsewhere: map[url.URL]*sitePart{},
		places: map[anchor]*place{}, shared: map[*place]*place{}, notes: map[*document.Note]*note{}, images: map[string]graphic{},
	}
	var fontFaults error
	t.fonts, fontFaults = document.Fonts(p)
	t.faults.Add(entry.Pos, fontFaults)
	for _, name := range entry.Pages {
		if page := report.Page(name.Text); page != nil {
			t.pages = append(t.pages, page)
		}
	}
	if len(t.pages) == 0 {
		return nil, nil, t.faults.Err()
	}

	if t.paper = newPaper(p, entry.Layout, t.pages[0]); t.paper.isCramped() {
		t.faults.Addf(entry.Pos, "%s has too little room for its text; make its margins or its fontsize smaller, or take one column", entry.Name)
		return nil, nil, t.faults.Err()
	}
	t.measure, t.room = t.paper.column(0).Width, t.paper.room.Height
	root := &pdffile.Element{Kind: documentTag}
	t.body = bodySetting(t.measure)
	t.body.element, t.body.counted, t.body.stretch = root, true, entry.LineStretch
	front, body := t.document(report.References(t.pages), t.body)
	sheets := paginate(front, body, t.paper)
	t.settlePlaces()
	if entry.LineNumbers != nil && *entry.LineNumbers {
		t.numberLines(sheets)
	}
	t.addRunningHeads(sheets)
	file := &pdffile.File{
		Width: t.paper.width, Height: t.paper.height, Zoom: t.paper.zoom,
		Language: cmp.Or(t.pages[0].Language, p.Language), Bookmarks: t.bookmarks(), Structure: root,
	}
	t.paper.draw(sheets, file, t.fonts)
	if err := t.faults.Err(); err != nil {
		return nil, t.faults.Notes(), err
	}
	return file.Bytes(), t.faults.Notes(), nil
}

// open makes a page the one being set, and returns the setting of its text.
func (t *typesetter) open(page *document.Page, s setting) setting {
	t.page, t.body = page, s.tagged(sectionTag)
	t.body.element.Language = cmp.Or(page.Language, t.project.Language)
	return t.body
}
