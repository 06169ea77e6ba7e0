package redline

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/document"
)

// linesOf returns the words of blocks without their values, so that recomputing a passage leaves it the same passage.
func linesOf(blocks ...document.Block) (lines []string) {
	for _, wordings := range document.Walk(blocks) {
		for _, wording := range wordings {
			switch wording := wording.(type) {
			case document.Prose:
				for _, sentence := range document.Sentences(wording) {
					lines = append(lines, document.Fixed(sentence))
				}
			case document.Title:
				lines = append(lines, document.Fixed(wording))
			case document.Headline:
				lines = append(lines, document.Fixed(wording.Content))
			case document.Cells:
				for _, row := range slices.Concat(wording.Header, wording.Rows) {
					lines = append(lines, strings.Join(keysOf(row, document.Fixed), " "))
				}
			case document.TeX:
				lines = append(lines, string(wording))
			case document.Verbatim:
				lines = append(lines, wording.Text())
			}
		}
	}
	return lines
}

// sentencesOf starts each with the page's row, so that the page of one row is never taken for that of another.
func sentencesOf(page *document.Page) []string {
	lines := linesOf(page.AllBlocks()...)
	for i := range lines {
		lines[i] = page.Row + lines[i]
	}
	return lines
}

// gist is what a block or a list's item is known by.
type gist struct {
	kind, id string
	row      string // of a loop
	text     string
	words    []string // sorted
	isProse  bool
}

func gistOf(blocks ...document.Block) gist {
	text := strings.Join(linesOf(blocks...), "\n")
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	slices.Sort(words)
	return gist{row: document.RowIn(blocks...), text: text, words: words, isProse: true}
}

func gistOfBlock(block document.Block) gist {
	g := gistOf(block)
	_, g.isProse = block.(*document.Paragraph)
	g.kind = fmt.Sprintf("%T", block)
	if float := document.FloatOf(block); float != nil {
		g.kind, g.id = "float "+string(float.Kind), float.ID
	}
	return g
}

func (g gist) key() string { return g.kind + "\n" + g.id + "\n" + g.row + "\n" + g.text }

// leastAlike is the percentage of their words that two paragraphs share if one is an edit of the other.
const leastAlike = 35

func (g gist) likeness(other gist) int {
	if g.kind != other.kind || g.row != other.row && g.row != "" && other.row != "" {
		return 0
	}
	shared := 0
	for a, b := g.words, other.words; len(a) > 0 && len(b) > 0; {
		switch order := strings.Compare(a[0], b[0]); {
		case order < 0:
			a = a[1:]
		case order > 0:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	percent := 200 * shared / max(len(g.words)+len(other.words), 1)
	switch {
	case g.isProse && percent < leastAlike:
		return 0
	case g.id != "" && g.id == other.id:
		return percent + 100
	}
	return percent + 1
}

func pairByGist[T any](old, now []T, describe func(T) gist) []match {
	gists := func(items []T) (all []gist) {
		for _, item := range items {
			all = append(all, describe(item))
		}
		return all
	}
	before, after := gists(old), gists(now)
	return pairEqual(keysOf(before, gist.key), keysOf(after, gist.key), func(i, j int) int { return before[i].likeness(after[j]) })
}
