package document

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

// isListTable reports whether a div is one of Quarto's: perhaps a caption, and then a list of rows that are lists of cells.
func isListTable(node *markup.Directive) bool {
	rows, isList := node.LastChild().(*ast.List)
	if !node.Options.Has("list-table") || !isList || node.ChildCount() > 2 || node.ChildCount() == 2 && !isProse(node.FirstChild()) {
		return false
	}
	for row := range nodesOf(rows) {
		if row.ChildCount() != 1 || row.FirstChild().Kind() != ast.KindList {
			return false
		}
	}
	return true
}

var alignLetters = map[string]Align{"c": Center, "r": Right}

func (r *pageResolver) listTable(node *markup.Directive) Block {
	t := &Table{Float: Float{Pos: r.pos(node), Label: Label{ID: node.Options["id"]}}}
	if node.ChildCount() == 2 {
		t.Caption = r.inlines(node.FirstChild())
	}
	var draft tableDraft
	for row := range nodesOf(node.LastChild()) {
		var cells []draftCell
		for cell := range nodesOf(row.FirstChild()) {
			cells = append(cells, r.listedCell(cell))
		}
		draft.rows = append(draft.rows, cells)
	}
	headers, _ := strconv.Atoi(cmp.Or(node.Options["header-rows"], "1"))
	draft.headers = min(max(headers, 0), len(draft.rows))
	for letter := range strings.FieldsFuncSeq(node.Options["aligns"], func(c rune) bool { return c == ',' || c == ' ' }) {
		draft.aligns = append(draft.aligns, alignLetters[letter])
	}
	block := r.drafted(t, draft)
	t.setWidths(node.Options["tbl-colwidths"])
	return block
}

// listedCell resolves an item, whose attributes are those of an empty span at its start.
func (r *pageResolver) listedCell(item ast.Node) draftCell {
	cell := draftCell{blocks: r.blocks(item)}
	if !item.HasChildren() {
		return cell
	}
	if span, ok := item.FirstChild().FirstChild().(*markup.Bracketed); ok {
		cell.rows, _ = strconv.Atoi(span.Options["rowspan"])
		cell.columns, _ = strconv.Atoi(span.Options["colspan"])
		cell.columns = min(cell.columns, mostDrafted)
	}
	if len(cell.blocks) > 0 {
		if first, ok := cell.blocks[0].(*Paragraph); ok {
			first.Content = tidied(first.Content)
		}
	}
	return cell
}
