package results

import (
	"time"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Live returns what the step's manifest says of its live source, or nil if it has none.
// That of a sweep is its branch's that changed last.
func (s *Step) Live() *frozen.Live {
	if s.sweep != nil {
		return latest(s.Branches())
	}
	if s.Manifest == nil || !s.Manifest.Live.Reached() && !s.Refresh.IsSet() {
		return nil
	}
	return s.Manifest.Live
}

// dataChanged is the latest change among the live sources of a step and all upstream. It is missing if there are none.
func (s *Set) dataChanged(step *Step) value.Any {
	upstream, _ := s.project.Ordered(step.Name) // Project.Check reports a cycle
	steps := make([]*Step, len(upstream))
	for i, each := range upstream {
		steps[i] = s.byName[each.Name]
	}
	if live := latest(steps); live != nil {
		return live.Changed.UTC().Format(time.RFC3339)
	}
	return nil
}

func latest(steps []*Step) (last *frozen.Live) {
	for _, step := range steps {
		if live := step.Live(); live != nil && (last == nil || live.Changed.After(last.Changed)) {
			last = live
		}
	}
	return last
}
