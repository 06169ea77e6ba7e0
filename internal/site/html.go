package site

import (
	"bytes"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
)

// htmlWriter writes a page's blocks. The ids that it makes up hold a colon, which an author's cannot.
type htmlWriter struct {
	*page
	*bytes.Buffer

	needs    []string // assets, in the order in which to load them
	headings []*document.Heading
	noted    map[*document.Note]bool
	inLink   bool
	fallback bool // whether this is for readers without scripts
}

var (
	textEscaper      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	attributeEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\n", " ")
)

// raw writes markup.
func (w *htmlWriter) raw(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w *htmlWriter) text(text string) { w.WriteString(textEscaper.Replace(text)) }

func attribute(name, value string) string {
	return " " + name + `="` + attributeEscaper.Replace(value) + `"`
}

// capture returns what write writes. It is no copy, and so holds only until the buffer is reset for the next page.
func (w *htmlWriter) capture(write func()) template.HTML {
	start := w.Len()
	write()
	return template.HTML(util.BytesToReadOnlyString(w.Bytes()[start:]))
}

func (w *htmlWriter) need(pos diag.Pos, assets ...string) {
	for _, name := range assets {
		if !slices.Contains(w.needs, name) {
			w.needs = append(w.needs, name)
			w.use(pos, name)
		}
	}
}

func (w *htmlWriter) body() {
	w.blocks(w.Blocks)
	if w.References != nil {
		heading := &document.Heading{Label: document.Label{ID: document.ReferencesID}, Level: 2, Content: text(w.Terms.Say(terms.References))}
		w.Heading(heading)
		w.raw(`<ul class="references">`, "\n")
		for _, entry := range w.References {
			w.raw("<li", attribute("id", entry.ID), ">")
			w.inlines(entry.Text)
			w.raw("</li>\n")
		}
		w.raw("</ul>\n")
	}
	if w.Footnotes != nil {
		w.raw(`<section class="footnotes"`, attribute("aria-label", w.Terms.Say(terms.Footnotes)), ">\n<ol>\n")
		for _, note := range w.Footnotes {
			number := strconv.Itoa(note.Number)
			w.raw(`<li id="note:`, number, "\">\n")
			w.blocks(note.Blocks)
			w.raw(`<a class="back" href="#mark:`, number, `"`, attribute("aria-label", w.Terms.Say(terms.BackToText)), ">↑</a>", "\n</li>\n")
		}
		w.raw("</ol>\n</section>\n")
	}
}

// contents lists the two highest levels of the headings that have been written.
func (w *htmlWriter) contents() {
	for _, heading := range w.headings {
		if heading.Level <= 3 {
			w.raw(`<li class="level-`, strconv.Itoa(heading.Level), `"><a`, attribute("href", fragment(heading.ID)), ">")
			w.text(strings.TrimSpace(heading.Number + " " + document.Plain(heading.Content)))
			w.raw("</a></li>\n")
		}
	}
}

func (w *htmlWriter) blocks(blocks []document.Block) { document.Visit(w, blocks...) }

// wrap writes blocks between two lines of markup.
func (w *htmlWriter) wrap(open string, blocks []document.Block, close string) {
	w.raw(open, "\n")
	w.blocks(blocks)
	w.raw(close, "\n")
}

func (w *htmlWriter) Paragraph(paragraph *document.Paragraph) {
	w.raw("<p>")
	w.sentences(paragraph.Content)
	w.raw("</p>\n")
}

func (w *htmlWriter) Quote(quote *document.Quote) {
	w.wrap("<blockquote>", quote.Blocks, "</blockquote>")
}

func (w *htmlWriter) Rule(*document.Rule) { w.raw("<hr>\n") }

func (w *htmlWriter) Callout(callout *document.Callout) {
	w.raw(`<div class="callout `, callout.Kind, `" role="note">`, "\n")
	w.titled(callout.Title, callout.Blocks)
	w.raw("</div>\n")
}

func (w *htmlWriter) Details(details *document.Details) {
	w.raw("<details")
	if details.Kind != "" {
		w.raw(attribute("class", "callout "+details.Kind))
	}
	if details.Open {
		w.raw(" open")
	}
	w.raw(">\n<summary>")
	w.inlines(details.Title)
	w.wrap("</summary>", details.Blocks, "</details>")
}

func (w *htmlWriter) Tabs(tabs *document.Tabs) { w.panels("tabs", tabs.Panels) }

func (w *htmlWriter) Cards(cards *document.Cards) { w.panels("cards", cards.Panels) }

