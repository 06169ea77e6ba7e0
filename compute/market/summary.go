package market

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/table"
)

// String sets the report out for people, one fact a line.
func (r *Report) String() string {
	var out strings.Builder
	lines := func(label string, texts ...string) {
		for _, text := range texts {
			fmt.Fprintf(&out, "%-11s %s\n", label, strings.Map(printable, text))
			label = ""
		}
	}
	lines("Read", r.contents())
	lines("Layout", r.layouts()...)
	for _, stray := range r.Strays {
		lines("Left out", stray.Name+": "+stray.Reason)
	}
	lines("Times", r.Zone)
	if r.Rows > 0 {
		lines("First", r.spell(r.First))
		lines("Last", r.spell(r.Last))
	}
	if len(r.Symbols) > 1 {
		lines("Symbols", symbolList(r.Symbols))
	}
	if r.Gaps.Count == 0 {
		lines("Gaps", "none")
	} else {
		lines("Gaps", fmt.Sprintf("%d, the longest of %s until %s", r.Gaps.Count, spellSeconds(r.Gaps.Longest), r.Gaps.Until.Format(time.DateTime)))
	}
	lines("Duplicates", fmt.Sprintf("%d merged", r.Duplicates))
	for _, t := range r.Dropped {
		lines("Dropped", t.String())
	}
	for _, t := range r.Oddities {
		lines("Found", t.String())
	}
	lines("Note", r.Notes...)
	return out.String()
}

// printable keeps a file's text from steering the terminal.
func printable(r rune) rune {
	if strconv.IsPrint(r) {
		return r
	}
	return '?'
}

func (t Tally) String() string {
	return fmt.Sprintf("%s %s, first at %s", count(t.Rows, "row"), t.Reason, t.First)
}

func (r *Report) contents() string {
	text := count(r.Rows, "bar")
	switch {
	case r.Quotes:
		text = count(r.Rows, "quote tick") + ", at the mid price"
	case r.Kind == KindTicks:
		text = count(r.Rows, "tick")
	case r.Interval > 0:
		text += " of " + r.SpellInterval()
	}
	if !r.HasVolume {
		text += ", without volume"
	}
	return text
}

// layouts gives each layout once, with the files that share it.
func (r *Report) layouts() []string {
	var layouts []string
	files := map[string][]string{}
	for _, file := range r.Files {
		if files[file.Layout] == nil {
			layouts = append(layouts, file.Layout)
		}
		files[file.Layout] = append(files[file.Layout], file.Name)
	}
	for i, layout := range layouts {
		name := files[layout][0]
		if others := len(files[layout]) - 1; others > 0 {
			name += " and " + count(others, "other")
		}
		layouts[i] = name + ": " + layout
	}
	return layouts
}

func (r *Report) spell(record Record) string {
	text := record.Time.Format(timeLayout)
	if !r.Zoneless {
		text += " UTC"
	}
	names := []string{"open", "high", "low", "close", "volume", "price", "size"}
	for i, x := range []*float64{record.Open, record.High, record.Low, record.Close, record.Volume, record.Price, record.Size} {
		if x != nil {
			text += "  " + names[i] + " " + table.FormatNumber(*x)
		}
	}
	return text
}

const timeLayout = time.DateTime + ".999999999"

func symbolList(symbols []Symbol) string {
	const most = 12
	symbols = slices.Clone(symbols)
	slices.SortStableFunc(symbols, func(a, b Symbol) int { return b.Rows - a.Rows })
	var texts []string
	for _, symbol := range symbols[:min(most, len(symbols))] {
		texts = append(texts, fmt.Sprintf("%.40s (%d)", strings.Map(printable, symbol.Name), symbol.Rows))
	}
	if len(symbols) > most {
		texts = append(texts, "and "+count(len(symbols)-most, "other"))
	}
	return strings.Join(texts, ", ")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// spellSeconds gives a length in its two largest units.
func spellSeconds(seconds int64) string {
	var parts []string
	names := []string{"day", "hour", "minute", "second"}
	for i, unit := range []int64{secondsPerDay, 3600, 60, 1} {
		if seconds >= unit && len(parts) < 2 {
			parts, seconds = append(parts, count(int(seconds/unit), names[i])), seconds%unit
		}
	}
	return strings.Join(parts, " ")
}
