package csl

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// detail is how much of a given name is added to tell persons apart.
type detail uint8

const (
	asStyled detail = iota
	withInitials
	withGivenName
)

// shownName is a person in a cite, with the texts of each detail.
type shownName struct {
	Name
	texts [withGivenName + 1]string
}

func (l nameList) isInverted(index int) bool {
	order := l.option("name-as-sort-order")
	return l.key != nil || order == "all" || order == "first" && index == 0
}

func (l nameList) person(name Name, index int) *Span {
	if l.isComparing && l.citation.is("disambiguate-add-givenname") {
		l.persons = append(l.persons, l.shown(name, index))
	}
	level := asStyled
	if l.area == l.citation && l.key == nil {
		level = l.work.details[name]
	}
	return l.dress(look{marks: l.name.look.marks}, l.personWith(name, index, level))
}

func (l nameList) shown(name Name, index int) shownName {
	shown := shownName{Name: name}
	for level := range shown.texts {
		shown.texts[level] = l.personWith(name, index, detail(level)).String()
	}
	if !l.hasInitials() {
		shown.texts[withInitials] = shown.texts[asStyled]
	}
	return shown
}

func (l nameList) hasInitials() bool {
	const unset = "\x00"
	return l.inherited(l.name, "initialize-with", "initialize-with", unset) != unset
}

func (l nameList) personWith(name Name, index int, level detail) *Span {
	familyLook, givenLook := l.name.childWith("name-part", "name", "family").look, l.name.childWith("name-part", "name", "given").look
	part := func(of look, text string) *Span {
		return l.dress(look{textCase: of.textCase, marks: of.marks}, Markup(text))
	}
	enclose := func(of look, s *Span) *Span { return affixed(of.prefix, s, of.suffix) }
	if name.Literal != "" || name.Family == "" {
		return enclose(familyLook, part(familyLook, cmp.Or(name.Literal, name.Given)))
	}
	isShort, isEastern := l.form() == "short" && level == asStyled, isUnspaced(firstRune(name.Family))
	if l.hasInitials() && level < withGivenName && !isEastern && !isShort {
		name.Given = initials(name.Given, l.option("initialize-with"), l.option("initialize") != "false", l.root.get("initialize-with-hyphen") != "false")
	}
	family, given, suffix := part(familyLook, name.Family), part(givenLook, name.Given), Markup(name.Suffix)
	kept, dropped := part(familyLook, name.FamilyParticle), part(givenLook, name.Particle)
	demotion := cmp.Or(l.root.get("demote-non-dropping-particle"), "display-and-sort")
	switch {
	case l.key != nil:
		if isShort {
			given, dropped, suffix = nil, nil, nil
		}
		if demotion == "never" {
			return join(sortBreak, spaced(kept, family), spaced(given, dropped), suffix)
		}
		return join(sortBreak, family, spaced(dropped, kept, given), suffix)
	case isShort:
		return enclose(familyLook, spaced(kept, family))
	case isEastern:
		return join("", enclose(familyLook, family), enclose(givenLook, given))
	case !l.isInverted(index):
		gap := " "
		if name.HasCommaBeforeSuffix {
			gap = ", "
		}
		return spaced(enclose(givenLook, given), enclose(familyLook, join(gap, spaced(dropped, kept, family), suffix)))
	case demotion == "display-and-sort":
		given = spaced(given, dropped, kept)
	default:
		family, given = spaced(kept, family), spaced(given, dropped)
	}
	return join(l.inherited(l.name, "sort-separator", "sort-separator", ", "), enclose(familyLook, family), enclose(givenLook, given), suffix)
}

// isJoining reports whether a particle such as d' or al- takes no space after it.
func isJoining(particle string) bool { return strings.ContainsRune("'’-\u00a0", lastRune(particle)) }

func spaced(parts ...*Span) (s *Span) {
	for _, part := range parts {
		if s != nil && part != nil && isJoining(s.String()) {
			s = join("", s, part)
		} else if part != nil {
			s = join(" ", s, part)
		}
	}
	return s
}

func isUnspaced(c rune) bool {
	return c > unicode.MaxLatin1 && unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

func spaceBeside(word string) string {
	if isUnspaced(firstRune(word)) || unicode.IsSpace(lastRune(word)) {
		return ""
	}
	return " "
}

// givenPiece is a tag, or a word with its hyphen and its period.
var givenPiece = lazy.Pattern(`<[^<>]*>|-?[^\s\x{a0}.<-]+\.?`)

// aside is a name in brackets after the given names, where libraries spell initials out and people put a nickname.
var aside = lazy.Pattern(`\s+\([^()]*\)`)

// initials shortens given names, or if it may not, only respells those that are initials already.
func initials(given, with string, shortens, keepsHyphen bool) string {
	if shortens {
		given = aside().ReplaceAllString(given, "")
	}
	ending := strings.TrimRightFunc(with, unicode.IsSpace)
	var text strings.Builder
	gap, isAfterWord := "", false
	for _, piece := range givenPiece().FindAllString(given, -1) {
		if strings.HasPrefix(piece, "</") {
			text.WriteString(piece)
			continue
		} else if piece[0] == '<' {
			text.WriteString(gap + piece)
			gap = ""
			continue
		}
		word, isJoined := strings.CutPrefix(piece, "-")
		word, isShort := strings.CutSuffix(word, ".")
		isLower := unicode.IsLower(firstRune(word))
		isWhole := !isShort && (isLower || !shortens && len([]rune(word)) > 1)
		switch {
		case isJoined && isLower && shortens && !isShort:
			continue
		case isJoined && (keepsHyphen || isWhole || isAfterWord):
			gap = "-"
		case isWhole && text.Len() > 0:
			gap = " "
		}
		text.WriteString(gap)
		gap, isAfterWord = with[len(ending):], isWhole
		switch {
		case isWhole:
			text.WriteString(word)
			gap = " "
		case isShort:
			text.WriteString(word + ending)
		default:
			text.WriteString(initial(word) + ending)
		}
	}
	return text.String()
}

// initial is the first letter of a word, or the two of a name that is written as TSerendorj.
func initial(word string) string {
	letters := []rune(strings.TrimLeftFunc(word, unicode.IsPunct))
	if len(letters) > 2 && unicode.IsUpper(letters[1]) && unicode.IsLower(letters[2]) {
		return string([]rune{letters[0], unicode.ToLower(letters[1])})
	}
	end := min(1, len(letters))
	for end < len(letters) && unicode.IsMark(letters[end]) {
		end++
	}
	return string(letters[:end])
}
