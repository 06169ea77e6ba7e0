package csl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// nameList is how a <names> sets each of its variables.
type nameList struct {
	*renderer
	name, etAl, label *element
	labelIsFirst      bool
	isFirst           bool // no names have been shown before
}

func (r *renderer) nameList(names *element) nameList {
	if names.children == nil && r.substituting != nil {
		names = r.substituting
	}
	l := nameList{renderer: r, name: names.child("name"), etAl: names.child("et-al"), label: names.child("label"), isFirst: r.firstNames == nil}
	l.labelIsFirst = slices.Index(names.children, l.label) < slices.Index(names.children, l.name)
	return l
}

// inherited returns an attribute of an element, or else the one that its area or the style gives for all.
func (r *renderer) inherited(e *element, own, shared, otherwise string) string {
	if value, isSet := e.attributes[own]; isSet {
		return value
	}
	if value, isSet := r.area.attributes[shared]; isSet {
		return value
	}
	if value, isSet := r.root.attributes[shared]; isSet {
		return value
	}
	return otherwise
}

func (l nameList) option(name string) string { return l.inherited(l.name, name, name, "") }

func (l nameList) form() string { return l.inherited(l.name, "form", "name-form", "long") }

func (r *renderer) names(e *element) *Span {
	l := r.nameList(e)
	s := l.lists(e)
	if s == nil {
		s = l.substitute(e)
	}
	if s == nil && l.form() == "count" && r.key != nil {
		return plain(fmt.Sprintf("%012d", 0))
	}
	if s != nil && l.isFirst && r.substituting == nil {
		if r.firstNames = s; r.omitsNames {
			return nil
		}
	}
	return r.dress(e.look, s)
}

func (l nameList) lists(e *element) *Span {
	variables, all := strings.Fields(e.get("variable")), l.work.Names
	editsAndTranslates := slices.Contains(variables, "editor") && slices.Contains(variables, "translator") &&
		slices.Equal(all["editor"], all["translator"]) && (l.label == absent || l.term("editortranslator", l.label.get("form"), false) != "")
	var lists []*Span
	count, hasBoth := 0, false
	for _, variable := range variables {
		names, role := all[variable], variable
		if !l.use(variable, len(names) > 0) {
			continue
		}
		if editsAndTranslates && (variable == "editor" || variable == "translator") {
			if hasBoth {
				continue
			}
			role, hasBoth = "editortranslator", true
		}
		count += l.shownCount(len(names))
		lists = append(lists, l.labelled(role, names))
	}
	switch {
	case l.form() != "count" || count == 0:
		return join(l.inherited(e, "delimiter", "names-delimiter", ""), lists...)
	case l.key != nil:
		return plain(fmt.Sprintf("%012d", count))
	}
	return plain(strconv.Itoa(count))
}

func (l nameList) labelled(role string, names []Name) *Span {
	list := l.list(names)
	if l.label == absent || list == nil {
		return list
	}
	label := l.labelOf(l.label, role, len(names) > 1)
	if l.labelIsFirst {
		return join("", label, list)
	}
	return join("", list, label)
}

func (l nameList) substitute(names *element) *Span {
	outer := l.substituting
	defer func() { l.substituting = outer }()
	for _, e := range names.child("substitute").children {
		l.substituting = names
		found := l.found
		s := join("", l.all([]*element{e}, nil)...)
		if s == nil && l.found == found && e.get("term") == "" {
			continue
		}
		l.found++
		if s != nil && l.isFirst && l.firstNameTexts == nil {
			whole := []*Span{s}
			l.replaceRepeated(whole)
			return whole[0]
		}
		return s
	}
	return nil
}

