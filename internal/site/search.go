package site

import (
	"bytes"
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
)

const searchIndexFile = "search-index.js"

// writeIndex writes the page's entries in the search index, which is a list of passages. Ahead of
// a page's stands [url, title], and ahead of a section's [anchor, heading].
//
// Values and the cells of computed tables are left out, so that new results leave the index alone.
func (p *page) writeIndex(out *bytes.Buffer) {
	place := func(url string, title []document.Inline) {
		out.Write(slices.Concat([]byte("["), quote(url), []byte(", "), quote(document.Fixed(title)), []byte("],\n")))
	}
	passage := func(content []document.Inline) {
		if len(content) > 0 {
			out.Write(quote(document.Fixed(content)))
			out.WriteString(",\n")
		}
	}
	place(escapePath(document.HTMLName(p.Path)), p.Title)
	passage(p.Subtitle)
	for _, words := range document.Walk(p.AllBlocks()) {
		for _, wording := range words {
			switch wording := wording.(type) {
			case document.Headline:
				place(fragment(wording.ID), wording.Content)
			case document.Prose:
				passage(wording)
			case document.Title:
				passage(wording)
			case document.Cells:
				if !wording.Computed && p.Path != provenancePath {
					passage(runTogether(wording))
				}
			case document.TeX, document.Verbatim: // readers search for words
			}
		}
	}
}

func runTogether(cells document.Cells) (content []document.Inline) {
	space := &document.Break{}
	for _, row := range slices.Concat(cells.Header, cells.Rows) {
		for _, cell := range row {
			content = append(append(content, cell...), space)
		}
	}
	return content
}

func searchIndex(pages []*page) []byte {
	parts := [][]byte{[]byte("reprint.deliver([\n")}
	for _, page := range pages {
		parts = append(parts, page.index)
	}
	return bytes.Join(append(parts, []byte("]);\n")), nil)
}
