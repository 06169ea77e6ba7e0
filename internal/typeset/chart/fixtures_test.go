package chart

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
)

type tables map[string]*table.Table

var blockPos = diag.Pos{File: "content/a.md", Line: 7}

func tryBuild(block string, data tables) (*Chart, error) {
	var decoded struct {
		ID, Caption string
		Spec        `yaml:",inline"`
	}
	if err := project.DecodeYAML(blockPos, block, &decoded); err != nil {
		return nil, err
	}
	return Build(blockPos, decoded.Spec, Source{
		Table: func(expr string) (*table.Table, error) {
			if data[expr] == nil {
				return nil, fmt.Errorf("unknown name %q", expr)
			}
			return data[expr], nil
		},
		Number: func(expr string) (float64, error) {
			return strconv.ParseFloat(strings.Replace(expr, "survey.median_rent", "900", 1), 64)
		},
	})
}

func build(t testing.TB, block string, data tables) *Chart {
	t.Helper()
	c, err := tryBuild(block, data)
	if err != nil {
		t.Fatalf("%v\nin %s", err, block)
	}
	return c
}

// csv reads a table whose rows are parted by semicolons or line ends, and names it t.
func csv(text string) tables {
	parsed, err := table.ParseCSV([]byte(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		panic(err)
	}
	return tables{"t": parsed}
}

func generated(header string, rows int, row func(i int) string) *table.Table {
	lines := []string{header}
	for i := range rows {
		lines = append(lines, row(i))
	}
	return csv(strings.Join(lines, ";"))["t"]
}

// survey returns the synthetic tables that the manual draws.
func survey(t testing.TB) tables {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(fixture.Root(t), "docs", "synthetic-survey.json"))
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := value.FromJSON(source)
	if err != nil {
		t.Fatal(err)
	}
	record, data := parsed.(*value.Record), tables{}
	for _, name := range record.Names() {
		member, _, _ := record.Member(name)
		data["survey."+name], _ = value.Table(member) // what is no table is unknown to a chart
	}
	return data
}

// documented builds every chart block of the manual.
func documented(t testing.TB) (charts []*Chart) {
	t.Helper()
	manual, err := os.ReadFile(filepath.Join(fixture.Root(t), "docs", "charts.md"))
	if err != nil {
		t.Fatal(err)
	}
	data := survey(t)
	for _, block := range regexp.MustCompile("(?s)```chart \\{echo\\}\r?\n(.*?)```").FindAllSubmatch(manual, -1) {
		charts = append(charts, build(t, string(block[1]), data))
	}
	return charts
}

// crowd is a table t of many rows: i counts them, walk is a random walk, a and b are noise, and cell and lane tile a square.
func crowd(rows int) tables {
	random := rand.New(rand.NewPCG(3, 4))
	column := func(name string, cell func(i int) float64) table.Column {
		cells := make([]float64, rows)
		for i := range cells {
			cells[i] = cell(i)
		}
		return table.Numbers(name, cells).Rounded(3)
	}
	walk, side := 0.0, int(math.Sqrt(float64(rows)))
	return tables{"t": table.New(
		column("i", func(i int) float64 { return float64(i) }),
		column("walk", func(int) float64 { walk += random.NormFloat64(); return walk }),
		column("a", func(int) float64 { return random.NormFloat64() }),
		column("b", func(int) float64 { return random.NormFloat64() }),
		column("cell", func(i int) float64 { return float64(i % side) }),
		column("lane", func(i int) float64 { return float64(i / side) }),
	)}
}

var crowdBlocks = map[string]string{
	"line":      "{type: line, data: t, x: i, y: walk, error: a}",
	"area":      "{type: area, data: t, x: i, y: walk}",
	"scatter":   "{type: scatter, data: t, x: a, y: b}",
	"shaded":    "{type: scatter, data: t, x: a, y: walk, color: i}",
	"histogram": "{type: histogram, data: t, x: a}",
	"heatmap":   "{type: heatmap, data: t, x: cell, y: lane, color: walk}",
	"strip":     "{type: strip, data: t, x: i, color: walk}",
	"violin":    "{type: violin, data: t, x: lane, y: a}",
}
