package text

import (
	"io"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for saved, want := range map[string]string{
		"é\r\n":              "é\r\n",
		"plain \xe9":         "plain \xe9",
		"\xef\xbb\xbfé":      "é",
		"\xff\xfe\xe9\x00":   "é",
		"\xfe\xff\x00\xe9":   "é",
		"\xe9 is left as is": "\xe9 is left as is",
		"":                   "",
	} {
		if got, err := Decode([]byte(saved)); string(got) != want || err != nil {
			t.Errorf("Decode(%q) = %q, %v, want %q", saved, got, err, want)
		}
		if got, err := io.ReadAll(NewReader(strings.NewReader(saved), nil)); string(got) != want || err != nil {
			t.Errorf("NewReader(%q) reads %q, %v, want %q", saved, got, err, want)
		}
	}
}
