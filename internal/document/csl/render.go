package csl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// renderer sets one work once: as a cite, an entry or a sort key.
type renderer struct {
	*processor
	area *area
	work *work
	cite placedCite
	key  *element // if it makes a sort key

	isComparing  bool // it makes the text by which works are told apart
	omitsNames   bool // the first ones
	isInSentence bool // the names are, so that "and" is spelt out
	previous     []string

	asked, found  int      // counts of variables, which decide whether a group shows
	substituted   []string // variables that have stood in for names
	substituting  *element // the names whose substitute is being tried
	conditions    int      // how many tests of disambiguate it has met
	length        int      // in bytes
	hasYearSuffix bool
	hasText       bool
	leadingTerm   *Span // that starts the output

	firstNames     *Span
	firstNameTexts []string
	persons        []shownName
	longestList    int
}

func (r *renderer) layout() *Span { return join("", r.all(r.area.layout.children, nil)...) }

// all appends the output of some elements. That of a branch counts as its parent's.
func (r *renderer) all(elements []*element, spans []*Span) []*Span {
	for _, e := range elements {
		if e.name == "choose" {
			spans = r.all(r.branch(e).children, spans)
		} else if r.length > longestOutput {
			r.tooLong = cmp.Or(r.tooLong, r.work.Item)
		} else if s := r.element(e); s != nil {
			spans, r.hasText = append(spans, s), true
			r.count(e, s)
		}
	}
	return spans
}

// count adds up the text that elements make themselves.
func (r *renderer) count(e *element, s *Span) {
	if e.name != "group" && e.macro == nil {
		for leaf := range s.leaves() {
			r.length += len(leaf.Text)
		}
	}
}

func (r *renderer) element(e *element) *Span {
	switch e.name {
	case "text":
		return r.text(e)
	case "number":
		return r.dress(e.look, r.number(e))
	case "label":
		return r.label(e)
	case "date":
		return r.dress(e.look, r.date(e))
	case "names":
		return r.names(e)
	}
	return r.dress(e.look, r.group(e))
}

// group shows nothing if it asks for variables and all are empty. A macro does the same.
func (r *renderer) group(e *element) *Span {
	asked, found, hasText := r.asked, r.found, r.hasText
	s := join(e.look.delimiter, r.all(e.children, nil)...)
	if s == nil || r.asked > asked && r.found == found {
		if r.hasText = hasText; !hasText {
			r.leadingTerm = nil
		}
		return nil
	}
	r.found++
	return s
}

func (r *renderer) dress(l look, s *Span) *Span { return dressIn(r.work.language, l, s) }

func dressIn(language string, l look, s *Span) *Span {
	if s == nil {
		return nil
	}
	if l.stripsPeriods {
		for leaf := range s.leaves() {
			leaf.Text = strings.ReplaceAll(leaf.Text, ".", "")
		}
	}
	if l.textCase != "" {
		changeCase(s, l.textCase, language)
	}
	for _, mark := range l.marks {
		s = marked(mark, s)
	}
	return marked(l.display, affixed(l.prefix, s, l.suffix))
}

func (r *renderer) text(e *element) *Span {
	if e.macro != nil {
		return r.dress(e.look, r.group(e.macro))
	}
	if variable := e.get("variable"); variable != "" {
		return r.variable(e, variable)
	}
	name := e.get("term")
	if name == "" {
		return r.dress(e.look, Markup(e.get("value")))
	}
	s := plain(r.term(name, e.get("form"), e.is("plural")))
	if !r.hasText && r.leadingTerm == nil {
		r.leadingTerm = s
	}
	if name == "no date" && s != nil {
		s = join("", s, r.impliedYearSuffix())
	}
	return r.dress(e.look, s)
}

var resolvers = map[string]string{
	"URL": "", "DOI": "https://doi.org/", "PMID": "https://pubmed.ncbi.nlm.nih.gov/", "PMCID": "https://www.ncbi.nlm.nih.gov/pmc/articles/",
}

