package document

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document/csl"
	"github.com/reprint-reports/reprint/internal/project"
)

// listReferences sets the citations, and gives each page its list. It returns the entries of all pages, in order.
func (whole *resolver) listReferences() (entries []*Entry) {
	done := map[*citationStyle]bool{}
	for _, r := range whole.pages {
		if r.cited != nil && !done[r.style] {
			entries, done[r.style] = append(entries, whole.setCitations(r.style)...), true
		}
	}
	for _, r := range whole.pages {
		if r.worksHere != nil {
			r.listHere(entries)
		}
	}
	return entries
}

func (whole *resolver) setCitations(style *citationStyle) (entries []*Entry) {
	var pages []*pageResolver
	var citations []csl.Citation
	var unseen []*csl.Item
	works := map[*csl.Item]*work{}
	for _, address := range style.pages {
		r := whole.byPath[address]
		if r == nil || r.cited == nil {
			continue
		}
		pages = append(pages, r)
		for _, c := range r.citations {
			citations = append(citations, c.Citation)
		}
		for _, w := range r.unseen {
			unseen = append(unseen, w.item(style.isDefault))
		}
		for _, w := range r.cited {
			works[w.item(style.isDefault)] = w
		}
	}
	outcome := style.formatter().Format(citations, unseen)
	listed, ranks := map[*csl.Item]*Entry{}, map[*Entry]int{}
	for i, entry := range outcome.Entries(len(pages) == 1) {
		w := works[entry.Item]
		made := &Entry{ID: citationPrefix + w.key, Text: spanWriter{pos: w.pos}.inlines(entry.Text, nil)}
		entries, listed[entry.Item], ranks[made] = append(entries, made), made, i
	}
	if item, err := outcome.Fault(); err != nil {
		whole.faults.Add(works[item].pos, err)
	}
	rendered, linked := outcome.Citations, listed
	if style.formatter().IsNote() {
		linked = nil // a whole note is too long for a link
	}
	for _, r := range pages {
		for _, c := range r.citations {
			c.fill(rendered[0], r.page.Path, linked)
			rendered = rendered[1:]
		}
		for _, w := range r.cited {
			if entry := listed[w.item(style.isDefault)]; entry != nil {
				r.page.References = append(r.page.References, entry)
			}
		}
		slices.SortFunc(r.page.References, func(a, b *Entry) int { return ranks[a] - ranks[b] })
	}
	return entries
}

// listHere moves the page's list of works into its {#refs}. In a book, a page that cites none lists those of all.
func (r *pageResolver) listHere(all []*Entry) {
	page := r.page
	if page.Listed, page.References = page.References, nil; page.Listed == nil && r.chapter != nil {
		page.Listed = all
	}
	for _, entry := range page.Listed {
		content := append([]Inline{&Anchor{Label{ID: entry.ID}}}, entry.Text...)
		r.worksHere.Blocks = append(r.worksHere.Blocks, &Paragraph{page.Pos, content})
	}
}

// citeUnseen adds to the page's list the works that nocite names. @* is all of them.
func (r *pageResolver) citeUnseen(lists []project.Written) {
	for _, list := range lists {
		for key := range strings.FieldsFuncSeq(list.Text, func(c rune) bool { return strings.ContainsRune("@,;[]{} \t\n", c) }) {
			switch {
			case key == "*":
				r.unseen = append(r.unseen, slices.SortedFunc(maps.Values(r.works), inFileOrder)...)
			case r.works[key] != nil:
				r.unseen = append(r.unseen, r.works[key])
			default:
				r.complainf(list.Pos, "%s", r.noSuchWork(key))
			}
		}
	}
	for _, w := range r.unseen {
		r.item(w)
	}
}

func inFileOrder(a, b *work) int {
	return cmp.Or(cmp.Compare(a.pos.File, b.pos.File), cmp.Compare(a.pos.Line, b.pos.Line), cmp.Compare(a.key, b.key))
}
