package review

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/review/align"
)

// context is how many words are kept on each side of a change.
const context = 14

// wordsOf cuts text where a browser may, so not at a no-break space.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' })
}

// byWord shows a passage once, with what went and what came. A rewritten one is shown whole, twice.
func byWord(old, now string) (text line) {
	before, after := wordsOf(old), wordsOf(now)
	runs, kept := align.Tokens(before, after), 0
	for _, run := range runs {
		kept += len(run.Kept)
	}
	if 4*kept < len(before)+len(after) {
		runs = []align.Run{{Removed: before, Added: after}}
	}
	for i, run := range runs {
		words := run.Kept
		if len(words) > 2*context {
			head, tail := words[:context], words[len(words)-context:]
			if i == 0 {
				head = nil
			} else if i == len(runs)-1 {
				tail = nil
			}
			words = slices.Concat(head, []string{"…"}, tail)
		}
		for _, part := range []span{{plain, strings.Join(words, " ")}, {removed, strings.Join(run.Removed, " ")}, {added, strings.Join(run.Added, " ")}} {
			if part.text != "" {
				text = append(text, span{plain, " "}, part)
			}
		}
	}
	return text[min(1, len(text)):]
}
