package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
)

// Cause says what changed in the making of a step's results, or in a data file.
type Cause struct {
	Step    string   `json:"step"`
	Changes []string `json:"changes,omitempty"`
	// Root is false if the step only followed the results of those that it needs.
	Root bool `json:"root"`
}

func usable(side Side) []*results.Step {
	return slices.DeleteFunc(slices.Clone(side.Results.Steps()), func(step *results.Step) bool { return step.Manifest == nil })
}

func (c *comparison) compareSteps() {
	before, after := usable(c.old), usable(c.now)
	renamed := c.renames(before, after)
	paired(before, after, func(step *results.Step) string { return cmp.Or(renamed[step.Name], step.Name) }, func(old, now *results.Step) {
		c.compareSweepTables(old, now)
		switch {
		case old == nil:
			c.addCause(now.Name, "the step is new")
			c.compareSealedReads(now.Name, frozen.History{}, now.Manifest.History)
			c.compareResults(now, new(value.Record), now.Results)
		case now == nil:
			c.addCause(old.Name, "its results are gone")
			c.compareResults(old, old.Results, new(value.Record))
		default:
			c.compareStep(old, now)
		}
	})
}

// renames maps the old name of a step to its new one, where one step went and one came with the same command and inputs.
func (c *comparison) renames(old, now []*results.Step) map[string]string {
	byWork := func(steps []*results.Step, other Side) map[string][]string {
		names := map[string][]string{}
		for _, step := range steps {
			if other.Project.Step(step.Name) == nil {
				recipe := step.Manifest.Recipe
				work := fmt.Sprintf("%q", append(recipe.Inputs.Names(), recipe.Run, recipe.Uses, recipe.Code[frozen.BlockCode], recipe.Code[frozen.PageCode]))
				names[work] = append(names[work], step.Name)
			}
		}
		return names
	}
	renamed, came := map[string]string{}, byWork(now, c.old)
	for work, went := range byWork(old, c.now) {
		if len(went) == 1 && len(came[work]) == 1 {
			renamed[went[0]] = came[work][0]
		}
	}
	return renamed
}

func (c *comparison) addCause(step, change string) {
	c.Causes = append(c.Causes, Cause{step, []string{change}, true})
}

func (c *comparison) compareStep(old, now *results.Step) {
	name, before, after := now.Name, old.Manifest, now.Manifest
	c.compareHistory(name, before.History, after.History)
	// The files decide, not their recorded hashes, or a result edited by hand would pass unseen.
	c.compareResults(now, old.Results, now.Results)

	changes, isRoot := recipeChanges(before, after)
	if old.Each != nil && now.Each != nil {
		changes, isRoot = c.compareBranches(old, now)
		if !frozen.SameEach(before.Recipe, after.Recipe) {
			changes, isRoot = slices.Insert(changes, 0, frozen.EachChanged), true
		}
	}
	if change := liveChange(before, after); len(changes) == 0 && c.moved[name] && change != "" {
		c.addCause(name, change)
		return
	}
	if old.Name != name {
		changes, isRoot = slices.Insert(changes, 0, "it was named "+old.Name), true // its seed follows its name
	}
	if len(changes) > 0 {
		c.Causes = append(c.Causes, Cause{name, changes, isRoot})
	} else if c.moved[name] {
		c.addCause(name, "nothing that is committed changed, so a variable or a secret did, it is not deterministic, or its results were edited")
	}
}

// liveChange returns "" unless a live step found other data in the meantime.
func liveChange(before, after *frozen.Manifest) string {
	if before.Live == nil || after.Live == nil || before.Live.Changed.Equal(after.Live.Changed) {
		return ""
	}
	return "its live source changed, as found on " + frozen.Minute(after.Live.Changed)
}

// recipeChanges also reports whether a step did more than follow its needs.
func recipeChanges(before, after *frozen.Manifest) (changes []string, isRoot bool) {
	withNewNeeds := before.Recipe
	withNewNeeds.Needs = after.Needs
	upgrades := frozen.Upgrades(before.Machine, after.Machine)
	return append(frozen.Changes(before.Recipe, after.Recipe), upgrades...), len(frozen.Changes(withNewNeeds, after.Recipe))+len(upgrades) > 0
}

func (c *comparison) compareData() {
	paired(c.old.Results.Data(), c.now.Results.Data(), func(data *results.Data) string { return data.Name }, func(old, now *results.Data) {
		if old == nil || now == nil {
			return // the pages that cite it have changed with it
		}
		before, oldErr := old.Value()
		after, nowErr := now.Value()
		if oldErr == nil && nowErr == nil {
			if c.compareValue(now.Name, now.Name, before, after); c.moved[now.Name] {
				c.addCause(now.Name, "the data file "+now.File+" changed")
			}
		}
	})
}

func (c *comparison) compareResults(step *results.Step, old, now value.Object) {
	oldFiles, _ := mismatch.MemberOf(old, frozen.FilesName).(value.Object)
	nowFiles, _ := mismatch.MemberOf(now, frozen.FilesName).(value.Object)
	oldFiles, nowFiles = cmp.Or[value.Object](oldFiles, new(value.Record)), cmp.Or[value.Object](nowFiles, new(value.Record))
	differs := map[string]bool{}
	for _, name := range mismatch.Union(oldFiles.Names(), nowFiles.Names()) {
		before, after := mismatch.MemberOf(oldFiles, name), mismatch.MemberOf(nowFiles, name)
		if differs[name] = !sameBytes(before, after); differs[name] && !frozen.HoldsResults(name) {
			c.compareFile(step, name, before, after)
		}
	}
	for _, name := range mismatch.Union(old.Names(), now.Names()) {
		// An equal table is not even parsed.
		if changed, isTable := differs[name+".csv"]; name != frozen.FilesName && (changed || !isTable) {
			c.compareValue(step.Name, mismatch.Member(step.Label(), name), mismatch.MemberOf(old, name), mismatch.MemberOf(now, name))
		}
	}
}

// rank puts first the gravest verdicts, the values that the text cites, and among those the ones that moved most.
func (c *comparison) rank() {
	slices.SortStableFunc(c.Verdicts, func(a, b Verdict) int {
		return cmp.Compare(slices.Index(gravestFirst, a.Kind), slices.Index(gravestFirst, b.Kind))
	})
	slices.SortStableFunc(c.Values, func(a, b ValueChange) int {
		return cmp.Or(cmp.Compare(min(len(b.Sentences), 1), min(len(a.Sentences), 1)), cmp.Compare(math.Abs(b.Relative), math.Abs(a.Relative)))
	})
}
