package hyphen

import (
	"slices"
	"strings"
	"testing"
)

func TestBreaks(t *testing.T) {
	for language, words := range map[string]string{
		"en": "hy-phen-ation Al-go-rithm ta-ble project", "en-US": "knowl-edge", "en_GB": "know-ledge",
		"de-AT": "Sil-ben-tren-nung Bä-cke-rei", "fr": "gou-ver-ne-ment", "es": "pa-la-bra", "it": "pa-ro-la", "nl": "let-ter-greep",
		"pt-BR": "pa-la-vra", "sv": "flic-ka", "da": "kom-mu-ne", "pl": "ko-bie-ta", "ru": "мо-ло-ко", "uk": "мо-ло-ко",
		"ca": "pa-rau-la", "fi": "kir-jas-to",
	} {
		for want := range strings.FieldsSeq(words) {
			word := []rune(strings.ReplaceAll(want, "-", ""))
			for _, before := range slices.Backward(For(language).Breaks(word)) {
				word = slices.Insert(word, before, '-')
			}
			if string(word) != want {
				t.Errorf("%s: got %s, want %s", language, string(word), want)
			}
		}
	}
	if For("ja") != nil {
		t.Error("Japanese has patterns")
	}
}
