package docx

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

// template is all that decides how the file looks: its styles, its pages, and their headers and footers.
type template struct {
	defaults, styles string
	styleIDs         map[style]string
	formats, lists   string // of its numbering
	section          string
	titleSection     string // "" unless the text has columns
	titleWidth       int
	settings         string
	parts            []part    // copied as they are
	relations        relations // from the body to those

	width, height   int // within the margins
	textSize        int
	lastListID      int
	numbersHeadings bool
	hasOurTable     bool // so the header's rules are left to the writer
}

// templateOf returns the reference document of an entry, or else our own looks.
func templateOf(p *project.Project, entry *project.Edition, first *document.Page, faults *diag.List) *template {
	source := entry.ReferenceDoc
	if source.Text == "" {
		return builtIn(entry.Layout, first)
	}
	data, err := project.ReadFile(p.FS, source.Text)
	if err != nil {
		faults.Add(source.Pos, err)
		return nil
	}
	t, err := readTemplate(data, project.Layout{Paper: p.Paper, LineNumbers: entry.LineNumbers})
	if err != nil {
		faults.Addf(source.Pos, "%s cannot be the reference-doc: %v", source.Text, err)
		return nil
	}
	if entry.Layout != (project.Layout{LineNumbers: entry.LineNumbers}) {
		faults.Notef(entry.Pos, "%s has the layout of %s; beside a reference-doc, only line-numbers counts", entry.Name, source.Text)
	}
	return t
}

// keptSettings are those that bear on the look of pages, in the order of the schema.
var keptSettings = strings.Fields("mirrorMargins gutterAtTop defaultTabStop autoHyphenation consecutiveHyphenLimit hyphenationZone doNotHyphenateCaps evenAndOddHeaders")

func readTemplate(data []byte, layout project.Layout) (*template, error) {
	r, err := openPackage(data)
	if err != nil {
		return nil, err
	}
	main := r.related("", "officeDocument")
	body := r.tree(main)
	if r.err == nil && body.XMLName.Space != wordSpace {
		return nil, errors.New(`it is no Word document, or is in the Strict form; save it as "Word Document (.docx)"`)
	}
	styles := r.tree(r.related(main, "styles"))
	if r.err == nil && styles.all("style") == nil {
		return nil, errors.New("it has no styles")
	}
	t := &template{defaults: spell(styles.child("docDefaults")), styles: spell(append(styles.all("latentStyles"), styles.all("style")...)...)}
	t.nameStyles(styles.all("style"), definedStyles(textSize, 0))
	t.readStyles(styles)
	t.readNumbering(r.tree(r.related(main, "numbering")))
	settings := r.tree(r.related(main, "settings"))
	for _, name := range keptSettings {
		t.settings += spell(settings.child(name))
	}
	if theme := r.related(main, "theme"); theme != "" {
		t.relations.to("theme", r.copy(theme))
	}
	t.readSection(r, main, onlySection(body.child("body")), layout)
	if t.parts = r.copied; r.err == nil && (t.width < 2*narrowest || t.height < 2*narrowest) {
		return nil, errors.New("its margins leave less than an inch for the text")
	}
	return t, r.err
}

// readStyles finds the size of text in tables, and whether the template numbers headings itself.
func (t *template) readStyles(styles element) {
	const wordsOwnSize, largest = 20, 200
	byID := map[string]element{}
	for _, s := range styles.all("style") {
		byID[s.attribute("styleId")] = s
	}
	for _, name := range []style{compact, bodyText, normal} {
		t.textSize = cmp.Or(t.textSize, byID[t.styleIDs[name]].child("rPr", "sz").number("val"))
	}
	t.textSize = cmp.Or(t.textSize, styles.child("docDefaults", "rPrDefault", "rPr", "sz").number("val"), wordsOwnSize)
	t.textSize = min(max(t.textSize, 1), largest)
	t.numbersHeadings = byID[t.styleIDs[heading(1)]].child("pPr", "numPr", "numId").number("val") > 0
}

func (t *template) readNumbering(numbering element) {
	formats, lists := numbering.all("abstractNum"), numbering.all("num")
	t.formats, t.lists = spell(formats...), spell(lists...)
	for _, e := range slices.Concat(formats, lists) {
		t.lastListID = max(t.lastListID, e.number("abstractNumId"), e.number("numId"))
	}
}

// readSection takes the pages of a section. If that has no size, they get the project's.
func (t *template) readSection(r *packageReader, main string, section element, layout project.Layout) {
	var running, before, borders, after string
	for _, e := range section.Children {
		switch name := e.XMLName.Local; name {
		case "headerReference", "footerReference":
			id := t.relations.to(strings.TrimSuffix(name, "Reference"), r.copy(r.target(main, e.attribute("id"))))
			running += fmt.Sprintf(`<w:%s w:type="%s" r:id="%s"/>`, name, escape(pagesOf(e)), id)
		case "footnotePr", "endnotePr", "type":
			before += spell(e)
		case "paperSrc", "pgBorders":
			borders += spell(e)
		case "pgSz", "pgMar", "lnNumType", "sectPrChange":
		default:
			after += spell(e)
		}
	}
	paper := t.paper(layout)
	if size, margins := section.child("pgSz"), section.child("pgMar"); size.number("w") > 0 && size.number("h") > 0 {
		paper = spell(size, margins)
		margin := func(side string) int {
			if margins.attribute(side) == "" {
				return usualMargin
			}
			return max(margins.number(side), -margins.number(side))
		}
		t.width = size.number("w") - margin("left") - margin("right") - margins.number("gutter")
		t.height = size.number("h") - margin("top") - margin("bottom")
	}
	fullWidth, columns := t.width, section.child("cols")
	if columns.number("num") > 1 {
		gap := cmp.Or(columns.number("space"), 720)
		t.width = (t.width+gap)/columns.number("num") - gap
	}
	const widest = 31680 // of Word's pages
	t.width, t.height = min(t.width, widest), min(t.height, widest)
	numbers := spell(section.child("lnNumType"))
	if layout.LineNumbers != nil {
		numbers = when(*layout.LineNumbers, cmp.Or(numbers, lineNumbers))
	}
	t.section = within("sectPr", running+before+paper+borders+numbers+after)
	if columns.number("num") > 1 {
		t.spanTitle(min(fullWidth, widest))
	}
}
