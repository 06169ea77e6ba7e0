package site

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Tables with at least these many rows can be sorted, and scroll under their header.
const (
	fewestToSort   = 3
	fewestToScroll = 30
)

// longestBrief is the length in bytes up to which a printed cell stays on one line.
const longestBrief = 24

var alignClasses = map[document.Align]string{document.Left: "", document.Center: "center", document.Right: "right"}

var datePattern = regexp.MustCompile(`^\d{4}-\d\d[-\dT:Z ]*$`)

// isDate reports whether a cell holds a date, which a browser would break at its hyphens.
func isDate(cell []document.Inline) bool {
	text := document.Plain(cell)
	return strings.Contains(text, "-") && datePattern.MatchString(text)
}

func (w *htmlWriter) Table(table *document.Table) {
	if table.Printed {
		w.openFloat(&table.Float, "table printed")
	} else {
		w.openFloat(&table.Float, "table")
	}
	w.caption(&table.Float)
	class := "scroll"
	if len(table.Rows) >= fewestToScroll {
		class = "scroll tall"
	}
	w.raw(`<div class="`, class, `" tabindex="0" role="group"`, attribute("aria-label", cmp.Or(table.Name(), w.Terms.Say(terms.Table))), ">\n<table")
	if len(table.Rows) >= fewestToSort && table.CanBeSorted() {
		w.need(table.Pos, tableScript)
		w.raw(" data-sortable")
	}
	w.raw(">\n")
	w.columnWidths(table.Columns)
	w.tableHead(table)
	w.tableBody(table)
	w.tableFoot(table)
	w.raw("</table>\n</div>\n")
	if table.Note != "" {
		w.raw(`<p class="remark">`, textEscaper.Replace(table.Note), "</p>\n")
	}
	var data string
	if table.Data != nil {
		data = w.publish(table.Pos, w.beside(table.Label, ".csv"), download(table.Data))
	}
	if table.Printed { // as with all else that a cell shows, the page itself is its source
		w.sources = append(w.sources, table.Sources...)
	} else {
		w.colophon(terms.From, table.Sources, data)
	}
	w.raw("</figure>\n")
}

func (w *htmlWriter) columnWidths(columns []document.Column) {
	if !slices.ContainsFunc(columns, func(column document.Column) bool { return column.Share > 0 }) {
		return
	}
	w.raw("<colgroup>")
	for _, column := range columns {
		if column.Share > 0 {
			w.raw(`<col style="width: `, strconv.Itoa(column.Share), `%">`)
		} else {
			w.raw("<col>")
		}
	}
	w.raw("</colgroup>\n")
}

func (w *htmlWriter) tableHead(table *document.Table) {
	head := table.Head()
	if head == nil && table.Title == nil {
		return
	}
	w.raw("<thead>\n")
	if table.Title != nil {
		w.rowAcross(table, "title", table.Title)
	}
	for i, row := range head {
		w.tableRow(table, i-len(head), row)
	}
	w.raw("</thead>\n")
}

func (w *htmlWriter) tableFoot(table *document.Table) {
	if table.Footer == nil {
		return
	}
	w.raw("<tfoot>\n")
	for _, note := range table.Footer {
		w.rowAcross(table, "remark", note)
	}
	w.raw("</tfoot>\n")
}

func (w *htmlWriter) rowAcross(table *document.Table, class string, content []document.Inline) {
	w.raw(`<tr><td class="`, class, `"`, attribute("colspan", strconv.Itoa(len(table.Columns))), ">")
	w.inlines(content)
	w.raw("</td></tr>\n")
}

func (w *htmlWriter) tableBody(table *document.Table) {
	w.raw("<tbody>\n")
	for i, row := range table.Rows {
		if i > 0 && table.IsGroupTitle(i) && table.Shape(document.Place{Row: i}).Start.Row == i {
			w.raw("</tbody>\n<tbody>\n")
		}
		w.tableRow(table, i, row)
	}
	w.raw("</tbody>\n")
}

func (w *htmlWriter) tableRow(table *document.Table, index int, row [][]document.Inline) {
	w.raw("<tr>")
	for column, content := range row {
		at := document.Place{Row: index, Column: column}
		if shape := table.Shape(at); shape.Start == at {
			w.tableCell(table, shape, content)
		}
	}
	w.raw("</tr>\n")
}

// scopeOf returns what a cell is the header of, or "".
func scopeOf(table *document.Table, at document.Place) string {
	switch {
	case at.Row < 0:
		return "col"
	case table.IsGroupTitle(at.Row):
		return "rowgroup"
	case at.Column < table.RowHeaders:
		return "row"
	}
	return ""
}

func classOf(table *document.Table, shape document.Shape, content []document.Inline) string {
	class, row := alignClasses[shape.Align], shape.Start.Row
	switch {
	case row < -1 && row+shape.Rows == 0:
		return strings.TrimSpace(class + " last") // it reaches the header's rule
	case row < 0 && content == nil:
		return ""
	case row < 0 || class != "":
		return class
	case table.Printed && len(document.Plain(content)) <= longestBrief:
		return "brief"
	case isDate(content):
		return "date"
	}
	return ""
}

func (w *htmlWriter) tableCell(table *document.Table, shape document.Shape, content []document.Inline) {
	tag := "td"
	if scope := scopeOf(table, shape.Start); scope != "" && content != nil {
		tag = "th"
		w.raw(`<th scope="`, scope, `"`)
	} else {
		w.raw("<td")
	}
	if class := classOf(table, shape, content); class != "" {
		w.raw(` class="`, class, `"`)
	}
	if tint := shape.Tint; tint.A > 0 {
		w.raw(attribute("style", fmt.Sprintf("background: %s%02x", vector.Hex(tint), tint.A)))
	}
	if shape.Rows > 1 {
		w.raw(attribute("rowspan", strconv.Itoa(shape.Rows)))
	}
	if shape.Columns > 1 {
		w.raw(attribute("colspan", strconv.Itoa(shape.Columns)))
	}
	w.raw(">")
	if shape.Blocks != nil {
		document.Visit(w, shape.Blocks...)
	} else {
		w.inlines(content)
	}
	w.raw("</", tag, ">")
}
