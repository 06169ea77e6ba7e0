package sheet

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func gzipped(t testing.TB, text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(text))
	must(t, err, w.Close())
	return packed.String()
}

// zipped takes names and contents in turn.
func zipped(t testing.TB, files ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		file, err := w.Create(files[i])
		must(t, err)
		_, err = file.Write([]byte(files[i+1]))
		must(t, err)
	}
	must(t, w.Close())
	return packed.String()
}

func workbookOf(t testing.TB, sheets ...string) string {
	f := excelize.NewFile()
	padded, err := f.NewStyle(&excelize.Style{CustomNumFmt: new("000")})
	must(t, err)
	rounded, err := f.NewStyle(&excelize.Style{CustomNumFmt: new(`[Red]#,##0 "days"`)})
	must(t, err)
	for _, name := range sheets {
		_, err := f.NewSheet(name)
		must(t, err, f.SetCellValue(name, "A1", "Rents"),
			f.SetSheetRow(name, "B3", &[]any{"city", "code", "rent", "day", "coast"}),
			f.SetSheetRow(name, "B4", &[]any{"Zürich", 7, 2150.5, time.Date(2020, 3, 4, 0, 0, 0, 0, time.UTC), false}),
			f.SetSheetRow(name, "B5", &[]any{"Porto", 120, -760, time.Date(2020, 3, 15, 0, 0, 0, 0, time.UTC), true}),
			f.SetCellStyle(name, "C4", "C5", padded), f.SetCellStyle(name, "D4", "D5", rounded))
	}
	data, err := f.WriteToBuffer()
	must(t, err)
	return data.String()
}

func parquetOf(t testing.TB) string {
	type row struct {
		City  string `parquet:"city"`
		Code  string `parquet:"code"`
		Rent  int64  `parquet:"rent,decimal(2:10)"`
		Day   int32  `parquet:"day,date"`
		Coast bool   `parquet:"coast"`
	}
	var data bytes.Buffer
	must(t, parquet.Write(&data, []row{{"Zürich", "007", 215050, 18325, false}, {"Porto", "120", -76000, 18336, true}}))
	return data.String()
}

func TestContainers(t *testing.T) {
	encoder, err := zstd.NewWriter(nil)
	must(t, err)
	for _, data := range []string{
		string(encoder.EncodeAll([]byte(header+body), nil)),
		gzipped(t, header+body),
		gzipped(t, header) + gzipped(t, body),
		zipped(t, "README.txt", "Rents", "__MACOSX/._a.csv", "x", "a.csv", header+body),
		workbookOf(t, "Rents"),
		zipped(t, "a.xlsx", workbookOf(t, "Rents")),
		parquetOf(t),
		gzipped(t, parquetOf(t)),
	} {
		wantTable(t, data, Options{}, clean)
		wantError(t, data[:len(data)-12], Options{}, "truncated")
	}
}

func TestParquetListsAndNulls(t *testing.T) {
	type row struct {
		At    time.Time `parquet:"at,timestamp(microsecond)"`
		Codes []int32   `parquet:"codes"`
		Size  *float32  `parquet:"size"`
	}
	var data bytes.Buffer
	must(t, parquet.Write(&data, []row{{time.Unix(1, 5000), []int32{1, 234}, nil}, {time.Unix(60, 0), nil, new(float32(0.1))}}))
	wantTable(t, data.String(), Options{}, "ttn at,codes,size\n1970-01-01T00:00:01.000005Z,\"1, 234\",\n1970-01-01T00:01:00Z,,0.1\n")
}

// pandas and polars store nearly every column as a dictionary, and a list under a path of three names.
func TestParquetKeepsSignsAndNestedNames(t *testing.T) {
	type place struct {
		City string `parquet:"city"`
	}
	type row struct {
		Change int32    `parquet:"change,dict"`
		Tags   []string `parquet:"tags,list"`
		Home   place    `parquet:"home"`
	}
	var data bytes.Buffer
	must(t, parquet.Write(&data, []row{{-87, []string{"a"}, place{"Porto"}}, {5, nil, place{"Bern"}}}))
	wantTable(t, data.String(), Options{}, "ntt change,tags,home.city\n-87,a,Porto\n5,,Bern\n")
}

func TestSeveralTablesNeedAChoice(t *testing.T) {
	for _, data := range []string{workbookOf(t, "a.csv", "b.csv"), zipped(t, "a.csv", "x\n1\n", "b.csv", header+body)} {
		wantError(t, data, Options{}, "set `sheet`")
		wantError(t, data, Options{Sheet: "c.csv"}, `"a.csv", "b.csv"`)
		wantTable(t, data, Options{Sheet: "b.csv"}, clean)
	}
}

func TestWhatUnpacksTooFarIsRefused(t *testing.T) {
	rows := gzipped(t, strings.Repeat("1,2\n", 1<<18))
	wantError(t, gzipped(t, "a,b\n")+strings.Repeat(rows, 1000), Options{}, "limit")
	if _, _, err := Read("t.csv", make([]byte, maxTable+1), Settings{}); !errors.Is(err, errTooLarge) {
		t.Errorf("too large a table gives %v", err)
	}
}
