// Package align finds which words, rows and pages of one version are which of another.
package align

import (
	"slices"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// Run is a stretch of tokens that was kept, or else one that was replaced.
type Run struct{ Kept, Removed, Added []string }

// mostAligned is how many tokens are searched for the fewest edits, which can take the square of that in time.
const mostAligned = 20_000

// Tokens compares two lists of words or sentences. Too long a stretch between their first and last edit counts as replaced.
func Tokens(old, now []string) []Run {
	head, tail, shorter := 0, 0, min(len(old), len(now))
	for head < shorter && old[head] == now[head] {
		head++
	}
	for head+tail < shorter && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	removed, added := old[head:len(old)-tail], now[head:len(now)-tail]
	middle := []Run{{Removed: removed, Added: added}}
	if len(removed)+len(added) <= mostAligned {
		middle = fewestEdits(removed, added)
	}
	runs := slices.Concat([]Run{{Kept: old[:head]}}, middle, []Run{{Kept: old[len(old)-tail:]}})
	return slices.DeleteFunc(runs, func(r Run) bool { return len(r.Kept)+len(r.Removed)+len(r.Added) == 0 })
}

func fewestEdits(old, now []string) (runs []Run) {
	// The library compares characters, so each token becomes one, from above the surrogates.
	const firstCode = 0xE000
	var tokens []string
	codes := map[string]rune{}
	encode := func(list []string) []rune {
		encoded := make([]rune, len(list))
		for i, token := range list {
			if codes[token] == 0 {
				codes[token], tokens = rune(firstCode+len(tokens)), append(tokens, token)
			}
			encoded[i] = codes[token]
		}
		return encoded
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // or the result would depend on the machine
	for _, piece := range differ.DiffMainRunes(encode(old), encode(now), false) {
		var list []string
		for _, code := range piece.Text {
			list = append(list, tokens[code-firstCode])
		}
		if len(list) == 0 {
			continue
		}
		if piece.Type == diffmatchpatch.DiffEqual || len(runs) == 0 || runs[len(runs)-1].Kept != nil {
			runs = append(runs, Run{})
		}
		last := &runs[len(runs)-1]
		switch piece.Type {
		case diffmatchpatch.DiffEqual:
			last.Kept = list
		case diffmatchpatch.DiffDelete:
			last.Removed = append(last.Removed, list...)
		case diffmatchpatch.DiffInsert:
			last.Added = append(last.Added, list...)
		}
	}
	return runs
}
