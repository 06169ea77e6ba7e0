package markup

import (
	"html"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var attributePattern = lazy.Pattern(`(?s)^(?:#([^\s,{}"=]+)|(\.[^\s,{}"=#]+|-)|([\pL_][\pL\pN_:.-]*) *= *(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s}]*)))`)

var quoteUnescaper = strings.NewReplacer(`\"`, `"`, `\'`, `'`, "\n", " ")

// readAttributes reads Pandoc's {#id .class key="value"} at the start of text, and returns its length, or 0.
// A class has the key ".class".
func readAttributes(text string) (Options, int) {
	rest, opened := strings.CutPrefix(text, "{")
	options := Options{}
	for opened {
		rest = strings.TrimLeft(rest, " \t\n,")
		if strings.HasPrefix(rest, "}") {
			return options, len(text) - len(rest) + 1
		}
		match := attributePattern().FindStringSubmatch(rest)
		if match == nil {
			break
		}
		rest = rest[len(match[0]):]
		value := html.UnescapeString(quoteUnescaper.Replace(match[4] + match[5] + strings.TrimSuffix(match[6], ",")))
		switch {
		case match[1] != "":
			options["id"] = match[1]
		case match[2] != "":
			options[match[2]] = "true"
		case match[3] == "class":
			for class := range strings.FieldsSeq(value) {
				options["."+class] = "true"
			}
		default:
			options[match[3]] = value
		}
	}
	return nil, 0
}

// Has reports whether any of the classes is among the options.
func (o Options) Has(classes ...string) bool {
	return slices.ContainsFunc(classes, func(class string) bool { return o["."+class] != "" })
}

// Classes returns the classes, sorted.
func (o Options) Classes() (classes []string) {
	for key := range o {
		if class, ok := strings.CutPrefix(key, "."); ok {
			classes = append(classes, class)
		}
	}
	slices.Sort(classes)
	return classes
}
