package redline

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/review/align"
)

type pair[T any] struct{ old, now T }

// match is the index of one item in both versions. It is absent from the one that lacks the item.
type match pair[int]

const absent = -1

func (at match) change() document.Change {
	if at.old == absent {
		return document.Inserted
	} else if at.now == absent {
		return document.Deleted
	}
	return document.Unchanged
}

func itemAt[T any](items []T, index int) (item T) {
	if index == absent {
		return item
	}
	return items[index]
}

func keysOf[T any](items []T, key func(T) string) []string {
	keys := make([]string, len(items))
	for i, item := range items {
		keys[i] = key(item)
	}
	return keys
}

// likeness rates two items by their indexes. Those that it gives 0 are no pair.
type likeness func(old, now int) int

// pairEqual lists every item of both versions in order. It pairs those with equal keys, and between them those most alike.
func pairEqual(old, now []string, alike likeness) (matches []match) {
	var from match
	for _, run := range align.Tokens(old, now) {
		for range run.Kept {
			matches, from = append(matches, from), match{from.old + 1, from.now + 1}
		}
		matches = append(matches, pairAlike(from, len(run.Removed), len(run.Added), alike)...)
		from = match{from.old + len(run.Removed), from.now + len(run.Added)}
	}
	return matches
}

// mostWeighed is how many pairs of one stretch are rated. A longer one is cut in half, so that the cost stays linear.
const mostWeighed = 40_000

// pairAlike finds the pairs of the greatest likeness in a stretch. What went stands before what came.
func pairAlike(from match, went, came int, alike likeness) (matches []match) {
	if alike == nil || went == 0 || came == 0 {
		return unpaired(from, went, came)
	}
	if went*came > mostWeighed {
		half := match{went / 2, came / 2}
		matches = pairAlike(from, half.old, half.now, alike)
		return append(matches, pairAlike(match{from.old + half.old, from.now + half.now}, went-half.old, came-half.now, alike)...)
	}
	best := make([][]int, went+1) // for the first i and j items
	for i := range best {
		best[i] = make([]int, came+1)
		for j := 1; i > 0 && j <= came; j++ {
			best[i][j] = max(best[i-1][j], best[i][j-1], best[i-1][j-1]+alike(from.old+i-1, from.now+j-1))
		}
	}
	for i, j := went, came; i+j > 0; {
		switch {
		case j > 0 && best[i][j] == best[i][j-1]:
			j--
			matches = append(matches, match{absent, from.now + j})
		case best[i][j] == best[i-1][j]:
			i--
			matches = append(matches, match{from.old + i, absent})
		default:
			i, j = i-1, j-1
			matches = append(matches, match{from.old + i, from.now + j})
		}
	}
	slices.Reverse(matches)
	return matches
}

func unpaired(from match, went, came int) (matches []match) {
	for i := range went {
		matches = append(matches, match{from.old + i, absent})
	}
	for j := range came {
		matches = append(matches, match{absent, from.now + j})
	}
	return matches
}
