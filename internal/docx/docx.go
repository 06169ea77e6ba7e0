// Package docx writes pages of a report as a Word file.
//
// Word lays the text out itself, so this package names styles and leaves their looks to a template. Whatever has a
// number is written as a field, with the number that the other outputs show as its stored result.
// Every run, paragraph and table row goes through text.go. Lengths are in twips, twentieths of a point.
package docx

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
)

// writer holds what the blocks of one file share.
type writer struct {
	project  *project.Project
	entry    *project.Edition
	template *template
	fonts    fonts.Set
	faults   diag.List
	pages    []*document.Page
	page     *document.Page // the one being written

	out       *story // the one being written
	body      story
	footnotes story

	tracker   tracker
	bookmarks bookmarks
	numbering numbering
	sequences map[document.LabelKind]int // what each SEQ field has counted to
	notes     map[*document.Note]int     // their numbers in the file
	unplaced  []*document.Note           // those that were first cited within another
	pictures  map[string]*picture        // by the path of their source
	media     []*picture
	drawings  int
	sections  []section
}

// Render returns the Word file of an entry's pages. Its error lists everything that cannot be written, each at its line.
// The report may have had faults, such as a listed page that does not exist; those are not repeated.
func Render(p *project.Project, entry *project.Edition, report *document.Report) ([]byte, []diag.Note, error) {
	w := &writer{
		project: p, entry: entry,
		sequences: make(map[document.LabelKind]int), notes: map[*document.Note]int{}, pictures: map[string]*picture{},
	}
	for _, name := range entry.Pages {
		if page := report.Page(name.Text); page != nil {
			w.pages = append(w.pages, page)
		}
	}
	if len(w.pages) == 0 {
		return nil, nil, nil
	}
	if w.template = templateOf(p, entry, w.pages[0], &w.faults); w.template == nil {
		return nil, nil, w.faults.Err()
	}
	var err error
	w.fonts, err = document.Fonts(p)
	w.faults.Add(entry.Pos, err)
	w.numbering.after(w.template)
	w.body.relations = w.template.relations
	w.document(report.References(w.pages))
	w.drawPictures()
	if err := w.faults.Err(); err != nil {
		return nil, w.faults.Notes(), err
	}
	file, err := w.archive()
	return file, w.faults.Notes(), err
}
