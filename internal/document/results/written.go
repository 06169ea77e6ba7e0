package results

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// Writer returns the step whose cells wrote a file of the project, or "". Of several, it is own if that is one.
func (s *Set) Writer(name, own string) string {
	writers := s.writers()[shown.WrittenFile(name)]
	if slices.Contains(writers, own) {
		return own
	}
	if strings.Contains(own, "/") {
		if branch, err := s.opened(own); err == nil && branch.Manifest.Outputs[shown.WrittenFile(name)] != "" {
			return own
		}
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

// checkWritten finds the steps that read the project's copy of a file which a page writes anew.
func (s *Set) checkWritten(faults *diag.List) {
	writers := map[string][]*Step{}
	for _, step := range s.steps {
		if step.Page != nil && step.Manifest != nil {
			for hash := range frozen.WrittenBy(s.project.FS, step.Name, step.Manifest) {
				writers[hash] = append(writers[hash], step)
			}
		}
	}
	if len(writers) == 0 {
		return
	}
	for _, reader := range s.runs() {
		if reader.Manifest == nil || reader.Manifest.Known != frozen.Observed {
			continue
		}
		for _, name := range reader.Manifest.Inputs.Names() {
			for _, writer := range writers[frozen.Hash([]byte(name))] {
				if reader.Manifest.Needs[writer.Name] == "" && !s.project.Reaches(writer.Step, s.byName[reader.Sweep()].Step) {
					faults.Addf(reader.Pos, "step %s reads an old copy of %s, which %s writes; to get the new one, give it needs: [%s]",
						reader.Sweep(), name, writer.Pos.File, writer.Name)
				}
			}
		}
	}
}

// runs returns the steps, with the branches of each sweep in its place.
func (s *Set) runs() (runs []*Step) {
	for _, step := range s.steps {
		if runs = append(runs, step.Branches()...); step.Each == nil {
			runs = append(runs, step)
		}
	}
	return runs
}
