package project

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

func (p *Project) stepsByName() map[string]*Step {
	steps := make(map[string]*Step, len(p.Steps))
	for _, step := range p.Steps {
		steps[step.Name] = step
	}
	return steps
}

// Ordered returns the named steps and all that they need, or every step if none
// is named. Each comes after its needs, and otherwise in the author's order.
func (p *Project) Ordered(names ...string) ([]*Step, error) {
	var (
		faults  diag.List
		ordered []*Step
		path    []string
		steps   = p.stepsByName()
		done    = map[string]bool{} // false while its needs are visited
		visit   func(Ref)
	)
	visit = func(ref Ref) {
		step := steps[ref.Name]
		finished, begun := done[ref.Name]
		if step == nil || finished {
			return
		}
		if begun {
			faults.Addf(ref.Pos, "steps need each other in a cycle: %s -> %s", strings.Join(path[slices.Index(path, ref.Name):], " -> "), ref.Name)
			return
		}
		path, done[ref.Name] = append(path, ref.Name), false
		for _, need := range step.Needs {
			visit(need)
		}
		path = path[:len(path)-1]
		done[ref.Name] = true
		ordered = append(ordered, step)
	}
	if len(names) == 0 {
		names = Names(p.Steps)
	}
	for _, name := range names {
		if steps[name] == nil {
			faults.Addf(diag.Pos{}, "unknown step %q%s", name, diag.Suggest(name, Names(p.Steps)))
		}
		visit(Ref{Name: name})
	}
	return ordered, faults.Err()
}
