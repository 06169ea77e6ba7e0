package meta

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Credits is who wrote a paper, and where. Its texts hold Markdown.
type Credits struct {
	Authors []Author
	Places  []string // affiliations that are given for all alike

	Nameless []*Node // authors who lack a name
}

// Author is a person or a body, with what a title block says of them.
type Author struct {
	Pos          diag.Pos
	Name         string
	Degrees      string
	Affiliations []string
	Email, URL   string
	ORCID        string
	Notes        []string // remarks and roles

	IsCorresponding, IsEqual, IsDeceased bool

	Unknown  []*Node // the keys that mean nothing here
	Dangling []*Node // the references that lead to no affiliation
}

// AuthorKeys are those that an author may have.
var AuthorKeys = strings.Fields(`id name given family first_name last_name family_name literal dropping-particle non-dropping-particle
	degrees affiliation affiliations institute affiliation-url affiliation_url email url orcid orcid_id note acknowledgements role roles
	attributes corresponding equal-contributor deceased`)

// CreditKeys are those from which ReadCredits reads.
var CreditKeys = []string{"author", "authors", "affiliations", "affiliation", "institute"}

// ReadCredits takes the authors and the affiliations that some layers of settings give, of which a later one overrides an earlier.
func ReadCredits(layers ...*Node) (credits Credits) {
	var authors, shared *Node
	for _, layer := range layers {
		authors = cmp.Or(layer.Get("author"), layer.Get("authors"), authors)
		shared = cmp.Or(layer.Get("affiliations"), layer.Get("affiliation"), layer.Get("institute"), shared)
	}
	known := slices.Clone(shared.Items())
	for _, written := range authors.Items() {
		known = append(known, placesOf(written)...)
	}
	known = slices.DeleteFunc(known, func(place *Node) bool { return place.Get("id") == nil })
	for _, written := range authors.Items() {
		if author := readAuthor(written, known); author.Name != "" {
			credits.Authors = append(credits.Authors, author)
		} else if written.IsMapping() {
			credits.Nameless = append(credits.Nameless, written)
		}
	}
	for _, place := range shared.Items() {
		if text := affiliation(place); text != "" && place.Get("id") == nil {
			credits.Places = append(credits.Places, text)
		}
	}
	return credits
}

// Names returns those of the authors.
func (c Credits) Names() (names []string) {
	for _, author := range c.Authors {
		names = append(names, author.Name)
	}
	return names
}

// Clone returns a copy whose Texts can be changed.
func (c Credits) Clone() Credits {
	c.Authors, c.Places = slices.Clone(c.Authors), slices.Clone(c.Places)
	for i, author := range c.Authors {
		c.Authors[i].Affiliations = slices.Clone(author.Affiliations)
	}
	return c
}

// Texts returns the names and the affiliations, so that inline code in them can be run.
func (c Credits) Texts() (texts []*string) {
	for i := range c.Authors {
		texts = append(texts, &c.Authors[i].Name)
		for j := range c.Authors[i].Affiliations {
			texts = append(texts, &c.Authors[i].Affiliations[j])
		}
	}
	for i := range c.Places {
		texts = append(texts, &c.Places[i])
	}
	return texts
}

func placesOf(author *Node) []*Node {
	return slices.Concat(author.Get("affiliation").Items(), author.Get("affiliations").Items(), author.Get("institute").Items())
}

// readAuthor takes the affiliations that have an id, be they shared or written out under any author.
func readAuthor(written *Node, known []*Node) Author {
	name := cmp.Or(written.Text(), personName(written.Get("name")), personName(written), personName(written.Get("family_name")))
	if members := written.Members(); name == "" && len(members) == 1 && !slices.Contains(AuthorKeys, members[0].Key) { // a name with a colon, left unquoted
		return Author{Pos: written.Pos, Name: strings.TrimSuffix(members[0].Key+": "+members[0].Text(), ": ")}
	}
	has := func(attribute string) bool {
		all := written.Get("attributes")
		return written.Get(attribute).IsTrue() || all.Get(attribute).IsTrue() || slices.Contains(all.Texts(), attribute)
	}
	author := Author{
		Pos: written.Pos, Name: strings.TrimSpace(name), Degrees: strings.Join(written.Get("degrees").Texts(), ", "),
		Email: written.Get("email").Text(), URL: written.Get("url").Text(), ORCID: cmp.Or(written.Get("orcid"), written.Get("orcid_id")).Text(),
		IsCorresponding: has("corresponding"), IsEqual: has("equal-contributor"), IsDeceased: has("deceased"),
	}
	note := cmp.Or(written.Get("note", "text"), written.Get("note"))
	author.Notes = slices.Concat(note.Texts(), written.Get("acknowledgements").Texts(), roles(cmp.Or(written.Get("roles"), written.Get("role"))))
	for _, member := range written.Members() {
		if !slices.Contains(AuthorKeys, member.Key) {
			author.Unknown = append(author.Unknown, member)
		}
	}
	for _, place := range placesOf(written) {
		author.addAffiliation(place, known)
	}
	return author
}

func roles(written *Node) []string {
	var names []string
	for _, role := range written.Items() {
		names = append(names, cmp.Or(role.Get("role"), role).Text())
		for _, member := range role.Members() {
			if role.Get("role") == nil {
				names = append(names, member.Key+" ("+member.Text()+")")
			}
		}
	}
	if all := joined(", ", names...); all != "" {
		return []string{all}
	}
	return nil
}

// addAffiliation takes one that is written out, or those that ids such as "1,2" stand for.
func (a *Author) addAffiliation(place *Node, known []*Node) {
	var found []string
	ids := strings.Split(cmp.Or(place.Get("ref"), place).Text(), ",")
	for _, id := range ids {
		isIt := func(other *Node) bool { return other.Get("id").Text() == strings.TrimSpace(id) }
		if i := slices.IndexFunc(known, isIt); i >= 0 {
			found = append(found, affiliation(known[i]))
		}
	}
	switch text := affiliation(place); {
	case len(found) == len(ids):
		a.Affiliations = append(a.Affiliations, found...)
	case place.Get("ref") != nil:
		a.Dangling = append(a.Dangling, place.Get("ref"))
	case text != "":
		a.Affiliations = append(a.Affiliations, text)
	}
}

func personName(name *Node) string {
	parts := textsAt(name, "given", "first_name", "dropping-particle", "non-dropping-particle", "family", "last_name")
	return cmp.Or(name.Text(), name.Get("literal").Text(), joined(" ", parts...))
}

func affiliation(place *Node) string {
	parts := textsAt(place, "group", "department", "name", "institution", "address", "city", "region", "state", "postal-code", "country")
	return strings.TrimSpace(cmp.Or(place.Text(), joined(", ", parts...)))
}

func textsAt(n *Node, keys ...string) (texts []string) {
	for _, key := range keys {
		texts = append(texts, n.Get(key).Text())
	}
	return texts
}

func joined(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}
