package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
)

// How each kind of change is worded.

func (p Passage) line() line { return slices.Concat(names(p.Pages), say(": "), byWord(p.Old, p.New)) }

func (v Verdict) item() item {
	heading := slices.Concat(line{{strong, strings.ToUpper(string(v.Kind[:1])) + string(v.Kind[1:])}}, say(": "), named(v.Subject))
	switch v.Kind {
	case MarkFlipped:
		return item{line: slices.Concat(heading, say(" %s → ", v.Old), line{{strong, v.New}}, say(". %s", v.About))}
	case SealedRead:
		return item{line: append(heading, say(", for this reason: %s", v.New)...)}
	case HistoryLost:
		return item{line: append(heading, say(" no longer has its earlier record of %s", v.About)...)}
	case ClaimBroken:
		return item{line: heading, details: []line{append(names(v.Pages), say(": %s", v.New)...)}}
	case TextSwitched:
		return item{line: heading, details: []line{v.line()}}
	case MarkChanged, MarkRemoved, MarkAdded, Repointed:
	}
	return item{line: append(heading, say(", %s", v.About)...), details: []line{byWord(v.Old, v.New)}}
}

// item leaves out the sentences that are shown already, under another value.
func (v ValueChange) item(shown map[[2]string]bool) item {
	it := item{line: named(v.Name, say(": %s → ", mismatch.Spell(v.old)), line{{strong, mismatch.Spell(v.now)}})}
	if v.Relative != 0 {
		it.line = append(it.line, say(" (%s)", percentChange(v.Relative))...)
	}
	for _, sentence := range v.Sentences {
		if key := [2]string{sentence.Old, sentence.New}; !shown[key] {
			it.details, shown[key] = append(it.details, sentence.line()), true
		}
	}
	return it
}

func percentChange(relative float64) string {
	size := format.Significant(100*math.Abs(relative), 2) + "%"
	if relative > 0 {
		return "+" + size
	}
	return "-" + size
}

func (t TableChange) summary() string {
	var parts []string
	note := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	whole := t.RowsAdded == t.Rows && len(t.ColumnsRemoved) == 0 && t.RowsRemoved == 0
	note(t.RowsChanged > 0, "%s of %s changed", format.Thousands(float64(t.RowsChanged), 0), count(t.Rows, "row"))
	note(t.RowsAdded > 0, "%s added", count(t.RowsAdded, "row"))
	note(t.RowsRemoved > 0, "%s removed", count(t.RowsRemoved, "row"))
	note(t.Reordered, "rows reordered")
	note(len(t.ColumnsAdded) > 0 && (!whole || t.Rows == 0), "columns added: %s", strings.Join(t.ColumnsAdded, ", "))
	note(len(t.ColumnsRemoved) > 0, "columns removed: %s", strings.Join(t.ColumnsRemoved, ", "))
	if order := t.ColumnOrder; order != nil {
		note(true, "columns reordered from %s to %s", order.Old, order.New)
	}
	return strings.Join(parts, "; ")
}

func (t TableChange) item() item {
	it := item{line: named(t.Name, say(": %s", t.summary())), details: t.details()}
	if len(t.Cells) > mostDetails {
		it.whole = t.cells()
	}
	return it
}

func (t TableChange) cells() (lines []line) {
	for _, cell := range t.Cells {
		lines = append(lines, cell.line())
	}
	if t.unlisted > 0 {
		lines = append(lines, say("and %s", count(t.unlisted, "more change")))
	}
	return lines
}

// details gives each cell if there are few, and else each column, and the rows that came or went.
func (t TableChange) details() (details []line) {
	if len(t.Cells) <= mostDetails {
		return t.cells()
	}
	for _, column := range t.Columns {
		text := named(column.Name, say(": %s", count(column.Cells, "cell")))
		if cell := column.Largest; cell != nil {
			text = append(text, say(", most at %s: %s → %s", cell.Row, cell.Old, cell.New)...)
		}
		details = append(details, text)
	}
	for _, cell := range t.Cells {
		if cell.Column == "" {
			details = append(details, cell.line())
		}
	}
	return details
}

func (c CellChange) line() line {
	switch {
	case c.Column != "":
		return slices.Concat(say("%s, ", c.Row), named(c.Column), say(": %s → ", cmp.Or(c.Old, format.Missing)), line{{strong, cmp.Or(c.New, format.Missing)}})
	case c.Old == "":
		return line{{plain, "added: "}, {added, c.New}}
	}
	return line{{plain, "removed: "}, {removed, c.Old}}
}

func (c ChartChange) item() item {
	it := item{line: slices.Concat(named(c.ID), say(" was %s on ", c.Change), names(c.Pages)), pictures: c.pictures}
	if c.Caption != "" {
		it.line = append(it.line, say(": %s", c.Caption)...)
	}
	if c.Block != nil {
		it.details = append(it.details, byWord(c.Block.Old, c.Block.New))
	}
	if c.Where != "" {
		it.details = append(it.details, say("its description differs %s", c.Where))
	}
	for _, series := range c.Series {
		summary := say("%s: %s", cmp.Or(series.Name, "the series"), strings.ReplaceAll(series.summary(), " row", " point"))
		it.details, it.whole = append(it.details, summary), append(append(it.whole, summary), series.cells()...)
		if len(series.Cells) == 1 {
			it.details = append(it.details, series.details()...)
		}
	}
	if len(it.whole) <= len(it.details) {
		it.whole = nil
	}
	return it
}

func (f FileChange) item() item {
	it := item{line: named(strings.TrimPrefix(f.label+"/"+f.Name, "/"), say(" was %s", strings.TrimSpace(f.Change+" "+f.Where))), pictures: f.pictures}
	if f.Words != nil {
		it.details = []line{byWord(f.Words.Old, f.Words.New)}
	}
	return it
}

func (r Restyling) passageItem() item {
	const mostQuoted = 60 // characters
	quoted := fmt.Sprintf("%.*s", mostQuoted, r.Of)
	if quoted != r.Of {
		quoted += "…"
	}
	if quoted != "" {
		quoted = ", at “" + quoted + "”"
	}
	return item{line: slices.Concat(names(r.Pages), say("%s: ", quoted), byWord(r.Old, r.New))}
}

func (r Restyling) settingItem() item {
	of := names(r.Pages)
	if of == nil {
		of = say("The site")
	}
	return item{line: slices.Concat(of, say(", "), named(r.Of), say(": "), byWord(r.Old, r.New))}
}

func (r Rename) item() item { return item{line: named(r.Old, say(" is now "), named(r.New))} }

func (c Cause) item() item {
	return item{line: named(c.Step, say(": %s", strings.Join(c.Changes, "; ")))}
}
