package chart

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const ellipsis = "…"

func allDiffer(texts []string) bool { return countDifferent(texts) == len(texts) }

func countDifferent(texts []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(texts))))
}

// abridgements returns names in full, and then ever shorter. Names that differ do so in each list.
// A drawing takes the first list for which it has room.
func abridgements(names []string) [][]string {
	whole := make([]string, len(names))
	for i, name := range names {
		whole[i] = oneLine(name)
	}
	lists := [][]string{whole}
	for _, most := range []int{120, 80, 56, 42, 32, 26, 21, 17, 13, 10, 7} {
		short := abridged(whole, most)
		list := make([]string, len(whole))
		for i, name := range whole {
			list[i] = short[name]
		}
		if !slices.Equal(list, lists[len(lists)-1]) && countDifferent(list) == countDifferent(whole) {
			lists = append(lists, list)
		}
	}
	return lists
}

// abridged cuts each name to about most letters. Of names that start alike, it cuts what they share.
func abridged(names []string, most int) map[string]string {
	short := map[string]string{}
	alike := map[string][]string{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		start := firstLetters(name, most*2/3)
		alike[start] = append(alike[start], name)
	}
	for _, group := range alike {
		if len(group) > 1 && mostLetters(group) > most {
			maps.Copy(short, withoutSharedStart(group, most))
			continue
		}
		for _, name := range group {
			short[name] = cutTo(name, most)
		}
	}
	return short
}

// withoutSharedStart abridges sorted names that differ only after some letters.
func withoutSharedStart(names []string, most int) map[string]string {
	const leastRest = 5 // letters
	shared := sharedStart(names[0], names[len(names)-1])
	rests := make([]string, len(names))
	for i, name := range names {
		rests[i] = name[len(shared):]
	}
	head := cutTo(shared, max(most/4+1, most-mostLetters(rests)))
	shortRests := abridged(rests, max(most-utf8.RuneCountInString(head), leastRest))
	short := map[string]string{}
	for i, name := range names {
		short[name] = strings.ReplaceAll(head+shortRests[rests[i]], ellipsis+ellipsis, ellipsis)
		if utf8.RuneCountInString(name) <= most {
			short[name] = name
		}
	}
	return short
}

// sharedStart returns the start that two texts share, without the word in which they part if that is short.
func sharedStart(a, b string) string {
	const longWord = 8 // letters
	first, second := []rune(a), []rune(b)
	end := 0
	for end < min(len(first), len(second)) && first[end] == second[end] {
		end++
	}
	for at := end; at > max(end-longWord, 0); at-- {
		if !unicode.IsLetter(first[at-1]) && !unicode.IsDigit(first[at-1]) {
			return firstLetters(a, at)
		}
	}
	return firstLetters(a, max(end-2, 1))
}

func firstLetters(text string, count int) string {
	for at := range text {
		if count--; count < 0 {
			return text[:at]
		}
	}
	return text
}

func cutTo(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return strings.TrimSpace(firstLetters(text, most-1)) + ellipsis
}

func mostLetters(texts []string) (most int) {
	for _, text := range texts {
		most = max(most, utf8.RuneCountInString(text))
	}
	return most
}
