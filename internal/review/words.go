package review

import (
	"slices"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// run is a stretch of tokens that was kept, or else one that was replaced.
type run struct{ kept, removed, added []string }

// mostAligned is how many tokens are searched for the fewest edits, which can take the square of that in time.
const mostAligned = 20_000

// diffTokens compares two lists of words or sentences. Too long a stretch between their first and last edit counts as replaced.
func diffTokens(old, now []string) []run {
	head, tail, shorter := 0, 0, min(len(old), len(now))
	for head < shorter && old[head] == now[head] {
		head++
	}
	for head+tail < shorter && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	removed, added := old[head:len(old)-tail], now[head:len(now)-tail]
	middle := []run{{removed: removed, added: added}}
	if len(removed)+len(added) <= mostAligned {
		middle = align(removed, added)
	}
	runs := slices.Concat([]run{{kept: old[:head]}}, middle, []run{{kept: old[len(old)-tail:]}})
	return slices.DeleteFunc(runs, func(r run) bool { return len(r.kept)+len(r.removed)+len(r.added) == 0 })
}

func align(old, now []string) (runs []run) {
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
		if piece.Type == diffmatchpatch.DiffEqual || len(runs) == 0 || runs[len(runs)-1].kept != nil {
			runs = append(runs, run{})
		}
		last := &runs[len(runs)-1]
		switch piece.Type {
		case diffmatchpatch.DiffEqual:
			last.kept = list
		case diffmatchpatch.DiffDelete:
			last.removed = append(last.removed, list...)
		case diffmatchpatch.DiffInsert:
			last.added = append(last.added, list...)
		}
	}
	return runs
}

// context is how many words are kept on each side of a change.
const context = 14

// wordsOf cuts text where a browser may, so not at a no-break space.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' })
}

// byWord shows a passage once, with what went and what came. A rewritten one is shown whole, twice.
func byWord(old, now string) (text line) {
	before, after := wordsOf(old), wordsOf(now)
	runs, kept := diffTokens(before, after), 0
	for _, run := range runs {
		kept += len(run.kept)
	}
	if 4*kept < len(before)+len(after) {
		runs = []run{{removed: before, added: after}}
	}
	for i, run := range runs {
		words := run.kept
		if len(words) > 2*context {
			head, tail := words[:context], words[len(words)-context:]
			if i == 0 {
				head = nil
			} else if i == len(runs)-1 {
				tail = nil
			}
			words = slices.Concat(head, []string{"…"}, tail)
		}
		for _, part := range []span{{plain, strings.Join(words, " ")}, {removed, strings.Join(run.removed, " ")}, {added, strings.Join(run.added, " ")}} {
			if part.text != "" {
				text = append(text, span{plain, " "}, part)
			}
		}
	}
	return text[min(1, len(text)):]
}
