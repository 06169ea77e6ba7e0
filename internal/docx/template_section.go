package docx

import (
	"cmp"
	"slices"
	"strings"
)

// sectionOrder is the schema's order of what a section can have, from its columns on.
var sectionOrder = strings.Fields("cols formProt vAlign noEndnote titlePg textDirection bidi rtlGutter docGrid printerSettings")

// onlySection joins a template's sections into one. It is the last, with the headers
// and footers that it inherits, and it opens as the first does.
func onlySection(body element) element {
	var sections []element
	for _, paragraph := range body.all("p") {
		sections = append(sections, paragraph.child("pPr").all("sectPr")...)
	}
	sections = append(sections, body.child("sectPr"))
	first, last := sections[0], sections[len(sections)-1]

	var running []element
	for i, section := range sections {
		for _, e := range section.Children {
			if !isRunning(e) || i > 0 && pagesOf(e) == "first" {
				continue
			}
			running = slices.DeleteFunc(running, func(earlier element) bool {
				return earlier.XMLName == e.XMLName && pagesOf(earlier) == pagesOf(e)
			})
			running = append(running, e)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(last.Children), func(e element) bool { return isRunning(e) || e.XMLName.Local == "titlePg" })
	for i, e := range rest { // notes count through the file, as in the other editions
		rest[i].Children = slices.DeleteFunc(slices.Clone(e.Children), func(e element) bool { return e.XMLName.Local == "numRestart" && e.attribute("val") == "eachSect" })
	}
	last.Children = slices.Concat(running, rest, first.all("titlePg"))
	slices.SortStableFunc(last.Children, func(a, b element) int {
		return slices.Index(sectionOrder, a.XMLName.Local) - slices.Index(sectionOrder, b.XMLName.Local)
	})
	return last
}

func isRunning(e element) bool {
	return e.XMLName.Local == "headerReference" || e.XMLName.Local == "footerReference"
}

// pagesOf says on which pages a header or footer stands: "first", "even" or "default".
func pagesOf(running element) string { return cmp.Or(running.attribute("type"), "default") }
