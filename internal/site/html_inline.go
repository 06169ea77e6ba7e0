package site

import (
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// sentences writes one sentence a line.
func (w *htmlWriter) sentences(content []document.Inline) {
	for i, sentence := range w.cutter.Sentences(content) {
		if i > 0 {
			w.raw("\n")
		}
		w.inlines(sentence)
	}
}

var styleTags = map[document.Style][2]string{
	document.Emphasis:    {"<em>", "</em>"},
	document.Strong:      {"<strong>", "</strong>"},
	document.Struck:      {"<del>", "</del>"},
	document.Subscript:   {"<sub>", "</sub>"},
	document.Superscript: {"<sup>", "</sup>"},
	document.Good:        {`<span class="badge good">`, "</span>"},
	document.Bad:         {`<span class="badge bad">`, "</span>"},
	document.Caution:     {`<span class="badge caution">`, "</span>"},
	document.SmallCaps:   {`<span class="small-caps">`, "</span>"},
	document.Underlined:  {"<u>", "</u>"},
	document.Highlighted: {"<mark>", "</mark>"},
	document.Keys:        {"<kbd>", "</kbd>"},
	document.Insertion:   {"<ins>", "</ins>"},
	document.Deletion:    {"<del>", "</del>"},
	document.Marginal:    {`<span class="margin" role="note">`, "</span>"},
}

func (w *htmlWriter) inlines(content []document.Inline) { document.VisitInlines(w, content) }

func (w *htmlWriter) Text(text *document.Text) { w.text(text.Text) }

func (w *htmlWriter) Code(code *document.Code) {
	w.raw("<code>")
	w.text(code.Text)
	w.raw("</code>")
}

func (w *htmlWriter) Math(math *document.Math) {
	w.need(math.Pos, mathStyles)
	var exprs, sources []string
	for _, value := range math.Values {
		exprs, sources = append(exprs, value.Expr), append(sources, value.Sources...)
	}
	slices.Sort(sources)
	origin := document.Origin{Expr: strings.Join(exprs, "; "), Sources: slices.Compact(sources)}
	w.computed(origin, func() { w.raw(math.Formula.MathML()) })
}

func (w *htmlWriter) Styled(styled *document.Styled) {
	w.raw(styleTags[styled.Style][0])
	w.inlines(styled.Content)
	w.raw(styleTags[styled.Style][1])
}

func (w *htmlWriter) Image(image *document.Image) { w.image(image, sizeStyle(image)) }

func (w *htmlWriter) Break(*document.Break) { w.raw("<br>") }

func (w *htmlWriter) Value(value *document.Value) {
	w.computed(value.Origin, func() { w.text(value.Text) })
}

// computed marks what it writes with its origin, from which the theme's script leads to the provenance page.
func (w *htmlWriter) computed(origin document.Origin, write func()) {
	if len(origin.Sources) == 0 {
		write()
		return
	}
	w.sources = append(w.sources, origin.Sources...)
	w.raw(`<span class="value"`, attribute("title", origin.Expr), attribute("data-from", strings.Join(origin.Sources, " ")), ">")
	write()
	w.raw("</span>")
}

func (w *htmlWriter) Link(link *document.Link) {
	if w.inLink || link.IsDead() { // HTML allows no link in a link
		w.inlines(link.Content)
		return
	}
	if link.File != nil {
		w.publish(link.Pos, link.File.Path, link.File.Data)
	}
	w.raw("<a", attribute("href", w.destination(link, document.HTMLName)))
	if link.Title != "" {
		w.raw(attribute("title", link.Title))
	}
	w.raw(">")
	w.inLink = true
	w.inlines(link.Content)
	w.inLink = false
	w.raw("</a>")
}

func (w *htmlWriter) image(image *document.Image, attributes string) {
	w.sources = append(w.sources, image.Sources...)
	address := w.publish(image.Pos, image.File.Path, image.File.Data)
	if document.IsPDF(image.File.Path) {
		w.pdfPicture(image, address, attributes)
		return
	}
	w.raw("<img", attribute("src", address), attribute("alt", image.Alt), attributes, ">")
}

func (w *htmlWriter) Footnote(footnote *document.Footnote) {
	note := footnote.Note
	number := strconv.Itoa(note.Number)
	w.raw(`<sup class="mark"><a`)
	if !w.noted[note] {
		w.noted[note] = true
		w.raw(` id="mark:`, number, `"`)
	}
	w.raw(` href="#note:`, number, `" aria-label="Footnote `, number, `">`, number, "</a></sup>")
}
