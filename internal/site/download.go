package site

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/table"
)

// download returns a table as CSV in which a spreadsheet finds numbers, and no formula.
func download(t *table.Table) []byte {
	const rowsInPart = 1 << 15
	t = withNumbers(t)
	header := defusedCSV(t, 0, 0)
	parts := make([][]byte, (t.Len()+rowsInPart-1)/rowsInPart)
	parallel.Chunks(t.Len(), rowsInPart, func(_, first, end int) {
		parts[first/rowsInPart] = defusedCSV(t, first, end)[len(header):]
	})
	return bytes.Join(append([][]byte{header}, parts...), nil)
}

// defusedCSV returns the header and some of the rows.
func defusedCSV(t *table.Table, first, end int) []byte {
	part := t.Slice(first, end)
	for i := range part.Columns {
		column := &part.Columns[i]
		column.Name, column.Texts = defused(column.Name), slices.Clone(column.Texts)
		for row, cell := range column.Texts {
			column.Texts[row] = defused(cell)
		}
	}
	var csv bytes.Buffer
	_ = part.WriteCSV(&csv) // a Buffer never fails
	return csv.Bytes()
}

var signedNumber = regexp.MustCompile(`^[-+]([\d.,]*%?|[\d.]+[eE][-+]?\d+)$`)

// defused puts an apostrophe, which spreadsheets read as "text follows", before anything that they would compute.
func defused(cell string) string {
	start := strings.TrimSpace(cell)
	if first, _ := utf8.DecodeRuneInString(start); strings.ContainsRune("=+-@＝＋－＠", first) && !signedNumber.MatchString(start) {
		return "'" + cell
	}
	return cell
}
