package csl

import (
	"cmp"
	"strconv"
	"strings"
)

// piece is a rendered cite.
type piece struct {
	placedCite
	text      *Span
	names     string // its first, by which cites are grouped
	delimiter string // before it
}

func (c placedCite) isBare() bool { return c.Locator == "" && c.Prefix == nil && c.Suffix == nil }

func (p *processor) render(citation Citation, cites []placedCite) (rendered Rendered) {
	if citation.NamesAuthor {
		rendered.Author = p.finish(p.author(citation.Cites[0].Item, cites))
		cites[0].OmitsAuthor = rendered.Author != nil && !p.isNumeric() && (!p.IsNote() || citation.IsInSentence)
	}
	pieces := make([]piece, len(cites))
	for i, cite := range cites {
		pieces[i] = p.piece(cite, i == 0 && !citation.IsInSentence)
	}
	if p.citation.get("collapse") == "citation-number" {
		pieces = p.collapseNumbers(pieces)
	} else if _, groups := p.citation.attributes["cite-group-delimiter"]; groups || p.citation.get("collapse") != "" {
		pieces = p.groupByAuthor(pieces)
	}
	layout := p.citation.layout.look
	if citation.IsInSentence && p.IsNote() {
		layout.suffix = strings.TrimSuffix(layout.suffix, ".")
	}
	rendered.Text = p.finish(p.enclose(layout, joinPieces(pieces)))
	return rendered
}

// namesInText stands for the citation of a style that cannot name an author itself.
var namesInText = &element{name: "names", attributes: map[string]string{"variable": "author"}, children: []*element{
	{name: "name", attributes: map[string]string{"form": "short", "and": "text", "et-al-min": "3", "et-al-use-first": "1", "name-as-sort-order": ""}},
	{name: "substitute", children: []*element{
		{name: "names", attributes: map[string]string{"variable": "editor"}},
		{name: "text", attributes: map[string]string{"variable": "title", "form": "short"}},
	}},
}}

// author returns the names that a sentence gives for a work.
func (p *processor) author(item *Item, cites []placedCite) *Span {
	r := &renderer{processor: p, area: p.citation, work: p.byItem[item], cite: cites[0], omitsNames: true, isInSentence: true}
	if !p.isNumeric() && !p.IsNote() {
		r.layout()
	}
	if r.firstNames == nil {
		r.substituted = nil
		r.names(namesInText)
	}
	return r.firstNames
}

func (p *processor) piece(cite placedCite, isFirst bool) piece {
	r := &renderer{processor: p, area: p.citation, work: cite.work, cite: cite, omitsNames: cite.OmitsAuthor}
	text := r.layout()
	if text == nil && r.firstNames == nil {
		text = Markup(cmp.Or(cite.Item.Texts["title"], cite.Item.ID)) // so that no citation vanishes
	}
	prefix := strings.TrimSpace(cite.Prefix.String())
	followsSentence := strings.ContainsRune(".!?", lastRune(strings.TrimRight(prefix, `"”’`))) && strings.Contains(prefix, " ")
	if p.IsNote() && (isFirst && prefix == "" || followsSentence) {
		changeCase(r.leadingTerm, "capitalize-first", p.locale.language)
	}
	if p.IsNote() && isFirst && prefix != "" {
		cite.Prefix = cite.Prefix.clone()
		changeCase(cite.Prefix, "capitalize-first", p.locale.language)
	}
	return piece{cite, text, r.firstNames.String(), p.citation.layout.look.delimiter}
}

func joinPieces(pieces []piece) *Span {
	var spans []*Span
	endsInMark := false
	for _, piece := range pieces {
		cited := marked(Cited, piece.text)
		if cited != nil {
			cited.Item = piece.Item
		}
		s := join("", piece.Prefix.clone(), cited, piece.Suffix.clone())
		if s == nil {
			continue
		}
		delimiter := piece.delimiter
		if endsInMark {
			delimiter = strings.TrimLeft(delimiter, ",;.")
		}
		if spans != nil && !strings.ContainsRune(",;.", firstRune(piece.Prefix.String())) {
			spans = append(spans, plain(delimiter))
		}
		spans = append(spans, s)
		endsInMark = strings.ContainsRune(",;", lastRune(strings.TrimSpace(piece.Suffix.String())))
	}
	return join("", spans...)
}

