package execute

import (
	"maps"
	"regexp"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// checkSealedSources refuses a result that got round a seal, by reading the external data that another step seals.
func (e *Engine) checkSealedSources(s *project.Step, recipe frozen.Recipe) error {
	if s.Unseal != "" {
		return nil
	}
	for _, external := range slices.Sorted(maps.Keys(recipe.Externals)) {
		if recipe.Known == frozen.Assumed && !namesExternal(s, external) {
			continue // it may have been read by no one
		}
		for _, sealer := range e.project.Steps {
			if sealer.Name == s.Sweep() || !namesExternal(sealer, external) {
				continue
			}
			sealed, own := boundary(frozen.Recipe{Params: sealer.ParamsJSON()}), boundary(recipe)
			if sealed != "" && (own == "" || own > sealed) {
				return s.Pos.Errorf("step %s reads %s%s, which step %s seals from %s\n"+
					"read that step's results through needs, or give this step \"%s: %[5]s\" under params and keep later rows out of its results,\n"+
					"or add \"unseal: REASON\", and its manifest will record the read",
					s.Label(), project.ExternalDir, external, sealer.Label(), sealed, sealParam)
			}
		}
	}
	return nil
}

var externalPath = regexp.MustCompile(project.ExternalDir + `(\w+)`)

// namesExternal reports whether a step's command or inputs name an external dataset.
func namesExternal(s *project.Step, external string) bool {
	names := func(text string) bool {
		return slices.ContainsFunc(externalPath.FindAllStringSubmatch(text, -1), func(match []string) bool { return match[1] == external })
	}
	return names(s.Run) || slices.ContainsFunc(s.Inputs, func(input project.Written) bool { return names(input.Text) })
}
