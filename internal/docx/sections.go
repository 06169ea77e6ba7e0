package docx

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
)

// section is a heading, as the contents list it.
type section struct {
	*document.Heading
	page   *document.Page
	level  int
	change document.Change
}

// document writes the body. The first page gives the title block; each later one is a chapter.
func (w *writer) document(references []*document.Entry) {
	w.survey(references)
	w.out, w.page = &w.body, w.pages[0]
	f := flow{w, setting{prose: bodyText, width: w.template.width}}
	title := w.apart(f.spanningTitleBlock)
	chapters := make([][]byte, len(w.pages))
	for i, page := range w.pages {
		w.page = page
		chapters[i] = w.apart(func() {
			if i > 0 {
				w.tracking(page.Change, f.chapterOpening)
			}
			f.write(page.Blocks)
		})
	}
	w.page = w.pages[0]
	works := w.apart(func() {
		w.fill(f.s, func(f flow) { w.tracking(document.ChangeOfEntries(references), func() { f.references(references) }) })
	})

	w.markRest(w.page.Path)
	w.body.Write(title)
	if w.page.Contents || len(w.pages) > 1 {
		w.tracking(changeOfContents(w.page), f.contents)
	}
	for i, page := range w.pages {
		w.markRest(page.Path)
		w.body.Write(chapters[i])
	}
	w.markRest("")
	w.body.Write(works)
}

// apart returns what write adds to the body, which is left empty.
func (w *writer) apart(write func()) []byte {
	write()
	defer w.body.Reset()
	return bytes.Clone(w.body.Bytes())
}

func (f flow) chapterOpening() {
	page := f.w.page
	f.Heading(&document.Heading{Label: page.ChapterLabel(), Level: 1, Content: page.Title})
	f.line(subtitle, page.Subtitle)
	f.abstract()
}

func (f flow) Heading(h *document.Heading) {
	w, level := f.w, h.Level
	if len(w.pages) == 1 {
		level = max(level-1, 1) // there are no chapters above it
	}
	w.settle(f.s)
	p := f.s.paragraph(heading(level))
	p.newPage = h.Level == 1 && h.ID == ""
	var counts bool
	if h.Number != "" {
		p.marker, counts = w.headingMarker(h.Number)
	} else if w.template.numbersHeadings && (h.ID == document.ReferencesID || w.numbering.outline.list != 0) {
		p.marker = unmarked
	}
	w.paragraph(p, func() {
		if h.Number != "" && !counts {
			w.bookmark(w.placeOf(h.ID), func() { w.renumbered(h.Label, func(l document.Label) { w.text(look{}, l.Number) }) })
			w.text(look{}, " ")
		}
		w.bookmark(w.placeOf(h.ID), func() { f.phrase().write(h.Content) })
	})
	if !h.Unlisted {
		w.sections = append(w.sections, section{h, w.page, level, w.tracker.change})
	}
}

// contents writes a table that Word can renew. It has no page numbers, as only Word knows where the pages end.
func (f flow) contents() {
	w, whole := f.w, f.w.tracker.change
	listed := slices.DeleteFunc(w.sections, func(s section) bool { return s.level > contentsDepth || w.tracker.excludes(s.change) })
	if len(listed) == 0 {
		return
	}
	w.out.write(`<w:sdt><w:sdtPr><w:docPartObj>`, value("docPartGallery", "Table of Contents"), `<w:docPartUnique/></w:docPartObj></w:sdtPr><w:sdtContent>`)
	f.words(contentsHeading, w.page.Terms.Say(terms.Contents))
	for i, s := range listed {
		w.tracking(s.change, func() {
			w.paragraph(paragraph{style: contentsEntry(s.level)}, func() {
				if i == 0 {
					w.tracker.as(whole, func() { w.openField(look{}, fmt.Sprintf(`TOC \o "1-%d" \h \n`, contentsDepth)) })
				}
				w.hyperlink(`w:anchor="`+w.placeOn(s.page.Path, s.ID).name()+`"`, "", func() {
					w.renumbered(s.Label, func(l document.Label) { w.text(look{}, when(l.Number != "", l.Number+" ")) })
					phrase{w: w, width: f.s.width, bare: true}.write(s.Content)
				})
				if i == len(listed)-1 {
					w.tracker.as(whole, func() { w.closeField(look{}) })
				}
			})
		})
	}
	w.out.write("</w:sdtContent></w:sdt>\n")
}

// references lists the works that the file cites. After chapters, the list is one too.
func (f flow) references(entries []*document.Entry) {
	if len(entries) == 0 {
		return
	}
	f.Heading(&document.Heading{Label: document.Label{ID: document.ReferencesID}, Level: 1, Content: plain(f.w.page.Terms.Say(terms.References))})
	for _, entry := range entries {
		f.w.tracking(entry.Change, func() {
			f.w.paragraph(paragraph{style: bibliography}, func() {
				f.w.bookmark(f.w.placeOf(entry.ID), func() { f.phrase().write(entry.Text) })
			})
		})
	}
}
