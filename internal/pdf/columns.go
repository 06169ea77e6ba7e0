package pdf

import (
	"math"
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/typeset/tablefit"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// need is the room that a column asks for.
type need = tablefit.Column[vector.Unit]

// column is one that has its place in a band.
type column struct {
	need
	align   alignment
	padding vector.Unit // on each side
}

// extent returns the widths at which a cell splits no word, and does not wrap.
func (g grid) extent(atoms []atom) (least, most vector.Unit) {
	var word, line vector.Unit
	for _, atom := range atoms {
		word, line = word+atom.Width, line+atom.Width
		least, most = max(least, word+atom.Hyphen), max(most, line)
		line += atom.Space
		if atom.Penalty != linebreak.Joined {
			word = 0
		}
		if atom.Penalty == linebreak.Forced {
			line = 0
		}
	}
	// A word as long as a hash is split, rather than crowd out the other columns.
	least = max(min(least, g.width*2/5), g.size)
	return least + 2*g.padding(), max(most, least) + 2*g.padding()
}

func (g grid) padding() vector.Unit { return g.size * 6 / 10 }

// measureColumns makes room for the cells of one column, and then for those that span several.
func (g grid) measureColumns() {
	for j := range g.columns {
		least, most := g.extent(nil)
		g.columns[j] = need{Index: j, Least: least, Most: most}
	}
	for _, spanning := range []bool{false, true} {
		for i, row := range g.rows {
			for j, atoms := range row {
				if span := g.shape(i, j).Columns; len(atoms) > 0 && span > 1 == spanning {
					least, most := g.extent(atoms)
					widen(g.columns[j:j+span], least, most)
				}
			}
		}
	}
}

func widen(columns []need, least, most vector.Unit) {
	for _, c := range columns {
		least, most = least-c.Least, most-c.Most
	}
	count := vector.Unit(len(columns))
	for i := range columns {
		c := &columns[i]
		c.Least += (max(least, 0) + count - 1) / count
		c.Most = max(c.Most+(max(most, 0)+count-1)/count, c.Least)
	}
}

// bands divides the columns into groups that fit a width.
func (g grid) bands(width vector.Unit) [][]need {
	columns := g.columns
	if tablefit.LeastWidth(columns) > width { // as there are bands anyway, a column of sentences gets room for several words a line
		columns = slices.Clone(columns)
		for i, c := range columns {
			columns[i].Least = max(c.Least, min(c.Most, width/4))
		}
	}
	return tablefit.Bands(columns, g.table.RowHeaders, width, math.MaxInt)
}

// fitted gives the columns of a band their widths. With room to spare, they stand further apart.
func (g grid) fitted(band []need, width vector.Unit) (columns []column) {
	for i, c := range band {
		if share := g.table.Columns[c.Index].Share; share > 0 {
			band[i].Most = max(width*vector.Unit(share)/100, c.Least)
		}
	}
	air := tablefit.Spread(band, width) / vector.Unit(2*max(len(band), 1))
	extra := min(air, g.padding()*2/3)
	for _, c := range band {
		c.Width += 2 * extra
		columns = append(columns, column{need: c, padding: g.padding() + extra})
	}
	return columns
}
