package bibtex

import (
	"cmp"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/meta"
)

// cslFields gives BibTeX's name for each of CSL's that holds text.
var cslFields = map[string]string{
	"title": "title", "container-title": "journal", "volume": "volume", "issue": "number", "page": "pages", "publisher": "publisher", "note": "note",
}

var asTeX = strings.NewReplacer(`\`, `\textbackslash `, "{", `\{`, "}", `\}`, "$", `\$`)

// FromCSL returns the entries of works that are written in CSL's JSON or YAML.
func FromCSL(items []*meta.Node) (entries []Entry) {
	for _, item := range items {
		fields := map[string]string{
			"author": cslNames(item.Get("author")), "editor": cslNames(item.Get("editor")), "date": cslDate(item.Get("issued")),
			"doi": cmp.Or(item.Get("DOI"), item.Get("doi")).Text(), "url": cmp.Or(item.Get("URL"), item.Get("url")).Text(),
		}
		for key, field := range cslFields {
			fields[field] = asTeX.Replace(item.Get(key).Text())
		}
		if key := item.Get("id").Text(); key != "" {
			entries = append(entries, Entry{item.Pos, key, fields})
		}
	}
	return entries
}

func cslNames(people *meta.Node) string {
	var names []string
	for _, person := range people.Items() {
		family := cmp.Or(person.Get("family").Text(), person.Get("literal").Text(), person.Text())
		name := "{" + asTeX.Replace(strings.TrimSpace(person.Get("non-dropping-particle").Text()+" "+family)) + "}"
		if given := strings.Join(person.Get("given").Texts(), " "); given != "" {
			name += ", " + asTeX.Replace(given)
		}
		names = append(names, name)
	}
	return strings.Join(names, " and ")
}

func cslDate(issued *meta.Node) string {
	return cmp.Or(issued.Find("date-parts.1.1"), issued.Get("year"), issued.Find("1.year"), issued.Get("raw"), issued.Get("literal"), issued).Text()
}
