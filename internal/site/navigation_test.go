package site

import (
	"slices"
	"testing"
)

func TestAnEditionIsNamedByItsFormatUnlessThatIsShared(t *testing.T) {
	f := &folder{editions: []string{"a/long.pdf", "a/short.pdf", "a/long.docx"}}
	var got []string
	for _, name := range f.editions {
		got = append(got, f.editionLabel(name))
	}
	if want := []string{"long.pdf", "short.pdf", "Word"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
