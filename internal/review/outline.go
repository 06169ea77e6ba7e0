package review

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

// outline is a page taken apart into what can be compared.
type outline struct {
	sentences    []*sentence
	conditionals []*conditional
	claims       []*document.Claim
	tables       []*document.Table
	charts       []*document.Chart
	figures      []*document.Figure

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
	o.addBlocks(page.Abstract)
	o.addBlocks(page.Blocks)
	for _, note := range page.Footnotes {
		o.addBlocks(note.Blocks)
	}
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
	for block := range document.Walk(blocks) {
		under := innermost[block]
		if branch, ok := block.(*document.Conditional); ok {
			inner := &conditional{Conditional: branch, key: o.numbered(strings.Join(branch.Tests, "\n"), under), under: under}
			o.conditionals = append(o.conditionals, inner)
			for held := range document.Walk(branch.Blocks) {
				innermost[held] = inner
			}
		}
		o.addBlock(block, under)
	}
}

func (o *outline) addBlock(block document.Block, under *conditional) {
	switch block := block.(type) {
	case *document.Paragraph:
		o.addText(block.Content, under)
	case *document.Heading:
		o.addLine(block.Content, under)
	case *document.Callout:
		o.addLine(block.Title, under)
	case *document.Details:
		o.addLine(block.Title, under)
	case *document.Tabs:
		o.addTitles(block.Panels, under)
	case *document.Cards:
		o.addTitles(block.Panels, under)
	case *document.Equation:
		o.addLine(literal(block.Source), under)
	case *document.Listing:
		for line := range strings.SplitSeq(block.Text(), "\n") {
			o.addLine(literal(line), under)
		}
	case *document.Claim:
		o.claims = append(o.claims, block)
	case *document.Widget:
		o.addText(block.Caption, under)
	case *document.Figure:
		o.figures = append(o.figures, block)
		o.addText(block.Caption, under)
	case *document.Chart:
		o.charts = append(o.charts, block)
		o.addText(block.Caption, under)
	case *document.Table:
		o.addTable(block, under)
	}
}

func (o *outline) addTitles(panels []document.Panel, under *conditional) {
	for _, panel := range panels {
		o.addLine(panel.Title, under)
	}
}

func (o *outline) addTable(t *document.Table, under *conditional) {
	o.addText(t.Caption, under)
	var header [][]document.Inline
	for _, column := range t.Columns {
		header = append(header, column.Header)
	}
	rows := [][][]document.Inline{header}
	if t.Data != nil {
		o.tables = append(o.tables, t)
	} else if t.Expr != project.MarksName { // marks are among the verdicts
		rows = append(rows, t.Rows...)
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

func (o *outline) addText(content []document.Inline, under *conditional) {
	for _, sentence := range document.Sentences(content) {
		o.addLine(sentence, under)
	}
}

func (o *outline) addLine(content []document.Inline, under *conditional) {
	s := &sentence{shown: document.Plain(content), under: under}
	if s.source = s.spell(content); strings.TrimSpace(s.source) != "" {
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
			source.WriteString("$" + inline.Source + "$")
		case *document.Styled:
			source.WriteString(s.spell(inline.Content))
		case *document.Link:
			source.WriteString(s.spellLink(inline))
		default:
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
