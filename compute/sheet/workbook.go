package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
)

// workbookPart respells one sheet of an xlsx file as CSV, so that it is read like any other table.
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
	properties, err := file.GetWorkbookProps()
	if err != nil {
		return Part{}, damaged(err)
	}
	w.from1904 = properties.Date1904 != nil && *properties.Date1904
	for row, cells := range rows {
		for column, raw := range cells {
			if cells[column], err = w.spell(raw, row, column); err != nil {
				return Part{}, &Error{name, row + 1, damaged(err)}
			}
		}
	}
	var text bytes.Buffer
	err = csv.NewWriter(&text).WriteAll(rows)
	return Part{Name: name, container: "xlsx", typed: true, size: int64(text.Len()), open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(text.Bytes())), nil
	}}, err
}

type workbook struct {
	*excelize.File
	sheet    string
	from1904 bool
	formats  map[int]cellFormat // by style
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

// spell returns a cell's value, whole and not as it is rounded for show. Only its format tells a date from a number.
func (w *workbook) spell(raw string, row, column int) (string, error) {
	x, err := strconv.ParseFloat(raw, 64)
	if err != nil {
		return raw, nil
	}
	cell, err := excelize.CoordinatesToCellName(column+1, row+1)
	if err != nil {
		return "", err
	}
	if raw == "0" || raw == "1" {
		if kind, err := w.GetCellType(w.sheet, cell); err != nil || kind == excelize.CellTypeBool {
			return strconv.FormatBool(raw == "1"), err
		}
	}
	format, err := w.format(cell)
	switch {
	case format.date && x >= 1:
		t, err := excelize.ExcelDateToTime(math.Floor(x), w.from1904)
		return t.Add(timeOfDay(x)).Format(isoLayout), err
	case format.date && x >= 0:
		return time.Time{}.Add(timeOfDay(x)).Format(clockLayout), nil
	case strings.ContainsAny(raw, "eE"): // in a Unix time, an exponent would be the mark of rounding
		return strconv.FormatFloat(x, 'f', -1, 64), err
	case allDigits(raw) && len(raw) < format.digits:
		return strings.Repeat("0", format.digits-len(raw)) + raw, nil
	}
	return raw, err
}

func timeOfDay(days float64) time.Duration {
	return time.Duration((days - math.Floor(days)) * float64(24*time.Hour)).Round(time.Millisecond)
}

type cellFormat struct {
	date   bool
	digits int // of a format such as 000, which shows an identifier
}

// literals matches what a number format shows as it stands, and its colours and locales.
var literals = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`) })

func (w *workbook) format(cell string) (cellFormat, error) {
	id, err := w.GetCellStyle(w.sheet, cell)
	if format, known := w.formats[id]; known || err != nil || id == 0 {
		return format, err
	}
	style, err := w.GetStyle(id)
	if err != nil {
		return cellFormat{}, err
	}
	builtInDates := [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}}
	format := cellFormat{date: slices.ContainsFunc(builtInDates, func(span [2]int) bool { return span[0] <= style.NumFmt && style.NumFmt <= span[1] })}
	if custom := style.CustomNumFmt; custom != nil {
		format.date = strings.ContainsAny(literals().ReplaceAllString(*custom, ""), "ymdhsYMDHS")
		if strings.Trim(*custom, "0") == "" {
			format.digits = len(*custom)
		}
	}
	w.formats[id] = format
	return format, nil
}
