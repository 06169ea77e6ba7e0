package execute

import (
	"encoding/json"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// sealParam is the parameter that says where a step's sealed data begins, as an ISO 8601 date.
const sealParam = "sealed_from"

// checkSeal refuses to move that boundary into sealed data without a record.
func checkSeal(a *assessment) error {
	if a.manifest == nil || a.step.Unseal != "" || !slices.ContainsFunc(a.manifest.Outputs.Names(), frozen.Sealed) {
		return nil
	}
	old, now := boundary(a.manifest.Recipe), boundary(a.recipe)
	if old == "" || now != "" && now <= old {
		return nil
	}
	return a.step.Pos.Errorf("step %s would read sealed data, as %s was %s\nadd \"unseal: REASON\" to the step, and its manifest will record the read",
		a.step.Name, sealParam, old)
}

func boundary(recipe frozen.Recipe) (date string) {
	var params map[string]json.RawMessage
	if json.Unmarshal(recipe.Params, &params) != nil || json.Unmarshal(params[sealParam], &date) != nil {
		return ""
	}
	return date
}
