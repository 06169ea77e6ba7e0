package execute

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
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
	return mentions(a.ownCode(), e.spellings(absence))
}

// cannotRun reports whether this machine lacks a step's data, or a cache that it cannot make again.
func (e *Engine) cannotRun(a *assessment, needs []*node) bool {
	lacksData := slices.ContainsFunc(a.record.Absent, func(absence inputs.Absence) bool { return a.selects(absence) || e.wasRead(a, absence) })
	return lacksData || slices.ContainsFunc(needs, func(need *node) bool { return e.lacksCache(a, need) })
}

func (e *Engine) lacksCache(a *assessment, need *node) bool {
	if need.stranded && need.sweep != nil {
		return slices.ContainsFunc(need.sweep.branches, func(branch *node) bool { return e.lacksCache(a, branch) })
	}
	return need.stranded && need.handsLocal(a) && !e.hasLocal(need.step.Name, need.current())
}

// handsLocal reports whether a step hands another any output that is not committed.
func (n *node) handsLocal(to *assessment) bool {
	return slices.ContainsFunc(n.files(n.current().Handed(to.step.Unseal != "")).Names(), isLocal)
}

// checkData refuses to run a step without the data that it last ran on, unless the author has named it to rerun.
func (r *runner) checkData(n *node, why string) error {
	for _, absence := range n.record.Absent {
		if n.selects(absence) {
			return n.step.Pos.Errorf("step %s must run, because %s\nbut %s", n.step.Label(), why, r.lack(absence))
		}
		if r.wasRead(&n.assessment, absence) && !isAmong(r.Rerun, n.step) {
			return n.step.Pos.Errorf("step %s must run, because %s\nbut %s\nif the step can do without it now, use reprint build --rerun %s",
				n.step.Label(), why, r.lack(absence), n.step.Sweep())
		}
	}
	return nil
}

// lack words an absence for a step that cannot do without.
func (e *Engine) lack(absence inputs.Absence) string {
	switch absence.Of {
	case inputs.ExternalInput:
		paths := e.project.ExternalNamed(absence.Name).Paths
		if files, _ := inputs.External(e.dir, absence.Name, paths); len(files) > 0 { // a fault of its paths is reported with the step's state
			return fmt.Sprintf("its external input %s holds git LFS pointers; git lfs pull fetches the files", absence.Name)
		}
		return fmt.Sprintf("its %s: nothing is at %s", absence, strings.Join(paths, ", "))
	case inputs.LFSPointer:
		return project.PointerError(absence.Name).Error()
	case inputs.IgnoredData:
	}
	return absence.String()
}
