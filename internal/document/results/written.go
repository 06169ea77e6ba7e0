package results

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// Writer returns the step whose cells wrote a file of the project, or "". Of several, it is own if that is one.
func (s *Set) Writer(name, own string) string {
	writers := s.writers()[shown.WrittenFile(name)]
	if slices.Contains(writers, own) {
		return own
	}
	if writers == nil {
		return ""
	}
	return writers[0]
}

func (s *Set) findWriters() map[string][]string {
	writers := map[string][]string{}
	for _, step := range s.steps {
		if step.Page == nil || step.Manifest == nil {
			continue
		}
		for output := range step.Manifest.Outputs {
			writers[output] = append(writers[output], step.Name)
		}
	}
	return writers
}
