package site

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/table"
)

// download returns a table as CSV in which a spreadsheet finds no formula.
func download(t *table.Table) []byte {
	columns := slices.Clone(t.Columns)
	for i, column := range columns {
		columns[i].Name, columns[i].Texts = defused(column.Name), slices.Clone(column.Texts)
		for row, cell := range column.Texts {
			columns[i].Texts[row] = defused(cell)
		}
	}
	var csv bytes.Buffer
	_ = table.New(columns...).WriteCSV(&csv) // a Buffer never fails
	return csv.Bytes()
}

var signedNumber = regexp.MustCompile(`^[-+][\d.,]*%?$`)

// defused puts an apostrophe, which spreadsheets read as "text follows", before anything that they would compute.
func defused(cell string) string {
	start := strings.TrimSpace(cell)
	if first, _ := utf8.DecodeRuneInString(start); strings.ContainsRune("=+-@＝＋－＠", first) && !signedNumber.MatchString(start) {
		return "'" + cell
	}
	return cell
}
