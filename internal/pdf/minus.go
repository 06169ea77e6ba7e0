package pdf

import (
	"strings"
	"unicode"
)

// withMinusSigns sets a true minus sign where a hyphen opens a number. The text follows the character before.
func withMinusSigns(before rune, text string) string {
	if !strings.Contains(text, "-") {
		return text
	}
	characters := []rune(text)
	for i, c := range characters {
		if c == '-' && (unicode.IsSpace(before) || strings.ContainsRune("([{=<>≤≥≈~–", before)) && opensNumber(characters[i+1:]) {
			characters[i] = '−'
		}
		before = c
	}
	return string(characters)
}

func opensNumber(text []rune) bool {
	if len(text) > 1 && (text[0] == '.' || unicode.Is(unicode.Sc, text[0])) {
		text = text[1:]
	}
	return len(text) > 0 && (unicode.IsDigit(text[0]) || text[0] == '∞')
}

// lastCharacter returns that which the next text follows. A picture or a formula counts as a letter.
func (w *words) lastCharacter() rune {
	if len(w.atoms) == 0 {
		return ' '
	}
	switch last := w.atoms[len(w.atoms)-1]; {
	case last.Space > 0 || last.graphic == nil && len(last.glyphs) == 0:
		return ' '
	case last.graphic != nil:
		return 'x'
	default:
		return last.glyphs[len(last.glyphs)-1].Rune
	}
}
