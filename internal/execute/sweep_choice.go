package execute

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/project"
)

// ordered returns the steps that are chosen, in whole or in part, and their needs.
func (e *Engine) ordered(choices []string) ([]*project.Step, error) {
	names := make([]string, len(choices))
	for i, written := range choices {
		choice := project.Choice(written)
		names[i] = choice.Step()
		if step := e.project.Step(choice.Step()); step != nil && step.Each == nil && !choice.IsWhole() {
			return nil, fmt.Errorf("%s names branches, and step %s has no each", written, step.Name)
		}
	}
	return e.project.Ordered(names...)
}

// isAmong reports whether any of the choices covers a step.
func isAmong(choices []string, s *project.Step) bool {
	return slices.ContainsFunc(choices, func(choice string) bool { return project.Choice(choice).Covers(s) })
}

// choose leaves a sweep the branches that are named, unless all are needed.
func (s *sweep) choose(n *node, options Options) error {
	for _, written := range slices.Concat(options.Steps, options.Rerun) {
		choice := project.Choice(written)
		isCovered := func(branch *node) bool { return choice.Covers(branch.step) }
		if choice.Step() == n.step.Name && !choice.IsWhole() && !slices.ContainsFunc(s.branches, isCovered) {
			return n.step.Pos.Errorf("step %s has no branch %s", n.step.Name, written)
		}
	}
	s.isPartial = len(options.Steps) > 0 && len(n.neededBy) == 0 && !isAmong(options.Steps, n.step)
	if s.isPartial {
		s.branches = slices.DeleteFunc(s.branches, func(branch *node) bool { return !isAmong(options.Steps, branch.step) })
	}
	return nil
}
