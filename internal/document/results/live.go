package results

import (
	"time"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Live returns what the step's manifest says of its live source, or nil if it has none.
// That of a sweep sums up its branches'.
func (s *Step) Live() *frozen.Live {
	if s.Manifest == nil || !s.Manifest.Live.Reached() && !s.Refresh.IsSet() {
		return nil
	}
	return s.Manifest.Live
}

// dataChanged is the latest change among the live sources of a step and all upstream. It is missing if there are none.
func (s *Set) dataChanged(step *Step) value.Any {
	upstream, _ := s.project.Ordered(step.Name) // Project.Check reports a cycle
	var last *frozen.Live
	for _, each := range upstream {
		if live := s.byName[each.Name].Live(); live != nil && (last == nil || live.Changed.After(last.Changed)) {
			last = live
		}
	}
	if last == nil {
		return nil
	}
	return last.Changed.UTC().Format(time.RFC3339)
}
