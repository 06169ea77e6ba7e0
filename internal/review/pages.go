package review

import (
	"slices"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/review/align"
)

// Rename is a page that moved.
type Rename struct {
	Old string `json:"old"`
	New string `json:"new"`
}

// sourcesOf starts each with the page's row, so that the page of one row is never taken for that of another, renamed.
func sourcesOf(o *outline) []string {
	return spellings(o.sentences, func(s *sentence) string { return o.row + s.source })
}

func outlinesOf(pages []*document.Page) []*outline {
	outlines := make([]*outline, len(pages))
	parallel.For(len(pages), func(_, i int) { outlines[i] = outlineOf(pages[i]) })
	return outlines
}

func (c *comparison) comparePages() {
	c.values = indexOf(c.Values)
	before, after := outlinesOf(c.old.Report.Pages), outlinesOf(c.now.Report.Pages)
	went := slices.DeleteFunc(slices.Clone(before), func(o *outline) bool { return c.now.Report.Page(o.path) != nil })
	came := slices.DeleteFunc(slices.Clone(after), func(o *outline) bool { return c.old.Report.Page(o.path) != nil })
	newPath := map[*outline]string{}
	for now, old := range align.Renamed(went, came, sourcesOf) {
		newPath[old] = now.path
	}
	key := func(o *outline) string {
		if path, renamed := newPath[o]; renamed {
			return path
		}
		return o.path
	}
	paired(before, after, key, func(old, now *outline) {
		switch {
		case now == nil:
			c.PagesRemoved = append(c.PagesRemoved, old.path)
			c.pageTexts[old.path] = Passage{Old: joined(old.sentences, markedOf)}
		case old == nil:
			c.PagesAdded = append(c.PagesAdded, now.path)
			c.pageTexts[now.path] = Passage{New: joined(now.sentences, markedOf)}
			c.findBrokenClaims(now)
		default:
			c.comparePage(old, now)
		}
	})
	oldSite, nowSite := c.compareSite()
	c.comparePublished(filesOf(append(before, oldSite)), filesOf(append(after, nowSite)))
}

func filesOf(outlines []*outline) (files []*document.File) {
	for _, o := range outlines {
		files = append(files, o.files...)
	}
	return files
}

func (c *comparison) comparePage(old, now *outline) {
	page := now.path
	if old.path != page {
		c.PagesRenamed = append(c.PagesRenamed, Rename{old.path, page})
	}
	found := c.findings()
	c.findBrokenClaims(now)
	c.compareSettings(page, old.settings, now.settings)
	c.compareConditionals(page, old, now)
	findRefilled(old.filled, now.filled)
	c.compareSentences(page, old.sentences, now.sentences)
	c.comparePrintouts(old.printouts, now.printouts)
	c.compareFloats(page, old, now)
	c.compareColumns(page, old.columns, now.columns)
	if c.findings() == found {
		c.compareFinePrint(page, old.finePrint, now.finePrint)
	}
}

func textOf(blocks []document.Block) string {
	o := newOutline()
	o.addBlocks(blocks)
	return joined(o.sentences, plainOf)
}

// forRow adds to a condition the row of a loop that it reads, if any.
func forRow(condition string, origin document.Origin) string {
	if origin.Row == "" {
		return condition
	}
	return condition + ", for " + origin.Row
}

func (c *comparison) findBrokenClaims(o *outline) {
	for _, claim := range o.claims {
		if !claim.Holds {
			subject := forRow(claim.Expr, claim.Origin)
			c.addVerdict(Verdict{Kind: ClaimBroken, Subject: subject, Passage: Passage{New: textOf(claim.Blocks)}}).addPage(o.path)
		}
	}
}

func (c *comparison) compareConditionals(page string, before, after *outline) {
	paired(before.conditionals, after.conditionals, func(c *conditional) string { return c.key }, func(old, now *conditional) {
		if old != nil && now != nil && old.Taken != now.Taken {
			old.switched, now.switched = true, true
			// The earlier of the two branches is the one whose test came out otherwise.
			earlier := min(old.Taken, now.Taken)
			if earlier < 0 { // no branch at all comes last
				earlier = max(old.Taken, now.Taken)
			}
			passage := Passage{Old: textOf(old.Blocks), New: textOf(now.Blocks)}
			c.addVerdict(Verdict{Kind: TextSwitched, Subject: forRow(now.Tests[earlier], now.Origin), Passage: passage}).addPage(page)
		}
	})
}
