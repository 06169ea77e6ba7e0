package document

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// AuthorLine returns the names of the authors, each with its marks. A page that has none gives those of others.
func (p *Page) AuthorLine(others ...string) []Inline {
	switch {
	case p.Byline != nil:
		return p.Byline
	case p.Authors != nil:
		others = p.Authors
	}
	return plainText(p.Pos, strings.Join(others, ", "))
}

// KeywordLine returns "Keywords: a, b", which stands below the abstract, or nil.
func (p *Page) KeywordLine() []Inline {
	if p.Marked != nil {
		return p.Marked.Keywords
	}
	if len(p.Keywords) == 0 {
		return nil
	}
	separator := ", "
	if slices.ContainsFunc(p.Keywords, func(keyword string) bool { return strings.Contains(keyword, ",") }) {
		separator = "; "
	}
	lead := p.Terms.Say(terms.Labelled, p.Terms.Say(terms.Keywords))
	name := strings.TrimRight(lead, " ")
	return []Inline{&Styled{Strong, plainText(p.Pos, name)}, &Text{p.Pos, lead[len(name):] + strings.Join(p.Keywords, separator)}}
}

// takeCredits makes the title block's lines on who wrote the page, and its keywords.
func (r *pageResolver) takeCredits(front *markup.FrontMatter) {
	page, credits := r.page, front.Credits
	isCover := r.chapter != nil && r.isCover() && r.project.Title != ""
	if credits.Authors == nil && (isCover || r.editions.openers[page.Path] && slices.ContainsFunc(r.project.Credits.Authors, hasDetails)) {
		credits = r.project.Credits
	}
	b := bylineWriter{pageResolver: r, authors: credits.Clone().Authors}
	for i, author := range b.authors {
		b.authors[i].Name = r.byline(author.Name)
		page.Authors = append(page.Authors, b.authors[i].Name)
	}
	if slices.ContainsFunc(b.authors, hasDetails) {
		b.write()
	}
	for _, place := range credits.Places {
		if b.authors != nil && !slices.Contains(b.places, place) {
			b.addNote("", b.markdown(page.Pos, place))
		}
	}
	b.addNote("", r.phrase(front.Thanks))
	for _, keyword := range front.Keywords {
		page.Keywords = append(page.Keywords, Plain(b.markdown(page.Pos, keyword)))
	}
}

func hasDetails(a meta.Author) bool {
	return a.Affiliations != nil || a.Notes != nil || a.Degrees+a.Email+a.URL+a.ORCID != "" || a.IsCorresponding || a.IsEqual || a.IsDeceased
}

// The signs after a name. They are in every font that a paper may be set in.
const (
	correspondingSign = "*"
	equalSign         = "†"
	deceasedSign      = "‡"
)

type bylineWriter struct {
	*pageResolver
	authors []meta.Author
	places  []string // the affiliations, in order of first use
}

func (b *bylineWriter) write() {
	for _, author := range b.authors {
		for _, place := range author.Affiliations {
			if !slices.Contains(b.places, place) {
				b.places = append(b.places, place)
			}
		}
	}
	numbered := slices.ContainsFunc(b.authors, func(a meta.Author) bool { return len(a.Affiliations) < len(b.places) })
	for i, author := range b.authors {
		if i > 0 {
			b.page.Byline = append(b.page.Byline, &Text{author.Pos, ", "})
		}
		b.page.Byline = slices.Concat(b.page.Byline, b.name(author), raised(author.Pos, b.marks(author, numbered)))
	}
	for i, place := range b.places {
		mark := ""
		if numbered {
			mark = strconv.Itoa(i + 1)
		}
		b.addNote(mark, b.markdown(b.page.Pos, place))
	}
	b.addSigns()
	for _, author := range b.authors {
		b.addNote("", b.labelled(author.Pos, author.Name, b.particulars(author)))
	}
}

func (b *bylineWriter) name(author meta.Author) []Inline {
	name := plainText(author.Pos, author.Name)
	if strings.HasPrefix(author.URL, "https://") || strings.HasPrefix(author.URL, "http://") {
		name = []Inline{&Link{Pos: author.Pos, URL: author.URL, Content: name}}
	} else if author.URL != "" {
		b.complainf(author.Pos, "an author's url is a whole address, such as https://example.org, not %q", author.URL)
	}
	if author.Degrees != "" {
		name = append(name, &Text{author.Pos, ", " + author.Degrees})
	}
	return name
}

