package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"github.com/reprint-reports/reprint/compute/table"
)

// tempting are texts that a reader of text would take for something else.
var tempting = []string{"3.10", "1E5", "007", "12", "1,5", "03/04/2020", "true", "5%", "Total", "control", "# x", "a\nb"}

func TestParquetReadsBackWithItsTypesNamesAndRows(t *testing.T) {
	type row struct {
		Text  string   `parquet:"0.05"`
		Whole int64    `parquet:"0.5"`
		Real  *float64 `parquet:"0.95"`
		Flag  bool     `parquet:"flag"`
	}
	rng := rand.New(rand.NewPCG(10, 0))
	for range 40 {
		rows := make([]row, 1+rng.IntN(4))
		for i := range rows {
			rows[i] = row{append(tempting, "NA", "")[rng.IntN(len(tempting)+2)], rng.Int64() >> rng.IntN(64) * int64(1-2*rng.IntN(2)), nil, rng.IntN(2) == 0}
			if rng.IntN(3) > 0 {
				rows[i].Real = new(rng.NormFloat64() * math.Pow10(rng.IntN(50)-25))
			}
		}
		var data bytes.Buffer
		must(t, parquet.Write(&data, rows))
		got, passed, err := Read("t.parquet", data.Bytes(), Settings{})
		if err != nil || passed != nil || got.Len() != len(rows) || spelled(t, got.Slice(0, 0)) != "tnnb 0.05,0.5,0.95,flag\n" {
			t.Fatalf("%v gives %v, %v", rows, got, err)
		}
		for i, row := range rows {
			want := []string{row.Text, strconv.FormatInt(row.Whole, 10), "", strconv.FormatBool(row.Flag)}
			if row.Real != nil {
				want[2] = table.FormatNumber(*row.Real)
			}
			for column, cell := range want {
				if read := got.Columns[column].Cell(i); read != cell {
					t.Fatalf("%q came back as %q", cell, read)
				}
			}
		}
	}
}

// sheetOf saves rows as a workbook, after edit has had its turn.
func sheetOf(t *testing.T, rows [][]any, edit func(f *excelize.File) error) string {
	f := excelize.NewFile()
	for i, row := range rows {
		must(t, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	if edit != nil {
		must(t, edit(f))
	}
	data, err := f.WriteToBuffer()
	must(t, err)
	return data.String()
}

func styled(from, to string, style excelize.Style) func(*excelize.File) error {
	return func(f *excelize.File) error {
		id, err := f.NewStyle(&style)
		return errors.Join(err, f.SetCellStyle("Sheet1", from, to, id))
	}
}

func TestWorkbooksReadBackWithTheirTypes(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 0))
	for range 15 {
		rows, texts, numbers := [][]any{{"label", "x"}}, []string{}, []float64{}
		for range 1 + rng.IntN(4) {
			text, x := tempting[rng.IntN(len(tempting))], float64(rng.IntN(1e4))/1e3
			rows, texts, numbers = append(rows, []any{text, x}), append(texts, text), append(numbers, x)
		}
		wantRead(t, sheetOf(t, rows, nil), Settings{Totals: Keep}, spelled(t, table.New(table.Texts("label", texts), table.Numbers("x", numbers))))
	}
}

func TestWorkbookCells(t *testing.T) {
	column := func(cells ...any) (rows [][]any) {
		for _, cell := range append([]any{"v"}, cells...) {
			rows = append(rows, []any{"k", cell})
		}
		return rows
	}
	wantTable(t, sheetOf(t, column(1.234, "1,5", "n/a", 2.345), nil), Options{}, "tn k,v\nk,1.234\nk,1.5\nk,\nk,2.345\n")
	wantTable(t, sheetOf(t, column(1.234, "<2", 3, 4), nil), Options{}, "tt k,v\nk,1.234\nk,<2\nk,3\nk,4\n")
	wantError(t, sheetOf(t, column(1.234, "1,500", 2), nil), Options{}, "t.csv:3: column \"v\": \"1,500\" is ambiguous")
	wantRead(t, sheetOf(t, column("1.10", "2"), nil), Settings{Types: map[string]Type{"v": NumberType}}, "tn k,v\nk,1.1\nk,2\n")
	wantTable(t, sheetOf(t, column(0.25, 1.25), styled("B2", "B3", excelize.Style{CustomNumFmt: new("[hh]:mm:ss")})), Options{}, "tt k,v\nk,06:00:00\nk,30:00:00\n")
	unsaved := sheetOf(t, column(1, 2), func(f *excelize.File) error {
		return errors.Join(f.SetCellFormula("Sheet1", "B4", "B2*2"), f.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}))
	})
	wantError(t, unsaved, Options{}, "t.csv:4: column \"v\": its formula has no saved value")

	merged := sheetOf(t, [][]any{{"Title"}, {"g", "x"}, {"A", 1}, {nil, 2}, {"B", 3}}, func(f *excelize.File) error {
		return errors.Join(f.MergeCell("Sheet1", "A1", "B1"), f.MergeCell("Sheet1", "A3", "A4"))
	})
	wantTable(t, merged, Options{}, "tn g,x\nA,1\nA,2\nB,3\n")
	named := sheetOf(t, [][]any{{0.05, 0.5}, {1, 7}, {2, 9}}, styled("A1", "B1", excelize.Style{Font: &excelize.Font{Bold: true}}))
	wantTable(t, named, Options{}, "nn 0.05,0.5\n1,7\n2,9\n")
}

func TestWorkbooksKeepTheSpellingOfSharesAndMoney(t *testing.T) {
	for want, style := range map[string]excelize.Style{"12.50%": {NumFmt: 10}, "€0.13": {CustomNumFmt: new(`[$€-2]#,##0.00`)}, "": {CustomNumFmt: new(`0.0"%"`)}} {
		got, _, err := Read("t.xlsx", []byte(sheetOf(t, [][]any{{"v"}, {0.125}}, styled("A2", "A2", style))), Settings{})
		if err != nil || !slices.Equal(got.Columns[0].Numbers, []float64{0.125}) || got.Columns[0].Spelling(0) != want {
			t.Errorf("got %v, %v; want 0.125 spelled %q", got, err, want)
		}
	}
}

func TestJSONIsNotTakenForDelimitedText(t *testing.T) {
	const lines = "{\"a\":1,\"b\":2}\n{\"a\":3,\"b\":4}\n"
	for _, data := range []string{lines, gzipped(t, lines), zipped(t, "a.jsonl", lines)} {
		_, _, err := Read("t", []byte(data), Settings{})
		if found, ok := errors.AsType[JSON](err); !ok || string(found.Text) != lines {
			t.Errorf("%q gives %v", data, err)
		}
	}
	wantTable(t, "[time],[x]\n1,2\n", Options{}, "nn [time],[x]\n1,2\n")
}
