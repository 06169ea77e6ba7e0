package csl

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Citation is one place in the text that cites works.
type Citation struct {
	Cites        []Cite
	Note         int  // the number of its footnote, or 0
	NamesAuthor  bool // the first work's author is a part of the sentence
	IsInSentence bool // of a note that the author wrote, so that it gets no capital
	StartsAfresh bool // as a page does, so that no cite leans on an earlier one
}

// Cite is one work of a Citation.
type Cite struct {
	Item           *Item
	Prefix, Suffix *Span
	Label, Locator string // such as "chapter" and "3"
	OmitsAuthor    bool
}

func (c Cite) label() string { return strings.ReplaceAll(cmp.Or(c.Label, "page"), " ", "-") }

// Rendered is a Citation as its style sets it.
type Rendered struct {
	Author *Span // if it NamesAuthor
	Text   *Span
}

// Entry is a work as the list shows it.
type Entry struct {
	Item *Item
	Text *Span
}

// Formatter is a style in a language. Several goroutines may use one.
type Formatter struct {
	*Style
	*locale
	labels []locatorLabel
}

// In returns the style's formatter for a language such as "de" or "en-GB". A style's own language comes first.
func (s *Style) In(language string) *Formatter {
	f := &Formatter{Style: s, locale: newLocale(s, language)}
	f.labels = f.locatorLabels()
	return f
}

// Outcome has the citations in the order in which they were given, and can list their works.
type Outcome struct {
	Citations []Rendered
	processor *processor
}

type processor struct {
	*Formatter
	works       []*work
	byItem      map[*Item]*work
	collator    *collate.Collator
	dateFormats map[*element]*element
	tooLong     *Item // the first whose text passed the limit
}

// work is an item with what its company decides.
type work struct {
	*Item
	distinction
	language  string
	number    int
	firstNote int
	citeKeys  [][]byte
}

// Format sets the citations of a text, in reading order. The uncited works are only listed.
func (f *Formatter) Format(citations []Citation, uncited []*Item) Outcome {
	p := f.newProcessor()
	for _, citation := range citations {
		for _, cite := range citation.Cites {
			w := p.add(cite.Item)
			w.firstNote = cmp.Or(w.firstNote, citation.Note)
		}
	}
	for _, item := range uncited {
		p.add(item)
	}
	p.sortWorks()
	p.disambiguate()
	outcome, history := Outcome{processor: p}, &history{}
	for _, citation := range citations {
		outcome.Citations = append(outcome.Citations, p.render(citation, p.place(citation, history)))
	}
	return outcome
}

func (f *Formatter) newProcessor() *processor {
	return &processor{
		Formatter: f, byItem: map[*Item]*work{}, dateFormats: map[*element]*element{},
		collator: collate.New(language.Make(f.locale.language)),
	}
}

func (p *processor) add(item *Item) *work {
	if p.byItem[item] == nil {
		own, _, _ := strings.Cut(strings.ToLower(item.Texts["language"]), "-")
		if own == "english" || own == "eng" {
			own = "en"
		}
		p.byItem[item] = &work{Item: item, language: cmp.Or(own, p.locale.language), number: len(p.works) + 1}
		p.works = append(p.works, p.byItem[item])
	}
	return p.byItem[item]
}

// Fault returns a work that could not be set in full so far, and why.
func (o Outcome) Fault() (*Item, error) {
	if item := o.processor.tooLong; item != nil {
		return item, fmt.Errorf("the style makes over %d MB of text of %s", longestOutput>>20, item.ID)
	}
	return nil, nil
}

// Entries returns the list of works. If it will be shown whole, a style may put a dash for an author who is repeated.
func (o Outcome) Entries(isShownWhole bool) (entries []Entry) {
	p := o.processor
	var previous []string
	for _, w := range p.works {
		r := &renderer{processor: p, area: p.bibliography, work: w, previous: previous}
		if text := r.entry(); text != nil {
			entries = append(entries, Entry{w.Item, withoutLastSpace(p.finish(text))})
		}
		if isShownWhole {
			previous = r.firstNameTexts
		}
	}
	return entries
}

func (r *renderer) entry() *Span {
	layout, parts := r.area.layout.look, r.all(r.area.layout.children, nil)
	if len(parts) > 1 && r.area.get("second-field-align") != "" {
		parts = []*Span{marked(Margin, parts[0]), marked(Beside, join("", parts[1:]...))}
	}
	if last := len(parts) - 1; last >= 0 && parts[last].Mark >= Block && parts[last].Mark <= Indented {
		parts[last].Parts = []*Span{affixed("", parts[last].Parts[0], layout.suffix)}
		layout.suffix = ""
	}
	return r.enclose(layout, join("", parts...))
}

// enclose applies a layout, whose formats take in its affixes.
func (*processor) enclose(layout look, s *Span) *Span {
	s = affixed(layout.prefix, s, layout.suffix)
	for _, mark := range layout.marks {
		s = marked(mark, s)
	}
	return s
}

// label is a citation-label such as Doe01 or DoRo01.
func (w *work) label() string {
	names := w.Names["author"]
	if names == nil {
		names = w.Names["editor"]
	}
	var label strings.Builder
	widths := [][]int{nil, {4}, {2, 2}, {2, 1, 1}, {1, 1, 1, 1}}[min(len(names), 4)]
	for i, width := range widths {
		letters := []rune(Markup(cmp.Or(names[i].Family, names[i].Literal)).String())
		label.WriteString(string(letters[:min(width, len(letters))]))
	}
	if year := w.Dates["issued"].From.Year; year > 0 {
		fmt.Fprintf(&label, "%02d", year%100)
	}
	return label.String()
}