func (p *processor) afterCollapse() string {
	return cmp.Or(p.citation.get("after-collapse-delimiter"), p.citation.layout.look.delimiter)
}

// inRanges keeps only the ends of three or more pieces that follow one another.
func inRanges(pieces []piece, follows func(a, b piece) bool, after string) (kept []piece) {
	var end int
	for start := 0; start < len(pieces); start = end {
		for end = start + 1; end < len(pieces) && follows(pieces[end-1], pieces[end]); {
			end++
		}
		if end-start < 3 {
			kept = append(kept, pieces[start:end]...)
			continue
		}
		pieces[end-1].delimiter = "–"
		kept = append(kept, pieces[start], pieces[end-1])
		if end < len(pieces) && after != "" {
			pieces[end].delimiter = after
		}
	}
	return kept
}

func (p *processor) collapseNumbers(pieces []piece) []piece {
	return inRanges(pieces, func(a, b piece) bool {
		return p.isNumeric() && a.isBare() && b.isBare() && b.work.number == a.work.number+1
	}, p.afterCollapse())
}

// groupByAuthor brings the cites of an author together. In a citation that is not sorted, only neighbours join.
func (p *processor) groupByAuthor(pieces []piece) (joined []piece) {
	var groups [][]piece
	latest := map[string]int{}
	for _, next := range pieces {
		place, isKnown := latest[next.names]
		if !isKnown || next.Prefix != nil || place != len(groups)-1 && (len(p.citation.keys) == 0 || next.names == "") {
			place, groups = len(groups), append(groups, nil)
		}
		groups[place], latest[next.names] = append(groups[place], next), place
	}
	for i, group := range groups {
		if i > 0 && (len(groups[i-1]) > 1 || !p.IsNote()) {
			group[0].delimiter = p.afterCollapse()
		}
		joined = append(joined, p.collapse(group)...)
	}
	return joined
}

// collapse leaves out the names, and perhaps the years, that an author's cites repeat.
func (p *processor) collapse(group []piece) []piece {
	collapse := p.citation.get("collapse")
	delimiter, isSet := p.citation.attributes["cite-group-delimiter"]
	suffixDelimiter := cmp.Or(p.citation.get("year-suffix-delimiter"), delimiter, p.citation.layout.look.delimiter)
	if !isSet {
		delimiter = ", "
	}
	years := make([]string, len(group))
	for i := range group {
		cite := group[i].placedCite
		cite.OmitsAuthor = true
		if strings.HasPrefix(collapse, "year-suffix") && cite.work.suffix > 0 && cite.isBare() {
			years[i] = strconv.Itoa(cite.Item.Dates["issued"].From.Year)
		}
		switch {
		case i == 0:
		case collapse == "":
			group[i].delimiter = delimiter
		case years[i] != "" && years[i] == years[i-1]:
			group[i].text, group[i].delimiter = plain(yearSuffix(cite.work.suffix)), suffixDelimiter
		case group[i-1].Locator != "" || group[i-1].Suffix != nil || i > 1 && years[i-1] != "" && years[i-1] == years[i-2]:
			group[i].text, group[i].delimiter = p.piece(cite, false).text, p.afterCollapse()
		default:
			group[i].text, group[i].delimiter = p.piece(cite, false).text, delimiter
		}
	}
	if collapse != "year-suffix-ranged" {
		return group
	}
	return inRanges(group, func(a, b piece) bool {
		return a.isBare() && b.work.suffix == a.work.suffix+1 && b.text.String() == yearSuffix(b.work.suffix)
	}, "")
}
