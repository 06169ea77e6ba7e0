package document

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/bibtex"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

const citationPrefix = "ref-"

// work is an entry of the bibliography, cited by author and year.
type work struct {
	bibtex.Entry
	authors []bibtex.Name
	names   string // "Wang and Oates"
	sortKey string // names in lower case and without accents
	year    string
	letter  string // tells it from other cited works with the same names and year
	listed  *Entry
}

// citation is a use of a work. Its year is completed once it is known which works are cited.
type citation struct {
	work *work
	year *Text
}

var (
	yearPattern   = regexp.MustCompile(`\d{4}`)
	accentPattern = regexp.MustCompile(`\p{Mn}`)
)

func newWork(entry bibtex.Entry) *work {
	w := &work{Entry: entry, authors: bibtex.Names(cmp.Or(entry.Fields["author"], entry.Fields["editor"]))}
	w.year = cmp.Or(w.field("year"), yearPattern.FindString(entry.Fields["date"]), "n.d.")
	switch n := len(w.authors); {
	case n == 0:
		w.names = cmp.Or(w.field("organization", "institution", "title"), entry.Key)
	case n == 1:
		w.names = w.authors[0].Family
	case n == 2 && w.authors[1].Family != "others":
		w.names = w.authors[0].Family + " and " + w.authors[1].Family
	default:
		w.names = w.authors[0].Family + " et al."
	}
	w.sortKey = accentPattern.ReplaceAllString(norm.NFD.String(strings.ToLower(w.names)), "")
	return w
}

// field returns the text of the first of the named fields that is set.
func (w *work) field(names ...string) string {
	for _, name := range names {
		if source := w.Fields[name]; source != "" {
			return bibtex.Text(source)
		}
	}
	return ""
}

// cite returns a link to the work's entry that reads before, its year, after.
func (r *pageResolver) cite(pos diag.Pos, w *work, before, after string) *Link {
	year := &Text{pos, w.year}
	r.citations = append(r.citations, citation{w, year})
	content := slices.Concat(plainText(pos, before), []Inline{year}, plainText(pos, after))
	return &Link{Pos: pos, Content: content, Page: r.page.Path, Anchor: citationPrefix + w.Key}
}

func (r *pageResolver) cites(key string) bool {
	return slices.ContainsFunc(r.citations, func(c citation) bool { return c.work.Key == key })
}

func (r *pageResolver) citation(node *markup.Citation) (content []Inline) {
	pos, opening, closing := r.pos(node), "(", ")"
	if !slices.ContainsFunc(node.Cites, func(cite markup.Cite) bool { return r.referredID(cite.Key) == "" }) {
		return r.references(pos, node.Cites)
	}
	if len(r.works) == 0 {
		opening, closing = "[", "]"
	}
	for _, cite := range node.Cites {
		content = slices.Concat(content, plainText(pos, opening), r.affix(pos, cite.Before), r.cited(pos, cite), r.affix(pos, cite.After))
		opening = "; "
	}
	return append(content, &Text{pos, closing})
}

// cited returns what stands for one key between a citation's brackets.
func (r *pageResolver) cited(pos diag.Pos, cite markup.Cite) []Inline {
	switch w, id := r.works[cite.Key], r.referredID(cite.Key); {
	case id != "":
		return []Inline{r.referTo(pos, markup.ByName, id)}
	case w != nil && cite.YearOnly:
		return []Inline{r.cite(pos, w, "", "")}
	case w != nil:
		return []Inline{r.cite(pos, w, w.names+" ", "")}
	}
	r.complainf(pos, "%s", r.noSuchWork(cite.Key))
	if len(r.works) == 0 {
		return plainText(pos, "@"+cite.Key)
	}
	return unknown(pos, cite.Key+"?")
}

func (r *pageResolver) noSuchWork(key string) string {
	hint := diag.Suggest(key, slices.Collect(maps.Keys(r.works)))
	if len(r.works) == 0 {
		hint = "; put a .bib file in " + r.project.ContentDir() + "/"
		if r.isPandoc {
			hint = "; name a file under bibliography: in the front matter"
		}
	}
	return "the bibliography has no @" + key + hint
}

func byAuthor(a, b *work) int {
	return cmp.Or(cmp.Compare(a.sortKey, b.sortKey), cmp.Compare(a.year, b.year), cmp.Compare(a.Key, b.Key), cmp.Compare(a.Fields["title"], b.Fields["title"]))
}

func citedWorks(pages ...*pageResolver) (works []*work) {
	for _, r := range pages {
		for _, citation := range r.citations {
			works = append(works, citation.work)
		}
	}
	slices.SortFunc(works, byAuthor)
	return slices.Compact(works)
}

// listReferences tells like works apart by letters, the same on every page, and gives each page its list.
// It returns the entries of all pages, in order.
func (whole *resolver) listReferences() (entries []*Entry) {
	cited, alike := citedWorks(whole.pages...), map[string][]*work{}
	for _, w := range cited {
		alike[w.names+w.year] = append(alike[w.names+w.year], w)
	}
	for _, works := range alike {
		for i := 0; i < len(works) && len(works) > 1; i++ {
			works[i].letter = letters(i)
		}
	}
	for _, w := range cited {
		w.listed = &Entry{ID: citationPrefix + w.Key, Text: w.entry()}
		entries = append(entries, w.listed)
	}
	for _, r := range whole.pages {
		for _, citation := range r.citations {
			citation.year.Text += citation.work.letter
		}
		for _, w := range citedWorks(r) {
			r.page.References = append(r.page.References, w.listed)
		}
		if r.worksHere != nil {
			r.listHere(entries)
		}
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
