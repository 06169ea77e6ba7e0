package docx

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var (
	columnsOfSection = lazy.Pattern(`<w:cols [^>]*/>|<w:cols .*</w:cols>`)
	startOfSection   = lazy.Pattern(`<w:(?:type|titlePg)\b[^>]*></w:(?:type|titlePg)>`)
)

// spanTitle gives the title block a section of its own, as wide as all the columns, below which the text goes on.
func (t *template) spanTitle(width int) {
	t.titleSection, t.titleWidth = columnsOfSection().ReplaceAllString(t.section, ""), width
	rest := startOfSection().ReplaceAllString(t.section, "")
	t.section = strings.Replace(rest, "<w:pgSz", value("type", "continuous")+"<w:pgSz", 1)
}

// spanningTitleBlock writes the title block, across the columns if there are any.
func (f flow) spanningTitleBlock() {
	t := f.w.template
	if t.titleSection == "" {
		f.titleBlock()
		return
	}
	f.s.width = t.titleWidth
	f.titleBlock()
	f.w.out.write("<w:p><w:pPr>", t.styleOf("pStyle", spacer), t.titleSection, "</w:pPr></w:p>\n")
}
