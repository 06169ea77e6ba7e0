package sheet

import (
	"slices"
	"sync"
)

// restoreEmptyRows puts back the rows within the data that have no value, and returns the lines of those that are only gaps.
// An empty line is neither, except in a single column.
func (r *Reader) restoreEmptyRows(whole *Block) (gaps map[int]bool) {
	b := r.Sample
	keep := sync.OnceValue(func() bool { return r.emptyRows == Keep || r.emptyRows == "" && !r.labelsEveryRow() })
	data, gaps := b.rows, map[int]bool{}
	var restored []row
	for i, row := range whole.rows {
		if len(data) > 0 && data[0].line == row.line {
			data = data[1:]
			continue
		}
		isLine := row.cells == 1 && whole.stored == nil && !whole.isQuoted(i, 0)
		isMarked := r.width == 1 && row.cells == 1 && whole.isQuoted(i, 0) // as "", which only a value is
		switch {
		case row.line < r.dataLine, len(whole.texts(i)) > 0, isLine && r.width > 1:
		case isMarked && r.emptyRows != Drop:
			restored = append(restored, row)
		case len(data) == 0:
		case keep() && (!isLine || r.emptyRows == Keep) && (whole.stored != nil || int(row.cells) >= r.width):
			restored = append(restored, row)
		default:
			gaps[row.line] = true
		}
	}
	if len(restored) > 0 {
		b.rows = append(b.rows, restored...)
		slices.SortFunc(b.rows, func(x, y row) int { return x.line - y.line })
	}
	return gaps
}

// labelsEveryRow reports whether each row starts with a word or a date, so that one without any is no record.
func (r *Reader) labelsEveryRow() bool {
	return r.width > 1 && r.classes[0] != number && !slices.Contains(r.Sample.column(0), "")
}
