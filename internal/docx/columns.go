package docx

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/tablefit"
)

type column = tablefit.Column[int]

// leastTableSize is how far a table's type shrinks, in half points, before the table is cut into bands.
const leastTableSize = 16

// fit returns the size of type for a table, which is 0 for the usual one, and its columns in bands that fit a width.
func (w *writer) fit(table *document.Table, width int) (size int, bands [][]column) {
	extents := w.extents(table)
	size = w.template.textSize
	columns := measure(table, extents, size, width)
	if smaller := size - 4; smaller >= leastTableSize && fullWidth(columns) > width {
		if tighter := measure(table, extents, smaller, width); fullWidth(tighter) <= width { // so that no cell wraps
			size, columns = smaller, tighter
		}
	}
	for size > leastTableSize && tablefit.LeastWidth(columns) > width {
		size = max(size-2, leastTableSize)
		columns = measure(table, extents, size, width)
	}
	if len(columns) > 0 {
		bands = tablefit.Bands(columns, table.RowHeaders, width, mostColumns)
	}
	for _, band := range bands {
		loosen(table, band, tablefit.Spread(band, width))
	}
	if size == w.template.textSize {
		size = 0
	}
	return size, bands
}

// loosen widens columns by up to a third, out of the unused room. A reader who lacks
// the font gets another, often a wider one, which would split words and numbers.
func loosen(table *document.Table, band []column, unused int) {
	total := fullWidth(band)
	for i, c := range band {
		if table.Columns[c.Index].Share == 0 {
			band[i].Width += c.Width * min(unused, total/3) / total
		}
	}
}

// extents returns the columns with their widths in thousandths of an em, and without padding.
func (w *writer) extents(table *document.Table) []column {
	columns := make([]column, len(table.Columns))
	for row := -len(table.Head()); row < len(table.Rows); row++ {
		face := fonts.Style{Family: fonts.Serif, Bold: row < 0}
		if w.entry.ReferenceDoc.Text != "" { // its font is not at hand, and few are wider than this
			face.Family = fonts.WideSans
		}
		for i := range columns {
			at := document.Place{Row: row, Column: i}
			span, content := table.Shape(at).Columns, table.Text(at)
			least, most := extentOfObjects(content)
			for word := range strings.FieldsSeq(document.PlainWithDeletions(content)) {
				length := int(w.fonts.Width(word, face, fonts.Em))
				least, most = max(least, length), most+length+fonts.Em/3
			}
			columns[i] = column{Index: i, Least: max(columns[i].Least, least/span), Most: max(columns[i].Most, most/span)}
		}
	}
	return columns
}

// extentOfObjects returns what pictures and code need beyond their plain text.
func extentOfObjects(content []document.Inline) (least, most int) {
	for _, inline := range content {
		if _, isImage := inline.(*document.Image); isImage {
			least, most = 3*fonts.Em, most+12*fonts.Em
		} else if code, isCode := inline.(*document.Code); isCode {
			for word := range strings.FieldsSeq(code.Text) {
				least, most = max(least, len(word)*fonts.Column), most+len(word)*fonts.Em/8
			}
		}
	}
	return least, most
}

func measure(table *document.Table, extents []column, size, width int) []column {
	twips := func(length int) int { return max(length, fonts.Em)*size*10/fonts.Em + 2*cellPadding + size }
	columns := slices.Clone(extents)
	for i, c := range columns {
		least := min(twips(c.Least), max(width*2/5, 3*cellPadding)) // a word as long as a hash is split
		most := twips(c.Most)
		if share := table.Columns[i].Share; share > 0 {
			most = width * share / 100
		}
		columns[i].Least, columns[i].Most = least, max(least, most)
	}
	return columns
}

func fullWidth(columns []column) (width int) {
	for _, c := range columns {
		width += c.Most
	}
	return width
}