func (r *renderer) variable(e *element, variable string) *Span {
	value := r.value(variable)
	if variable == "year-suffix" && value == "" {
		return nil
	}
	if e.get("form") == "short" {
		value = cmp.Or(r.value(variable+"-short"), value)
	}
	if !r.use(variable, value != "") {
		return nil
	}
	if resolver, isAddress := resolvers[variable]; isAddress {
		return r.address(e.look, resolver, value)
	}
	switch {
	case r.key != nil && slices.Contains(numberVariables, variable):
		value = sortableNumber(value)
	case variable == "page" || variable == "locator":
		value = r.ranges(variable, value)
	case variable == "citation-label":
		return r.dress(e.look, join("", plain(value), r.impliedYearSuffix()))
	}
	return r.dress(e.look, Markup(value))
}

// address makes a link, which takes in the end of a prefix such as "https://doi.org/".
func (r *renderer) address(l look, resolver, value string) *Span {
	link := &Span{Mark: Linked, Address: resolver + value}
	if strings.Contains(value, "://") {
		link.Address = value
	}
	if start := strings.Index(l.prefix, "http"); start >= 0 && resolver != "" {
		if link.Address != value {
			value = l.prefix[start:] + value
		}
		l.prefix = l.prefix[:start]
	}
	link.Address = strings.ReplaceAll(link.Address, " ", "%20")
	link.Parts = []*Span{{Mark: verbatim, Text: value}}
	return r.dress(l, link)
}

// use counts a variable, and reports whether it shows.
func (r *renderer) use(variable string, isSet bool) bool {
	r.asked++
	if !isSet || slices.Contains(r.substituted, variable) {
		return false
	}
	r.found++
	if r.substituting != nil {
		r.substituted = append(r.substituted, variable)
	}
	return true
}

func (r *renderer) value(variable string) string {
	texts := r.work.Texts
	switch variable {
	case "locator":
		return strings.TrimSpace(r.cite.Locator)
	case "citation-number":
		return strconv.Itoa(r.work.number)
	case "citation-key":
		return cmp.Or(texts[variable], r.work.ID)
	case "citation-label":
		return cmp.Or(texts[variable], r.work.label())
	case "year-suffix":
		return yearSuffix(r.work.suffix)
	case "first-reference-note-number":
		if r.cite.firstNote == 0 {
			return ""
		}
		return strconv.Itoa(r.cite.firstNote)
	case "page-first":
		page := texts["page"]
		if end := strings.IndexAny(page, "-–,&"); end > 0 {
			page = page[:end]
		}
		return cmp.Or(texts[variable], strings.TrimSpace(page))
	case "event", "event-title":
		return cmp.Or(texts[variable], texts["event-title"], texts["event"])
	}
	return texts[variable]
}

// impliedYearSuffix follows the first year in a style that gives the suffix no place.
func (r *renderer) impliedYearSuffix() *Span {
	if r.hasYearSuffix || r.citation.variables["year-suffix"] || r.bibliography.variables["year-suffix"] {
		return nil
	}
	r.hasYearSuffix = true
	return plain(yearSuffix(r.work.suffix))
}

// yearSuffix counts a, b, … z, aa from 1.
func yearSuffix(n int) (letters string) {
	for ; n > 0; n = (n - 1) / 26 {
		letters = string(rune('a'+(n-1)%26)) + letters
	}
	return letters
}

func (r *renderer) label(e *element) *Span {
	variable := e.get("variable")
	value, name := r.value(variable), variable
	if value == "" || r.substituting == nil && slices.Contains(r.substituted, variable) {
		return nil
	}
	if variable == "locator" {
		if name = r.cite.label(); r.startsWithLabel(value) {
			return nil
		}
	}
	return r.labelOf(e, name, r.isPlural(variable, value))
}

func (r *renderer) labelOf(e *element, name string, isPlural bool) *Span {
	if r.key != nil {
		return nil
	}
	plural := e.get("plural")
	s := plain(r.term(name, e.get("form"), plural == "always" || isPlural && plural != "never"))
	return dressIn(r.locale.language, e.look, s)
}
