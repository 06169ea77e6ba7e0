package docx

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

var rightToLeftLanguages = strings.Fields("ar ckb dv fa he ps sd ug ur yi")

func (w *writer) language() string { return cmp.Or(w.pages[0].Language, w.project.Language, "en") }

func (w *writer) isRightToLeft() bool {
	language, _, _ := strings.Cut(cmp.Or(w.page.Language, w.project.Language), "-")
	return slices.Contains(rightToLeftLanguages, language)
}

// byDirection cuts text where its script changes direction, as Word takes a direction from each run.
// Signs and spaces stay with the letters before them.
func byDirection(text string, rightToLeft bool) iter.Seq2[string, bool] {
	const firstRightToLeft = 0x590
	return func(yield func(string, bool) bool) {
		start := 0
		for i, char := range text {
			if char < firstRightToLeft && !rightToLeft {
				continue
			}
			properties, _ := bidi.LookupRune(char)
			class := properties.Class()
			if turns := class == bidi.L && rightToLeft || (class == bidi.R || class == bidi.AL) && !rightToLeft; !turns {
				continue
			}
			if i > start && !yield(text[start:i], rightToLeft) {
				return
			}
			start, rightToLeft = i, !rightToLeft
		}
		if start < len(text) {
			yield(text[start:], rightToLeft)
		}
	}
}
