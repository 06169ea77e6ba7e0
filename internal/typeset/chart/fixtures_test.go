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
	"sync"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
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

// survey is made-up data for the examples of docs/charts.md. Whole arithmetic makes it the same on every processor.
var survey = sync.OnceValue(func() tables {
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(size int) int { return random.IntN(size) + random.IntN(size) + random.IntN(size) - 3*size/2 }
	cities := []string{"Vienna", "Graz", "Linz"}
	price := 10000
	return tables{
		"survey.flats": generated("city,street,size,rent,asked,furnished", 360, func(i int) string {
			size := 70 + noise(32)
			rent := size * (160 - 25*(i%3) + noise(26)) / 10
			return fmt.Sprintf("%s,Street %d,%d,%d,%d,%t", cities[i%3], i, size, rent, rent*(106+noise(10))/100, i%4 == 0)
		}),
		"survey.months": generated("month,city,index,index_low,index_high,listings", 108, func(i int) string {
			n, index := i/3, 100+(i/3)*(6-2*(i%3))/7+noise(2)
			return fmt.Sprintf("%d-%02d,%s,%d,%d,%d,%d", 2022+n/12, n%12+1, cities[i%3], index, index-2, index+2, 2400-700*(i%3)+18*n+noise(150))
		}),
		"survey.means": generated("city,rooms,rent,margin", 9, func(i int) string {
			return fmt.Sprintf("%s,%d,%d,%d", cities[i%3], i/3+1, 640-90*(i%3)+290*(i/3)+noise(30), 70+noise(20))
		}),
		"survey.cities": csv("city,rented,owned;Vienna,0.76,0.24;Graz,0.58,0.42;Linz,0.67,0.33")["t"],
		"survey.fund": generated("day,open,high,low,close", 70, func(i int) string {
			open := price
			price += noise(90)
			date := time.Date(2024, 1, 1+i/5*7+i%5, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			return fmt.Sprintf("%s,%de-2,%de-2,%de-2,%de-2", date, open, max(open, price)+random.IntN(40), min(open, price)-random.IntN(40), price)
		}),
		"survey.curves": generated("nu,x,student,normal", 8*41, func(i int) string {
			nu, x := float64(3+i/41), float64(i%41-20)/5
			student := math.Gamma((nu+1)/2) / math.Gamma(nu/2) / math.Sqrt(nu*math.Pi) * math.Pow(1+x*x/nu, -(nu+1)/2)
			return fmt.Sprintf("%g,%g,%.4f,%.4f", nu, x, student, math.Exp(-x*x/2)/math.Sqrt(2*math.Pi))
		}),
	}
})

// documented builds every chart block of the manual.
func documented(t testing.TB) (charts []*Chart) {
	t.Helper()
	manual, err := os.ReadFile(filepath.Join(fixture.Root(t), "docs", "charts.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)```chart\r?\n(.*?)```").FindAllSubmatch(manual, -1) {
		charts = append(charts, build(t, string(block[1]), survey()))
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
