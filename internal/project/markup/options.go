package markup

import (
	"regexp"
	"strings"
)

// Options is what stands in braces, as in {#fig-map width=60% alt="A map" hide}.
// The name after # has the key "id", and a word alone, such as hide or .unnumbered, has the value "true".
type Options map[string]string

var optionPattern = regexp.MustCompile(`^[\s,]*(?:#([^\s,]+)|([\w.-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\[[^\]]*\]|\{[^}]*\}|[^\s"']*[^\s"',])))?)(?:[\s,]+|$)`)

// parseOptions reads text, which includes the braces.
func parseOptions(text string) (Options, bool) {
	text, opened := strings.CutPrefix(text, "{")
	text, closed := strings.CutSuffix(text, "}")
	if !opened || !closed {
		return nil, false
	}
	options := Options{}
	for text != "" {
		match := optionPattern.FindStringSubmatch(text)
		switch {
		case match == nil:
			return nil, false
		case match[1] != "":
			options["id"] = match[1]
		case strings.Contains(match[0], "="):
			options[match[2]] = match[3] + match[4] + match[5]
		default:
			options[match[2]] = "true"
		}
		text = text[len(match[0]):]
	}
	return options, true
}
