package execute

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// history is the step's history with this result added.
func (e *Engine) history(n *node) frozen.History {
	history := frozen.History{Marks: map[string]frozen.Wording{}}
	if n.history != nil {
		history = *n.history
	} else {
		for _, mark := range e.project.Marks {
			if slices.Contains(mark.Reads(), n.step.Name) {
				history.Marks[mark.Name] = frozen.Wording{About: mark.About, Test: mark.Test}
			}
		}
	}
	if n.manifest != nil && len(frozen.ParamChanges(n.manifest.Recipe, n.recipe)) > 0 {
		history.Changes++
	}
	if n.step.Unseal != "" {
		history = history.WithUnsealing(frozen.Unsealing{Reason: n.step.Unseal, Recipe: n.recipe.Key()})
	}
	return history
}
