package docx

import (
	"fmt"
	"image/color"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
)

var alignments = map[document.Align]alignment{document.Left: flushLeft, document.Center: centred, document.Right: flushRight}

func (f flow) Table(table *document.Table) {
	if table.Layout != nil {
		f.Group(&document.Group{Float: table.Float, Blocks: table.Layout})
		return
	}
	f.open(&table.Float)
	f.caption(tableCaption, &table.Float)
	f.line(tableTitle, table.Title)
	size, bands := f.w.fit(table, f.s.width)
	for i, band := range bands {
		f.held().words(floatNote, when(i > 0, f.w.page.Terms.Say(terms.FurtherColumns)))
		inside := f
		inside.s.look.size = size
		inside.band(table, band)
	}
	for _, note := range table.Footer {
		f.line(floatNote, note)
	}
	f.words(floatNote, table.Note)
}

// band writes some columns of a table, which are all of them unless it is too wide for the page.
func (f flow) band(table *document.Table, columns []column) {
	const shortTable, keptRows = 15, 2
	head := len(table.Head())
	g := grid{style: dataTable, fitsContent: true, hasHeader: head > 0, description: table.Name()}
	for _, c := range columns {
		g.widths = append(g.widths, c.Width)
	}
	if head+len(table.Rows) == 0 {
		return
	}
	f.w.grid(g, f.s, func() {
		for row := -head; row < len(table.Rows); row++ {
			line, below := f, len(table.Rows)-1-row
			if below > 0 && (len(table.Rows) <= shortTable || row < keptRows-1 || below < keptRows) {
				line = f.held()
			}
			f.w.tracking(table.Changes[row], func() { f.w.row(row < 0, true, func() { line.cells(table, row, columns) }) })
		}
	})
}

func (f flow) cells(table *document.Table, row int, columns []column) {
	for i := 0; i < len(columns); {
		shape := table.Shape(document.Place{Row: row, Column: columns[i].Index})
		c := cell{fill: onWhite(shape.Tint)}
		for ; i < len(columns) && columns[i].Index < shape.Start.Column+shape.Columns; i++ {
			c.width, c.columns = c.width+columns[i].Width, c.columns+1
		}
		isCovered := shape.Start.Row != row
		if shape.Rows > 1 {
			c.merge = map[bool]string{false: "restart", true: "continue"}[isCovered]
		}
		if endsHead := row < 0 && shape.Start.Row+shape.Rows == 0; f.w.template.hasOurTable && row < 0 {
			c.borders = `<w:bottom w:val="nil"/>`
			if endsHead || shape.Columns > 1 && len(table.Text(shape.Start)) > 0 {
				c.borders = border("bottom", 4, 0, "auto")
			}
		}
		f.w.cell(c, f.s, func(inside flow) {
			if !isCovered {
				inside.cellText(table, shape)
			}
		})
	}
}

func (f flow) cellText(table *document.Table, shape document.Shape) {
	f.s.alignment = alignments[shape.Align]
	if row := shape.Start.Row; row < 0 && f.w.template.hasOurTable || row >= 0 && table.IsGroupTitle(row) {
		f.s.look.bold = true
	}
	if shape.Blocks != nil {
		f.write(shape.Blocks)
	} else {
		f.line(compact, table.Text(shape.Start))
	}
}

// onWhite returns how a translucent colour looks on paper, or "" if it does not show.
func onWhite(c color.NRGBA) string {
	blend := func(channel uint8) int { return 255 - (255-int(channel))*int(c.A)/255 }
	return when(c.A > 0, fmt.Sprintf("%02X%02X%02X", blend(c.R), blend(c.G), blend(c.B)))
}
