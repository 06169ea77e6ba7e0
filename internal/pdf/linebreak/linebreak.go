// Package linebreak chooses where the lines of a paragraph end. After Knuth and Plass, it minimises
// the demerits of the whole paragraph. It uses integers alone, so every processor breaks alike.
package linebreak

import (
	"math"
	"slices"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Penalty is the cost of ending a line after a Word, in demerits.
type Penalty int64

// The penalties. A line with its spaces half as wide again costs about as much as a Hyphen.
const (
	Forced   Penalty = -1
	Free     Penalty = 0
	Syllable Penalty = 3_000
	Hyphen   Penalty = 10_000
	Awkward  Penalty = 500_000 // within a formula or an address
	Joined   Penalty = 1 << 36 // only when nothing else fits
)

// Word is a piece that is never split.
type Word struct {
	Width   vector.Unit
	Space   vector.Unit // follows it, unless the line ends here
	Hyphen  vector.Unit // follows it, if the line ends here
	Penalty Penalty
}

// mostInLine bounds the work on words that have no width.
const mostInLine = 500

// Break returns the index after the last word of each line. In justified text a space may lose
// a fifth of its width. A word wider than the line gets a line to itself.
func Break(words []Word, width vector.Unit, justified bool) []int {
	best := make([]int64, len(words)+1) // least demerits of words[:i] as whole lines
	from := make([]int, len(words)+1)
	for end := 1; end <= len(words); end++ {
		last := words[end-1]
		final := end == len(words) || last.Penalty == Forced
		penalty, length, spaces := int64(last.Penalty), last.Hyphen, vector.Unit(0)
		if final {
			penalty, length = 0, 0
		}
		best[end] = math.MaxInt64
		for start := end - 1; start >= max(end-mostInLine, 0); start-- {
			length += words[start].Width
			if start < end-1 {
				length, spaces = length+words[start].Space, spaces+words[start].Space
			}
			cost, fits := demerits(width-length, spaces, width, justified, final)
			if !fits && start < end-1 {
				break
			}
			if start > 0 && words[start-1].Hyphen > 0 && (last.Hyphen > 0 || final) {
				cost += int64(Hyphen) // hyphens in a row, or before the last line, catch the eye
			}
			if total := best[start] + cost + penalty; total < best[end] {
				best[end], from[end] = total, start
			}
			if start > 0 && words[start-1].Penalty == Forced {
				break
			}
		}
	}
	var ends []int
	for end := len(words); end > 0; end = from[end] {
		ends = append(ends, end)
	}
	slices.Reverse(ends)
	return ends
}

// demerits rates a line that falls short of width by slack.
func demerits(slack, spaces, width vector.Unit, justified, final bool) (cost int64, fits bool) {
	const perLine, runt = 10, 60
	stretch, shrink := width/4, vector.Unit(0)
	if justified {
		stretch, shrink = max(spaces/2, width/50), spaces/5
	}
	var bad int64
	switch {
	case slack < -shrink:
		return 0, false
	case slack < 0:
		bad = badness(-slack, shrink)
	case !final:
		bad = badness(slack, stretch)
	case width-slack < width/12:
		bad = runt
	}
	return (perLine + bad) * (perLine + bad), true
}

// badness is 100 (excess/allowed)³. Past four times what is allowed it grows only in proportion.
func badness(excess, allowed vector.Unit) int64 {
	percent := 100 * int64(excess) / int64(max(allowed, 1))
	const knee = 400
	steep := min(percent, knee)
	return steep*steep*steep/10_000 + 20*(percent-steep)
}
