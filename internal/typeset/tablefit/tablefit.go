// Package tablefit shares the width of a page among a table's columns, in any whole unit.
package tablefit

import "slices"

// Column is a column of a table. Its widths include the padding.
type Column[Unit ~int] struct {
	Index int
	Least Unit // at which no word is split
	Most  Unit // at which no cell wraps
	Width Unit // as Spread sets it
}

// LeastWidth is that of the columns side by side.
func LeastWidth[Unit ~int](columns []Column[Unit]) (width Unit) {
	for _, c := range columns {
		width += c.Least
	}
	return width
}

// Bands divides columns into groups that fit a width and have at most so many columns.
// Each repeats the first columns, which name the rows.
func Bands[Unit ~int](columns []Column[Unit], naming int, width Unit, most int) (bands [][]Column[Unit]) {
	naming = min(max(naming, 1), len(columns), most/2)
	for naming > 1 && LeastWidth(columns[:naming]) > width/2 {
		naming--
	}
	var band []Column[Unit]
	for _, next := range columns {
		if len(band) > naming && (LeastWidth(band)+next.Least > width || len(band) == most) {
			bands, band = append(bands, band), slices.Clone(columns[:naming])
		}
		band = append(band, next)
	}
	return append(bands, band)
}

// Spread sets the columns' widths, and returns the room that none of them needs. Those that need little more than
// their least get it, so that short cells do not wrap; the others share what is left in proportion to their need.
func Spread[Unit ~int](columns []Column[Unit], width Unit) (unused Unit) {
	spare, wanted := max(width-LeastWidth(columns), 0), Unit(0)
	fairShare := spare / Unit(max(len(columns), 1))
	for i, c := range columns {
		if need := c.Most - c.Least; need <= fairShare {
			columns[i].Width, spare = c.Most, spare-need
		} else {
			wanted += need
		}
	}
	for i, c := range columns {
		if need := c.Most - c.Least; need > fairShare {
			columns[i].Width = c.Least + need*min(spare, wanted)/wanted
		}
	}
	return max(spare-wanted, 0)
}
