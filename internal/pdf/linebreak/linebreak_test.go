package linebreak

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func spaced(widths ...vector.Unit) []Word {
	words := make([]Word, len(widths))
	for i, width := range widths {
		words[i] = Word{Width: width, Space: 10}
	}
	return words
}

func TestExamples(t *testing.T) {
	forced, joined := spaced(10, 10, 10), spaced(20, 20, 20)
	forced[0].Penalty, joined[1].Penalty = Forced, Joined
	for name, c := range map[string]struct {
		words []Word
		want  []int
	}{
		"evener than filling each line": {spaced(30, 20, 20, 50), []int{1, 3, 4}},
		"forced":                        {forced, []int{1, 3}},
		"joined":                        {joined, []int{1, 3}},
		"too wide":                      {spaced(10, 99, 10), []int{1, 2, 3}},
		"empty":                         {},
	} {
		if got := Break(c.words, 60, false); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestNoOtherBreaksAreBetter(t *testing.T) {
	const count, width = 11, 200
	cost := func(words []Word, ends []int) (total int64) {
		start := 0
		for _, end := range ends {
			spaces := 10 * vector.Unit(end-start-1)
			slack := width - spaces
			for _, word := range words[start:end] {
				slack -= word.Width
			}
			line, fits := demerits(slack, spaces, width, true, end == count)
			if !fits {
				return math.MaxInt64
			}
			total, start = total+line, end
		}
		return total
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		widths := make([]vector.Unit, count)
		for i := range widths {
			widths[i] = vector.Unit(10 + random.IntN(70))
		}
		words := spaced(widths...)
		chosen := cost(words, Break(words, width, true))
		for choice := range 1 << (count - 1) {
			var ends []int
			for i := range count {
				if choice>>i&1 == 1 || i == count-1 {
					ends = append(ends, i+1)
				}
			}
			if cost(words, ends) < chosen {
				t.Fatalf("%v is better for %v", ends, widths)
			}
		}
	}
}
