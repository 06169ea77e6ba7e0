package expression

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// plural gives the noun alone, so that the number can have any format.
func plural(arguments ...value.Any) (value.Any, error) {
	n, err := value.Number(arguments[0])
	switch {
	case n == 1:
		return arguments[1], err
	case len(arguments) == 3:
		return arguments[2], err
	}
	noun, nounErr := value.Text(arguments[1])
	return noun + "s", cmp.Or(err, nounErr)
}

// listed spells a list as "a, b and c".
func listed(arguments ...value.Any) (value.Any, error) {
	conjunction, err := value.Text(optional(arguments, 1, "and"))
	if err != nil {
		return nil, err
	}
	return joined(arguments[0], ", ", " "+conjunction+" ")
}

// join stands in for expr's, which counts its text only once it is made.
func join(arguments ...value.Any) (value.Any, error) {
	separator, err := value.Text(optional(arguments, 1, ""))
	if err != nil {
		return nil, err
	}
	return joined(arguments[0], separator, separator)
}

func optional(arguments value.List, i int, otherwise value.Any) value.Any {
	if i < len(arguments) {
		return arguments[i]
	}
	return otherwise
}

func joined(v value.Any, separator, lastSeparator string) (string, error) {
	items, err := list(v)
	if err != nil {
		return "", err
	}
	var whole strings.Builder
	for i, item := range items {
		text, err := value.Text(item)
		if err != nil {
			return "", err
		}
		if i == len(items)-1 {
			separator = lastSeparator
		}
		if i > 0 {
			whole.WriteString(separator)
		}
		if whole.WriteString(text); whole.Len() > mostVisits {
			return "", fmt.Errorf("the text is over %d bytes", mostVisits)
		}
	}
	return whole.String(), nil
}

// day spells the date at the start of an ISO 8601 text as "4 March 2020".
func day(arguments ...value.Any) (value.Any, error) {
	if value.IsMissing(arguments[0]) {
		return format.Missing, nil
	}
	date, err := time.Parse(time.DateOnly, fmt.Sprintf("%.10v", arguments[0]))
	if err != nil {
		return nil, fmt.Errorf("expected a date, not %s", value.Describe(arguments[0]))
	}
	return date.Format("2 January 2006"), nil
}

// pattern is a regular expression. It takes up to size steps for each byte of a text.
type pattern struct {
	*regexp.Regexp
	size int
}

func compilePattern(source string) (pattern, error) {
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return pattern{}, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return pattern{}, err
	}
	compiled, err := regexp.Compile(source)
	return pattern{compiled, len(program.Inst)}, err
}

// matches stands in for expr's, so as to compile a pattern once and to count its work.
func matches(arguments ...value.Any) (value.Any, error) {
	const listedPerStep = 100 // of compiling
	text, isText := arguments[0].(string)
	source, isPattern := arguments[1].(string)
	if !isText || !isPattern {
		return nil, fmt.Errorf("matches takes two texts, not %s and %s", value.Describe(arguments[0]), value.Describe(arguments[1]))
	}
	budget := arguments[2].(*budget)
	pattern, known := budget.patterns[source]
	if !known {
		var err error
		if pattern, err = compilePattern(source); err != nil {
			return nil, err
		}
		budget.patterns[source] = pattern
		budget.listed += pattern.size * listedPerStep
	}
	if budget.list(len(text)*pattern.size/bytesPerItem) != nil {
		return nil, errors.New("this is too much text for so long a pattern; match it in a step")
	}
	return pattern.MatchString(text), nil
}
