// Package hyphen finds where a word may be divided, by Liang's patterns as TeX's hyph-utf8 collection has them.
package hyphen

import (
	"compress/gzip"
	"embed"
	"io"
	"strings"
	"sync"
	"unicode"
)

//go:embed patterns/*.tex.gz
var files embed.FS

// Patterns are those of one language. They can be used concurrently.
type Patterns struct {
	// levels has each pattern's digits, one more than its letters. The start of a pattern that is none itself has "".
	levels     map[string]string
	exceptions map[string][]int
	leastAfter int // letters that must follow a hyphen
}

// leastBefore is how many letters must come before a hyphen.
const leastBefore = 2

var (
	british   = load("en-gb", 3)
	languages = map[string]func() *Patterns{
		"en": load("en-us", 3), "en-gb": british, "en-au": british, "en-ie": british, "en-nz": british, "en-za": british, "en-in": british,
		"ca": load("ca", 2), "da": load("da", 2), "de": load("de-1996", 2), "es": load("es", 2), "fi": load("fi", 2),
		"fr": load("fr", 3), "it": load("it", 2), "nl": load("nl", 2), "pl": load("pl", 2), "pt": load("pt", 3),
		"ru": load("ru", 2), "sv": load("sv", 2), "uk": load("uk", 2),
	}
)

// For returns the patterns of a language such as "de-AT", or nil if there are none.
func For(language string) *Patterns {
	language = strings.ReplaceAll(strings.ToLower(language), "_", "-")
	general, _, _ := strings.Cut(language, "-")
	for _, tag := range []string{language, general} {
		if patterns := languages[tag]; patterns != nil {
			return patterns()
		}
	}
	return nil
}

func load(name string, leastAfter int) func() *Patterns {
	return sync.OnceValue(func() *Patterns {
		// The files are built in, and a test reads each.
		file, _ := files.Open("patterns/hyph-" + name + ".tex.gz")
		unpacker, _ := gzip.NewReader(file)
		source, _ := io.ReadAll(unpacker)
		return parse(string(source), leastAfter)
	})
}

// parse reads the lists \patterns{...} and \hyphenation{...}.
func parse(source string, leastAfter int) *Patterns {
	p := &Patterns{levels: make(map[string]string, len(source)/4), exceptions: map[string][]int{}, leastAfter: leastAfter}
	var add func(entry string)
	for line := range strings.Lines(source) {
		line, _, _ = strings.Cut(line, "%")
		if command, rest, opens := strings.Cut(line, "{"); opens {
			add, line = map[string]func(string){`\patterns`: p.addPattern, `\hyphenation`: p.addException}[strings.TrimSpace(command)], rest
		}
		line, _, closes := strings.Cut(line, "}")
		for entry := range strings.FieldsSeq(line) {
			if add != nil {
				add(entry)
			}
		}
		if closes {
			add = nil
		}
	}
	return p
}

// addPattern takes one such as "hen5at", in which an odd digit allows a hyphen and an even one forbids it.
func (p *Patterns) addPattern(pattern string) {
	letters, levels := make([]byte, 0, 64), make([]byte, 1, 32)
	for i, c := range pattern {
		if '0' <= c && c <= '9' {
			levels[len(levels)-1] = pattern[i] - '0'
		} else {
			letters, levels = append(letters, string(c)...), append(levels, 0)
		}
	}
	key := string(letters)
	p.levels[key] = string(levels)
	for end := len(key) - 1; end > 0; end-- {
		if _, known := p.levels[key[:end]]; known {
			break
		}
		p.levels[key[:end]] = ""
	}
}

func (p *Patterns) addException(word string) {
	var breaks []int
	for i, c := range []rune(word) {
		if c == '-' {
			breaks = append(breaks, i-len(breaks))
		}
	}
	p.exceptions[strings.ToLower(strings.ReplaceAll(word, "-", ""))] = breaks
}

// Breaks returns how many letters come before each place where a word may be divided.
func (p *Patterns) Breaks(word []rune) (breaks []int) {
	text := "." + strings.Map(unicode.ToLower, string(word)) + "."
	if listed, ok := p.exceptions[text[1:len(text)-1]]; ok {
		return listed
	}
	levels := make([]byte, len(word)+3) // before each character of text, and after the last
	character := 0
	for start := range text {
		for end := start + 1; end <= len(text); end++ {
			found, goesOn := p.levels[text[start:end]]
			if !goesOn {
				break
			}
			for i := range len(found) {
				levels[character+i] = max(levels[character+i], found[i])
			}
		}
		character++
	}
	for before := leastBefore; before <= len(word)-p.leastAfter; before++ {
		if levels[before+1]%2 == 1 {
			breaks = append(breaks, before)
		}
	}
	return breaks
}
