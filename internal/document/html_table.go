package document

import (
	"cmp"
	"slices"
	"strconv"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// mostSpanned is HTML's own limit on the columns of a cell.
const mostSpanned = 1000

func (h *htmlReader) table(node *html.Node) []Block {
	t := &Table{Float: Float{Pos: h.pos, Origin: h.origin, Caption: h.take(node, atom.Caption)}}
	head, body := h.rows(node, atom.Thead), h.rows(node, atom.Tbody)
	draft := tableDraft{rows: slices.Concat(head, body, h.rows(node, atom.Tfoot)), headers: len(head)}
	if !h.r.layOut(t, draft) {
		return nil
	}
	h.r.addFloat(&t.Float, TableLabel, "table")
	return []Block{t}
}

func (h *htmlReader) rows(table *html.Node, part atom.Atom) (rows [][]draftCell) {
	for section := range table.ChildNodes() {
		for row := range section.ChildNodes() {
			if section.DataAtom != part || row.DataAtom != atom.Tr || isUnseen(section) || isUnseen(row) {
				continue
			}
			var cells []draftCell
			for cell := range row.ChildNodes() {
				if cell.DataAtom == atom.Td || cell.DataAtom == atom.Th {
					cells = append(cells, h.cell(cell))
				}
			}
			rows = append(rows, cells)
		}
	}
	return rows
}

func (h *htmlReader) cell(node *html.Node) draftCell {
	span := func(name string) int {
		count, _ := strconv.Atoi(attr(node, name))
		return max(count, 1)
	}
	cell := draftCell{blocks: h.blocks(node), rows: span("rowspan"), columns: min(span("colspan"), mostSpanned), isHeader: node.DataAtom == atom.Th}
	if align, given := alignments[cmp.Or(styleOf(node, "text-align"), attr(node, "align"))]; given {
		cell.align = &align
	}
	return cell
}
