package csl

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
)

// sortBreak stands between the parts of a name in a sort key, so that Lee, Zoe comes before Lee Chang, Ann.
const sortBreak = "\t"

// sortKeys returns what a work sorts by in an area. An empty key is nil.
func (p *processor) sortKeys(a *area, w *work) [][]byte {
	keys := make([][]byte, len(a.keys))
	for i, key := range a.keys {
		r := &renderer{processor: p, area: a, work: w, key: key}
		if text := sortable(r.sortText()); text != "" {
			keys[i] = p.collator.KeyFromString(new(collate.Buffer), text)
		}
	}
	return keys
}

func (r *renderer) sortText() string {
	variable := r.key.get("variable")
	switch date := r.work.Dates[variable]; {
	case r.key.macro != nil:
		return r.group(r.key.macro).String()
	case r.work.Names[variable] != nil:
		all := &element{attributes: map[string]string{"form": "long", "et-al-min": "", "initialize": "false"}}
		return nameList{renderer: r, name: all}.list(r.work.Names[variable]).String()
	case date.From != Day{}:
		return sortableDate(date, nil)
	case slices.Contains(numberVariables, variable):
		return sortableNumber(r.value(variable))
	}
	return Markup(r.value(variable)).String()
}

// sortable keeps the words of a text, in lower case.
func sortable(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool {
		return c != '\t' && (unicode.IsSpace(c) || strings.ContainsRune(`,:;?!()[]"“”‘’'«»`, c))
	})
	return strings.ReplaceAll(strings.Join(words, " "), " "+sortBreak, sortBreak)
}

// compareKeys puts empty keys last in either direction.
func (a *area) compareKeys(first, second [][]byte) int {
	for i, key := range a.keys {
		order := bytes.Compare(first[i], second[i])
		if first[i] == nil || second[i] == nil || key.get("sort") == "descending" {
			order = -order
		}
		if order != 0 {
			return order
		}
	}
	return 0
}

// sortWorks puts the works in the order of the list, and numbers them in it.
func (p *processor) sortWorks() {
	keys := make(map[*work][][]byte, len(p.works))
	for _, w := range p.works {
		keys[w] = p.sortKeys(p.bibliography, w)
	}
	slices.SortStableFunc(p.works, func(a, b *work) int { return p.bibliography.compareKeys(keys[a], keys[b]) })
	if len(p.bibliography.keys) > 0 && p.bibliography.keys[0].get("variable") == "citation-number" {
		return
	}
	for i, w := range p.works {
		w.number = i + 1
	}
}

func (p *processor) sortCites(cites []placedCite) {
	if len(cites) < 2 {
		return
	}
	for _, cite := range cites {
		if cite.work.citeKeys == nil {
			cite.work.citeKeys = p.sortKeys(p.citation, cite.work)
		}
	}
	slices.SortStableFunc(cites, func(a, b placedCite) int { return p.citation.compareKeys(a.work.citeKeys, b.work.citeKeys) })
}
