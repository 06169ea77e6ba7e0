package align

import (
	"hash/maphash"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// mostKeyColumns is how many leading columns may together name a row.
const mostKeyColumns = 3

// Column is a column that both versions of a table have.
type Column struct{ Old, Now table.Column }

// RowMatch pairs the rows of two versions of a table.
type RowMatch struct {
	Old []int    // for each row, the old row or -1
	Key []string // the columns that name a row, if any do
}

// Rows takes linear time. It pairs rows by their leading columns where those name them.
// Failing that it pairs equal rows, and then those that stand in the same place between them.
func Rows(columns []Column, oldRows, rows int) RowMatch {
	if len(columns) == 0 {
		return RowMatch{Old: slices.Repeat([]int{-1}, rows)}
	}
	old, now := make([]uint64, oldRows), make([]uint64, rows)
	var key []string
	naming := true
	for i, column := range columns {
		mix(old, column.Old)
		mix(now, column.Now)
		key = append(key, column.Now.Name)
		if naming = naming && i < mostKeyColumns && i < len(columns)-1 && couldName(column.Old) && couldName(column.Now); naming {
			if isRising(column.Now) && slices.Equal(old, now) { // as with ids and times, where no search is needed
				return RowMatch{inPlace(rows), key}
			}
			if matched, unique, found := matchEqual(old, now); unique && 2*found >= min(oldRows, rows) {
				return RowMatch{matched, key}
			}
		}
	}
	if oldRows == rows && !isShifted(old, now) {
		return RowMatch{Old: inPlace(rows)}
	}
	matched, _, _ := matchEqual(old, now)
	return RowMatch{Old: matchGaps(matched, oldRows)}
}

func inPlace(rows int) []int {
	matched := make([]int, rows)
	for row := range matched {
		matched[row] = row
	}
	return matched
}

func isRising(column table.Column) bool {
	for row := 1; row < column.Len(); row++ {
		if column.Kind == table.Text && column.Texts[row-1] >= column.Texts[row] || column.Kind != table.Text && column.Numbers[row-1] >= column.Numbers[row] {
			return false
		}
	}
	return true
}

// couldName is false for measurements: a row whose fraction moved is not another row.
func couldName(column table.Column) bool {
	return !slices.ContainsFunc(column.Numbers, func(x float64) bool { return x != math.Trunc(x) })
}

var seed = maphash.MakeSeed()

// mix adds a column to each row's hash. A collision could only pair rows badly; their cells are still compared.
func mix(hashes []uint64, column table.Column) {
	for row := range hashes {
		if column.Kind == table.Text {
			hashes[row] = maphash.Comparable(seed, [2]uint64{hashes[row], maphash.String(seed, column.Texts[row])})
		} else {
			hashes[row] = maphash.Comparable(seed, [2]uint64{hashes[row], math.Float64bits(column.Numbers[row])})
		}
	}
}

// matchEqual pairs rows with equal hashes, in order. unique says that no hash stood twice on either side.
func matchEqual(old, now []uint64) (matched []int, unique bool, found int) {
	first, next := make(map[uint64]int, len(old)), make([]int, len(old))
	for row, hash := range slices.Backward(old) {
		next[row] = -1
		if later, ok := first[hash]; ok {
			next[row] = later
		}
		first[hash] = row
	}
	matched, unique = make([]int, len(now)), len(first) == len(old)
	for row, hash := range now {
		oldRow, seen := first[hash]
		if seen && oldRow >= 0 {
			matched[row], first[hash] = oldRow, next[oldRow]
			found++
		} else {
			matched[row], first[hash], unique = -1, -1, unique && !seen
		}
	}
	return matched, unique, found
}

// isShifted reports whether most rows have an equal, but not in their own place.
func isShifted(old, now []uint64) bool {
	unmoved := 0
	for row := range now {
		if old[row] == now[row] {
			unmoved++
		}
	}
	if 2*unmoved >= len(now) {
		return false
	}
	_, _, found := matchEqual(old, now)
	return 2*found > len(now)
}

// matchGaps pairs an unmatched row with the old row after its predecessor's, if that is unmatched too.
func matchGaps(matched []int, oldRows int) []int {
	taken := make([]bool, oldRows)
	for _, oldRow := range matched {
		if oldRow >= 0 {
			taken[oldRow] = true
		}
	}
	next := 0
	for row, oldRow := range matched {
		if oldRow < 0 && next < oldRows && !taken[next] {
			matched[row], taken[next] = next, true
		}
		if matched[row] >= 0 {
			next = matched[row] + 1
		}
	}
	return matched
}
