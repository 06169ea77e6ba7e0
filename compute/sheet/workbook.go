package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/compute/table"
)

// workbookPart gives one sheet of an xlsx file as typed cells, or as CSV.
func workbookPart(name string, saved *io.SectionReader, options Options) (Part, error) {
	limit := min(maxTable, unpackedLimit(saved.Size()))
	file, err := excelize.OpenReader(io.NewSectionReader(saved, 0, saved.Size()),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return Part{}, fmt.Errorf("the workbook cannot be read: %w", err)
	}
	defer func() { _ = file.Close() }()
	w := workbook{File: file, formats: map[int]cellFormat{}}
	rows, err := w.choose(options)
	if err != nil {
		return Part{}, err
	}
	cells, err := w.cells(rows)
	if err != nil {
		return Part{}, damaged(err)
	}
	part := Part{Name: name, container: "xlsx", typed: true, cells: cells}
	for _, row := range cells {
		for _, cell := range row {
			part.size += int64(len(cell.text) + 1)
		}
	}
	text := sync.OnceValue(func() []byte { return cellsAsCSV(cells) })
	part.open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(text())), nil }
	return part, nil
}

func cellsAsCSV(cells [][]cell) []byte {
	b := blockOf(cells)
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	for row := range b.Len() {
		_ = out.Write(b.texts(row)) // a Buffer never fails
	}
	out.Flush()
	return text.Bytes()
}

type workbook struct {
	*excelize.File
	sheet      string
	from1904   bool
	uncomputed bool               // its writer left the formulas for a spreadsheet to compute
	formats    map[int]cellFormat // by style
}

// choose returns the rows of the sheet that is named, or else of the only one that shows any.
func (w *workbook) choose(options Options) (chosen [][]string, err error) {
	name := options.Sheet
	var candidates []string
	for _, sheet := range w.GetSheetList() {
		if visible, _ := w.GetSheetVisible(sheet); name == "" && !visible || name != "" && !strings.EqualFold(name, sheet) {
			continue
		}
		rows, err := w.GetRows(sheet, excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, damaged(err)
		}
		if len(rows) > 0 || name != "" {
			w.sheet, chosen, candidates = sheet, rows, append(candidates, sheet)
		}
	}
	if len(candidates) > 1 || len(candidates) == 0 && name != "" {
		return nil, fmt.Errorf("set %s to one of the workbook's sheets: %s", options.Setting("sheet"), List(w.GetSheetList()))
	}
	return chosen, nil
}

// cells gives each of the chosen sheet's raw values its type.
func (w *workbook) cells(rows [][]string) ([][]cell, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	properties, propertiesErr := w.GetWorkbookProps()
	calculation, calculationErr := w.GetCalcProps()
	merges, mergesErr := w.GetMergeCells(w.sheet, true)
	// The library would look through all the merged cells for each cell that it is asked about.
	wholeSheet, _ := excelize.CoordinatesToCellName(excelize.MaxColumns, excelize.TotalRows)
	if err := errors.Join(propertiesErr, calculationErr, mergesErr, w.UnmergeCell(w.sheet, "A1", wholeSheet)); err != nil {
		return nil, err
	}
	w.from1904 = properties.Date1904 != nil && *properties.Date1904
	w.uncomputed = calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	cells := make([][]cell, len(rows))
	for row, raws := range rows {
		cells[row] = make([]cell, len(raws))
		for column, raw := range raws {
			var err error
			if cells[row][column], err = w.cell(raw, row, column); err != nil {
				return nil, err
			}
		}
	}
	return cells, fillMerged(cells, merges)
}

