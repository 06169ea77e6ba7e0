package tex

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAPercentSignIsACommentOnlyWhereItLooksLikeOne(t *testing.T) {
	for source, want := range map[string]string{
		`t = (1 - 20%) + 7`:    "t = (1 − 20%) + 7",
		`20 % + 7`:             "20% + 7",
		`a % b`:                "a%b",
		`\text{% of all}`:      "% of all",
		"a = 5%\n+ b":          "a = 5% + b",
		"a = 1 % why":          "a = 1",
		"a % + c\n+ b":         "a + b",
		"a\n% + c}\n+ b":       "a + b",
		"\\frac{%\na}{b}%\n+c": "a/b + c",
	} {
		if got := mustParse(t, source, true).Text(); got != want {
			t.Errorf("%q reads %q, want %q", source, got, want)
		}
	}
	if got := mustParse(t, `20 % of x`, false).Text(); got != "20%ofx" {
		t.Errorf("within a line, a formula reads %q", got)
	}
}

func TestQuotedTextStaysText(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	pieces := strings.Fields(`a 1 , . % # & _ ^ { } $ \ \frac --- é < (`)
	for range 500 {
		text := "x"
		for range random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		for _, source := range []string{Quote(text), `\text{` + Quote(text) + "}"} {
			if got := mustParse(t, source, true).Text(); got != text {
				t.Fatalf("%q reads %q", text, got)
			}
		}
	}
}
