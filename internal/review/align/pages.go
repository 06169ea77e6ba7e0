package align

import (
	"cmp"
	"maps"
	"slices"
)

// mostAlike is how many pages may hold a sentence for it to say which page was which.
const mostAlike = 8

// Renamed maps each page that came to the one that went, if they share the half of either's sentences.
func Renamed[Page comparable](went, came []Page, sentencesOf func(Page) []string) map[Page]Page {
	holders, lengths := map[string][]int{}, make([]int, len(went))
	for i, old := range went {
		sentences := sentencesOf(old)
		lengths[i] = len(sentences)
		for _, sentence := range distinct(sentences) {
			holders[sentence] = append(holders[sentence], i)
		}
	}
	type match struct{ old, now, shared int }
	var matches []match
	for j, now := range came {
		shared, sentences := map[int]int{}, sentencesOf(now)
		for _, sentence := range distinct(sentences) {
			if len(holders[sentence]) <= mostAlike {
				for _, i := range holders[sentence] {
					shared[i]++
				}
			}
		}
		for _, i := range slices.Sorted(maps.Keys(shared)) {
			if 2*shared[i] >= min(lengths[i], len(sentences)) {
				matches = append(matches, match{i, j, shared[i]})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.shared, a.shared) })
	earlier, taken := map[Page]Page{}, map[int]bool{}
	for _, m := range matches {
		if _, found := earlier[came[m.now]]; !found && !taken[m.old] {
			earlier[came[m.now]], taken[m.old] = went[m.old], true
		}
	}
	return earlier
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }
