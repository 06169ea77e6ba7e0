package pdf

import (
	"image/color"
	"slices"

	"github.com/johnfercher/maroto/v2/pkg/consts/border"
	"github.com/johnfercher/maroto/v2/pkg/props"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

var (
	// tableSizes are the sizes of type that are tried in turn. The last is the least that is legible.
	tableSizes = [...]vector.Unit{9 * pt, 8 * pt, 7 * pt}
	alignments = map[document.Align]alignment{document.Left: flushLeft, document.Center: centred, document.Right: flushRight}
)

// grid is a table's text at one size. Row 0 is the header.
type grid struct {
	setting
	rows    [][][]atom
	columns []column
}

func (t *typesetter) table(table *document.Table, s setting) []strip {
	caption := keepWithNext(t.caption(table.Float, s))
	var g grid
	for _, size := range tableSizes {
		if g = t.grid(table, s.sized(min(size, s.size))); leastWidth(g.columns) <= s.width {
			break
		}
	}
	var continued []strip
	if table.Number != "" {
		continued = append(t.remark(table.Pos, table.Name()+", continued", s), space(captionGap/2, s.width))
	}
	out := stack{width: s.width}
	out.add(0, caption, captionGap)
	for _, band := range bands(g.columns, s.width) {
		out.add(0, t.band(g, fitted(band, s.width), continued), figureGap)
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
	g := grid{setting: s, rows: make([][][]atom, 1+len(table.Rows)), columns: make([]column, len(table.Columns))}
	for _, source := range table.Columns {
		g.rows[0] = append(g.rows[0], t.words(source.Header, s.titled(s.size).look))
	}
	for i, row := range table.Rows {
		for _, content := range row {
			g.rows[i+1] = append(g.rows[i+1], t.words(content, s.look))
		}
	}
	for j, source := range table.Columns {
		g.columns[j] = g.measureColumn(j, alignments[source.Align])
	}
	return g
}

// band sets some of a table's columns, centred, with the header repeated on every page.
func (t *typesetter) band(g grid, columns []column, continued []strip) []strip {
	var width vector.Unit
	for _, column := range columns {
		width += column.width
	}
	rule := func(thickness vector.Unit, c color.NRGBA) strip {
		style := &props.Cell{BorderType: border.Bottom, BorderThickness: millimetres(thickness), BorderColor: marotoColor(c)}
		return strip{height: thickness, cells: []cell{{width: width, style: style}}}
	}
	left := centred.offset(g.width - width)
	centre := func(strips []strip) []strip { return indent(strips, left, g.width-width-left) }

	strips := []strip{rule(thickRule, ink)}
	if slices.ContainsFunc(g.rows[0], func(cell []atom) bool { return len(cell) > 0 }) {
		strips = append(append(strips, t.tableRow(g, g.rows[0], columns)...), rule(thinRule, ink))
	}
	strips = centre(keepWithNext(strips))
	header := slices.Concat(continued, strips)
	if heightOf(header) > t.room/3 {
		header = nil
	}
	body := g.rows[1:]
	for i, cells := range body {
		below := rule(hairline, faint)
		if i == len(body)-1 {
			below = rule(thickRule, ink)
		}
		row := centre(append(t.tableRow(g, cells, columns), below))
		if keepEnds(row, 3); heightOf(row) < t.room/4 {
			keepTogether(row)
		}
		// Neither the first row nor the last is alone on a page.
		row[len(row)-1].keep = len(body) > 1 && (i == 0 || i == len(body)-2)
		for j := range row {
			row[j].header = header
		}
		strips = append(strips, row...)
	}
	strips[len(strips)-1].keep = false
	return strips
}

// tableRow returns a strip for each line of a row, so that a row taller than a page can break.
func (t *typesetter) tableRow(g grid, cells [][]atom, columns []column) []strip {
	lines := make([][]textLine, len(columns))
	count := 1
	for j, column := range columns {
		s := g.aligned(column.align)
		s.width = column.width - 2*column.padding
		lines[j] = t.lines(cells[column.index], s)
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
			row.cells[j].width = column.width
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
