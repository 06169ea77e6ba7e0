package bibtex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/document/csl"
)

// listed returns the words of each member of a list that is joined by "and".
func listed(source string) (members [][]string) {
	words := splitOutsideBraces(source, unicode.IsSpace)
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "and") })
		if end < 0 {
			end = len(words)
		}
		if end > 0 {
			members = append(members, words[:end])
		}
		words = words[min(end+1, len(words)):]
	}
	return members
}

// names reads a list of persons. If usesPrefix, a particle such as "van" counts as the start of the family name.
func names(source string, usesPrefix bool) (names []csl.Name) {
	for _, words := range listed(source) {
		if name := readName(strings.Join(words, " "), usesPrefix); name != (csl.Name{}) {
			names = append(names, name)
		}
	}
	return names
}

// readName takes "Given von Family", "von Family, Given", "von Family, Jr., Given" and biblatex's "family=…, given=…".
func readName(source string, usesPrefix bool) (name csl.Name) {
	parts := splitOutsideBraces(source, func(c rune) bool { return c == ',' })
	if len(parts) == 0 {
		return name
	}
	words := splitOutsideBraces(parts[0], func(c rune) bool { return c == ' ' || c == '~' })
	switch keys := options(source); {
	case keys["family"] != "" || keys["given"] != "":
		name = csl.Name{Family: Text(keys["family"]), Given: Text(keys["given"]), Particle: Text(keys["prefix"]), Suffix: Text(keys["suffix"])}
		usesPrefix = usesPrefix || keys["useprefix"] == "true"
	case source == "others":
		return csl.Others
	case len(words) == 0:
		return csl.Name{Literal: Text(source)}
	case len(parts) > 1:
		name = familyName(words)
		name.Given, name.Suffix = Text(parts[len(parts)-1]), Text(strings.Join(parts[1:len(parts)-1], ","))
	case len(words) == 1 && strings.HasPrefix(source, "{") && strings.HasSuffix(source, "}"):
		return csl.Name{Literal: Text(source)}
	default:
		start := slices.IndexFunc(words, isParticle)
		if start < 0 {
			start = len(words) - 1
		}
		name = familyName(words[start:])
		name.Given = Text(strings.Join(words[:start], " "))
	}
	if name.Given = strings.ReplaceAll(name.Given, "\u00a0", " "); usesPrefix && name.Particle != "" {
		name.FamilyParticle, name.Particle = name.Particle, ""
	}
	return name
}

func familyName(words []string) csl.Name {
	start := 0
	for i := 0; i < len(words)-1 && isParticle(words[0]); i++ {
		if isParticle(words[i]) {
			start = i + 1
		}
	}
	name := csl.Name{Particle: Text(strings.Join(words[:start], " ")), Family: Text(strings.Join(words[start:], " "))}
	if end := strings.IndexAny(name.Family, "'-"); start == 0 && end > 0 && end < len(name.Family)-1 && isParticle(words[0]) {
		name.FamilyParticle, name.Family = name.Family[:end+1], name.Family[end+1:] // as in d'Alembert
	}
	return name
}

func isParticle(word string) bool {
	isProtected := strings.HasPrefix(word, "{") && !strings.HasPrefix(word, `{\`)
	return !isProtected && unicode.IsLower(firstRune(Text(word)))
}

// options reads "key=value, key". A key alone is true.
func options(source string) map[string]string {
	values := map[string]string{}
	for _, part := range splitOutsideBraces(source, func(c rune) bool { return c == ',' }) {
		key, value, hasValue := strings.Cut(part, "=")
		if !hasValue {
			value = "true"
		}
		values[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	return values
}

func splitOutsideBraces(text string, separates func(rune) bool) (parts []string) {
	depth, start := 0, 0
	for i, c := range text {
		switch isEscaped := i > 0 && text[i-1] == '\\'; {
		case isEscaped && !unicode.IsSpace(c):
		case c == '{':
			depth++
		case c == '}':
			depth--
		case depth == 0 && separates(c):
			parts, start = append(parts, text[start:i]), i+utf8.RuneLen(c)
		}
	}
	return slices.DeleteFunc(append(parts, text[start:]), func(part string) bool { return part == "" })
}
