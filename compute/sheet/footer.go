package sheet

import (
	"slices"
	"strings"
)

// dropFooter removes the notes below the data: those that an empty row parts from it, or that stand
// where a number or a date belongs. A row with the label of a total in such a place goes with them.
func (r *Reader) dropFooter(b *Block) {
	end := b.Len()
	for i := end - 1; i >= 0 && r.width > 1; i-- {
		cells := b.texts(i)
		label := slices.IndexFunc(cells, isTotalLabel)
		padded := b.rows[i].cells > 1 || b.stored != nil
		if len(cells) == 0 || isFence(cells) || label >= 0 && r.typed(label) && r.totals != Keep {
			end = i
		} else if !isNote(cells, padded) {
			break
		} else if r.typed(0) && (!padded || isRemark(cells[0])) {
			end = i
		}
	}
	b.rows = b.rows[:end]
}

// isNote reports whether a row is words alone. A spreadsheet pads those with empty cells, as it does data.
func isNote(cells []string, padded bool) bool {
	return len(cells) == 1 && classOf(cells[0]) == word && !isDigit(cells[0][0]) && (!padded || strings.ContainsAny(cells[0], " :"))
}

// isRemark tells a sentence or a source from a label whose figures are missing, such as "not stated".
func isRemark(text string) bool {
	const longestLabel = 3 // words
	return strings.ContainsAny(text, ":*#©†") || strings.HasSuffix(text, ".") || len(strings.Fields(text)) > longestLabel
}
