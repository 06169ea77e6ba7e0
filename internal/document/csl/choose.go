package csl

import "strings"

// test is one value of one attribute of a branch.
type test struct{ kind, value string }

func testsOf(branch *element) (tests []test) {
	for _, kind := range []string{"type", "variable", "is-numeric", "is-uncertain-date", "locator", "position", "disambiguate"} {
		for value := range strings.FieldsSeq(branch.get(kind)) {
			tests = append(tests, test{kind, value})
		}
	}
	return tests
}

func (r *renderer) branch(choose *element) *element {
	for _, branch := range choose.children {
		if branch.name == "else" || r.matches(branch) {
			return branch
		}
	}
	return absent
}

func (r *renderer) matches(branch *element) bool {
	match := branch.get("match")
	needsAll := match != "any" && match != "none"
	for _, t := range branch.tests {
		if r.passes(t) != needsAll {
			return match == "any"
		}
	}
	return match != "any"
}

func (r *renderer) passes(t test) bool {
	switch t.kind {
	case "type":
		return r.work.Type == t.value
	case "variable":
		return r.value(t.value) != "" || len(r.work.Names[t.value]) > 0 || !r.work.Dates[t.value].isEmpty()
	case "is-numeric":
		return isNumeric(r.value(t.value))
	case "is-uncertain-date":
		return r.work.Dates[t.value].IsUncertain
	case "locator":
		return r.cite.Locator != "" && r.cite.label() == t.value
	case "position":
		return r.area == r.citation && r.cite.isAt(t.value)
	}
	r.conditions++
	return r.conditions <= r.work.conditions
}
