package svg

import (
	"regexp"
	"slices"
	"strings"
)

// rule is a selector of a style sheet, with its declarations.
type rule struct {
	selector     []compound // for ancestors, and last for the element itself
	specificity  int
	declarations string
}

// compound is the tests of one element: its name, ".class", "#id", "[name=value]" and ":state".
type compound struct {
	tests []string
	link  string // to the compound before: "" for a descendant, or ">", "+" or "~"
}

var (
	// unprinted matches comments and at-rules, which are for dark screens, animation and the like.
	unprinted    = regexp.MustCompile(`(?s)/\*.*?\*/|@[^{;]*(;|\{([^{}]|\{[^{}]*\})*\})`)
	selectorPart = regexp.MustCompile(`[>+~]|(\[[^\]]*\]|\([^)]*\)|[^\s>+~])+`)
	selectorTest = regexp.MustCompile(`\[[^\]]*\]|(::?|[.#])?[^.#:\[(]+(\([^)]*\))?`)
)

func parseRules(sheet string) (rules []rule) {
	for block := range strings.SplitSeq(unprinted.ReplaceAllString(sheet, ""), "}") {
		selectors, declarations, _ := strings.Cut(block, "{")
		for selector := range strings.SplitSeq(selectors, ",") {
			rule, link := rule{declarations: declarations}, ""
			for _, part := range selectorPart.FindAllString(selector, -1) {
				if part == ">" || part == "+" || part == "~" {
					link = part
					continue
				}
				tests := selectorTest.FindAllString(part, -1)
				rule.selector, link = append(rule.selector, compound{tests, link}), ""
				for _, test := range tests {
					rule.specificity += specificity(test)
				}
			}
			if len(rule.selector) > 0 {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

func specificity(test string) int {
	switch test[0] {
	case '#':
		return 10_000
	case '.', '[', ':':
		return 100
	case '*':
		return 0
	}
	return 1
}

// screenStates are never met on paper.
var screenStates = []string{":hover", ":active", ":focus", ":focus-visible", ":focus-within", ":visited", ":target"}

func (r *reader) passes(e *element, test string) bool {
	switch name, value, hasValue := strings.Cut(strings.Trim(test, "[]"), "="); {
	case test[0] == '.':
		return slices.Contains(strings.Fields(e.attributes["class"]), test[1:])
	case test[0] == '#':
		return test[1:] == e.attributes["id"]
	case test[0] == '[' && !strings.ContainsAny(name, "^$*~|"):
		actual, has := e.attributes[name]
		return has && (!hasValue || actual == strings.Trim(value, `"'`))
	case test == ":root":
		return e.parent == nil
	case test == ":first-child":
		return e.before == nil
	case strings.HasPrefix(test, "::") || slices.Contains(screenStates, test):
		return false
	case test[0] == '[' || test[0] == ':':
		r.unsupported("the selector " + quoted(test))
	}
	return test == "*" || test == e.name
}

func (r *reader) matches(e *element, selector []compound) bool {
	own, rest := selector[len(selector)-1], selector[:len(selector)-1]
	r.spend(1 + len(own.tests)*len(e.attributes["class"]))
	if r.err != nil || slices.ContainsFunc(own.tests, func(test string) bool { return !r.passes(e, test) }) {
		return false
	}
	for other := e; len(rest) > 0 && r.err == nil; {
		if own.link == "+" || own.link == "~" {
			other = other.before
		} else {
			other = other.parent
		}
		if found := other != nil && r.matches(other, rest); found || other == nil || own.link == ">" || own.link == "+" {
			return found
		}
	}
	return len(rest) == 0
}