func (b *bylineWriter) marks(author meta.Author, numbered bool) string {
	var marks []string
	for i, place := range b.places {
		if numbered && slices.Contains(author.Affiliations, place) {
			marks = append(marks, strconv.Itoa(i+1))
		}
	}
	if author.IsCorresponding {
		marks = append(marks, correspondingSign)
	}
	if author.IsEqual {
		marks = append(marks, equalSign)
	}
	if author.IsDeceased {
		marks = append(marks, deceasedSign)
	}
	return strings.Join(marks, ",")
}

// addSigns says what each sign after a name means.
func (b *bylineWriter) addSigns() {
	pos, say := b.page.Pos, b.page.Terms.Say
	var contacts [][]Inline
	for _, author := range b.authors {
		if author.IsCorresponding {
			contacts = append(contacts, joinInlines(pos, ", ", plainText(pos, author.Name), email(author)))
		}
	}
	b.addNote(correspondingSign, b.labelled(pos, say(terms.Correspondence), joinInlines(pos, "; ", contacts...)))
	if slices.ContainsFunc(b.authors, func(a meta.Author) bool { return a.IsEqual }) {
		b.addNote(equalSign, plainText(pos, say(terms.EqualShares)))
	}
	if slices.ContainsFunc(b.authors, func(a meta.Author) bool { return a.IsDeceased }) {
		b.addNote(deceasedSign, plainText(pos, say(terms.Deceased)))
	}
}

// particulars returns what is left to say of one author.
func (b *bylineWriter) particulars(author meta.Author) []Inline {
	var parts [][]Inline
	if !author.IsCorresponding {
		parts = append(parts, email(author))
	}
	parts = append(parts, b.orcid(author))
	for _, note := range author.Notes {
		parts = append(parts, b.markdown(author.Pos, note))
	}
	return joinInlines(author.Pos, "; ", parts...)
}

func email(author meta.Author) []Inline {
	if author.Email == "" {
		return nil
	}
	return []Inline{&Link{Pos: author.Pos, URL: "mailto:" + author.Email, Content: plainText(author.Pos, author.Email)}}
}

var orcidPattern = regexp.MustCompile(`^(?:(?:https?://)?orcid\.org/)?(\d\d\d\d-\d\d\d\d-\d\d\d\d-\d\d\d[\dXx])$`)

func (b *bylineWriter) orcid(author meta.Author) []Inline {
	if author.ORCID == "" {
		return nil
	}
	match := orcidPattern.FindStringSubmatch(author.ORCID)
	if match == nil {
		b.complainf(author.Pos, "the ORCID of %s should be four groups of four digits, not %q", author.Name, author.ORCID)
		return plainText(author.Pos, "ORCID "+author.ORCID)
	}
	id := strings.ToUpper(match[1])
	if !checksOut(id) {
		b.faults.Notef(author.Pos, "the ORCID %s of %s is mistyped, as its last digit does not fit the others", id, author.Name)
	}
	return []Inline{&Text{author.Pos, "ORCID "}, &Link{Pos: author.Pos, URL: "https://orcid.org/" + id, Content: plainText(author.Pos, id)}}
}

// checksOut tests the last sign of an ORCID, by ISO 7064 MOD 11-2.
func checksOut(id string) bool {
	digits, sum := strings.ReplaceAll(id, "-", ""), 0
	for _, digit := range digits[:len(digits)-1] {
		sum = (sum + int(digit-'0')) * 2 % 11
	}
	return "0123456789X"[(12-sum)%11] == digits[len(digits)-1]
}

func (b *bylineWriter) markdown(pos diag.Pos, text string) []Inline {
	return b.phrase(project.Written{Text: oneLine(lineBreak.Replace(text)), Pos: pos})
}

// labelled returns "label: content", or nil if there is no content.
func (b *bylineWriter) labelled(pos diag.Pos, label string, content []Inline) []Inline {
	if content == nil {
		return nil
	}
	return append(plainText(pos, b.page.Terms.Say(terms.Labelled, label)), content...)
}

func (b *bylineWriter) addNote(mark string, content []Inline) {
	if pos := b.page.Pos; content != nil {
		b.page.AuthorNotes = append(b.page.AuthorNotes, &Paragraph{pos, joinInlines(pos, " ", raised(pos, mark), content)})
	}
}

func raised(pos diag.Pos, mark string) []Inline {
	if mark == "" {
		return nil
	}
	return []Inline{&Styled{Superscript, plainText(pos, mark)}}
}

// joinInlines puts a separator between the parts that are not empty.
func joinInlines(pos diag.Pos, separator string, parts ...[]Inline) (whole []Inline) {
	for _, part := range parts {
		if whole != nil && part != nil {
			whole = append(whole, &Text{pos, separator})
		}
		whole = append(whole, part...)
	}
	return whole
}
