package review

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/execute/shown/live"
)

// compareEmbeds reports the interactive figures that differ, with their pictures if they have any.
func (c *comparison) compareEmbeds(page string, before, after *outline) {
	paired(before.embeds, after.embeds, func(embed *document.Embed) string { return embed.ID }, func(old, now *document.Embed) {
		either := cmp.Or(now, old)
		change := FileChange{Step: strings.Join(either.Sources, ", "), Name: page + "#" + either.ID, old: pictureOf(old), now: pictureOf(now)}
		switch {
		case old == nil:
			change.Change = "added"
		case now == nil:
			change.Change = "removed"
		default:
			if change.Change, change.Where = "changed", mismatch.InFiles([]byte(old.HTML), []byte(now.HTML)); change.Where == "" {
				return
			}
			change.Where = c.compareFigureData(old, now, change.Where)
		}
		if either.Picture != nil { // this change shows it
			c.Files = slices.DeleteFunc(c.Files, func(f FileChange) bool {
				return path.Join(document.ResultsDir, f.Step, f.Name) == either.Picture.Path
			})
		}
		c.Files = append(c.Files, change)
	})
}

// mostOfAFigure is how many of one figure's values are listed among those that moved.
const mostOfAFigure = 100

// compareFigureData lists the values that moved in what a figure draws from, and returns where it changed.
func (c *comparison) compareFigureData(old, now *document.Embed, where string) string {
	before, oldErr := value.FromJSON([]byte(live.Data(old.HTML)))
	after, nowErr := value.FromJSON([]byte(live.Data(now.HTML)))
	if oldErr != nil || nowErr != nil || len(now.Sources) == 0 {
		return where
	}
	moved := slices.Collect(mismatch.Items(now.ID, before, after))
	switch {
	case len(moved) == 0:
		return where
	case len(moved) > mostOfAFigure:
		return fmt.Sprintf("in %d values, of which %s", len(moved), moved[0])
	}
	c.compareValue(now.Sources[0], now.ID, before, after)
	return ""
}

func pictureOf(embed *document.Embed) value.Any {
	if embed == nil {
		return nil
	}
	return fileOf(embed.Picture)
}
