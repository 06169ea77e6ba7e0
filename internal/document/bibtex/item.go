package bibtex

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/document/csl"
)

// converter makes a work of an entry.
type converter struct {
	Entry
	item       *csl.Item
	asWritten  bool
	lowersCase bool
}

// Item returns the entry as a work. Published styles expect English titles in sentence case, and "van Beek" under B, as Pandoc has them.
// With asWritten, titles keep their capitals and family names their particles, and an organisation stands in for a missing author.
func (e Entry) Item(asWritten bool) *csl.Item {
	c := converter{Entry: e, item: csl.NewItem(e.Key, e.workType()), asWritten: asWritten}
	language := e.language()
	c.item.Texts["language"] = language
	c.lowersCase = !asWritten && (language == "" || strings.HasPrefix(language, "en"))
	c.takeNames()
	c.takeTitles()
	c.takeNumbers()
	c.takePublisher()
	c.takeAddresses()
	c.takeDates()
	for variable, fields := range plainFields {
		c.item.Texts[variable] = cmp.Or(c.item.Texts[variable], Text(c.field(fields...)))
	}
	c.item.Texts["note"] = joined(". ", Text(c.field("note")), Text(c.field("addendum")))
	c.item.Texts["genre"] = cmp.Or(spelledOut(c.field("type")), genres[e.Type])
	c.item.Texts["status"] = spelledOut(c.field("pubstate"))
	return c.item
}

// field returns the source of the first of some fields that is set.
func (e Entry) field(names ...string) string {
	for _, name := range names {
		if source := strings.TrimSpace(e.Fields[name]); source != "" {
			return source
		}
	}
	return ""
}

func joined(delimiter string, texts ...string) (whole string) {
	for _, text := range texts {
		switch {
		case whole == "" || text == "":
			whole += text
		case delimiter != "; " && strings.ContainsAny(whole[len(whole)-1:], ".,:;?!"):
			whole += " " + text
		default:
			whole += delimiter + text
		}
	}
	return whole
}

func spelledOut(key string) string { return cmp.Or(localizationKeys[key], Text(key)) }

func (e Entry) workType() string {
	switch subtype := e.field("entrysubtype"); {
	case e.Type == "article" && (subtype == "magazine" || subtype == "newspaper"):
		return "article-" + subtype
	case e.Type == "unpublished" && e.field("eventdate", "eventtitle", "venue") != "":
		return "speech"
	}
	return workTypes[e.Type]
}

func (e Entry) language() string {
	name := strings.ToLower(e.field("langid", "hyphenation"))
	return cmp.Or(languages[name], name)
}

var joinedInitials = lazy.Pattern(`\.(\p{Lu})`)

func (c converter) takeNames() {
	usesPrefix := c.asWritten || options(c.field("options"))["useprefix"] == "true"
	add := func(variable, field string) {
		if list := names(c.field(field), usesPrefix); list != nil {
			for i := 0; i < len(list) && !c.asWritten; i++ {
				list[i].Given = joinedInitials().ReplaceAllString(list[i].Given, ". $1")
			}
			c.item.Names[variable] = append(c.item.Names[variable], list...)
		}
	}
	add("author", "author")
	add("container-author", "bookauthor")
	add("translator", "translator")
	add(cmp.Or(editorRoles[c.field("editortype")], "editor"), "editor")
	for _, field := range []string{"editora", "editorb", "editorc"} {
		if role := editorRoles[c.field(field+"type")]; role != "" {
			add(role, field)
		}
	}
}

// titleAt returns a title with its subtitle, where level is "", "book", "main" or "issue".
func (c converter) titleAt(level string) string {
	part := func(name string) string { return title(c.field(level+name), c.lowersCase) }
	return joined(". ", joined(": ", part("title"), part("subtitle")), part("titleaddon"))
}

func (c converter) takeTitles() {
	texts := c.item.Texts
	own, book, main := c.titleAt(""), c.titleAt("book"), c.titleAt("main")
	journal := joined(": ", title(c.field("journaltitle", "journal"), false), title(c.field("journalsubtitle"), false))
	isPart := slices.Contains([]string{"chapter", "paper-conference", "entry-encyclopedia"}, c.item.Type)
	switch {
	case c.Type == "periodical":
		texts["title"], texts["container-title"] = c.titleAt("issue"), Text(c.field("title"))
	case isPart && main != "":
		texts["title"], texts["container-title"], texts["volume-title"] = own, main, book
	case main != "":
		texts["title"], texts["volume-title"] = main, own
	case isPart:
		texts["title"], texts["container-title"] = own, cmp.Or(book, journal)
	case c.item.Type == "book" && (book == own || own == "" || !c.asWritten):
		texts["title"], texts["container-title"] = cmp.Or(own, book), journal
	default:
		texts["title"], texts["container-title"] = own, cmp.Or(journal, book)
	}
	if main == "" || isPart {
		texts["title-short"] = title(cmp.Or(c.field("shorttitle"), c.shortTitle()), c.lowersCase)
	}
	texts["original-title"] = title(c.field("origtitle"), c.lowersCase)
	series := c.field("series")
	texts["collection-title"] = cmp.Or(localizationKeys[series], title(series, c.lowersCase))
	if n, err := strconv.Atoi(series); err == nil {
		texts["collection-title"] = "ser. " + strconv.Itoa(n)
	}
}

