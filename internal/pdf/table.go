package pdf

import (
	"image/color"
	"slices"

	"github.com/johnfercher/maroto/v2/pkg/consts/border"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/tablefit"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

var (
	// tableSizes are the sizes of type that are tried in turn. The last is the least that is legible.
	tableSizes = [...]vector.Unit{9 * pt, 8 * pt, 7 * pt}
	alignments = map[document.Align]alignment{document.Left: flushLeft, document.Center: centred, document.Right: flushRight}
)

// grid is a table's text at one size. Its rows are those of the header, and then the others.
type grid struct {
	setting
	table   *document.Table
	headers int
	rows    [][][]atom
	columns []need
}

func (g grid) shape(row, column int) document.Shape {
	return g.table.Shape(document.Place{Row: row - g.headers, Column: column})
}

func (t *typesetter) table(table *document.Table, s setting) []strip {
	s = s.aside().tagged(divisionTag)
	caption := keepWithNext(t.caption(table.Float, s))
	var g grid
	for _, size := range tableSizes {
		if g = t.grid(table, s.sized(min(size, s.size))); tablefit.LeastWidth(g.columns) <= s.width {
			break
		}
	}
	var continued []strip
	if table.Number != "" {
		continued = append(t.remark(table.Pos, t.page.Terms.Say(terms.Continued, table.Name()), s), space(captionGap/2, s.width))
	}
	out := stack{width: s.width}
	out.add(0, caption, captionGap)
	if table.Title != nil {
		out.add(0, keepWithNext(t.legend(t.words(table.Title, g.titled(g.size).look), g.setting)), captionGap)
	}
	for _, band := range g.bands(s.width) {
		out.add(0, t.band(g, g.fitted(band, s.width), continued), figureGap)
	}
	for _, note := range table.Footer {
		out.holdOn()
		out.margin = captionGap / 2
		small := s.sized(min(s.size, footnoteSize)).colored(muted)
		out.add(0, t.legend(t.words(note, small.look), small), 0)
	}
	if table.Note != "" {
		out.holdOn()
		out.margin = captionGap / 2
		out.add(0, t.remark(table.Pos, table.Note, s), 0)
	}
	if heightOf(out.strips) < t.room/4 {
		keepTogether(out.strips)
	}
	return t.anchored(table.ID, out.strips)
}

func (t *typesetter) grid(table *document.Table, s setting) grid {
	s.Style = fonts.Style{Family: fonts.Sans}
	head := table.Head()
	g := grid{setting: s, table: table, headers: len(head), columns: make([]need, len(table.Columns))}
	for i, row := range slices.Concat(head, table.Rows) {
		isTitle := i < g.headers || table.IsGroupTitle(i-g.headers)
		cells := make([][]atom, len(row))
		for j, content := range row {
			l := s.look
			if isTitle || j < table.RowHeaders {
				l = s.titled(s.size).look
			}
			cells[j] = t.words(content, l)
		}
		g.rows = append(g.rows, cells)
	}
	g.measureColumns()
	return g
}

// slot is a cell as one row of a band shows it.
type slot struct {
	column
	atoms []atom
	tint  color.NRGBA
	ruled bool // it heads several columns
	spans int
	scope string // of the cells that it heads, if any
}

// slots joins the columns that a cell spans. One that spans rows has its text in the first, or in a header in the last.
func (g grid) slots(row int, columns []column) (slots []slot) {
	var previous document.Place
	for j, column := range columns {
		shape := g.shape(row, column.Index)
		if j > 0 && shape.Start == previous {
			slots[len(slots)-1].Width += column.Width
			slots[len(slots)-1].spans++
			continue
		}
		previous, column.align = shape.Start, alignments[shape.Align]
		first := shape.Start.Row + g.headers
		shown, next := first, slot{column: column, tint: shape.Tint, spans: 1}
		if row < g.headers {
			shown, next.scope = shown+shape.Rows-1, "Column"
		} else if column.Index < g.table.RowHeaders || g.table.IsGroupTitle(row-g.headers) {
			next.scope = "Row"
		}
		if row == shown {
			next.atoms = g.rows[first][shape.Start.Column]
			next.ruled = shape.Columns > 1 && len(next.atoms) > 0
		}
		slots = append(slots, next)
	}
	return slots
}

func ruleStyle(thickness vector.Unit, c color.NRGBA) *props.Cell {
	return &props.Cell{BorderType: border.Bottom, BorderThickness: millimetres(thickness), BorderColor: marotoColor(c)}
}

// tintStyle lays a translucent colour on white paper.
func tintStyle(tint color.NRGBA) *props.Cell {
	if tint.A == 0 {
		return nil
	}
	onWhite := func(level uint8) uint8 { return 255 - uint8(int(255-level)*int(tint.A)/255) }
	return &props.Cell{BackgroundColor: marotoColor(color.NRGBA{R: onWhite(tint.R), G: onWhite(tint.G), B: onWhite(tint.B)})}
}

// spannerRules underlines the headers that stand for several columns.
func spannerRules(slots []slot) strip {
	rules := strip{height: hairline}
	for _, slot := range slots {
		line := cell{width: slot.Width - slot.padding/2*2}
		if slot.ruled {
			line.style = ruleStyle(hairline, ink)
		}
		rules.cells = append(rules.cells, cell{width: slot.padding / 2}, line, cell{width: slot.padding / 2})
	}
	return rules
}

// band sets some of a table's columns, centred, with the header repeated on every page.
func (t *typesetter) band(g grid, columns []column, continued []strip) []strip {
	g.setting = g.tagged(tableTag)
	var width vector.Unit
	for _, column := range columns {
		width += column.Width
	}
	rule := func(thickness vector.Unit, c color.NRGBA) strip {
		return strip{height: thickness, cells: []cell{{width: width, style: ruleStyle(thickness, c)}}}
	}
	left := centred.offset(g.width - width)
	centre := func(strips []strip) []strip { return indent(strips, left, g.width-width-left) }

	strips := []strip{rule(thickRule, ink)}
	for i := range g.headers {
		slots, below := g.slots(i, columns), rule(thinRule, ink)
		if i < g.headers-1 {
			below = spannerRules(slots)
		}
		strips = append(append(strips, t.tableRow(g, slots)...), below)
	}
	strips = centre(keepWithNext(strips))
	header := slices.Concat(continued, strips)
	if heightOf(header) > t.room/3 {
		header = nil
	}
	body := g.rows[g.headers:]
	for i := range body {
		below := rule(hairline, faint)
		if i == len(body)-1 {
			below = rule(thickRule, ink)
		}
		row := centre(append(t.tableRow(g, g.slots(g.headers+i, columns)), below))
		if keepEnds(row, 3); heightOf(row) < t.room/4 {
			keepTogether(row)
		}
		// Neither the first row nor the last is alone on a page.
		row[len(row)-1].keep = len(body) > 1 && (i == 0 || i == len(body)-2 || g.table.IsGroupTitle(i))
		for j := range row {
			row[j].header = header
		}
		strips = append(strips, row...)
	}
	strips[len(strips)-1].keep = false
	return strips
}

// tableRow returns a strip for each line of a row, so that a row taller than a page can break.
func (t *typesetter) tableRow(g grid, columns []slot) []strip {
	lines := make([][]textLine, len(columns))
	count := 1
	g.element = g.element.Child(rowTag).Kept()
	for j, column := range columns {
		s := g.aligned(column.align).taggedAsCell(column.scope, column.spans)
		s.width = column.Width - 2*column.padding
		lines[j] = t.lines(column.atoms, s)
		count = max(count, len(lines[j]))
	}
	padding := g.size / 4
	strips := make([]strip, count)
	for i := range strips {
		ascent, descent := g.ascent(), g.descent()
		for _, cell := range lines {
			if i < len(cell) {
				ascent, descent = max(ascent, cell[i].ascent), max(descent, cell[i].descent)
			}
		}
		if i == 0 {
			ascent += padding
		}
		if i == count-1 {
			descent += padding
		}
		row := strip{height: ascent + descent, baseline: ascent, cells: make([]cell, len(columns))}
		for j, column := range columns {
			row.cells[j].width, row.cells[j].style = column.Width, tintStyle(column.tint)
			if i < len(lines[j]) {
				line := lines[j][i]
				line.indent += column.padding
				row.cells[j].content, row.notes = line.at(ascent), append(row.notes, line.notes()...)
			}
		}
		strips[i] = row
	}
	return strips
}
