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
	width   vector.Unit
}

func (g grid) measureColumn(index int, align alignment) column {
	c := column{index: index, align: align, padding: g.size * 6 / 10, least: g.size}
	for _, row := range g.rows {
		var word, line vector.Unit
		for _, atom := range row[index] {
			word, line = word+atom.Width, line+atom.Width
			c.least, c.most = max(c.least, word+atom.Hyphen), max(c.most, line)
			line += atom.Space
			if atom.Penalty != linebreak.Joined {
				word = 0
			}
			if atom.Penalty == linebreak.Forced {
				line = 0
			}
		}
	}
	// A word as long as a hash is split, rather than crowd out the other columns.
	c.least = min(c.least, max(g.width*2/5, g.size)) + 2*c.padding
	c.most = max(c.most+2*c.padding, c.least)
	return c
}

func leastWidth(columns []column) (width vector.Unit) {
	for _, column := range columns {
		width += column.least
	}
	return width
}

// bands divides columns into groups that fit a width. Each repeats the first column, which names the rows.
func bands(columns []column, width vector.Unit) (bands [][]column) {
	var band []column
	for _, next := range columns {
		if len(band) > 1 && leastWidth(band)+next.least > width {
			bands, band = append(bands, band), []column{columns[0]}
		}
		band = append(band, next)
	}
	return append(bands, band)
}

// fitted gives the columns their widths. Those that need little more than their least get it, so that short
// cells do not wrap; the others share what is left in proportion to their need.
func fitted(columns []column, width vector.Unit) []column {
	columns = slices.Clone(columns)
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
