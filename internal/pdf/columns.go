package pdf

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// column is a column of a table. Its widths include the padding on both sides.
type column struct {
	index   int
	align   alignment
	padding vector.Unit
	least   vector.Unit // at which no word is split
	most    vector.Unit // at which no cell wraps
	share   int         // of the width, in percent, if the author set it
	width   vector.Unit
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
	for j, source := range g.table.Columns {
		least, most := g.extent(nil)
		g.columns[j] = column{index: j, padding: g.padding(), least: least, most: most, share: source.Share}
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

func widen(columns []column, least, most vector.Unit) {
	for _, c := range columns {
		least, most = least-c.least, most-c.most
	}
	count := vector.Unit(len(columns))
	for i := range columns {
		c := &columns[i]
		c.least += (max(least, 0) + count - 1) / count
		c.most = max(c.most+(max(most, 0)+count-1)/count, c.least)
	}
}

func leastWidth(columns []column) (width vector.Unit) {
	for _, column := range columns {
		width += column.least
	}
	return width
}

// bands divides columns into groups that fit a width. Each repeats the first columns, which name the rows.
func bands(columns []column, naming int, width vector.Unit) (bands [][]column) {
	if leastWidth(columns) > width { // as there are bands anyway, a column of sentences gets room for several words a line
		columns = slices.Clone(columns)
		for i, c := range columns {
			columns[i].least = max(c.least, min(c.most, width/4))
		}
	}
	naming = min(max(naming, 1), len(columns))
	for naming > 1 && leastWidth(columns[:naming]) > width/2 {
		naming--
	}
	var band []column
	for _, next := range columns {
		if len(band) > naming && leastWidth(band)+next.least > width {
			bands, band = append(bands, band), slices.Clone(columns[:naming])
		}
		band = append(band, next)
	}
	return append(bands, band)
}

// fitted gives the columns their widths. Those that need little more than their least get it, so that short
// cells do not wrap; the others share what is left in proportion to their need.
func fitted(columns []column, width vector.Unit) []column {
	columns = slices.Clone(columns)
	for i, c := range columns {
		if c.share > 0 {
			columns[i].most = max(width*vector.Unit(c.share)/100, c.least)
		}
	}
	spare := max(width-leastWidth(columns), 0)
	fairShare := spare / vector.Unit(max(len(columns), 1))
	var wanted vector.Unit
	for i, c := range columns {
		if need := c.most - c.least; need <= fairShare {
			columns[i].width, spare = c.most, spare-need
		} else {
			wanted += need
		}
	}
	for i, c := range columns {
		if c.width == 0 {
			columns[i].width = c.least + (c.most-c.least)*min(spare, wanted)/wanted
		}
	}
	// With room to spare, the columns stand further apart.
	air := max(spare-wanted, 0) / vector.Unit(2*max(len(columns), 1))
	for i, c := range columns {
		extra := min(air, c.padding*2/3)
		columns[i].padding, columns[i].width = c.padding+extra, c.width+2*extra
	}
	return columns
}
