package review

import (
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document/results"
)

// The layout is the review in words. Text, Markdown and HTML only mark it up.

// item is one change, with the lines that explain it.
type item struct {
	line
	details  []line
	whole    []line           // every detail, where details are fewer
	pictures func() []picture // drawn only if the format shows them

	links          []link
	listing        []results.CodeLine // for the HTML, as are the next two
	anchor, target string             // its own id, and that of the item with its code
}

type link struct{ text, address string }

type section struct {
	title string
	items []item
}

// counts lists how much of each kind changed.
func (r *Review) counts() (counts []string) {
	for _, kind := range []struct {
		n    int
		noun string
	}{
		{len(r.Verdicts), "verdict"}, {len(r.Values), "value"}, {len(r.Sentences), "other sentence"}, {len(r.Tables), "table"},
		{len(r.Printed), "printed result"}, {len(r.Charts), "chart"}, {len(r.Files), "file"}, {len(r.Prose), "passage"},
		{len(r.Layout), "layout"}, {len(r.Settings), "setting"}, {len(r.PagesAdded) + len(r.PagesRemoved) + len(r.PagesRenamed), "page"},
	} {
		if kind.n > 0 {
			counts = append(counts, count(kind.n, kind.noun))
		}
	}
	return counts
}

// mostHeadlined is how many causes the opening names.
const mostHeadlined = 3

// opening is what a reviewer reads first: how much changed, and why.
func (r *Review) opening() []line {
	summary := "Nothing changed for a reader"
	if r.Changed() {
		summary = strings.Join(r.counts(), ", ") + " changed"
	}
	lines := []line{slices.Concat(line{{strong, summary}}, say(" from "), named(r.Old), say(" to "), named(r.New), say("."))}
	roots := slices.DeleteFunc(slices.Clone(r.Causes), func(cause Cause) bool { return !cause.Root })
	for _, cause := range roots[:min(len(roots), mostHeadlined)] {
		lines = append(lines, slices.Concat(say("Cause: in "), named(cause.Step), say(", %s.", strings.Join(cause.Changes, "; "))))
	}
	if more := len(roots) - mostHeadlined; more > 0 {
		lines = append(lines, say("And %s, listed last.", count(more, "more cause")))
	}
	if len(r.WithinTolerance) > 0 {
		total := 0
		for _, n := range r.WithinTolerance {
			total += n
		}
		lines = append(lines, slices.Concat(say("%s moved within tolerance, in ", count(total, "number")), names(slices.Sorted(maps.Keys(r.WithinTolerance))), say(".")))
	}
	for _, note := range r.Notes[:min(len(r.Notes), mostDetails)] {
		lines = append(lines, line{{strong, "Note:"}, {plain, " " + note}})
	}
	if more := len(r.Notes) - mostDetails; more > 0 {
		lines = append(lines, say("And %s.", count(more, "more note")))
	}
	return lines
}

func (it item) bounded() item {
	if more := len(it.details) - mostDetails; more > 1 {
		if it.whole == nil {
			it.whole = it.details
		}
		it.details = append(it.details[:mostDetails:mostDetails], say("and %d more", more))
	}
	return it
}

func each[T any](list []T, describe func(T) item) []item {
	items := make([]item, len(list))
	for i, entry := range list {
		items[i] = describe(entry).bounded()
	}
	return items
}

func (r *Review) sections() []section {
	passage := func(p Passage) item { return item{line: p.line()} }
	page := func(what string) func(string) item {
		return func(path string) item {
			text := r.pageTexts[path]
			return item{line: named(path, say(" was %s", what)), details: []line{byWord(text.Old, text.New)}}
		}
	}
	shown := map[[2]string]bool{}
	return slices.DeleteFunc(r.leadToCode([]section{
		{"Verdicts", each(r.Verdicts, Verdict.item)},
		{"Values", each(r.Values, func(change ValueChange) item { return change.item(shown) })},
		{"Other sentences with new values", each(r.Sentences, passage)},
		{"Tables", each(r.Tables, TableChange.item)},
		{"Printed results", each(r.Printed, PrintedChange.item)},
		{"Charts", each(r.Charts, ChartChange.item)},
		{"Files", each(r.Files, FileChange.item)},
		{"Prose", each(r.Prose, passage)},
		{"Layout", each(r.Layout, Restyling.passageItem)},
		{"Settings", each(r.Settings, Restyling.settingItem)},
		{"Pages", slices.Concat(each(r.PagesAdded, page("added")), each(r.PagesRemoved, page("removed")), each(r.PagesRenamed, Rename.item))},
		{"Code", each(r.Code, r.codeItem)},
		{"Causes", each(r.Causes, Cause.item)},
	}), func(s section) bool { return len(s.items) == 0 })
}
