package bars

import (
	"bytes"
	"testing"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/compute/timing"
)

func TestAnAuthorGetsEveryBarWithItsSample(t *testing.T) {
	s := prepare(t, header+trades(3, 100, always(6), ""), small())
	var text bytes.Buffer
	if err := s.export(&text); err != nil {
		t.Fatal(err)
	}
	rows, err := table.ParseCSV(text.Bytes())
	if err != nil || rows.Len() != len(s.Bars) {
		t.Fatalf("the table is %v: %v", rows, err)
	}
	column := func(name string) table.Column {
		found, _ := rows.Column(name)
		return found
	}
	if first := column("time").Texts[0]; first != "2024-03-04T10:00:00Z" {
		t.Errorf("the first bar starts at %s", first)
	}
	want := make([]string, len(s.Bars))
	for period := range timing.Periods {
		for _, sample := range s.Samples[period] {
			want[sample] = period.String()
		}
	}
	for i, bar := range s.Bars {
		if column("sample").Texts[i] != want[i] || column("vwap").Numbers[i] != bar.VWAP || float32(column("low_at").Numbers[i]) != bar.LowAt {
			t.Fatalf("row %d is not %+v", i, bar)
		}
	}
}
