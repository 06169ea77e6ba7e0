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
		visit   func(Written)
	)
	visit = func(ref Written) {
		step := steps[ref.Text]
		finished, begun := done[ref.Text]
		if step == nil || finished {
			return
		}
		if begun {
			faults.Addf(ref.Pos, "steps need each other in a cycle: %s -> %s", strings.Join(path[slices.Index(path, ref.Text):], " -> "), ref.Text)
			return
		}
		path, done[ref.Text] = append(path, ref.Text), false
		for _, need := range step.Upstream() {
			visit(need)
		}
		path = path[:len(path)-1]
		done[ref.Text] = true
		ordered = append(ordered, step)
	}
	if len(names) == 0 {
		names = Names(p.Steps)
	}
	for _, name := range names {
		if steps[name] == nil {
			faults.Addf(diag.Pos{}, "unknown step %q%s", name, diag.Suggest(name, Names(p.Steps)))
		}
		visit(Written{Text: name})
	}
	return ordered, faults.Err()
}
