package docx

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// place names somewhere by its page's path and its ID, which is "" for the top.
type place struct{ page, id string }

// name is that of the place's bookmark. Word hides those that start so, and takes no more than 40 characters.
func (p place) name() string {
	sum := sha256.Sum256([]byte(p.page + "#" + p.id))
	return "_Ref" + strconv.FormatUint(binary.BigEndian.Uint64(sum[:])>>8, 10)
}

// bookmarks knows where links can lead.
type bookmarks struct {
	written map[place]bool
	wanted  []place
	works   map[string]bool     // the IDs of the references, which are listed once for all pages
	numbers map[place]reference // of what has a number
}

// reference is the field that reads a number.
type reference struct{ number, instruction string }

// survey finds what has a number, since a reference may come before it.
func (w *writer) survey(references []*document.Entry) {
	b := bookmarks{written: map[place]bool{}, works: map[string]bool{}, numbers: map[place]reference{}}
	for _, entry := range references {
		b.works[entry.ID], b.works[document.ReferencesID] = true, true
	}
	for _, page := range w.pages {
		for _, entry := range page.Listed {
			b.works[entry.ID] = true
		}
		var whole reference
		for block := range document.Walk(page.AllBlocks()) {
			label := document.LabelOf(block)
			if label == nil || label.Number == "" {
				continue
			}
			here := place{page.Path, label.ID}
			own := reference{label.Number, "REF " + here.name() + ` \h`}
			switch _, isHeading := block.(*document.Heading); {
			case isHeading && countsOf(label.Number) != nil:
				b.numbers[here] = reference{label.Number, own.instruction + ` \r`}
			case label.Part != "" && whole.number == label.Number:
				b.numbers[here] = whole
			case label.Part == "" && showsNumber(block):
				b.numbers[here], whole = own, own
			}
		}
	}
	w.bookmarks = b
}

func showsNumber(block document.Block) bool {
	division, isDivision := block.(*document.Division)
	return !isDivision || statementIn(division) != nil
}

// placeOf returns the place of an ID on the present page.
func (w *writer) placeOf(id string) place { return w.placeOn(w.page.Path, id) }

func (w *writer) placeOn(page, id string) place {
	if w.bookmarks.works[id] {
		return place{id: id}
	}
	return place{page, id}
}

// bookmark marks what inside writes, if anything. The first mark of a place keeps it.
func (w *writer) bookmark(at place, inside func()) {
	isNew := !w.bookmarks.written[at]
	w.bookmarks.written[at] = true
	id := len(w.bookmarks.written)
	if isNew {
		w.out.writef(`<w:bookmarkStart w:id="%d" w:name="%s"/>`, id, at.name())
	}
	if inside != nil {
		inside()
	}
	if isNew {
		w.out.writef(`<w:bookmarkEnd w:id="%d"/>`, id)
	}
}

// markRest leads each link whose anchor is not in the file to the top of that anchor's page.
func (w *writer) markRest(page string) {
	for _, at := range w.bookmarks.wanted {
		if at.page == page {
			w.bookmark(at, nil)
		}
	}
}

func (p phrase) Link(link *document.Link) {
	w := p.w
	if p.bare || p.inLink || link.IsDead() {
		p.write(link.Content)
		return
	}
	p.inLink = true
	isWithin := slices.ContainsFunc(w.pages, func(page *document.Page) bool { return page.Path == link.Page })
	if !isWithin {
		p.look.style = hyperlink
		address := link.Address(w.project, w.entry)
		w.hyperlink(`r:id="`+w.out.relations.external(address)+`"`, link.Title, func() { p.write(link.Content) })
		return
	}
	to := w.placeOn(link.Page, link.Anchor)
	w.bookmarks.wanted = append(w.bookmarks.wanted, to)
	w.hyperlink(`w:anchor="`+to.name()+`"`, link.Title, func() {
		target := w.bookmarks.numbers[to]
		if !p.aroundNumber(link.Content, target.number, func() { w.field(p.look, target.instruction, target.number) }) {
			if to.page != "" {
				p.look.style = hyperlink
			}
			p.write(link.Content)
		}
	})
}

func (w *writer) hyperlink(target, title string, inside func()) {
	const longestTitle = 255
	w.out.write("<w:hyperlink ", target, when(title != "", ` w:tooltip="`+escape(fmt.Sprintf("%.*s", longestTitle, title))+`"`), ">")
	inside()
	w.out.write("</w:hyperlink>")
}

// aroundNumber writes content with something else in place of a number, if its first words have that as a word.
func (p phrase) aroundNumber(content []document.Inline, number string, instead func()) bool {
	if len(content) == 0 || number == "" {
		return false
	}
	text, isText := content[0].(*document.Text)
	if !isText {
		return false
	}
	at := strings.LastIndex(text.Text, number)
	if at < 0 {
		return false
	}
	before, after := text.Text[:at], text.Text[at+len(number):]
	if strings.ContainsAny(before+after, digits) {
		return false
	}
	p.w.text(p.look, before)
	instead()
	p.w.text(p.look, after)
	p.write(content[1:])
	return true
}

const digits = "0123456789"

// numbered writes the words that name something, such as "Figure 3.", with a field that counts in place of its number.
func (p phrase) numbered(label *document.Label, content []document.Inline) {
	if label == nil {
		p.write(content)
		return
	}
	here := p.w.placeOf(label.ID)
	counted := func() {
		p.w.bookmark(here, func() { p.w.renumbered(*label, func(l document.Label) { p.w.sequence(p.look, &l) }) })
	}
	if label.Part != "" || !p.aroundNumber(content, label.Number, counted) {
		p.w.bookmark(here, nil)
		p.write(content)
	}
}

// sequence writes a number. Word counts its last figures, and is told where that count jumps.
func (w *writer) sequence(l look, label *document.Label) {
	stem := strings.TrimRight(label.Number, "abcdefghijklmnopqrstuvwxyz")
	prefix := strings.TrimRight(stem, digits)
	figures := stem[len(prefix):]
	n, err := strconv.Atoi(figures)
	if err != nil || strconv.Itoa(n) != figures || w.tracker.change == document.Deleted { // what went must not count
		w.text(l, label.Number)
		return
	}
	instruction := "SEQ " + strings.ReplaceAll(label.Word(), " ", "_") + ` \* ARABIC`
	if n != w.sequences[label.Kind]+1 {
		instruction += ` \r ` + figures
	}
	w.sequences[label.Kind] = n
	w.text(l, prefix)
	w.field(l, instruction, figures)
	w.text(l, label.Number[len(stem):])
}
