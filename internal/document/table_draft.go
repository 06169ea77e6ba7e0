package document

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// tableDraft is a table as HTML, LaTeX or a grid gives it: each row lists only the cells that start in it.
type tableDraft struct {
	rows    [][]draftCell
	headers int     // how many rows are the header's
	aligns  []Align // by column, if its syntax says
}

type draftCell struct {
	blocks        []Block
	rows, columns int
	isHeader      bool
	align         *Align
	tint          color.NRGBA
}

// mostDrafted bounds the places of a table, which a few spans could multiply.
const mostDrafted = 1_000_000

// layOut gives t the cells of a draft, and reports whether there is anything to show.
func (r *pageResolver) layOut(t *Table, draft tableDraft) bool {
	places, fits := draft.places()
	if !fits {
		r.faults.Addf(t.Pos, "such a table has at most %d cells; show long data with a table block", mostDrafted)
		return false
	}
	width := 0
	for _, row := range places {
		width = max(width, len(row))
	}
	t.Printed = t.Expr != ""
	t.Columns, t.Shapes = make([]Column, width), map[Place]Shape{}
	texts := make([][][]Inline, len(places))
	body := make([][]*draftCell, width) // by column, without the cells that span columns
	for i, row := range places {
		texts[i] = make([][]Inline, width)
		for j, cell := range row {
			if cell == nil || j > 0 && row[j-1] == cell || i > 0 && j < len(places[i-1]) && places[i-1][j] == cell {
				continue
			}
			texts[i][j] = flatten(t.Pos, cell.blocks)
			t.addShape(Place{i - draft.headers, j}, cell)
			if i >= draft.headers && cell.columns == 1 {
				body[j] = append(body[j], cell)
			}
		}
	}
	t.Rows = texts[draft.headers:]
	if draft.headers > 1 {
		t.Above = texts[:draft.headers-1]
	}
	for j := range t.Columns {
		if draft.headers > 0 {
			t.Columns[j].Header = texts[draft.headers-1][j]
		}
		if t.RowHeaders == j && j < width-1 && namesRows(body[j]) {
			t.RowHeaders++
		}
		t.Columns[j].Align = alignmentOf(t.Pos, body[j], j < t.RowHeaders)
		if j < len(draft.aligns) {
			t.Columns[j].Align = draft.aligns[j]
		}
	}
	for j := t.RowHeaders; j < width; j++ {
		t.embolden(j, places[draft.headers:])
	}
	for at, shape := range t.Shapes {
		if shape.Columns == 1 {
			shape.Align = t.Columns[at.Column].Align
			t.Shapes[at] = shape
		}
	}
	if t.laysOut() {
		t.Layout = t.asRows()
	}
	return width > 0
}

// embolden sets off the headers that stand among a column's data.
func (t *Table) embolden(column int, places [][]*draftCell) {
	for i, row := range places {
		if text := t.Rows[i][column]; len(text) > 0 && row[column].isHeader && !t.IsGroupTitle(i) {
			t.Rows[i][column] = []Inline{&Styled{Strong, text}}
		}
	}
}

// drafted returns a table with the cells of a draft, as one of the page's floats, or nil if it has none.
func (r *pageResolver) drafted(t *Table, draft tableDraft) Block {
	if !r.layOut(t, draft) {
		return nil
	}
	about := []string{"table"}
	for _, column := range t.Columns {
		about = append(about, Fixed(column.Header))
	}
	r.addFloat(&t.Float, TableLabel, words(about...))
	return t
}

// raiseIndexNames joins the row in which pandas names the index to the header above it, if that has room.
func (d *tableDraft) raiseIndexNames() {
	if d.headers < 2 {
		return
	}
	upper, names := d.rows[d.headers-2], d.rows[d.headers-1]
	if len(upper) != len(names) {
		return
	}
	for i := range names {
		if upper[i].blocks != nil && names[i].blocks != nil || upper[i].columns*upper[i].rows*names[i].columns > 1 {
			return
		}
	}
	for i := range names {
		upper[i].blocks = append(upper[i].blocks, names[i].blocks...)
	}
	d.headers--
	d.rows = slices.Delete(d.rows, d.headers, d.headers+1)
}

// places returns the cell at each place. It cuts short a span that would leave its part of the table or cover another.
func (d tableDraft) places() (places [][]*draftCell, fits bool) {
	places = make([][]*draftCell, len(d.rows))
	for i, row := range d.rows {
		end := len(d.rows)
		if i < d.headers {
			end = d.headers
		}
		isTaken := func(column int) bool { return column < len(places[i]) && places[i][column] != nil }
		column := 0
		for k := range row {
			for isTaken(column) {
				column++
			}
			cell, free := &row[k], 1
			for free < cell.columns && !isTaken(column+free) {
				free++
			}
			cell.rows, cell.columns = min(max(cell.rows, 1), end-i), free
			if (column+free)*len(d.rows) > mostDrafted {
				return nil, false
			}
			for y := i; y < i+cell.rows; y++ {
				places[y] = append(places[y], make([]*draftCell, max(column+free-len(places[y]), 0))...)
				for x := range free {
					places[y][column+x] = cell
				}
			}
		}
	}
	return places, true
}

