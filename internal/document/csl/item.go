package csl

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Item is a work. Its maps are by the names of CSL's variables, and its texts may have Markup.
type Item struct {
	ID, Type string
	Texts    map[string]string
	Names    map[string][]Name
	Dates    map[string]Date
}

// NewItem returns a work of which nothing is known yet.
func NewItem(id, kind string) *Item {
	return &Item{id, kind, map[string]string{}, map[string][]Name{}, map[string]Date{}}
}

// Name is a person, or as a Literal an organisation.
type Name struct {
	Family, Given, Suffix string
	Particle              string // that is dropped with the given name
	FamilyParticle        string // that stays with the family name
	Literal               string
	HasCommaBeforeSuffix  bool
}

// Others ends a list of names that is not complete.
var Others = Name{Literal: "others"}

var (
	nameVariables = strings.Fields(`author chair collection-editor compiler composer container-author contributor curator director editor
		editorial-director editor-translator executive-producer guest host illustrator interviewer narrator organizer original-author
		performer producer recipient reviewed-author script-writer series-creator translator`)
	dateVariables = strings.Fields("accessed available-date event-date issued original-date submitted")
	aliases       = map[string]string{
		"shortTitle": "title-short", "journalAbbreviation": "container-title-short", "doi": "DOI", "url": "URL", "isbn": "ISBN", "issn": "ISSN",
	}
	noteLine = lazy.Pattern(`(?m)^([a-z-]+|[A-Z]+): *(.+)\n?`)
)

// ReadItem reads a work in CSL's JSON or YAML. It returns what it could read beside any fault.
func ReadItem(node *meta.Node) (*Item, error) {
	var faults diag.List
	item := NewItem(node.Get("id").Text(), node.Get("type").Text())
	for _, member := range node.Members() {
		variable := cmp.Or(aliases[member.Key], member.Key)
		switch {
		case slices.Contains(nameVariables, variable):
			item.Names[variable] = readNames(member, &faults)
		case slices.Contains(dateVariables, variable):
			item.Dates[variable] = readDate(member)
		default:
			item.Texts[variable] = cmp.Or(strings.Join(member.Texts(), ", "), item.Texts[variable])
		}
	}
	item.takeNote()
	return item, faults.Err()
}

// takeNote reads the lines such as "original-date: 1859" that Zotero keeps in the note.
func (item *Item) takeNote() {
	if !strings.Contains(item.Texts["note"], ":") {
		return
	}
	own := map[string]bool{}
	rest := noteLine().ReplaceAllStringFunc(item.Texts["note"], func(line string) string {
		variable, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case slices.Contains(dateVariables, variable):
			item.Dates[variable] = ParseDate(value)
		case slices.Contains(nameVariables, variable) && (own[variable] || item.Names[variable] == nil):
			name := Name{Literal: value}
			if family, given, isPerson := strings.Cut(value, "||"); isPerson {
				name = Name{Family: strings.TrimSpace(family), Given: strings.TrimSpace(given)}
			}
			item.Names[variable], own[variable] = append(item.Names[variable], name), true
		case slices.Contains(notedVariables, variable):
			item.Texts[variable] = cmp.Or(item.Texts[variable], value)
		default:
			return line
		}
		return ""
	})
	item.Texts["note"] = strings.TrimSpace(rest)
}

var notedVariables = strings.Fields(`DOI ISBN ISSN PMID PMCID container-title edition event-place event-title genre issue medium number
	original-publisher original-publisher-place original-title page publisher publisher-place reviewed-title status version volume volume-title`)

func readNames(list *meta.Node, faults *diag.List) (names []Name) {
	for _, node := range list.Items() {
		part := func(key string) string { return strings.TrimSpace(strings.Join(node.Get(key).Texts(), " ")) }
		name := Name{
			Family: part("family"), Given: part("given"), Suffix: part("suffix"), Literal: cmp.Or(part("literal"), node.Text()),
			Particle: part("dropping-particle"), FamilyParticle: part("non-dropping-particle"),
		}
		if node.Get("isInstitution").IsTrue() && name.Given == "" {
			name = Name{Literal: cmp.Or(name.Literal, name.Family)}
		}
		if name == (Name{}) {
			if node.Members() != nil && node.Only("family", "given", "literal").Members() == nil {
				faults.Addf(node.Pos, "a name under %s needs family, given or literal", list.Key)
			}
			continue
		}
		name.HasCommaBeforeSuffix = node.Get("comma-suffix").IsTrue()
		if !node.Get("parse-names").IsFalse() {
			name.separateParts()
		}
		names = append(names, name)
	}
	return names
}

var leadingParticle = lazy.Pattern(`^((?:['’]?\p{Ll}[\p{Ll}.]*(?:['’-] ?| ))+)(\P{Ll}.*)$`)

// separateParts finds the particles and the suffix that are written within the family and given names.
func (n *Name) separateParts() {
	if inner := strings.Trim(n.Family, `"`); len(inner) == len(n.Family)-2 {
		n.Family = inner
	} else if n.FamilyParticle == "" && n.Given != "" && !unicode.IsUpper(firstRune(n.Family)) {
		if match := leadingParticle().FindStringSubmatch(n.Family); match != nil {
			n.FamilyParticle, n.Family = match[1], match[2]
			if !isJoining(strings.TrimSpace(match[1])) {
				n.FamilyParticle = strings.TrimSpace(match[1])
			}
		}
	}
	if given, suffix, found := strings.Cut(n.Given, ","); found && n.Suffix == "" {
		suffix, n.HasCommaBeforeSuffix = strings.CutPrefix(suffix, "!")
		n.Given, n.Suffix = given, strings.TrimSpace(suffix)
	}
	words := strings.Fields(n.Given)
	end := len(words)
	for end > 1 && unicode.IsLower(firstRune(strings.TrimLeft(words[end-1], "'’"))) {
		end--
	}
	if n.Particle == "" && end < len(words) {
		n.Given, n.Particle = strings.Join(words[:end], " "), strings.Join(words[end:], " ")
	}
}
