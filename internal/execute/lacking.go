package execute

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// selects reports whether a step's inputs ask for absent data that it could never do without.
func (a *assessment) selects(absence inputs.Absence) bool {
	return absence.Of != inputs.IgnoredData && a.view.Has(absence.Name) || slices.Contains(a.view.Externals, absence.Name)
}

// wasRead reports whether a step's last run read some data. Where reads were only assumed, most of what counted was never opened.
func (e *Engine) wasRead(a *assessment, absence inputs.Absence) bool {
	if len(a.earlier) == 0 || a.earlier[0].Known != frozen.Assumed {
		return true
	}
	return mentions(codeOf(a.step, a.record.Selected(a.view).Files), e.spellings(absence))
}

// cannotRun reports whether this machine lacks a step's data, or a cache that it cannot make again.
func (e *Engine) cannotRun(a *assessment, needs []*node) bool {
	lacksData := slices.ContainsFunc(a.record.Absent, func(absence inputs.Absence) bool { return a.selects(absence) || e.wasRead(a, absence) })
	return lacksData || slices.ContainsFunc(needs, func(need *node) bool {
		return need.stranded && need.handsLocal(a) && !e.hasLocal(need.step.Name, need.current())
	})
}

// handsLocal reports whether a step hands another any output that is not committed.
func (n *node) handsLocal(to *assessment) bool {
	return slices.ContainsFunc(n.current().Handed(to.step.Unseal != "").Names(), isLocal)
}
