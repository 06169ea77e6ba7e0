package meta

import (
	"cmp"
	"slices"
	"strings"
)

// Authors spells each author as text, with any affiliations in brackets. An author may refer to one of those in shared.
func Authors(authors, shared *Node) (texts []string) {
	for _, author := range authors.Items() {
		name := cmp.Or(author.Text(), personName(author.Get("name")), personName(author), personName(author.Get("family_name")))
		var places []string
		for _, key := range []string{"affiliation", "affiliations", "institute"} {
			for _, place := range author.Get(key).Items() {
				places = append(places, affiliation(place, shared))
			}
		}
		if members := author.Members(); name == "" && len(members) == 1 {
			name = strings.TrimSuffix(members[0].Key+": "+members[0].Text(), ": ") // a name with a colon, left unquoted
		}
		if at := joined("; ", places...); at != "" {
			name += " (" + at + ")"
		}
		if name = strings.TrimSpace(name); name != "" {
			texts = append(texts, name)
		}
	}
	return texts
}

func personName(name *Node) string {
	parts := textsAt(name, "given", "first_name", "dropping-particle", "non-dropping-particle", "family", "last_name")
	return cmp.Or(name.Text(), name.Get("literal").Text(), joined(" ", parts...))
}

func affiliation(place, shared *Node) string {
	for _, known := range shared.Items() {
		if id := known.Get("id").Text(); id != "" && id == cmp.Or(place.Get("ref"), place).Text() {
			place = known
		}
	}
	return cmp.Or(place.Text(), joined(", ", textsAt(place, "group", "department", "name", "institution", "city", "country")...))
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
