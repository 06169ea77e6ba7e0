package csl

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// locale has the words and the date formats of a language, with the style's own changes.
type locale struct {
	language           string
	terms              map[termKey]term
	dates              map[string]*element // by form
	punctuationInQuote bool
	ordinalOnlyOnDay1  bool
}

type termKey struct{ name, form, gender string }

type term struct{ single, multiple, gender, match string }

func newLocale(style *Style, dialect string) *locale {
	dialect, _, _ = strings.Cut(cmp.Or(style.language, dialect, "en-US"), "-x-")
	language, _, _ := strings.Cut(dialect, "-")
	if dialect == language {
		dialect = mainDialect(language)
	}
	l := &locale{language: language, terms: map[termKey]term{}, dates: map[string]*element{}}
	for _, name := range slices.Compact([]string{"en-US", mainDialect(language), dialect}) {
		l.take(publishedLocale(name))
	}
	for _, name := range []string{"", language, dialect} {
		for _, own := range style.root.children {
			if own.name == "locale" && own.get("lang") == name {
				l.take(own)
			}
		}
	}
	return l
}

func (l *locale) take(source *element) {
	options := source.child("style-options")
	if options.get("punctuation-in-quote") != "" {
		l.punctuationInQuote = options.is("punctuation-in-quote")
	}
	if options.get("limit-day-ordinals-to-day-1") != "" {
		l.ordinalOnlyOnDay1 = options.is("limit-day-ordinals-to-day-1")
	}
	for _, child := range source.children {
		if child.name == "date" {
			l.dates[child.get("form")] = child
		}
	}
	terms := source.child("terms").children
	// Ordinals are replaced as a set.
	if slices.ContainsFunc(terms, func(e *element) bool { return strings.HasPrefix(e.get("name"), "ordinal") }) {
		maps.DeleteFunc(l.terms, func(key termKey, _ term) bool { return strings.HasPrefix(key.name, "ordinal") })
	}
	for _, e := range terms {
		t := term{e.text, e.text, e.get("gender"), e.get("match")}
		if e.children != nil {
			t.single, t.multiple = e.child("single").text, e.child("multiple").text
		} else if strings.TrimSpace(e.text) == "" && strings.Contains(e.text, "\n") {
			t.single, t.multiple = "", ""
		}
		l.terms[termKey{e.get("name"), cmp.Or(e.get("form"), "long"), e.get("gender-form")}] = t
	}
}

var fallbackForms = map[string]string{"verb-short": "verb", "symbol": "short", "verb": "long", "short": "long"}

// kindredTerms stand in for the labels of numbers, which today's styles use and the packed locales lack.
var kindredTerms = map[string]string{
	"number": "issue", "chapter-number": "chapter", "collection-number": "volume", "number-of-volumes": "volume",
	"page-first": "page", "part-number": "part", "first-reference-note-number": "note",
}

func (l *locale) term(name, form string, isPlural bool) string {
	asked := cmp.Or(form, "long")
	for form = asked; form != ""; form = fallbackForms[form] {
		if t, found := l.terms[termKey{name, form, ""}]; found && isPlural {
			return t.multiple
		} else if found {
			return t.single
		}
	}
	if kin := kindredTerms[name]; kin != "" {
		return l.term(kin, asked, isPlural)
	}
	return ""
}

func (l *locale) word(name string) string { return l.term(name, "long", false) }

func (l *locale) genderOf(noun string) string { return l.terms[termKey{noun, "long", ""}].gender }

func (l *locale) gendered(name, gender string) (term, bool) {
	if t, found := l.terms[termKey{name, "long", gender}]; found {
		return t, true
	}
	t, found := l.terms[termKey{name, "long", ""}]
	return t, found
}

func (l *locale) ordinal(n int, gender string) string {
	return fmt.Sprint(n, l.ordinalSuffix(n, gender))
}

func (l *locale) ordinalSuffix(n int, gender string) string {
	general, hasGeneral := l.gendered("ordinal", gender)
	for _, digits := range []int{n % 100, n % 10} {
		t, found := l.gendered(fmt.Sprintf("ordinal-%02d", digits), gender)
		isTeen := !hasGeneral && n%100/10 == 1 && digits < 10 // as CSL 1.0 had it
		if found && !isTeen && (t.match != "whole-number" || n == digits) && (t.match != "last-two-digits" || n%100 == digits) {
			return t.single
		}
	}
	if !hasGeneral {
		general, _ = l.gendered("ordinal-04", gender)
	}
	return general.single
}

func (l *locale) longOrdinal(n int, gender string) string {
	if t, found := l.gendered(fmt.Sprintf("long-ordinal-%02d", n), gender); found {
		return t.single
	}
	return l.ordinal(n, gender)
}
