package build

import (
	"fmt"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/review/gitfs"
)

// ignoredScripts returns those that a command starts and git ignores, as no clone could rerun or review their steps.
// Other ignored code may be private on purpose, as a module of passwords or a database's dump is, and gets a note.
func (w *Workspace) ignoredScripts(tree *gitfs.WorkTree) (map[string]gitfs.Rule, error) {
	set, isStarted := results.Open(w.Project), map[string]bool{}
	for _, step := range set.Steps() {
		for _, script := range set.Scripts(step) {
			if !script.IsAssumed {
				isStarted[script.File] = isStarted[script.File] || script.IsNamed && script.Language != "sql"
			}
		}
	}
	ignored, err := tree.Ignored(slices.Collect(maps.Keys(isStarted)))
	started := map[string]gitfs.Rule{}
	var others []string
	for _, name := range slices.Sorted(maps.Keys(ignored)) {
		if isStarted[name] {
			started[name] = ignored[name]
		} else {
			others = append(others, name)
		}
	}
	if len(others) > 0 {
		fmt.Fprintf(w.log, "note: steps read code that git ignores, so a clone can neither rerun nor review them: %s%s, by the rule %v\n",
			others[0], andMore(len(others)-1), ignored[others[0]])
	}
	return started, err
}

// checkListedCode reports the lines with a secret among the code that show-code would publish.
func (w *Workspace) checkListedCode() error {
	if !w.Project.ShowCode {
		return nil
	}
	var faults diag.List
	set := results.Open(w.Project)
	for _, step := range set.Steps() {
		for _, code := range set.Code(step) {
			for _, line := range code.Read() {
				if variable := w.Engine.SecretIn(line.Text); variable != "" {
					faults.Addf(line.Pos, "holds the secret of %s, which show-code would publish; let the code read the variable", variable)
				}
			}
		}
	}
	return faults.Err()
}