// shownCount returns how many of some names stand before "et al."
func (l nameList) shownCount(count int) int {
	least, first := l.option("et-al-min"), l.option("et-al-use-first")
	if l.cite.position != firstTime {
		least, first = cmp.Or(l.option("et-al-subsequent-min"), least), cmp.Or(l.option("et-al-subsequent-use-first"), first)
	}
	if l.key != nil {
		least, first = cmp.Or(l.key.get("names-min"), least), cmp.Or(l.key.get("names-use-first"), first)
	}
	if least == "" || first == "" || count < wholeNumber(least) {
		return count
	}
	shown := max(wholeNumber(first), 0)
	if l.area == l.citation && l.key == nil {
		shown = max(shown, l.work.leastNames)
	}
	return min(shown, count)
}

func (l nameList) list(names []Name) *Span {
	shown, usesLast := l.shownCount(len(names)), l.option("et-al-use-last") == "true"
	if l.key != nil && l.key.get("names-use-last") != "" {
		usesLast = l.key.is("names-use-last")
	}
	if len(names) > 1 && names[len(names)-1] == Others {
		shown, usesLast = min(shown, len(names)-1), false
	}
	if shown == 0 {
		return nil
	}
	l.longestList = max(l.longestList, len(names))
	spans := make([]*Span, shown)
	for i, name := range names[:shown] {
		spans[i] = l.person(name, i)
	}
	delimiter := l.inherited(l.name, "delimiter", "name-delimiter", ", ")
	if l.key != nil {
		delimiter = sortBreak + sortBreak
	}
	if l.isFirst && l.firstNameTexts == nil && l.replaceRepeated(spans) {
		return spans[0]
	}
	var s *Span
	switch {
	case shown == len(names):
		s = l.withAnd(spans, names, delimiter)
	case usesLast && shown+2 <= len(names):
		s = join(delimiter+"… ", join(delimiter, spans...), l.person(names[len(names)-1], len(names)-1))
	case l.key != nil:
		s = join(delimiter, spans...)
	default:
		etAl := l.word(cmp.Or(l.etAl.get("term"), "et-al"))
		gap := spaceBeside(etAl)
		if l.delimiterPrecedes("delimiter-precedes-et-al", names[:shown]) {
			gap = delimiter
		}
		s = join(gap, join(delimiter, spans...), l.dress(l.etAl.look, plain(etAl)))
	}
	return affixed(l.name.look.prefix, s, l.name.look.suffix)
}

func (l nameList) withAnd(spans []*Span, names []Name, delimiter string) *Span {
	last, and := len(spans)-1, ""
	switch l.option("and") {
	case "text":
		and = l.word("and")
	case "symbol":
		if and = "&"; l.isInSentence {
			and = l.word("and")
		}
	}
	if last == 0 || and == "" || l.key != nil {
		return join(delimiter, spans...)
	}
	gap := spaceBeside(and)
	before := gap
	if l.delimiterPrecedes("delimiter-precedes-last", names[:last]) {
		before = delimiter
	}
	return join("", join(delimiter, spans[:last]...), plain(before), plain(and+gap), spans[last])
}

func (l nameList) delimiterPrecedes(option string, before []Name) bool {
	switch l.option(option) {
	case "always":
		return true
	case "never":
		return false
	case "after-inverted-name":
		return l.isInverted(len(before)-1) && before[len(before)-1].Literal == ""
	}
	return len(before) > 1
}

// replaceRepeated puts the style's dash for the names that the entry before has too. It reports whether the first then stands for all.
func (r *renderer) replaceRepeated(names []*Span) bool {
	dash, isSet := r.area.attributes["subsequent-author-substitute"]
	if !isSet {
		return false
	}
	same := 0
	for i, name := range names {
		r.firstNameTexts = append(r.firstNameTexts, name.String())
		if same == i && i < len(r.previous) && r.previous[i] == r.firstNameTexts[i] {
			same++
		}
	}
	rule := cmp.Or(r.area.get("subsequent-author-substitute-rule"), "complete-all")
	if strings.HasPrefix(rule, "complete") && !slices.Equal(r.previous, r.firstNameTexts) {
		return false
	} else if rule == "partial-first" {
		same = min(same, 1)
	}
	for i := range same {
		names[i] = plain(dash)
	}
	return rule == "complete-all"
}
