package cells

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var namedArgument = regexp.MustCompile("(?s)^[\"'`]?([\\w.-]+)[\"'`]?\\s*=(.*)$")

// ParseHeader reads options in knitr's form, such as `setup, echo=FALSE, fig.cap="A map"`. One without a name is the label.
func ParseHeader(header string) (Options, error) {
	options := Options{}
	for _, argument := range splitArguments(header) {
		named := namedArgument.FindStringSubmatch(argument)
		switch {
		case argument == "":
		case named != nil && strings.TrimSpace(named[2]) != "":
			options[named[1]] = rValue(strings.TrimSpace(named[2]))
		case named == nil && options["label"] == nil:
			options["label"] = Literal(strings.Trim(argument, `"'`))
		default:
			return options, fmt.Errorf("cannot read the option %q; write it as NAME=VALUE", argument)
		}
	}
	return options, nil
}

// splitArguments cuts R code at the commas that lie in no brackets and no quotes.
func splitArguments(code string) (arguments []string) {
	depth, start, quote := 0, 0, byte(0)
	for i := 0; i < len(code); i++ {
		switch c := code[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == ',' && depth == 0:
			arguments, start = append(arguments, strings.TrimSpace(code[start:i])), i+1
		}
	}
	return append(arguments, strings.TrimSpace(code[start:]))
}

var rNumber = regexp.MustCompile(`^-?(\d+\.?\d*|\.\d+)$`)

// rValue returns a plain value where R code is one, and else the code.
func rValue(code string) json.RawMessage {
	switch code {
	case "TRUE", "T", "true", "True":
		return Literal(true)
	case "FALSE", "F", "false", "False":
		return Literal(false)
	}
	if rNumber.MatchString(code) {
		x, _ := strconv.ParseFloat(code, 64) // the pattern has seen to it
		return Literal(x)
	}
	if text, ok := rString(code); ok {
		return Literal(text)
	}
	if texts, ok := rStrings(code); ok {
		return Literal(texts)
	}
	return Computed(code)
}

// rString reads one text in quotes.
func rString(code string) (string, bool) {
	if len(code) < 2 || code[0] != '"' && code[0] != '\'' || code[len(code)-1] != code[0] {
		return "", false
	}
	var text strings.Builder
	for rest := code[1 : len(code)-1]; rest != ""; {
		c, _, tail, err := strconv.UnquoteChar(rest, code[0])
		if err != nil {
			return "", false
		}
		text.WriteRune(c)
		rest = tail
	}
	return text.String(), true
}

// rStrings reads c("a", "b").
func rStrings(code string) (texts []string, ok bool) {
	inner, opened := strings.CutPrefix(code, "c(")
	inner, closed := strings.CutSuffix(inner, ")")
	if !opened || !closed {
		return nil, false
	}
	for _, argument := range splitArguments(inner) {
		text, ok := rString(argument)
		if !ok {
			return nil, false
		}
		texts = append(texts, text)
	}
	return texts, true
}
