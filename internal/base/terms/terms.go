// Package terms holds the words that reprint adds to an author's, such as "Figure", in several languages.
package terms

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Term names a word or a phrase. It is the key under which an author overrides it, and Quarto's where that has one.
type Term string

// blank marks where a term takes a value.
const blank = "{}"

// Set is the terms of one language, with an author's own. The nil Set is plain English.
type Set struct {
	own, translated map[Term]string
}

//go:embed languages
var languages embed.FS

// translations has each language under its code, read when it is first asked for.
var translations = sync.OnceValue(func() map[string]func() map[Term]string {
	byCode := map[string]func() map[Term]string{}
	files, _ := fs.ReadDir(languages, "languages") // they are embedded
	for _, file := range files {
		byCode[strings.TrimSuffix(file.Name(), ".txt")] = sync.OnceValue(func() map[Term]string { return read(file.Name()) })
	}
	return byCode
})

func read(name string) map[Term]string {
	data, _ := languages.ReadFile("languages/" + name) // it is embedded
	texts := make(map[Term]string)
	for line := range strings.Lines(string(data)) {
		term, text, _ := strings.Cut(strings.TrimRight(line, "\r\n"), ": ")
		texts[Term(term)] = text
	}
	return texts
}

func english() map[Term]string { return translations()["en"]() }

// Base returns the language of a tag without its region: "pt" for "pt-BR".
func Base(tag string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	return strings.ToLower(code)
}

// Languages lists the codes of those that have terms.
func Languages() []string { return slices.Sorted(maps.Keys(translations())) }

// In returns the terms of a language, overridden by an author's own. A language that has none gets the English ones.
func In(tag string, own map[Term]string) *Set {
	set := &Set{own: own}
	if code := Base(tag); code != "en" && translations()[code] != nil {
		set.translated = translations()[code]()
	}
	if len(own) == 0 && set.translated == nil {
		return nil
	}
	return set
}

func (s *Set) lookUp(term Term) (text string, found bool) {
	if s != nil {
		if text, found = s.own[term]; found {
			return text, true
		}
		if text, found = s.translated[term]; found {
			return text, true
		}
	}
	text, found = english()[term]
	return text, found
}

// Say returns a term's text, with the values in its blanks. A value that finds no blank follows it, as in "Figure 3".
func (s *Set) Say(term Term, values ...string) string {
	rest, _ := s.lookUp(term)
	var said string
	for _, value := range values {
		before, after, found := strings.Cut(rest, blank)
		if said += before; !found && said != "" {
			said += " "
		}
		said, rest = said+value, after
	}
	return said + strings.ReplaceAll(rest, blank, "")
}

// Refer names something numbered in running text, which an author may word otherwise than its caption: "Fig. 3".
func (s *Set) Refer(term Term, number string) string {
	if _, found := s.lookUp(term.prefix()); found {
		term = term.prefix()
	}
	return s.Say(term, number)
}

const (
	titleEnding  = "-title"
	prefixEnding = "-prefix"
)

func (t Term) prefix() Term { return Term(strings.TrimSuffix(string(t), titleEnding) + prefixEnding) }

// otherKeys are Quarto's further names for some terms.
var otherKeys = map[string]Term{
	"toc-title": Contents, "toc-title-website": Contents, "abstract-title": Abstract, "reference-section-title": References,
	"crossref-appendix-title": Appendix, "crossref-rem-title": Remark, "crossref-sol-title": Solution,
	"crossref-nte-title": Note, "crossref-tip-title": Tip, "crossref-imp-title": Important,
	"crossref-wrn-title": Warning, "crossref-cau-title": Caution,
}

// Named returns the term that an author's key overrides, and whether there is one.
func Named(key string) (Term, bool) {
	if stem, isPrefix := strings.CutSuffix(key, prefixEnding); isPrefix && strings.HasPrefix(key, "crossref-") {
		term, found := Named(stem + titleEnding)
		return term.prefix(), found
	}
	if term, found := otherKeys[key]; found {
		return term, true
	}
	_, found := english()[Term(key)]
	return Term(key), found
}

// Keys lists those of all terms.
func Keys() (keys []string) {
	for term := range english() {
		keys = append(keys, string(term))
	}
	slices.Sort(keys)
	return keys
}

// ForScripts returns what a page's scripts should say in place of each English text, where that differs.
func (s *Set) ForScripts() map[string]string {
	texts := map[string]string{}
	for _, term := range scripted {
		if text, _ := s.lookUp(term); text != english()[term] {
			texts[english()[term]] = text
		}
	}
	return texts
}

// String lists the author's own terms, so that a diff can tell of a change in them.
func (s *Set) String() string {
	var pairs []string
	for _, term := range slices.Sorted(maps.Keys(s.own)) {
		pairs = append(pairs, string(term)+": "+s.own[term])
	}
	return strings.Join(pairs, ", ")
}
