package review

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/review/align"
)

// context is how many words are kept on each side of a change.
const context = 14

// wordsOf cuts text where a browser may, so not at a no-break space.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' })
}

const (
	codeSpan = "`` .*? ``|`[^`]+`"
	// formula has no space just within its dollars, unlike two prices. A group in it may hold dollars of its own.
	formula = `\$` + texAtom + `(?:\s*` + texAtom + `)*\$`
	texAtom = `(?:\\.|\{[^{}]*\}|[^\s$\\])`
	// column is R's, as in d$a.
	column = `\w\$\pL`
)

// unbroken is the least that is marked: a word, with the whole of any formula or code that it holds.
var unbroken = lazy.Pattern(`(?:` + codeSpan + `|` + formula + `|` + column + `|[^ \n\t\r])+`)

func piecesOf(text string) []string {
	if !strings.ContainsAny(text, "$`") {
		return wordsOf(text)
	}
	return unbroken().FindAllString(text, -1)
}

// byWord shows a passage once, with what went and what came. A rewritten one is shown whole, twice.
func byWord(old, now string) (text line) {
	before, after := piecesOf(old), piecesOf(now)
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
