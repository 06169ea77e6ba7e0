package review

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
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
	Block   *Passage      `json:"block,omitempty"` // its YAML, if that was edited
	Where   string        `json:"where,omitempty"` // the first difference, if neither its data nor its YAML says

	old, now *chart.Chart
}

func (c *comparison) compareFloats(page string, before, after *outline) {
	paired(before.tables, after.tables, func(t *document.Table) string { return t.ID }, func(old, now *document.Table) {
		c.compareTable(page, old, now)
	})
	c.comparePrintedTables(page, before.printedTables, after.printedTables)
	paired(before.charts, after.charts, func(chart *document.Chart) string { return chart.ID }, func(old, now *document.Chart) {
		c.compareChart(page, old, now)
	})
	paired(before.widgets, after.widgets, func(widget *document.Widget) string { return widget.ID }, func(old, now *document.Widget) {
		if old != nil && now != nil && (old.Spec != now.Spec || !c.onlyNoise(now.Sources)) {
			c.compareWidgetData(page+"#"+now.ID, append(old.Data, old.Shards...), append(now.Data, now.Shards...))
		}
	})
	c.compareEmbeds(page, before, after)
}

// compareTable compares the data of a table or marks block, and else how that reads.
func (c *comparison) compareTable(page string, old, now *document.Table) {
	either := cmp.Or(now, old)
	name, sameBlock := page+"#"+either.ID, old != nil && now != nil && old.Spec == now.Spec
	if sameBlock && (c.tablesListed[either.Expr] || either.Data == nil && c.marksChanged) {
		return
	}
	var change *TableChange
	if either.Data != nil && (sameBlock || old == nil || now == nil) {
		change, _ = compareTables(name, dataOf(old), dataOf(now), c.tolerance(either.Sources...))
	}
	if change == nil {
		change, _ = compareTables(name, textOfTable(old), textOfTable(now), 0)
	}
	if change == nil && !sameBlock { // its download may still differ
		change, _ = compareTables(name, dataOf(old), dataOf(now), c.tolerance(either.Sources...))
	}
	if change != nil {
		c.Tables = append(c.Tables, *change)
	}
}

func dataOf(t *document.Table) *table.Table {
	if t == nil || t.Data == nil {
		return table.New()
	}
	return t.Data
}

func textOfTable(t *document.Table) *table.Table {
	if t == nil {
		return table.New()
	}
	return textByColumn(t)
}

func (c *comparison) compareWidgetData(widget string, before, after []document.Datum) {
	paired(before, after, func(datum document.Datum) string { return datum.Name }, func(old, now document.Datum) {
		if old.JSON == nil || now.JSON == nil || old.Path+now.Path != "" {
			return // names and paths are among the widget's facts, and a step's files among the results
		}
		was, _ := old.JSON() // a fault is among the notes
		is, _ := now.JSON()
		if where := mismatch.InFiles(was, is); where != "" {
			c.Files = append(c.Files, FileChange{Name: widget + ", its data " + now.Name, Change: "changed", Where: where})
		}
	})
}

func (c *comparison) compareChart(page string, old, now *document.Chart) {
	either := cmp.Or(now, old)
	change := ChartChange{ID: either.ID, Caption: document.Plain(either.Caption)}
	switch {
	case old == nil:
		change.Change, change.now = "added", now.Chart
	case now == nil:
		change.Change, change.old = "removed", old.Chart
	default:
		before, _ := old.Chart.Script() // a chart that cannot be written counts as changed
		after, _ := now.Chart.Script()
		if bytes.Equal(before, after) && old.Chart.Alt() == now.Chart.Alt() || old.Spec == now.Spec && c.onlyNoise(now.Sources) {
			return
		}
		change.Change, change.old, change.now = "redrawn", old.Chart, now.Chart
		if change.Series = compareSeries(old.Chart, now.Chart, c.tolerance(now.Sources...)); change.Series != nil {
			change.Change = "changed"
		}
		if old.Spec != now.Spec {
			change.Block = &Passage{Old: strings.TrimSpace(old.Spec), New: strings.TrimSpace(now.Spec)}
		} else if change.Series == nil {
			change.Where = mismatch.InFiles(before, after)
		}
	}
	same := entry{"charts", change.ID + change.Caption, change.Change + change.Where, fmt.Sprint(change.Block, summaries(change.Series))}
	listed := listOnce(c, &c.Charts, same, change)
	listed.Pages = withPage(listed.Pages, page)
}

func compareSeries(old, now *chart.Chart, tolerance float64) (changes []TableChange) {
	paired(old.Series(), now.Series(), func(series chart.Series) string { return series.Name }, func(a, b chart.Series) {
		change, _ := compareTables(cmp.Or(b.Name, a.Name), cmp.Or(a.Table, table.New()), cmp.Or(b.Table, table.New()), tolerance)
		if change != nil {
			changes = append(changes, *change)
		}
	})
	return changes
}

func summaries(changes []TableChange) (texts []string) {
	for _, change := range changes {
		texts = append(texts, fmt.Sprint(change.Name, change.summary(), change.Cells))
	}
	return texts
}
