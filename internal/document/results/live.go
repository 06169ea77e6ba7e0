package results

import (
	"time"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Live returns what the step's manifest says of its live source, or nil if it has none.
func (s *Step) Live() *frozen.Live {
	if s.Manifest == nil || !s.Manifest.Live.Reached() && !s.Refresh.IsSet() {
		return nil
	}
	return s.Manifest.Live
}

// dataChanged is the latest change among the live sources of a step and all upstream. It is missing if there are none.
func (s *Set) dataChanged(step *Step) value.Any {
	var latest time.Time
	upstream, _ := s.project.Ordered(step.Name) // Project.Check reports a cycle
	for _, each := range upstream {
		if live := s.byName[each.Name].Live(); live != nil && live.Changed.After(latest) {
			latest = live.Changed
		}
	}
	if latest.IsZero() {
		return nil
	}
	return latest.UTC().Format(time.RFC3339)
}
