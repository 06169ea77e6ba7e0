package csl

import (
	"cmp"
	"slices"
	"strings"
)

// mostAddedNames bounds the names that a cite may gain. Works that agree in as many get letters.
const mostAddedNames = 50

// distinction is what a work's cites add to differ from those of others.
type distinction struct {
	leastNames int
	details    map[Name]detail
	conditions int // how many tests of disambiguate pass
	suffix     int // of the year, from 1
}

// compared renders a work as a later cite, which is the shortest.
func (p *processor) compared(w *work) (*renderer, string) {
	r := &renderer{processor: p, area: p.citation, work: w, isComparing: true, cite: placedCite{position: subsequent, firstNote: w.firstNote}}
	return r, r.layout().String()
}

// alike sorts works into sets whose cites read the same, in the order that they have.
func (p *processor) alike(works []*work) (sets [][]*work) {
	places := map[string]int{}
	for _, w := range works {
		_, text := p.compared(w)
		place, isKnown := places[text]
		if !isKnown || text == "" {
			place, places[text], sets = len(sets), len(sets), append(sets, nil)
		}
		sets[place] = append(sets[place], w)
	}
	return sets
}

func (p *processor) givenNameRule() string {
	if !p.citation.is("disambiguate-add-givenname") {
		return ""
	}
	return cmp.Or(p.citation.get("givenname-disambiguation-rule"), "by-cite")
}

func (p *processor) mostDetail() detail {
	if strings.HasSuffix(p.givenNameRule(), "with-initials") {
		return withInitials
	}
	return withGivenName
}

// expandable returns the persons of a work's cite whose given names the style may add.
func (p *processor) expandable(w *work) []shownName {
	r, _ := p.compared(w)
	if strings.HasPrefix(p.givenNameRule(), "primary") {
		return r.persons[:min(1, len(r.persons))]
	}
	return r.persons
}

func (p *processor) disambiguate() {
	if rule := p.givenNameRule(); rule != "" && rule != "by-cite" {
		p.separateNamesakes()
	}
	sets := p.alike(p.works)
	for _, step := range []func([]*work) [][]*work{p.addNames, p.addConditions} {
		var rest [][]*work
		for _, set := range sets {
			if len(set) > 1 {
				rest = append(rest, step(set)...)
			}
		}
		sets = rest
	}
	for _, set := range sets {
		for i := 0; len(set) > 1 && i < len(set) && p.citation.is("disambiguate-add-year-suffix"); i++ {
			set[i].suffix = i + 1
		}
	}
}

// separateNamesakes tells persons apart, whether or not their cites are alike.
func (p *processor) separateNamesakes() {
	shown := make([][]shownName, len(p.works))
	var bearers [withGivenName + 1]map[string]map[string]bool // for each detail and text, who reads so
	for level := range bearers {
		bearers[level] = map[string]map[string]bool{}
	}
	for i, w := range p.works {
		shown[i] = p.expandable(w)
		for _, person := range shown[i] {
			for level, text := range person.texts {
				if bearers[level][text] == nil {
					bearers[level][text] = map[string]bool{}
				}
				bearers[level][text][person.identity()] = true
			}
		}
	}
	for i, w := range p.works {
		for _, person := range shown[i] {
			for level := asStyled; level <= p.mostDetail(); level++ {
				if len(bearers[level][person.texts[level]]) == 1 {
					w.setDetail(person.Name, level)
					break
				}
			}
		}
	}
}

// identity is the same for J. R. Doe and J.R. Doe.
func (n Name) identity() string {
	return strings.Join(strings.Fields(strings.ReplaceAll(n.Given+" "+n.Particle+" "+n.Suffix, ".", " ")), " ")
}

func (w *work) setDetail(name Name, level detail) {
	if level > w.details[name] {
		details := map[Name]detail{name: level} // a new map, so that a trial can be undone
		for other, kept := range w.details {
			details[other] = max(details[other], kept)
		}
		w.details = details
	}
}

// try keeps a change to some works if it tells any apart, and returns the sets that then remain.
func (p *processor) try(set []*work, change func(*work)) [][]*work {
	before := make([]distinction, len(set))
	for i, w := range set {
		before[i] = w.distinction
		change(w)
	}
	if sets := p.alike(set); len(sets) > 1 {
		return sets
	}
	for i, w := range set {
		w.distinction = before[i]
	}
	return nil
}

// addNames shows the fewest further names and given names that tell works apart.
func (p *processor) addNames(set []*work) (rest [][]*work) {
	most := 0
	for i := 0; i < len(set) && p.citation.is("disambiguate-add-names"); i++ {
		r, _ := p.compared(set[i])
		most = min(max(most, r.longestList), mostAddedNames)
	}
	var sets [][]*work
	for count := 0; count <= most && sets == nil && len(set) > 1; count++ {
		sets = p.tryNames(set, count)
	}
	if sets == nil {
		return [][]*work{set}
	}
	for _, smaller := range sets {
		rest = append(rest, p.addNames(smaller)...)
	}
	return rest
}

func (p *processor) tryNames(set []*work, count int) [][]*work {
	persons := map[*work][]shownName{}
	sets := p.try(set, func(w *work) {
		if w.leastNames = max(w.leastNames, count); p.givenNameRule() != "" {
			persons[w] = p.expandable(w)
		}
	})
	for place := 0; sets == nil && place < len(persons[set[0]]); place++ {
		for level := withInitials; sets == nil && level <= p.mostDetail(); level++ {
			differs := func(w *work) bool {
				return place < len(persons[w]) && persons[w][place].texts[level] != persons[set[0]][place].texts[level] &&
					persons[w][place].identity() != persons[set[0]][place].identity()
			}
			if !slices.ContainsFunc(set, differs) {
				continue
			}
			sets = p.try(set, func(w *work) {
				if w.leastNames = max(w.leastNames, count); place < len(persons[w]) {
					w.setDetail(persons[w][place].Name, level)
				}
			})
		}
	}
	return sets
}

// addConditions lets the tests of disambiguate pass one by one, until the works differ.
func (p *processor) addConditions(set []*work) (rest [][]*work) {
	if r, _ := p.compared(set[0]); len(set) < 2 || r.conditions <= set[0].conditions {
		return [][]*work{set}
	}
	for _, w := range set {
		w.conditions++
	}
	for _, smaller := range p.alike(set) {
		rest = append(rest, p.addConditions(smaller)...)
	}
	return rest
}
