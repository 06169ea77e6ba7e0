package review

import (
	"slices"
	"unicode"

	"github.com/reprint-reports/reprint/internal/document"
)

// valueIndex finds the changed values that an expression cites.
type valueIndex struct {
	byName  map[string]int // into Values
	longest int
}

func indexOf(values []ValueChange) valueIndex {
	index := valueIndex{byName: make(map[string]int, len(values))}
	for i, change := range values {
		index.byName[change.Name], index.longest = i, max(index.longest, len(change.Name))
	}
	return index
}

// cited returns those whose names stand whole in an expression.
func (index valueIndex) cited(source string) (values []int) {
	partOfName := func(at int) bool {
		return at >= 0 && at < len(source) && (source[at] == '_' || source[at] == '.' ||
			unicode.IsLetter(rune(source[at])) || unicode.IsDigit(rune(source[at])))
	}
	for start := range len(source) {
		for end := start + 1; !partOfName(start-1) && end <= min(len(source), start+index.longest); end++ {
			if partOfName(end) {
				continue
			}
			if i, found := index.byName[source[start:end]]; found {
				values = append(values, i)
			}
		}
	}
	return values
}

// compareCitations files a sentence that was not edited under each changed value that it cites.
func (c *comparison) compareCitations(page string, old, now *sentence) {
	if slices.EqualFunc(old.values, now.values, func(a, b *document.Value) bool { return a.Text == b.Text }) {
		return
	}
	var cited []int
	for i, value := range now.values[:min(len(old.values), len(now.values))] {
		if value.Text != old.values[i].Text {
			cited = append(cited, c.values.cited(value.Expr)...)
		}
	}
	for _, i := range cited {
		c.addPassage(&c.Values[i].Sentences, "value "+c.Values[i].Name, page, old.plain, now.plain)
	}
	if cited == nil {
		c.addPassage(&c.Sentences, "sentences", page, old.plain, now.plain)
	}
}