func (t *Table) addShape(start Place, cell *draftCell) {
	shape := Shape{Start: start, Rows: cell.rows, Columns: cell.columns, Tint: cell.tint}
	if !isOneParagraph(cell.blocks) {
		shape.Blocks = cell.blocks
	} else if cell.rows*cell.columns == 1 && cell.tint.A == 0 {
		return
	}
	if start.Row < 0 {
		shape.Align = Center
	} else if cell.align != nil {
		shape.Align = *cell.align
	}
	for i := range cell.rows * cell.columns {
		t.Shapes[Place{start.Row + i/cell.columns, start.Column + i%cell.columns}] = shape
	}
}

func isOneParagraph(blocks []Block) bool {
	if len(blocks) != 1 {
		return len(blocks) == 0
	}
	_, is := blocks[0].(*Paragraph)
	return is
}

func namesRows(column []*draftCell) bool {
	return slices.ContainsFunc(column, func(cell *draftCell) bool { return cell.isHeader }) &&
		!slices.ContainsFunc(column, func(cell *draftCell) bool { return !cell.isHeader && len(cell.blocks) > 0 })
}

// alignmentOf returns what a column's cells ask for, or else Right if most of them are numbers.
func alignmentOf(pos diag.Pos, column []*draftCell, namesRows bool) Align {
	lead := 0 // of the numbers over the words
	for _, cell := range column {
		if cell.align != nil && len(cell.blocks) > 0 {
			return *cell.align
		}
		switch text := Plain(flatten(pos, cell.blocks)); {
		case isAmount(text):
			lead++
		case !isEllipsis(text) && !slices.Contains(missingSigns, text):
			lead--
		}
	}
	if lead > 0 && !namesRows {
		return Right
	}
	return Left
}

var missingSigns = []string{"", "NA", "NaN", "nan", "<NA>", "null", "None", "-", "–", "—"}

// isAmount reports whether text is a number as tables print them, such as "-1.2e-05", "$1,200", "(0.31)" or "<0.001***".
func isAmount(text string) bool {
	bare := strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.Sc, unicode.Zs) || strings.ContainsRune(",%*()[]<>≤≥±−+†", c) {
			return -1
		}
		return c
	}, text)
	_, err := strconv.ParseFloat(bare, 64)
	return err == nil && strings.ContainsAny(bare, "0123456789")
}

// flatten returns blocks as lines of text, for the places that have room for nothing else.
func flatten(pos diag.Pos, blocks []Block) (lines []Inline) {
	add := func(line []Inline) { lines = joined(lines, &Break{}, line) }
	for _, block := range blocks {
		words, within := block.contents()
		switch block := block.(type) {
		case *List:
			for i, item := range block.Items {
				marker := "• "
				if block.Ordered {
					marker = block.Numeral(i) + ". "
				}
				add(append(plainText(pos, marker), flatten(pos, item.Blocks)...))
			}
			continue
		case *Equation:
			add([]Inline{block.Inline()})
			continue
		case *Figure:
			add([]Inline{block.Image})
		case *Heading, *Paragraph, *Quote, *Rule, *Listing, *Output, *Chart, *Table, *Widget, *Embed, *Callout, *Details, *Tabs, *Cards,
			*Conditional, *Claim, *Group, *Row, *Division, *Definitions, *PageBreak:
		}
		for _, wording := range words {
			for _, line := range linesOf(pos, wording) {
				add(line)
			}
		}
		add(flatten(pos, within))
	}
	return lines
}

func linesOf(pos diag.Pos, wording Wording) (lines [][]Inline) {
	switch wording := wording.(type) {
	case Prose:
		return [][]Inline{wording}
	case Title:
		return [][]Inline{{&Styled{Strong, wording}}}
	case Headline:
		return [][]Inline{{&Styled{Strong, wording.Content}}}
	case TeX:
		return [][]Inline{plainText(pos, string(wording))}
	case Verbatim:
		for line := range strings.Lines(wording.Text()) {
			lines = append(lines, []Inline{&Code{pos, oneLine(strings.TrimRight(line, "\n"))}})
		}
	case Cells:
		for _, row := range slices.Concat(wording.Header, wording.Rows) {
			var line []Inline
			for _, cell := range row {
				line = joined(line, &Text{pos, " | "}, cell)
			}
			lines = append(lines, line)
		}
	}
	return lines
}
