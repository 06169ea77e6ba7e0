package review

import (
	"html"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// drawnText finds the words of an SVG. matplotlib draws them as paths, each after a comment that spells it.
var drawnText = lazy.Pattern(`<(?:text|tspan)\b[^>]*>([^<]+)|<!-- (.*?) -->\s*<g [^>]*transform=`)

// wordsDrawn returns the titles, labels and ticks of a plot, or "" for any other picture.
func wordsDrawn(picture []byte) string {
	var words []string
	for _, found := range drawnText().FindAllSubmatch(picture, -1) {
		words = append(words, wordsOf(html.UnescapeString(string(found[1])+string(found[2])))...)
	}
	return strings.Join(words, " ")
}

func wordsChanged(old, now []byte) *Passage {
	if before, after := wordsDrawn(old), wordsDrawn(now); before != after {
		return &Passage{Old: before, New: after}
	}
	return nil
}