// fillMerged gives a merged cell's value to all the places that it covers within the rows.
func fillMerged(cells [][]cell, merges []excelize.MergeCell) error {
	width := len(slices.MaxFunc(cells, func(a, b []cell) int { return len(a) - len(b) }))
	filled := 0
	for _, merge := range merges {
		left, top, startErr := excelize.CellNameToCoordinates(merge.GetStartAxis())
		right, bottom, endErr := excelize.CellNameToCoordinates(merge.GetEndAxis())
		if err := errors.Join(startErr, endErr); err != nil {
			return err
		}
		if top > len(cells) || left > len(cells[top-1]) {
			continue
		}
		value, right := cells[top-1][left-1], min(right, width)
		for row := top - 1; row < min(bottom, len(cells)); row++ {
			if filled += right; filled > maxCells/8 {
				return errTooManyCells
			}
			cells[row] = append(cells[row], make([]cell, max(0, right-len(cells[row])))...)
			for column := left - 1; column < right; column++ {
				value.covered = column >= left
				cells[row][column] = value
			}
		}
	}
	return nil
}

// cell returns a cell's value, whole and not as it is rounded for show.
func (w *workbook) cell(raw string, row, column int) (cell, error) {
	x, notNumber := strconv.ParseFloat(raw, 64)
	if notNumber != nil && raw != "" && !isDigit(raw[0]) {
		return cell{kind: textCell, text: norm.NFC.String(trim(raw))}, nil
	}
	place, err := excelize.CoordinatesToCellName(column+1, row+1)
	if err != nil {
		return cell{}, err
	}
	stored, err := w.GetCellType(w.sheet, place)
	if err != nil {
		return cell{}, err
	}
	isNumber := stored == excelize.CellTypeNumber || stored == excelize.CellTypeUnset
	// openpyxl saves no value with a formula, and XlsxWriter saves 0.
	if raw == "" && (isNumber || w.uncomputed) || raw == "0" && isNumber && w.uncomputed {
		if formula, err := w.GetCellFormula(w.sheet, place); formula != "" || err != nil {
			return cell{kind: unsavedCell, text: "=" + formula}, err
		}
	}
	switch {
	case raw == "":
		return cell{}, nil
	case stored == excelize.CellTypeBool:
		return cell{kind: boolCell, text: strconv.FormatBool(raw == "1")}, nil
	case stored == excelize.CellTypeDate:
		return cell{kind: dateCell, text: strings.TrimSuffix(raw, "Z")}, nil
	case !isNumber || notNumber != nil:
		return cell{kind: textCell, text: norm.NFC.String(trim(raw))}, nil
	}
	return w.number(place, raw, x)
}

// number returns a cell that is stored as a number. Only its format tells that from a date, a duration or a code.
func (w *workbook) number(place, raw string, x float64) (cell, error) {
	format, err := w.format(place)
	c := cell{kind: numberCell, text: raw, bold: format.bold}
	switch {
	case err != nil:
	case format.elapsed || format.clock && !format.day && (x >= 1 || x < 0):
		c.kind, c.text = dateCell, spellDuration(x)
	case format.day && x >= 1:
		var t time.Time
		t, err = excelize.ExcelDateToTime(math.Floor(x), w.from1904)
		c.kind, c.text = dateCell, t.Add(timeOfDay(x)).Format(isoLayout)
	case (format.day || format.clock) && x >= 0:
		c.kind, c.text = dateCell, time.Time{}.Add(timeOfDay(x)).Format(clockLayout)
	case allDigits(raw) && len(raw) < format.digits:
		c.kind, c.text = textCell, strings.Repeat("0", format.digits-len(raw))+raw
	case !table.IsWhole(raw): // the file may have 17 digits; and in a Unix time, an exponent would be the mark of rounding
		c.text = strconv.FormatFloat(x, 'f', -1, 64)
	}
	if c.kind == numberCell && format.hasUnit && err == nil {
		var shown string
		if shown, err = w.GetCellValue(w.sheet, place, excelize.Options{}); unitOf(shown) != 0 {
			c.spelling = strings.Join(strings.Fields(shown), " ")
		}
	}
	return c, err
}

func timeOfDay(days float64) time.Duration {
	return time.Duration((days - math.Floor(days)) * float64(24*time.Hour)).Round(time.Millisecond)
}

// spellDuration spells a number of days as hours, minutes and seconds: 30:00:00.
func spellDuration(days float64) string {
	return spellElapsed(int64(math.Round(days*secondsPerDay*1000)), time.Millisecond)
}
