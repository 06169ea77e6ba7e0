package sheet

import (
	"math"
	"os"
	"slices"
	"testing"
)

func TestParquetKeepsWhatOnlyItsMetadataSays(t *testing.T) {
	data, err := os.ReadFile("testdata/pandas.parquet")
	must(t, err)
	got, _, err := Read("pandas.parquet", data, Settings{})
	must(t, err)
	for name, want := range map[string][2]string{ // the values are those that pandas prints
		"year":  {"2020", "2025"},
		"at":    {"2024-01-01T00:00:00+01:00", "2024-07-01T00:00:00+02:00"},
		"fixed": {"2024-01-01T00:00:00-03:30", ""},
		"took":  {"01:00:00", "-30:00:00.5"},
		"Y":     {"2024", "2025"},
		"Q-MAR": {"2024Q4", "2025Q1"},
		"M":     {"2024-01", "2024-02"},
		"W-WED": {"2024-01-18/2024-01-24", "2024-01-25/2024-01-31"},
		"B":     {"2024-01-19", "2024-01-22"},
		"D":     {"2024-01-19", "2024-01-20"},
		"h":     {"2024-01-19T00:00:00", "2024-01-19T01:00:00"},
	} {
		if column, ok := got.Column(name); !ok {
			t.Errorf("there is no column %s", name)
		} else if cells := [2]string{column.Cell(0), column.Cell(1)}; cells != want {
			t.Errorf("%s is %q, want %q", name, cells, want)
		}
	}
	if sum, _ := got.Column("sum"); sum.Numbers[0] != -0.1 || sum.Spelling(1) != "12345678901234567.89" {
		t.Errorf("the decimals are %v", sum)
	}
}

func TestParquetReadsHalfPrecisionAsNumbers(t *testing.T) {
	data, err := os.ReadFile("testdata/half.parquet")
	must(t, err)
	got, _, err := Read("half.parquet", data, Settings{})
	must(t, err)
	want := []float64{1.5, -2, 0.0999755859375, 65504, 0x1p-24, math.Inf(-1), math.NaN()} // as pyarrow reads them
	if half, _ := got.Column("half"); slices.Compare(half.Numbers, want) != 0 {
		t.Errorf("the column is %#v, want %v", half, want)
	}
}
