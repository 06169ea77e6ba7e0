package execute

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// mostMovedOfSweep is how many moved values of all its branches a sweep's Verdict lists.
const mostMovedOfSweep = 20

// sumUp makes one verdict of those of a sweep's branches.
func (v *verifier) sumUp(n *node) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	sum := Verdict{Step: n.step.Name}
	sum.Err = n.sweep.faults(n.step, func(branch *node) error { return v.verdicts[branch.step.Name].Err })
	var failed, moved, skipped int
	for _, branch := range n.sweep.branches {
		verdict := v.verdicts[branch.step.Name]
		switch {
		case verdict.Err != nil:
			failed++
		case len(verdict.Moved) > 0:
			moved++
		case len(verdict.Absent) > 0 || verdict.Saved:
			sum.Absent, sum.Saved = n.absent, verdict.Saved
			skipped++
		}
		sum.Moved = append(sum.Moved, verdict.Moved[:min(len(verdict.Moved), mostMovedOfSweep-len(sum.Moved))]...)
		sum.Differences = slices.Compact(slices.Sorted(slices.Values(append(sum.Differences, verdict.Differences...))))
	}
	if moved > 0 {
		sum.Absent, sum.Saved = nil, false // or it would pass as skipped
	}
	sum.Branches = frozen.Branches(len(n.sweep.branches))
	for i, count := range []int{failed, moved, skipped} {
		if count > 0 {
			sum.Branches += fmt.Sprintf(", %d %s", count, []string{"failed", "moved", "skipped"}[i])
		}
	}
	v.verdicts[n.step.Name] = sum
}
