package document

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// mostSpanned is HTML's own limit on the columns of a cell.
const mostSpanned = 1000

func (h *htmlReader) table(node *html.Node) []Block {
	t := &Table{Float: Float{Pos: h.pos, Label: Label{ID: h.id(node)}, Origin: h.origin, Caption: h.take(node, atom.Caption)}}
	before := h.strays(node)
	t.Title = h.takeTitles(node)
	head, body, foot := h.rows(node, atom.Thead), h.rows(node, atom.Tbody), h.rows(node, atom.Tfoot)
	for _, row := range foot {
		if len(row) > 1 {
			body = append(body, row)
		} else if len(row) == 1 && row[0].blocks != nil {
			t.Footer = append(t.Footer, flatten(h.pos, row[0].blocks))
		}
	}
	draft := tableDraft{rows: slices.Concat(head, body), headers: len(head)}
	for head == nil && draft.headers < len(body)-1 && headsColumns(body[draft.headers]) {
		draft.headers++
	}
	draft.raiseIndexNames()
	if h.r.drafted(t, draft) != nil {
		return append(before, t)
	}
	for _, line := range append([][]Inline{t.Caption, t.Title}, t.Footer...) {
		before = append(before, h.paragraphs(inLine(line...))...)
	}
	return before
}

// strays resolves the Markdown that stands in a table but in no cell, which a browser shows above it.
func (h *htmlReader) strays(parent *html.Node) (blocks []Block) {
	for node := range parent.ChildNodes() {
		if node.DataAtom != atom.Td && node.DataAtom != atom.Th && !h.skips(node) {
			blocks = append(blocks, h.paragraphs(h.markdown(h.heldAt(node)))...)
			blocks = append(blocks, h.strays(node)...)
		}
	}
	return blocks
}

// takeTitles removes the rows in which gt has a table's title and subtitle, and returns their text.
func (h *htmlReader) takeTitles(table *html.Node) (titles []Inline) {
	head := childOf(table, atom.Thead)
	if head == nil {
		return nil
	}
	for _, row := range slices.Collect(head.ChildNodes()) {
		if hasClass(row, "gt_heading") {
			titles = joined(titles, &Break{}, h.inlines(row))
			head.RemoveChild(row)
		}
	}
	return titles
}

func headsColumns(row []draftCell) bool {
	return len(row) > 0 && row[len(row)-1].isHeader && !slices.ContainsFunc(row, func(cell draftCell) bool { return !cell.isHeader && cell.blocks != nil })
}

func (h *htmlReader) rows(table *html.Node, part atom.Atom) (rows [][]draftCell) {
	for section := range table.ChildNodes() {
		spannedTo := 0
		for row := range section.ChildNodes() {
			if section.DataAtom != part || row.DataAtom != atom.Tr || h.skips(section) || h.skips(row) {
				continue
			}
			cells := h.cells(row)
			if len(rows) >= spannedTo && isSpacer(cells) {
				continue
			}
			for _, cell := range cells {
				spannedTo = max(spannedTo, len(rows)+cell.rows)
			}
			rows = append(rows, cells)
		}
	}
	return rows
}

// isSpacer reports whether a row only draws a rule or leaves a gap.
func isSpacer(row []draftCell) bool {
	return len(row) == 0 || len(row) == 1 && row[0].columns > 1 && row[0].blocks == nil
}

func (h *htmlReader) cells(row *html.Node) (cells []draftCell) {
	for node := range row.ChildNodes() {
		if node.DataAtom != atom.Td && node.DataAtom != atom.Th || styleOf(node, "display") == "none" && h.skips(node) {
			continue
		}
		span := func(name string, most int) int {
			count, _ := strconv.Atoi(attr(node, name))
			return min(max(count, 1), most)
		}
		cell := draftCell{rows: span("rowspan", mostDrafted), columns: span("colspan", mostSpanned), isHeader: node.DataAtom == atom.Th}
		if !h.skips(node) {
			cell.blocks, cell.tint = h.contained(node), cmp.Or(tintOf(node), tintOf(row))
		}
		if align, given := alignments[cmp.Or(styleOf(node, "text-align"), strings.ToLower(attr(node, "align")), gtAlignment(node))]; given {
			cell.align = &align
		}
		cells = append(cells, cell)
	}
	return cells
}

func gtAlignment(cell *html.Node) string {
	for class := range strings.FieldsSeq(attr(cell, "class")) {
		if class == "gt_left" || class == "gt_center" || class == "gt_right" {
			return strings.TrimPrefix(class, "gt_")
		}
	}
	return ""
}

var frameSize = regexp.MustCompile(`^[\d,]+ rows × [\d,]+ columns$`)

// withSizeNotes makes a table's note of the line in which pandas gives the size of a data frame that it cut short.
func withSizeNotes(blocks []Block) (kept []Block) {
	var above *Table
	for _, block := range blocks {
		if paragraph, ok := block.(*Paragraph); ok && above != nil && frameSize.MatchString(Plain(paragraph.Content)) {
			above.Note = Plain(paragraph.Content)
		} else {
			kept = append(kept, block)
		}
		above, _ = block.(*Table)
	}
	return kept
}
