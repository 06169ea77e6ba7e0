package execute

import (
	"encoding/json"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// sealParam is the parameter that says where a step's sealed data begins, as an ISO 8601 date.
const sealParam = "sealed_from"

// checkSeal refuses to move that boundary into sealed data without a record.
func checkSeal(a *assessment) error {
	now, latest := boundary(a.recipe), ""
	for _, earlier := range a.earlier {
		if slices.ContainsFunc(earlier.Outputs.Names(), frozen.Sealed) {
			latest = max(latest, boundary(earlier.Recipe))
		}
	}
	if a.step.Unseal != "" || latest == "" || now != "" && now <= latest {
		return nil
	}
	return a.step.Pos.Errorf("step %s would read sealed data, as %s was %s\nadd \"unseal: REASON\" to the step, and its manifest will record the read",
		a.step.Label(), sealParam, latest)
}

// repeatsRead reports whether a result tells nothing new of sealed data: the author changed
// nothing, and an upgrade of reprint or of a library left it as it was.
func (e *Engine) repeatsRead(n *node, r *result) bool {
	if n.revised {
		return false
	}
	moved, err := e.moved(n, r, 1)
	return err == nil && len(moved) == 0
}

// isRevised reports whether more than an upgrade lies between a step's result and today's recipe.
func (e *Engine) isRevised(a *assessment, needs []*node) bool {
	old, now := repointed(a.frozenRecipe(), a), a.recipe
	isRevision := func(name string) bool {
		return old.Inputs[name] != now.Inputs[name] && !inputs.IsLock(path.Base(name)) &&
			(a.view.Has(name) || e.wasRead(a, inputs.Absence{Name: name, Of: inputs.IgnoredData}))
	}
	old.Inputs, now.Inputs = old.Inputs.Where(isRevision), now.Inputs.Where(isRevision)
	if old.Known == frozen.Assumed {
		old.Listed = nil // an interpreter lists folders too
	}
	if a.step.Uses != "" {
		old.Code = now.Code
	}
	for _, need := range needs {
		name := need.step.Sweep()
		if old.Needs[name] != now.Needs[name] && (need.revised || old.Needs[name] == "") {
			return true
		}
	}
	old.Needs = now.Needs // an upgrade upstream may change the bytes of a cache
	return len(frozen.Changes(old, now)) > 0
}

func boundary(recipe frozen.Recipe) (date string) {
	var params map[string]json.RawMessage
	if json.Unmarshal(recipe.Params, &params) != nil || json.Unmarshal(params[sealParam], &date) != nil {
		return ""
	}
	return date
}
