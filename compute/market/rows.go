package market

import (
	"cmp"
	"math"
	"slices"
)

// The places of a bar's and of a tick's numbers in rows.values.
const (
	openAt, highAt, lowAt, closeAt, volumeAt, extrasAt = 0, 1, 2, 3, 4, 5

	priceAt, sizeAt, askAt = 0, 1, 2 // until a quote has its mid price, the price is its bid
)

// never is the latest time of a series that has no row yet.
const never = math.MinInt64

// rows holds bars or ticks by column.
type rows struct {
	time   []int64
	line   []int32 // in the file that each came from
	values [][]float64
}

func (r *rows) len() int { return len(r.time) }

// resize sets the number of rows and of columns. The values of added rows mean nothing.
func (r *rows) resize(n, columns int) {
	r.time, r.line, r.values = resized(r.time, n), resized(r.line, n), resized(r.values, columns)
	for c := range r.values {
		r.values[c] = resized(r.values[c], n)
	}
}

func resized[T any](s []T, n int) []T {
	if s == nil {
		return make([]T, n) // unlike growing, leaves fresh memory untouched
	}
	return slices.Grow(s, max(0, n-len(s)))[:n]
}

// reserve makes room in rows that have none yet.
func (r *rows) reserve(n, columns int) {
	if r.time == nil {
		r.resize(n, columns)
		r.truncate(0)
	}
}

func (r *rows) truncate(n int) { r.resize(n, len(r.values)) }

// slice shares the rows from one index up to another.
func (r *rows) slice(from, to int) *rows {
	part := &rows{r.time[from:to], r.line[from:to], make([][]float64, len(r.values))}
	for c, column := range r.values {
		part.values[c] = column[from:to]
	}
	return part
}

// append adds rows, which may be a later part of r's own memory.
func (r *rows) append(more *rows) {
	r.time, r.line, r.values = appended(r.time, more.time), appended(r.line, more.line), resized(r.values, len(more.values))
	for c, column := range more.values {
		r.values[c] = appended(r.values[c], column)
	}
}

// appended doubles a list that is full, where append would copy a long one five times over.
func appended[T any](list, more []T) []T {
	if len(more) > cap(list)-len(list) {
		list = slices.Grow(list, len(list)+len(more))
	}
	return append(list, more...)
}

func (r *rows) dropFirst(n int) {
	rest := r.slice(n, r.len())
	r.truncate(0)
	r.append(rest)
}

// pick makes r the given rows of from, which may be r itself if the indexes ascend.
func (r *rows) pick(from *rows, indexes []int32) {
	r.time, r.line, r.values = picked(r.time, from.time, indexes), picked(r.line, from.line, indexes), resized(r.values, len(from.values))
	for c, column := range from.values {
		r.values[c] = picked(r.values[c], column, indexes)
	}
}

func picked[T any](dst, src []T, indexes []int32) []T {
	dst = resized(dst, len(indexes))
	for i, index := range indexes {
		dst[i] = src[index]
	}
	return dst
}

// remove leaves out the rows at the given indexes, which ascend.
func (r *rows) remove(indexes []int32) {
	if len(indexes) == 0 {
		return
	}
	kept := make([]int32, 0, r.len())
	for i := range int32(r.len()) {
		if len(indexes) > 0 && indexes[0] == i {
			indexes = indexes[1:]
		} else {
			kept = append(kept, i)
		}
	}
	r.pick(r, kept)
}

// timeOrder returns the indexes of the rows by time, with ties as they stand.
func (r *rows) timeOrder() []int32 {
	order := make([]int32, r.len())
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(r.time[a], r.time[b]) })
	return order
}

func (r *rows) reorder(order []int32) {
	var sorted rows
	sorted.pick(r, order)
	*r = sorted
}

func (r *rows) reverse() {
	slices.Reverse(r.time)
	slices.Reverse(r.line)
	for _, column := range r.values {
		slices.Reverse(column)
	}
}

// sameValues reports whether row i has the numbers of another's row j.
func (r *rows) sameValues(i int, other *rows, j int) bool {
	for c, column := range r.values {
		if cmp.Compare(column[i], other.values[c][j]) != 0 {
			return false
		}
	}
	return true
}
