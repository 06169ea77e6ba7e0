package sheet

import (
	"errors"
	"slices"
	"strings"
)

// headRows is how many rows are studied to find the separator and the header.
const headRows = 100

// class is what a cell looks like.
type class uint8

const (
	missing class = iota
	word
	number
	date
)

func classOf(cell string) class {
	if isMissing(cell) {
		return missing
	} else if spellsNumber(cell) {
		return number
	}
	var times TimeParser
	if _, err := times.Parse([]byte(cell)); err == nil || errors.Is(err, ErrAmbiguous) {
		return date
	} else if _, ok := parseClock([]byte(cell)); ok {
		return date
	}
	return word
}

// head is what the top of a table says.
type head struct {
	names    []string
	width    int
	nameLine int     // 0 if there are no names
	doubtful int     // the line of a row below the names that may be units or data, or 0
	mayName  bool    // the first row of data may be the names
	dataLine int     // the first that may hold data
	classes  []class // of most cells in each column
}

// typed reports whether a column holds numbers or dates.
func (h head) typed(column int) bool { return column < len(h.classes) && h.classes[column] > word }

// topRow is one of the first rows that are not empty.
type topRow struct {
	cells      []string
	classes    []class
	line       int
	filled     int
	afterBlank bool
	bold       bool
}

func topRows(b *Block) []topRow {
	var rows []topRow
	blank, typed := false, b.storesNumbers()
	for i := 0; i < b.Len() && len(rows) < headRows; i++ {
		r := topRow{cells: b.texts(i), line: b.Line(i), afterBlank: blank, bold: b.isBold(i)}
		if blank = len(r.cells) == 0 || isFence(r.cells); blank {
			continue
		}
		for column, cell := range r.cells {
			class := classOf(cell)
			if typed && class == number && len(rows) == 0 && b.storedCell(i, column).kind == textCell {
				class = word // such as the name 0.05
			}
			if r.classes = append(r.classes, class); cell != "" {
				r.filled++
			}
		}
		rows = append(rows, r)
	}
	return rows
}

func isFence(cells []string) bool { return len(cells) == 1 && strings.HasPrefix(cells[0], "```") }

// layout is what a reader allows at the top of a table.
type layout struct {
	numberedColumns bool   // a first row that counts, such as 2019, 2020, 2021, is a header too
	units           Choice // what to do with words below the header
	headerRows      *int
}

// marketLayout drops any words below the header, since bars and ticks have none.
var marketLayout = layout{units: Drop}

// findHead tells titles, the header and units from data.
func findHead(b *Block, layout layout) head {
	rows := topRows(b)
	if len(rows) == 0 {
		return head{}
	}
	var filled, widths []int
	for _, r := range rows[len(rows)/2:] {
		filled, widths = append(filled, r.filled), append(widths, len(r.cells))
	}
	usual, _ := commonest(filled)
	h := head{classes: columnClasses(rows[len(rows)/2:])}
	h.width, _ = commonest(widths)
	rows = h.skipPreamble(rows)
	if layout.headerRows != nil && *layout.headerRows != 1 {
		return h.withHeaderRows(rows, *layout.headerRows)
	}

	wide := func(r topRow) bool { return 2*r.nameCount() > usual }
	full := func(r topRow) bool { return 2*r.filled > usual && h.isData(r) }
	data := slices.IndexFunc(rows, full)
	header := slices.IndexFunc(rows, wide)
	if data >= 0 {
		if header = h.bestHeader(rows[:data]); header < 0 || !wide(rows[header]) {
			header = data
			if !layout.numberedColumns {
				return h.headless(rows)
			}
			if first := h.judgeFirstRow(rows[header:]); first != holdsNames && layout.headerRows == nil {
				h.mayName = first == mayHoldNames
				return h.headless(rows)
			}
			if header+1 < len(rows) && layout.headerRows == nil && h.isNested(rows[header], rows[header+1]) {
				return h.namedBy(rows[header : header+2]).withIndexName(rows[header+2:])
			}
			data = header + 1 + slices.IndexFunc(rows[header+1:], full)
		}
	}
	header = max(header, 0)
	h.names, h.nameLine, h.dataLine = rows[header].cells, rows[header].line, rows[header].line+1
	h.names[0] = strings.TrimPrefix(h.names[0], "# ")
	h.passUnits(rows[header+1:max(data, header+1)], layout.units)
	if layout.units != Keep && header > 0 && header+1 < data {
		h.takeIndexName(rows[header-1], rows[header+1])
	}
	h.width = len(h.names)
	if layout.numberedColumns && layout.headerRows == nil {
		return h.withDistinctNames(rows, header)
	}
	return h
}

// headless starts the data at the first row that is no title, however few of its cells are filled.
func (h head) headless(rows []topRow) head {
	first := slices.IndexFunc(rows, h.isData)
	h.dataLine = rows[first].line
	for _, r := range rows[first:] {
		if h.isData(r) && !h.typed(len(r.cells)-1) && len(r.cells) <= len(h.classes) {
			h.width = max(h.width, len(r.cells)) // a last column of notes that is mostly empty
		}
	}
	return h
}

func columnClasses(rows []topRow) []class {
	var votes [][date + 1]int
	for _, r := range rows {
		for column, c := range r.classes {
			if column == len(votes) {
				votes = append(votes, [date + 1]int{})
			}
			votes[column][c]++
		}
	}
	classes := make([]class, len(votes))
	for column, v := range votes {
		switch most := max(v[word], v[number], v[date]); most {
		case 0:
		case v[number]:
			classes[column] = number
		case v[date]:
			classes[column] = date
		default:
			classes[column] = word
		}
	}
	return classes
}

// isData reports whether a row has numbers and dates where the table has them.
func (h head) isData(r topRow) bool {
	if len(r.cells) > len(h.classes) {
		r.classes = r.classes[:len(h.classes)]
	}
	agree, differ := 0, 0
	for column, c := range r.classes {
		if c == h.classes[column] && c > word {
			agree++
		} else if c != missing && h.typed(column) {
			differ++
		}
	}
	return agree > differ
}

// skipPreamble leaves out notes, such as "Source, ONS", that an empty row parts from a header.
func (h head) skipPreamble(rows []topRow) []topRow {
	likeData := 0
	for i, r := range rows[:len(rows)-1] {
		named := slices.Max(r.classes) == word && r.filled >= h.width
		if i > 0 && r.afterBlank && named && 2*likeData <= i && h.isData(rows[i+1]) {
			return rows[i:]
		} else if r.filled > 2 {
			break
		} else if h.isData(r) {
			likeData++
		}
	}
	return rows
}

// nameCount is how many columns the row would name, counting an index column that has no name.
func (r topRow) nameCount() int {
	if r.cells[0] == "" && r.filled == len(r.cells)-1 {
		return len(r.cells)
	}
	return r.filled
}

// bestHeader returns the first of the rows that name the most columns, and -1 if there are no rows.
func (h head) bestHeader(rows []topRow) int {
	best, most := -1, 0
	for i, r := range rows {
		repeats := r.filled - len(slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(r.cells))), func(cell string) bool { return cell == "" }))
		score := 2 * min(r.nameCount()-repeats, h.width)
		if strings.HasPrefix(r.cells[0], "#") {
			score--
		}
		if score > most {
			best, most = i, score
		}
	}
	return best
}