func (w *htmlWriter) Conditional(conditional *document.Conditional) {
	w.sources = append(w.sources, conditional.Sources...)
	w.blocks(conditional.Blocks)
}

func (w *htmlWriter) Claim(claim *document.Claim) {
	w.sources = append(w.sources, claim.Sources...)
	w.blocks(claim.Blocks)
}

func (w *htmlWriter) Heading(heading *document.Heading) {
	if !w.fallback && !heading.Unlisted {
		w.headings = append(w.headings, heading)
	}
	level := strconv.Itoa(heading.Level)
	w.raw("<h", level, attribute("id", heading.ID), ">")
	w.numbered(heading.Number, heading.Content)
	w.raw("</h", level, ">\n")
}

func (w *htmlWriter) numbered(number string, title []document.Inline) {
	if number != "" {
		w.raw(`<span class="number">`, number, "</span> ")
	}
	w.inlines(title)
}

func (w *htmlWriter) List(list *document.List) {
	tag, attributes := "ul", ""
	if list.Ordered {
		tag = "ol"
		if list.Start != 1 {
			attributes = attribute("start", strconv.Itoa(list.Start))
		}
		if list.Numbering != "" {
			attributes += attribute("type", list.Numbering)
		}
	}
	w.raw("<", tag, attributes, ">\n")
	for _, item := range list.Items {
		switch {
		case item.Done:
			w.raw(`<li class="task"><input type="checkbox" disabled checked`, attribute("aria-label", w.Terms.Say(terms.Done)), ">")
		case item.Task:
			w.raw(`<li class="task"><input type="checkbox" disabled`, attribute("aria-label", w.Terms.Say(terms.NotDone)), ">")
		default:
			w.raw("<li>")
		}
		for _, block := range item.Blocks {
			if paragraph, ok := block.(*document.Paragraph); ok && list.Tight {
				w.sentences(paragraph.Content)
			} else {
				w.raw("\n")
				document.Visit(w, block)
			}
		}
		w.raw("</li>\n")
	}
	w.raw("</", tag, ">\n")
}

var tokenClasses = map[document.TokenKind]string{
	document.PlainToken: "", document.KeywordToken: "keyword", document.NameToken: "name", document.StringToken: "string",
	document.NumberToken: "numeral", document.CommentToken: "comment", document.InsertedToken: "inserted", document.DeletedToken: "deleted",
}

func (w *htmlWriter) Listing(listing *document.Listing) {
	w.verbatim("", listing.Lines)
	if listing.Step != "" {
		w.colophon(terms.CodeOf, []string{listing.Step}, "")
	}
}

var outputClasses = map[document.OutputKind]string{
	document.Printed: "cell-output", document.Warned: "cell-output warned", document.Failed: "cell-output failed",
}

func (w *htmlWriter) Output(output *document.Output) {
	w.sources = append(w.sources, output.Sources...)
	w.verbatim(attribute("class", outputClasses[output.Kind]), output.Lines)
}

func (w *htmlWriter) verbatim(attributes string, lines document.Verbatim) {
	w.raw("<pre", attributes, ` tabindex="0"><code>`)
	for i, line := range lines {
		if i > 0 {
			w.raw("\n")
		}
		for _, token := range line {
			if token.Kind == document.PlainToken {
				w.text(token.Text)
				continue
			}
			w.raw(`<span class="`, tokenClasses[token.Kind], `">`)
			w.text(token.Text)
			w.raw("</span>")
		}
	}
	w.raw("</code></pre>\n")
}

func (w *htmlWriter) Equation(equation *document.Equation) {
	w.raw(`<div class="equation" tabindex="0"`, attribute("id", equation.ID), ">")
	w.Math(equation.Inline())
	if equation.Number != "" {
		w.raw("\n", `<span class="number">(`, equation.Number, ")</span>")
	}
	w.raw("</div>\n")
}

func (w *htmlWriter) titled(title []document.Inline, blocks []document.Block) {
	w.raw(`<p class="title">`)
	w.inlines(title)
	w.raw("</p>\n")
	w.blocks(blocks)
}

// panels shows tabs one below the other, until the theme's script folds them.
func (w *htmlWriter) panels(class string, panels []document.Panel) {
	w.raw(`<div class="`, class, "\">\n")
	for _, panel := range panels {
		w.raw("<div>\n")
		w.titled(panel.Title, panel.Blocks)
		w.raw("</div>\n")
	}
	w.raw("</div>\n")
}
