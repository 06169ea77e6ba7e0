package review

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	source "github.com/reprint-reports/reprint/internal/project/markup"
)

// filled is a passage that holds Markdown from its page's code.
type filled struct {
	source.Filled
	key        string
	isRefilled bool // it is written alike on both sides, and its results differ
}

// addFilled is called before the sentences are added.
func (o *outline) addFilled(passages []source.Filled) {
	o.filledAt = map[diag.Pos]*filled{}
	for _, passage := range passages {
		f := &filled{Filled: passage, key: o.numbered(passage.Written)}
		o.filled = append(o.filled, f)
		for _, line := range passage.Lines {
			o.filledAt[line] = f
		}
	}
}

func findRefilled(before, after []*filled) {
	paired(before, after, func(f *filled) string { return f.key }, func(old, now *filled) {
		if old != nil && now != nil && !slices.Equal(old.Results, now.Results) {
			old.isRefilled, now.isRefilled = true, true
		}
	})
}

// compareUnlike reports sentences that are spelled otherwise, which a result does too if it holds markup or stands within some.
func (c *comparison) compareUnlike(page string, before, after []*sentence) {
	oldRefilled, oldEdited := byCause(before)
	refilled, edited := byCause(after)
	if old, now := joined(oldRefilled, markedOf), joined(refilled, markedOf); old != now {
		c.addPassage(&c.Sentences, "sentences", page, old, now)
		before, after = oldEdited, edited
	}
	if len(before)+len(after) > 0 {
		c.addProse(page, before, after)
	}
}

func byCause(sentences []*sentence) (refilled, edited []*sentence) {
	for _, s := range sentences {
		if s.filled != nil && s.filled.isRefilled {
			refilled = append(refilled, s)
		} else {
			edited = append(edited, s)
		}
	}
	return refilled, edited
}
