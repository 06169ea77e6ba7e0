package review

import (
	"cmp"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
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
		}
		c.Files = append(c.Files, change)
	})
}

func pictureOf(embed *document.Embed) value.Any {
	if embed == nil {
		return nil
	}
	return fileOf(embed.Picture)
}
