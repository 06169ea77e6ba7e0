package document_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

type files = documenttest.Files

// withFit returns a project with a step, a mark and a bibliography, and with the given files too.
func withFit(more files) files {
	all := files{
		"reprint.yaml":                   "steps:\n  fit: {run: x}\nmarks:\n  good: {about: It fits, test: fit.r2 > 0.2}\n",
		"compute/frozen/fit/values.json": `{"r2": 0.342, "n": 1200, "name": "*a* <b>", "gap": null}`,
		"compute/frozen/fit/terms.csv":   "term,x\nb,2.5e-8\na,\nc,1200000\nd,-0.0004\n",
		"compute/frozen/fit/a b.png":     "\x89PNG",
		"content/map.svg":                "<svg/>",
		"content/works.bib": `@article{ab, author = {A. Ash and B. Birch}, title = {Trees?}, journal = {Wood}, volume = 2, pages = {1--9}, year = 2001, doi = {10.1/a\_b}}
			@book{c1, author = {Cedar, C. and others}, title = {One}, year = 1999, url = {javascript:alert(1)}}
			@book{c2, author = {Cedar, C. and others}, title = {Two}, year = 1999}`,
	}
	maps.Copy(all, more)
	return all
}

func resolvePage(t *testing.T, markdown string) *document.Page {
	t.Helper()
	return documenttest.Resolve(t, withFit(files{"content/p.md": markdown})).Report.Page("p.md")
}

// spell writes inlines with their kinds in view.
func spell(content []document.Inline) (text string) {
	for _, inline := range content {
		switch inline := inline.(type) {
		case *document.Text:
			text += inline.Text
		case *document.Value:
			text += "value(" + inline.Text + ")"
		case *document.Code:
			text += "code(" + inline.Text + ")"
		case *document.Math:
			text += "math(" + inline.Source + ")"
		case *document.Styled:
			text += fmt.Sprintf("style%d(%s)", inline.Style, spell(inline.Content))
		case *document.Link:
			if inline.IsDead() && strings.Contains(spell(inline.Content), "#ref-") { // a citation
				text += spell(inline.Content)
				continue
			}
			to := inline.URL + inline.Page + inline.Made + strings.TrimSuffix("#"+inline.Anchor, "#")
			if inline.File != nil {
				to = inline.File.Path
			}
			text += "link(" + spell(inline.Content) + " -> " + to + ")"
		case *document.Image:
			text += "image(" + inline.File.Path + ")"
		case *document.Footnote:
			text += fmt.Sprintf("note(%d)", inline.Note.Number)
		case *document.Anchor:
			text += "anchor(" + inline.ID + ")"
		case *document.Break:
			text += "break"
		}
	}
	return text
}

// outline writes a line for each block.
func outline(blocks []document.Block) string {
	var lines []string
	float := func(f document.Float) string { return strings.TrimSpace(f.Name()+" #"+f.ID) + " " + spell(f.Caption) }
	for block := range document.Walk(blocks) {
		line := strings.TrimPrefix(fmt.Sprintf("%T", block), "*document.")
		switch block := block.(type) {
		case *document.Paragraph:
			line = spell(block.Content)
		case *document.Heading:
			line = fmt.Sprintf("h%d %s#%s %s", block.Level, block.Number, block.ID, spell(block.Content))
		case *document.Conditional:
			line = fmt.Sprintf("if %q took %d", block.Tests, block.Taken)
		case *document.Equation:
			line = strings.TrimSpace(block.Name() + " $$" + block.Source)
		case *document.Tabs:
			line = fmt.Sprintf("%d tabs", len(block.Panels))
		case *document.Figure:
			line = float(block.Float) + " " + block.Image.File.Path
		case *document.Group:
			line = "group " + float(block.Float)
		case *document.Row:
			line = fmt.Sprint("row ", block.Shares())
		case *document.Division:
			line = fmt.Sprintf("div #%s margin=%t", block.ID, block.Margin)
		case *document.Chart:
			line = float(block.Float)
		case *document.Table:
			line = float(block.Float)
			for _, row := range block.Rows {
				for _, cell := range row {
					line += "|" + spell(cell)
				}
			}
		case *document.List, *document.Quote, *document.Rule, *document.Listing, *document.Widget,
			*document.Callout, *document.Details, *document.Cards, *document.Claim, *document.Definitions, *document.PageBreak,
			*document.Embed, *document.Output:
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}
