package review

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
)

// ChartChange is how a chart changed.
type ChartChange struct {
	Pages   []string      `json:"pages,omitempty"`
	ID      string        `json:"id"`
	Caption string        `json:"caption"`
	Change  string        `json:"change"` // "added", "removed", "changed", or "redrawn" if its data is the same
	Series  []TableChange `json:"series,omitempty"`

	old, now *chart.Chart
}

func (c *comparison) compareFloats(page string, before, after *outline) {
	paired(before.tables, after.tables, func(t *document.Table) string { return t.ID }, func(old, now *document.Table) {
		either := cmp.Or(now, old)
		listed := slices.ContainsFunc(c.Tables, func(change TableChange) bool { return change.Name == either.Expr })
		if old != nil && now != nil && old.Expr == now.Expr && (listed || c.onlyNoise(now.Sources)) {
			return
		}
		if change, _ := compareTables(page+"#"+either.ID, dataOf(old), dataOf(now), c.tolerance(either.Sources...)); change != nil {
			c.Tables = append(c.Tables, *change)
		}
	})
	c.comparePrintedTables(page, before.printedTables, after.printedTables)
	paired(before.charts, after.charts, func(chart *document.Chart) string { return chart.ID }, func(old, now *document.Chart) {
		c.compareChart(page, old, now)
	})
	c.compareEmbeds(page, before, after)
	paired(before.figures, after.figures, func(figure *document.Figure) string { return figure.ID }, func(old, now *document.Figure) {
		if old == nil || now == nil || len(now.Image.Sources) > 0 {
			return
		}
		if where := mismatch.InFiles(old.Image.File.Data, now.Image.File.Data); where != "" {
			c.Files = append(c.Files, FileChange{Name: now.Image.File.Path, Change: "changed", Where: where, old: fileOf(old), now: fileOf(now)})
		}
	})
}

func dataOf(t *document.Table) *table.Table {
	if t == nil {
		return table.New()
	}
	return t.Data
}

func fileOf(figure *document.Figure) value.File {
	return value.File{Name: figure.Image.File.Path, Read: func() ([]byte, error) { return figure.Image.File.Data, nil }}
}

func (c *comparison) compareChart(page string, old, now *document.Chart) {
	either := cmp.Or(now, old)
	change := ChartChange{Pages: []string{page}, ID: either.ID, Caption: document.Plain(either.Caption)}
	switch {
	case old == nil:
		change.Change, change.now = "added", now.Chart
	case now == nil:
		change.Change, change.old = "removed", old.Chart
	default:
		before, _ := old.Chart.Script() // a chart that cannot be written counts as changed
		after, _ := now.Chart.Script()
		if bytes.Equal(before, after) || old.Expr == now.Expr && c.onlyNoise(now.Sources) {
			return
		}
		change.Change, change.old, change.now = "redrawn", old.Chart, now.Chart
		paired(old.Chart.Series(), now.Chart.Series(), func(series chart.Series) string { return series.Name }, func(a, b chart.Series) {
			if series, _ := compareTables(cmp.Or(b.Name, a.Name), cmp.Or(a.Table, table.New()), cmp.Or(b.Table, table.New()), c.tolerance(now.Sources...)); series != nil {
				change.Change, change.Series = "changed", append(change.Series, *series)
			}
		})
	}
	for i, earlier := range c.Charts {
		if earlier.ID == change.ID && earlier.Change == change.Change && earlier.Caption == change.Caption && reflect.DeepEqual(earlier.Series, change.Series) {
			c.Charts[i].Pages = append(earlier.Pages, page)
			return
		}
	}
	c.Charts = append(c.Charts, change)
}
