package review

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// outline is a page taken apart into what can be compared.
type outline struct {
	sentences     []*sentence
	conditionals  []*conditional
	claims        []*document.Claim
	tables        []*document.Table
	printedTables []*document.Table // by cells
	charts        []*document.Chart
	printouts     []*printout
	figures       []*document.Figure
	embeds        []*document.Embed

	seen map[string]int
}

// sentence is also a heading, a caption, a row of a typed table, a formula or a line of code.
type sentence struct {
	key    string // the same on both sides if it was not edited
	source string // with {{ expressions }}
	shown  string // with their values
	values []*document.Value
	under  *conditional
}

type conditional struct {
	*document.Conditional
	key      string
	under    *conditional
	switched bool
}

// hidden reports whether a passage came or went with a switch that is reported already.
func (c *conditional) hidden() bool { return c != nil && (c.switched || c.under.hidden()) }

func outlineOf(page *document.Page) *outline {
	o := &outline{seen: map[string]int{}}
	o.addLine(page.Title, nil)
	o.addLine(page.Subtitle, nil)
	o.addBlocks(page.AllBlocks())
	for _, entry := range page.References {
		o.addLine(entry.Text, nil)
	}
	return o
}

// numbered tells repeats apart.
func (o *outline) numbered(key string, under *conditional) string {
	if under != nil {
		key = fmt.Sprint(under.key, "/", under.Taken, "/", key)
	}
	o.seen[key]++
	return fmt.Sprint(key, "#", o.seen[key])
}

func (o *outline) addBlocks(blocks []document.Block) {
	innermost := map[document.Block]*conditional{}
	for block, words := range document.Walk(blocks) {
		under := innermost[block]
		if _, isPrinted := block.(*document.Output); isPrinted {
			words = nil // they are results, and no prose
		}
		if equation, ok := block.(*document.Equation); ok && equation.Values != nil {
			words = []document.Wording{document.Title{equation.Inline()}}
		}
		for _, wording := range words {
			o.addWording(wording, under)
		}
		switch block := block.(type) {
		case *document.Conditional:
			inner := &conditional{Conditional: block, key: o.numbered(strings.Join(block.Tests, "\n"), under), under: under}
			o.conditionals = append(o.conditionals, inner)
			for held := range document.Walk(block.Blocks) {
				innermost[held] = inner
			}
		case *document.Output:
			o.addPrinted(block)
		case *document.Claim:
			o.claims = append(o.claims, block)
		case *document.Figure:
			o.figures = append(o.figures, block)
		case *document.Embed:
			o.embeds = append(o.embeds, block)
		case *document.Chart:
			o.charts = append(o.charts, block)
		case *document.Table:
			if block.Data != nil {
				o.tables = append(o.tables, block)
			} else if block.Printed {
				o.printedTables = append(o.printedTables, block)
			}
		case *document.Heading, *document.Paragraph, *document.List, *document.Quote, *document.Rule, *document.Listing,
			*document.Equation, *document.Widget, *document.Callout, *document.Details, *document.Tabs, *document.Cards,
			*document.Group, *document.Row, *document.Division, *document.Definitions, *document.PageBreak:
			// These are compared by their words alone.
		}
	}
}

func (o *outline) addWording(wording document.Wording, under *conditional) {
	switch wording := wording.(type) {
	case document.Prose:
		for _, sentence := range document.Sentences(wording) {
			o.addLine(sentence, under)
		}
	case document.Title:
		o.addLine(wording, under)
	case document.Headline:
		o.addLine(wording.Content, under)
	case document.Cells:
		o.addCells(wording, under)
	case document.TeX:
		o.addLine(literal(string(wording)), under)
	case document.Verbatim:
		for line := range strings.SplitSeq(wording.Text(), "\n") {
			o.addLine(literal(line), under)
		}
	}
}

// addCells leaves out computed rows, which are compared as data or are among the verdicts.
func (o *outline) addCells(cells document.Cells, under *conditional) {
	if cells.Printed {
		return
	}
	rows := cells.Header
	if !cells.Computed {
		rows = append(rows, cells.Rows...)
	}
	for _, row := range rows {
		var line []document.Inline
		for _, cell := range row {
			line = append(append(line, literal(" | ")...), cell...)
		}
		o.addLine(line[min(1, len(line)):], under)
	}
}

func literal(text string) []document.Inline { return []document.Inline{&document.Text{Text: text}} }

func (o *outline) addLine(content []document.Inline, under *conditional) {
	s := &sentence{shown: document.Plain(content), under: under}
	s.source = s.spell(content)
	if strings.TrimSpace(s.source) != "" {
		s.key = o.numbered(s.source, under)
		o.sentences = append(o.sentences, s)
	}
}

// spell returns content much as the author wrote it, and notes its values.
func (s *sentence) spell(content []document.Inline) string {
	var source strings.Builder
	for i, inline := range content {
		switch inline := inline.(type) {
		case *document.Value:
			s.values = append(s.values, inline)
			source.WriteString("{{ " + strings.TrimSpace(inline.Expr) + " }}")
		case *document.Math:
			s.values = append(s.values, inline.Values...)
			source.WriteString("$" + cmp.Or(inline.Template, inline.Source) + "$")
		case *document.Styled:
			source.WriteString(s.spell(inline.Content))
		case *document.Link:
			source.WriteString(s.spellLink(inline))
		case *document.Text, *document.Code, *document.Image, *document.Footnote, *document.Break, *document.Anchor:
			source.WriteString(document.Plain(content[i : i+1]))
		}
	}
	return source.String()
}

// numberedName is how a reference to a figure or the like reads.
var numberedName = regexp.MustCompile(`^(Figure|Table|Equation|Section)[\s\x{a0}][\d.]+$`)

func (s *sentence) spellLink(link *document.Link) string {
	text := s.spell(link.Content)
	switch {
	case link.URL != "" && link.URL != text:
		return text + " (" + link.URL + ")"
	case numberedName.MatchString(text): // a new figure above it is no edit of this sentence
		return "@" + link.Anchor
	}
	return text
}
