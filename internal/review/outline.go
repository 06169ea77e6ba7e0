package review

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// outline is a page taken apart into what can be compared.
//
// It is read off the fields of the page and its blocks by reflection: inlines give sentences, blocks and their parts
// give places, and any other field is a fact about its place. So a new block or field is compared with no code here.
type outline struct {
	path, row string
	settings  []fact
	columns   []fact // how those of its tables are set
	sentences []*sentence
	files     []*document.File

	// finePrint is what follows from other edits, such as ids, and is told only of a page that has none.
	finePrint []string

	conditionals  []*conditional
	claims        []*document.Claim
	tables        []*document.Table // computed by table and marks blocks
	printedTables []*document.Table // by cells
	charts        []*document.Chart
	widgets       []*document.Widget
	printouts     []*printout
	embeds        []*document.Embed
	filled        []*filled
	filledAt      map[diag.Pos]*filled

	place *place       // the one being read
	under *conditional // likewise
	seen  map[string]int
	notes map[*document.Note]bool
}

// sentence is also a heading, a caption, a row of a typed table, a formula, a line of code or a block without words.
type sentence struct {
	source   string // with {{ expressions }}, and the same on both sides if it was not edited
	marked   string // with their values, and with styles and links much as in Markdown
	plain    string
	values   []*document.Value
	formulas []*tex.Formula
	filled   *filled // the passage that it stands in, if that is one
	standIn  bool    // for a block whose contents, coming and going are compared apart
	place    *place
	under    *conditional
}

type conditional struct {
	*document.Conditional
	key      string
	under    *conditional
	switched bool
}

// hidden reports whether a passage came or went with a switch that is reported already.
func (c *conditional) hidden() bool { return c != nil && (c.switched || c.under.hidden()) }

func newOutline() *outline {
	return &outline{seen: map[string]int{}, notes: map[*document.Note]bool{}}
}

func outlineOf(page *document.Page) *outline {
	o := newOutline()
	o.path, o.row = page.Path, page.Row
	o.addFilled(page.Filled())
	o.settings = o.facts(reflect.ValueOf(*page))
	o.addFields(reflect.ValueOf(*page))
	return o
}

// numbered tells repeats apart.
func (o *outline) numbered(key string) string {
	if o.under != nil {
		key = fmt.Sprint(o.under.key, "/", o.under.Taken, "/", key)
	}
	o.seen[key]++
	return fmt.Sprint(key, "#", o.seen[key])
}

func (o *outline) addFields(node reflect.Value) {
	for _, field := range shownFields(node.Type()) {
		if field.holdsWords {
			o.addField(field.name, node.FieldByIndex(field.index))
		}
	}
}

func (o *outline) addField(name string, field reflect.Value) {
	if field.IsZero() {
		return
	}
	switch content := field.Interface().(type) {
	case []document.Inline:
		o.within(name, nil, func() { o.addProse(content) })
	case []document.Block:
		o.within(name, nil, func() { o.addBlocks(content) })
	case document.Verbatim:
		o.addCode(content.Text())
	default:
		for _, part := range field.Seq2() {
			o.addPart(reflect.Indirect(part), nil)
		}
	}
}

// addPart reads a block, or a piece of one, as a place of its own. own adds what its fields do not say.
func (o *outline) addPart(part reflect.Value, own func()) {
	name, before := spaced(part.Type().Name()), len(o.sentences)
	o.within(name, o.facts(part), func() {
		if own != nil {
			own()
		}
		o.addFields(part)
		if len(o.sentences) == before {
			o.addLiteral("[" + name + "]")
		}
	})
}

func (o *outline) within(name string, facts []fact, add func()) {
	outer := o.place
	if name != "blocks" && name != "content" { // these only say that there is something within
		o.place = newPlace(outer, name, facts)
	}
	add()
	o.place = outer
}

func (o *outline) addBlocks(blocks []document.Block) {
	for _, block := range blocks {
		if listing, ok := block.(*document.Listing); ok && listing.Printed != nil {
			block = listing.Printed
		}
		node := reflect.ValueOf(block).Elem()
		switch block := node.Addr().Interface().(type) {
		case *document.Conditional:
			o.addConditional(block)
		case *document.Claim:
			o.claims = append(o.claims, block)
			o.addBlocks(block.Blocks)
		case *document.Output:
			o.addPrinted(block)
			o.addPart(node, func() { o.addStandIn("output of " + block.Expr) })
		case *document.Equation:
			o.addPart(node, func() { o.addLine([]document.Inline{block.Inline()}) })
		case *document.Figure:
			o.addPart(node, func() { o.addImage(block) })
		case *document.Table:
			o.addPart(node, func() { o.addTable(block) })
		case *document.Embed:
			o.embeds = append(o.embeds, block)
			o.addPart(node, func() { o.addStandIn(block.ID) })
		case *document.Chart:
			o.charts = append(o.charts, block)
			o.addPart(node, func() { o.addStandIn(block.ID) })
		case *document.Widget:
			o.widgets = append(o.widgets, block)
			o.addPart(node, func() { o.addLiteral("[widget " + block.Script + "]") })
		case *document.Listing:
			first := len(o.sentences)
			o.addPart(node, nil)
			for i, s := range o.sentences[first:] {
				s.filled = o.filledAt[diag.Pos{File: block.Pos.File, Line: block.Pos.Line + i}]
			}
		default:
			o.addPart(node, nil)
		}
	}
}

func (o *outline) addConditional(block *document.Conditional) {
	outer := o.under
	key := o.numbered(forRow(strings.Join(block.Tests, "\n"), block.Origin))
	o.under = &conditional{Conditional: block, key: key, under: outer}
	o.conditionals = append(o.conditionals, o.under)
	o.addBlocks(block.Blocks)
	o.under = outer
}

func (o *outline) addImage(figure *document.Figure) {
	if len(figure.Image.Sources) == 0 {
		o.addLine([]document.Inline{figure.Image})
		return
	}
	o.within("image", o.facts(reflect.ValueOf(*figure.Image)), func() { o.addStandIn(figure.Image.File.Path) })
}

func (o *outline) addProse(content []document.Inline) {
	for _, sentence := range document.Sentences(content) {
		o.addLine(sentence)
	}
}

func (o *outline) addLine(content []document.Inline) {
	if s := o.spell(content); s.source != "" {
		o.add(s)
	}
}

func (o *outline) addCode(code string) {
	for line := range strings.Lines(code) {
		o.addLiteral(line)
	}
}

func (o *outline) addLiteral(text string) { o.add(&sentence{source: text, marked: text, plain: text}) }

func (o *outline) addStandIn(name string) {
	text := "[" + name + "]"
	o.add(&sentence{source: text, marked: text, standIn: true})
}

func (o *outline) add(s *sentence) {
	s.place, s.under = o.place, o.under
	o.sentences = append(o.sentences, s)
}
