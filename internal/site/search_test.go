package site

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestALineOfTheIndexIsItsWordsAsJSON(t *testing.T) {
	pieces := []string{"a", "word", " ", " ", "\t", "\n", "\x01", "\x7f", `"`, `\`, "<", ">", "&", "é", "’", "\u00a0", "\u0085", "\u2028", "\ufffd", "\xff"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var line, want string
		for range random.IntN(6) {
			line += pieces[random.IntN(len(pieces))]
		}
		if words := strings.Fields(line); len(words) > 0 {
			want = string(quote(strings.Join(words, " "))) + ",\n"
		}
		var got bytes.Buffer
		if writeIndexLines(&got, line); got.String() != want {
			t.Fatalf("%q is indexed as %q; want %q", line, got.String(), want)
		}
	}
}
