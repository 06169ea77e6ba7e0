package document

// laysOut reports whether a cell holds what lines of text cannot stand for: another table, a chart, a claim, or something with a label.
func (t *Table) laysOut() bool {
	for at, shape := range t.Shapes {
		if at != shape.Start {
			continue
		}
		for block := range Walk(shape.Blocks) {
			if !isAsGoodFlat(block) {
				return true
			}
		}
	}
	return false
}

func isAsGoodFlat(block Block) bool {
	switch block := block.(type) {
	case *Figure:
		return block.ID == "" && block.Caption == nil
	case *Equation:
		return block.ID == ""
	case *Table, *Chart, *Widget, *Embed, *Group, *Claim, *Conditional:
		return false
	case *Heading, *Paragraph, *List, *Quote, *Rule, *Listing, *Output, *Callout, *Details, *Tabs, *Cards, *Row, *Division, *Definitions, *PageBreak:
	}
	return true
}

// asRows returns what a table holds as rows of passages.
func (t *Table) asRows() (rows []Block) {
	rows = asParagraph(t.Pos, t.Title)
	for i := -len(t.Head()); i < len(t.Rows); i++ {
		row := &Row{}
		for j := range t.Columns {
			at, pane := Place{i, j}, Pane{}
			if shape := t.Shape(at); shape.Start == at && shape.Blocks != nil {
				pane.Blocks = shape.Blocks
			} else if shape.Start == at {
				pane.Blocks = asParagraph(t.Pos, t.Text(at))
			}
			row.Panes = append(row.Panes, pane)
		}
		rows = append(rows, row)
	}
	for _, note := range t.Footer {
		rows = append(rows, asParagraph(t.Pos, note)...)
	}
	return rows
}
