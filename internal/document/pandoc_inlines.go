package document

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// pandocInline resolves the inlines that Pandoc and Quarto add to Markdown.
func (r *pageResolver) pandocInline(node ast.Node) []Inline {
	pos := r.pos(node)
	switch node := node.(type) {
	case *markup.Bracketed:
		return r.span(node)
	case *markup.Attached:
		return r.anchor(pos, node.Options["id"], !isImage(node.PreviousSibling()))
	case *markup.Script:
		if node.Raised {
			return []Inline{&Styled{Superscript, r.inlines(node)}}
		}
		return []Inline{&Styled{Subscript, r.inlines(node)}}
	case *markup.InlineNote:
		note := r.newNote()
		r.readNote(note, func() []Block { return []Block{&Paragraph{pos, r.inlines(node)}} })
		return []Inline{&Footnote{note}}
	case *markup.Literal:
		return plainText(pos, node.Words)
	case *markup.LineStart:
		indent := plainText(pos, strings.Repeat("\u00a0", node.Indent))
		if node.First {
			return indent
		}
		return append([]Inline{&Break{}}, indent...)
	case *markup.Shortcode:
		return r.shortcode(node)
	case *markup.TextReference:
		return r.namedText(node)
	case *markup.Macro:
		takeMacros(r.macros, node)
	case *markup.Command:
		return r.command(node)
	case *markup.Raw:
		r.passOver(pos, node.Format, node.Source)
	default:
		r.faults.Addf(pos, "a %s cannot be shown", node.Kind())
	}
	return nil
}

var rawWords = regexp.MustCompile(`(?:^|[^\\#\pL])\pL{3}`)

// passOver tells of source for another format, if it holds more than commands.
func (r *pageResolver) passOver(pos diag.Pos, format, source string) {
	r.isPastAppendix = r.isPastAppendix || appendixCommand.MatchString(source)
	if rawWords.MatchString(source) {
		r.leaveOut(pos, format, source)
	}
}

func (r *pageResolver) leaveOut(pos diag.Pos, format, source string) {
	r.leftOut++
	first, _, _ := strings.Cut(strings.TrimSpace(source), "\n")
	r.faults.Notef(pos, "raw %s is left out, as on Quarto's web pages: %.60s", format, first)
}

func (r *pageResolver) anchor(pos diag.Pos, id string, wanted bool) []Inline {
	if id == "" || !wanted {
		return nil
	}
	anchor := &Anchor{Label{ID: id}}
	r.addTarget(&target{Label: &anchor.Label, pos: pos})
	return []Inline{anchor}
}

var spanStyles = map[string]Style{
	"smallcaps": SmallCaps, "underline": Underlined, "ul": Underlined, "mark": Highlighted, "kbd": Keys, "strong": Strong, "emph": Emphasis,
}

func (r *pageResolver) span(node *markup.Bracketed) []Inline {
	pos, options := r.pos(node), node.Options
	if !r.shows(options) {
		return nil
	}
	r.checkClasses(pos, options)
	content := r.inlines(node)
	for _, class := range slices.Sorted(maps.Keys(spanStyles)) {
		if options.Has(class) || class == "smallcaps" && declared(options["style"], "font-variant") == "small-caps" {
			content = []Inline{&Styled{spanStyles[class], content}}
		}
	}
	if inMargin(options) {
		content = []Inline{&Styled{Marginal, content}}
	}
	return append(r.anchor(pos, options["id"], true), content...)
}

// namedText resolves bookdown's (ref:name).
func (r *pageResolver) namedText(node *markup.TextReference) []Inline {
	text, found := r.file.NamedText(node.Name)
	switch {
	case node.Defines:
		return nil
	case !found:
		return plainText(r.pos(node), "(ref:"+node.Name+")")
	case !r.borrowText(len(text.Node.Lines().Value(text.File.Text))):
		return nil
	}
	return tidied(within(r, text.File, func() []Inline { return r.inlines(text.Node) }))
}

// braces returns text between double braces that is no value.
func (r *pageResolver) braces(node *markup.Value) []Inline {
	pos := r.pos(node)
	return slices.Concat(plainText(pos, "{{"), r.affix(pos, node.Written[2:len(node.Written)-2]), plainText(pos, "}}"))
}

// affix resolves some words that stand beside something, and keeps the spaces at their ends.
func (r *pageResolver) affix(pos diag.Pos, text string) []Inline {
	words := strings.TrimSpace(text)
	if words == "" {
		return plainText(pos, oneLine(text))
	}
	before, after, _ := strings.Cut(text, words)
	return slices.Concat(plainText(pos, oneLine(before)), r.phrase(project.Written{Text: words, Pos: pos}), plainText(pos, oneLine(after)))
}

// optionsAfter returns the attributes of an image.
func optionsAfter(image ast.Node) markup.Options {
	switch next := image.NextSibling().(type) {
	case *markup.Attached:
		return next.Options
	case *markup.Trailer:
		return next.Options
	}
	return nil
}

// dress gives an image the size and the description that its attributes ask for.
func (r *pageResolver) dress(image *Image, node ast.Node) {
	options := optionsAfter(node)
	r.checkOptions(image.Pos, options, "id", "alt", "width", "height", "fig-alt", "fig-align")
	if alt, given := options["alt"]; given || options["fig-alt"] != "" {
		if image.Alt = cmp.Or(options["fig-alt"], alt); !r.file.Computed(node.Pos()) {
			image.Alt = r.description(image.Pos, image.Alt)
		}
	}
	for name, size := range map[string]*Length{"width": &image.Width, "height": &image.Height} {
		written, ok := cmp.Or(options[name], declared(options["style"], name)), true
		if written != "" && written != "auto" {
			*size, ok = ParseLength(written)
		}
		if !ok {
			r.complainf(image.Pos, "%s is a length such as 60%%, 300px or 4in, not %q", name, written)
		}
	}
}

// inlineImage resolves an image within a paragraph. One with a figure's id, or in a layout, is a figure all the same.
func (r *pageResolver) inlineImage(node ast.Node) []Inline {
	options := optionsAfter(node)
	if !r.shows(options) {
		return nil
	}
	if isProse(node.Parent()) && (kindOf(options["id"]).isFloat() || inLayout(node.Parent())) {
		figure := r.figure(node)
		if shown, ok := figure.(*Figure); ok {
			return r.setOff(figure, shown.Image)
		}
		return r.setOff(figure, &Text{Pos: r.pos(node)})
	}
	image, text := r.image(node)
	r.dress(image, node)
	return append(r.anchor(image.Pos, options["id"], true), image.orLink(text))
}

// inLayout reports whether a paragraph holds only images, and stands in a div that sets them side by side.
func inLayout(paragraph ast.Node) bool {
	div, ok := paragraph.Parent().(*markup.Directive)
	if !ok || !hasLayout(div.Options) {
		return false
	}
	for node := range nodesOf(paragraph) {
		if text, ok := node.(*ast.Text); ok && text.Segment.Len() > 1 {
			return false
		}
	}
	return true
}
