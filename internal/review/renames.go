package review

import (
	"cmp"
	"maps"
	"slices"
)

// Rename is a page that moved.
type Rename struct {
	Old string `json:"old"`
	New string `json:"new"`
}

// mostAlike is how many pages may hold a sentence for it to say which page was which.
const mostAlike = 8

// renamedPages maps each page that came to the one that went, if they share the half of either's sentences.
func renamedPages(went, came []*outline) map[*outline]*outline {
	holders := map[string][]int{}
	for i, old := range went {
		for source := range sourcesOf(old) {
			holders[source] = append(holders[source], i)
		}
	}
	type match struct{ old, now, shared int }
	var matches []match
	for j, now := range came {
		shared := map[int]int{}
		for source := range sourcesOf(now) {
			if len(holders[source]) <= mostAlike {
				for _, i := range holders[source] {
					shared[i]++
				}
			}
		}
		for _, i := range slices.Sorted(maps.Keys(shared)) {
			if 2*shared[i] >= min(len(went[i].sentences), len(now.sentences)) {
				matches = append(matches, match{i, j, shared[i]})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.shared, a.shared) })
	earlier, taken := map[*outline]*outline{}, map[int]bool{}
	for _, m := range matches {
		if earlier[came[m.now]] == nil && !taken[m.old] {
			earlier[came[m.now]], taken[m.old] = went[m.old], true
		}
	}
	return earlier
}

func sourcesOf(o *outline) map[string]bool {
	sources := make(map[string]bool, len(o.sentences))
	for _, s := range o.sentences {
		sources[s.source] = true
	}
	return sources
}
