package execute

import (
	"encoding/json"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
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
		a.step.Name, sealParam, latest)
}

// repeatsRead reports whether a result tells nothing new of sealed data: the author changed
// nothing, and an upgrade of reprint or of a library left it as it was.
func (e *Engine) repeatsRead(n *node, r *result) bool {
	if n.manifest == nil {
		return false
	}
	old, now := n.manifest.Recipe, r.recipe
	old.Reads, now.Reads = commonReads(old.Reads, now.Reads), commonReads(now.Reads, old.Reads)
	old.Needs = now.Needs // an upgrade upstream may change the bytes of a cache
	if n.step.Uses != "" {
		old.Code = now.Code
	}
	moved, err := e.moved(n, r, 1)
	return len(frozen.Changes(old, now)) == 0 && err == nil && len(moved) == 0
}

// commonReads returns the contents of the sources that two runs both read.
func commonReads(reads, other frozen.Reads) frozen.Reads {
	common := frozen.Reads{Inputs: reads.Inputs.Where(func(name string) bool { return other.Inputs[name] != "" && !inputs.IsLock(path.Base(name)) })}
	for name, external := range reads.Externals {
		common.Inputs[project.ExternalDir+name] = external.Contents
	}
	return common
}

func boundary(recipe frozen.Recipe) (date string) {
	var params map[string]json.RawMessage
	if json.Unmarshal(recipe.Params, &params) != nil || json.Unmarshal(params[sealParam], &date) != nil {
		return ""
	}
	return date
}
