package csl

import (
	"fmt"
	"strings"
	"sync"
	"time"
)

// Language has what the published locales say of a language, for text that is no citation.
type Language struct{ locale *locale }

var languages sync.Map // a tag to its Language

// LanguageOf takes a tag such as "de" or "fr-CA". One without a locale is English.
func LanguageOf(tag string) Language {
	known, isKnown := languages.Load(tag)
	if !isKnown {
		known, _ = languages.LoadOrStore(tag, Language{newLocale(&Style{root: absent}, tag)})
	}
	return known.(Language)
}

// Quotes returns the marks that open and close a quotation.
func (l Language) Quotes() [2]string {
	return [2]string{l.locale.word("open-quote"), l.locale.word("close-quote")}
}

// Month returns the name of one.
func (l Language) Month(month time.Month, isShort bool) string {
	form := "long"
	if isShort {
		form = "short"
	}
	return l.locale.term(fmt.Sprintf("month-%02d", int(month)), form, false)
}

// DatePattern returns how a date is written in words, as one of Quarto's patterns.
func (l Language) DatePattern() string {
	var pattern strings.Builder
	for _, part := range l.locale.dates["text"].children {
		field := map[string]string{"day": "D", "month": "MMMM", "year": "YYYY"}[part.get("name")]
		switch form := part.get("form"); {
		case field == "MMMM" && strings.HasPrefix(form, "numeric"):
			field = "M"
		case field == "D" && form == "ordinal" && !l.locale.ordinalOnlyOnDay1:
			field += "[" + l.locale.ordinalSuffix(2, "") + "]"
		}
		fmt.Fprintf(&pattern, "[%s]%s[%s]", part.get("prefix"), field, part.get("suffix"))
	}
	return pattern.String()
}