func (c converter) shortTitle() string {
	parts := splitOutsideBraces(c.field("title"), func(c rune) bool { return c == ':' })
	if len(parts) > 1 || len(parts) == 1 && c.field("subtitle") != "" {
		return parts[0]
	}
	return ""
}

func (c converter) takeNumbers() {
	texts, number := c.item.Texts, Text(c.field("number"))
	texts["volume"] = joined(".", Text(c.field("volume")), Text(c.field("part")))
	texts["page"] = strings.NewReplacer("–", "-", "—", "-").Replace(Text(c.field("pages")))
	texts["issue"] = Text(c.field("issue"))
	switch {
	case strings.HasPrefix(c.item.Type, "article") || c.asWritten:
		texts["issue"] = joined(", ", number, texts["issue"])
	case slices.Contains([]string{"book", "chapter", "paper-conference", "entry-encyclopedia"}, c.item.Type) && c.Type != "manual":
		texts["collection-number"] = number
	default:
		texts["number"] = number
	}
}

// list returns a field such as "Berlin and New York".
func (c converter) list(fields ...string) (text string) {
	var members []string
	for _, words := range listed(c.field(fields...)) {
		members = append(members, Text(strings.Join(words, " ")))
	}
	return strings.Join(members, "; ")
}

func (c converter) takePublisher() {
	texts := c.item.Texts
	texts["publisher-place"] = cmp.Or(Text(c.field("address")), c.list("location"))
	texts["original-publisher-place"] = c.list("origlocation")
	if c.Type == "patent" {
		texts["jurisdiction"], texts["publisher-place"] = texts["publisher-place"], ""
	}
	var publishers []string
	for _, field := range []string{"school", "institution", "organization", "howpublished", "publisher"} {
		if !strings.HasPrefix(c.field(field), `\url`) || c.field("url") != "" && literal(c.field(field)) != literal(c.field("url")) {
			publishers = append(publishers, c.list(field))
		}
	}
	texts["publisher"] = joined("; ", publishers...)
	if c.asWritten {
		if source := c.field("publisher", "school", "institution", "organization"); source != "" {
			texts["publisher"] = Text(source)
		}
		if c.field("author", "editor") == "" {
			texts["authority"] = Text(c.field("organization", "institution"))
		}
		if texts["authority"] == texts["publisher"] {
			texts["publisher"] = ""
		}
	}
}

func (c converter) takeAddresses() {
	texts := c.item.Texts
	texts["URL"], texts["DOI"] = literal(c.field("url")), literal(c.field("doi"))
	if published := c.field("howpublished"); strings.HasPrefix(published, `\url`) {
		texts["URL"] = cmp.Or(texts["URL"], literal(published))
	}
	if archive := archives[strings.ToLower(c.field("eprinttype", "archiveprefix"))]; archive != "" && c.field("eprint") != "" {
		texts["URL"] = cmp.Or(texts["URL"], archive+literal(c.field("eprint")))
	}
	if _, doi, isAddress := strings.Cut(texts["DOI"], "doi.org/"); isAddress {
		texts["DOI"] = doi
	}
	texts["DOI"] = strings.TrimPrefix(texts["DOI"], "doi:")
}

func (c converter) takeDates() {
	for variable, prefix := range map[string]string{"issued": "", "accessed": "url", "event-date": "event", "original-date": "orig"} {
		date := csl.ParseDate(literalDate(c.field(prefix + "date")))
		if year := c.field(prefix + "year"); year != "" && date.From.Year == 0 {
			date = c.dateInParts(year, prefix)
		}
		c.item.Dates[variable] = date
	}
}

func literalDate(source string) string {
	if strings.ContainsAny(source, `\{`) {
		return Text(source)
	}
	return source // whose ~ says that it is uncertain
}

func (c converter) dateInParts(year, prefix string) csl.Date {
	date := csl.ParseDate(strings.ReplaceAll(Text(year), "–", "/"))
	if date.Literal != "" {
		return csl.Date{Literal: Text(year)}
	}
	month := Text(c.field(prefix + "month"))
	number, _ := strconv.Atoi(month)
	day, _ := strconv.Atoi(c.field(prefix + "day"))
	if date.From.Month == 0 && date.To.Year == 0 {
		date.From = csl.NewDay(date.From.Year, cmp.Or(number, csl.MonthNumber(month)), day)
	}
	return date
}
