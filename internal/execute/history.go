package execute

import (
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Thresholds tells what a mark's test reads of data and parameters, and whether every data file could be read.
type Thresholds func(test string) (thresholds frozen.Thresholds, whole bool)

// history is the step's history with this result added.
func (e *Engine) history(n *node, r *result) frozen.History {
	history := e.historyBefore(n)
	if n.step.Unseal != "" && !e.repeatsRead(n, r) {
		run := r.recipe.Key() + r.outputs.Where(frozen.Committed).Digest()
		history = history.WithUnsealing(frozen.Unsealing{Reason: n.step.Unseal, Recipe: frozen.Hash([]byte(run))})
	}
	return history
}

// historyBefore is the step's history with all that today's recipe adds, whatever its result.
func (e *Engine) historyBefore(n *node) frozen.History {
	history := frozen.History{Marks: map[string]frozen.Mark{}}
	if n.history != nil {
		history, _ = e.completed(*n.history)
	} else {
		for _, mark := range e.project.Marks {
			if slices.Contains(mark.Reads(), n.step.Sweep()) {
				thresholds, _ := e.thresholds(mark.Test) // one that cannot be read was not set in advance
				history.Marks[mark.Name] = frozen.Mark{Wording: frozen.Wording{About: mark.About, Test: mark.Test}, Thresholds: thresholds}
			}
		}
	}
	hadTheseParams := func(earlier *frozen.Manifest) bool { return len(frozen.ParamChanges(earlier.Recipe, n.recipe)) == 0 }
	if len(n.earlier) > 0 && !slices.ContainsFunc(n.earlier, hadTheseParams) {
		history.Changes++
	}
	return history
}

// completed adopts today's thresholds for the marks that were recorded without them.
// A mark whose data cannot be read waits, or mending the file would count as moving it.
func (e *Engine) completed(h frozen.History) (_ frozen.History, changed bool) {
	h.Marks = maps.Clone(h.Marks)
	for name, mark := range h.Marks {
		if mark.Thresholds != nil {
			continue
		}
		if thresholds, whole := e.thresholds(mark.Test); whole {
			h.Marks[name] = frozen.Mark{Wording: mark.Wording, Thresholds: thresholds}
			changed = true
		}
	}
	return h, changed
}
