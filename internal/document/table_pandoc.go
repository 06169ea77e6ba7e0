package document

import (
	"encoding/json"
	"slices"
	"strings"

	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

var typedAlignments = map[extast.Alignment]Align{
	extast.AlignNone: Left, extast.AlignLeft: Left, extast.AlignCenter: Center, extast.AlignRight: Right,
}

// pandocTable resolves a table in one of Pandoc's syntaxes.
func (r *pageResolver) pandocTable(node *markup.Table) Block {
	t := &Table{Float: Float{Pos: r.file.Pos(node.Start), Label: Label{ID: node.Options["id"]}, Origin: r.originAt(node.Start)}}
	r.checkOptions(t.Pos, node.Options, "id", "tbl-colwidths")
	t.Caption = flatten(t.Pos, r.typedCell(node.Caption, false))
	draft := alignedDraft(node.Headers, node.Alignments)
	for _, row := range node.Rows {
		cells := make([]draftCell, len(row))
		for i, cell := range row {
			cells[i] = draftCell{blocks: r.typedCell(cell.Lines, node.HoldsBlocks), rows: cell.Rows, columns: cell.Columns}
		}
		draft.rows = append(draft.rows, cells)
	}
	block := r.drafted(t, draft)
	t.setWidths(node.Options["tbl-colwidths"])
	return block
}

// setWidths shares the table's width by a list such as [70, 30], if that has a weight for each column.
func (t *Table) setWidths(written string) {
	var weights []float64
	if json.Unmarshal([]byte(written), &weights) != nil || len(weights) != len(t.Columns) || slices.Min(append(weights, 1)) <= 0 {
		return
	}
	for i, share := range shares(weights) {
		t.Columns[i].Share = share
	}
}

func (r *pageResolver) typedCell(lines markup.Lines, holdsBlocks bool) []Block {
	if len(lines) == 0 {
		return nil
	}
	pos := r.file.Pos(lines[0].Start)
	if words, isPlain := r.file.PlainText(lines[0]); isPlain && len(lines) == 1 {
		return asParagraph(pos, plainText(pos, oneLine(words)))
	}
	if holdsBlocks {
		file := r.file.Excerpt(lines, &r.faults)
		return within(r, file, func() []Block { return r.blocks(file.Root) })
	}
	file := r.file.PhraseExcerpt(lines, &r.faults)
	return within(r, file, func() (blocks []Block) {
		for paragraph := range nodesOf(file.Root) {
			blocks = append(blocks, asParagraph(pos, r.inlines(paragraph))...)
		}
		return blocks
	})
}

func asParagraph(pos diag.Pos, content []Inline) []Block {
	if len(content) == 0 {
		return nil
	}
	return []Block{&Paragraph{pos, content}}
}

// texTable resolves LaTeX's tabular, with the caption and the label of the table around it.
func (r *pageResolver) texTable(node *markup.TeXTable) Block {
	pos, tabular := r.pos(node), node.Read()
	if tabular == nil {
		r.faults.Notef(pos, "this table of LaTeX cannot be read, and is shown as its source")
		return &Listing{Pos: pos, Language: "tex", Lines: Highlight("tex", node.Source)}
	}
	t := &Table{Float: Float{Pos: pos, Origin: r.originAt(node.Pos()), Caption: r.phrase(project.Written{Text: tabular.Caption, Pos: pos})}}
	if tabular.Label != "" {
		t.ID = "tbl-" + strings.TrimPrefix(labelID(tabular.Label), "tbl-")
	}
	r.passOver(pos, "LaTeX", tabular.Rest)
	draft := alignedDraft(tabular.Headers, tabular.Alignments)
	for _, row := range tabular.Rows {
		cells := make([]draftCell, len(row))
		for i, cell := range row {
			words := r.phrase(project.Written{Text: cell.Text, Pos: pos})
			cells[i] = draftCell{blocks: asParagraph(pos, words), columns: min(cell.Columns, mostSpanned)}
		}
		draft.rows = append(draft.rows, cells)
	}
	draft.raiseIndexNames()
	return r.drafted(t, draft)
}

func alignedDraft(headers int, alignments []extast.Alignment) tableDraft {
	draft := tableDraft{headers: headers}
	for _, alignment := range alignments {
		draft.aligns = append(draft.aligns, typedAlignments[alignment])
	}
	return draft
}
