package review

import (
	"cmp"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
)

// mostBranches is how many branches of a sweep have the changes of their own files and tables listed.
const mostBranches = 5

// sweepTable returns the rows of a step's branches, which are absent if it is nil or no sweep.
func sweepTable(step *results.Step) value.Any {
	if step == nil || step.Each == nil {
		return mismatch.Absent{}
	}
	rows, _ := value.Table(step.Value()) // its cells are plain
	return cmp.Or(rows, table.New())
}

// compareSweepTables does nothing unless one of the steps is a sweep.
func (c *comparison) compareSweepTables(old, now *results.Step) {
	if before, after := sweepTable(old), sweepTable(now); !isAbsent(before) || !isAbsent(after) {
		name := cmp.Or(now, old).Name
		c.compareValue(name, name, before, after)
	}
}

// compareBranches compares what the table of a sweep does not show, and sums up what changed in the branches' making.
func (c *comparison) compareBranches(old, now *results.Step) (changes []string, isRoot bool) {
	var summary frozen.Summary
	var total, moved int
	idOf := func(branch *results.Step) string { return branch.Branch.ID }
	oldBranches, nowBranches := old.Branches(), now.Branches()
	paired(oldBranches, nowBranches, idOf, func(before, after *results.Step) {
		total++
		switch {
		case before == nil:
			summary.Add(after.Branch, "the branch is new")
		case after == nil:
			summary.Add(before.Branch, "the branch is gone")
		default:
			ofBranch, root := recipeChanges(before.Manifest, after.Manifest)
			change := liveChange(before.Manifest, after.Manifest)
			if len(ofBranch) == 0 && change != "" && !maps.Equal(before.Manifest.Outputs, after.Manifest.Outputs) {
				ofBranch, root = []string{change}, true
			}
			summary.Add(after.Branch, ofBranch...)
			isRoot = isRoot || root
			if c.compareBranch(before, after, moved < mostBranches) {
				moved++
			}
		}
	})
	if more := moved - mostBranches; more > 0 {
		c.Files = append(c.Files, FileChange{Name: now.Name, Change: "changed", Where: "in the files or tables of " + frozen.Branches(more) + " more"})
	}
	isSame := func(a, b *results.Step) bool { return idOf(a) == idOf(b) }
	if changes = summary.Lines(total); len(changes) == 0 && !slices.EqualFunc(oldBranches, nowBranches, isSame) {
		changes = []string{"its branches are in another order"}
	}
	return changes, isRoot
}

// compareBranch reports whether one moved beyond its row.
func (c *comparison) compareBranch(old, now *results.Step, isListed bool) bool {
	own := &comparison{Review: &Review{WithinTolerance: map[string]int{}}, old: c.old, now: c.now, moved: map[string]bool{}, tablesListed: map[string]bool{}}
	own.compareResults(now, old.BeyondRow(), now.BeyondRow())
	if noise := own.WithinTolerance[now.Name]; noise > 0 {
		c.WithinTolerance[now.Sweep()] += noise
	}
	if own.moved[now.Name] {
		c.moved[now.Sweep()] = true
	}
	if isListed {
		c.Values, c.Tables, c.Files = slices.Concat(c.Values, own.Values), slices.Concat(c.Tables, own.Tables), slices.Concat(c.Files, own.Files)
	}
	return len(own.Values)+len(own.Tables)+len(own.Files) > 0
}
