package frozen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// Stored names, in order, the results that are too large for git. Pages cite them as any other, and the store has them.
type Stored []string

// Has reports whether an output is among them.
func (s Stored) Has(output string) bool { return slices.Contains(s, output) }

// key is their part of a manifest's proof.
func (s Stored) key() string { return strings.Join(s, "\n") }

// Storable reports whether a result may go to the store. What every build reads must stay in git.
func Storable(output string) bool {
	return Committed(output) && !IsLibrary(output) && output != step.ValuesFile && output != shown.DroppedFile
}

// InGit returns the outputs that lie in compute/frozen.
func (m *Manifest) InGit() Hashes {
	return m.Outputs.Where(func(output string) bool { return Committed(output) && !m.Stored.Has(output) })
}

// ReadOutput returns a result that pages can cite, from wherever it is kept.
func (m *Manifest) ReadOutput(p *project.Project, stepName, output string) ([]byte, error) {
	if data, isDrafted := m.Drafted[output]; isDrafted {
		return data, nil
	}
	if !m.Stored.Has(output) {
		return project.ReadFile(p.FS, m.Outputs.Path(stepName, output))
	}
	if p.ReadStored == nil {
		return nil, fmt.Errorf("%s of step %s is kept in a store", output, stepName)
	}
	data, err := p.ReadStored(stepName+"/"+output, m.Outputs[output])
	if err != nil {
		return nil, fmt.Errorf("%s of step %s is not kept in git, and %w", output, stepName, err)
	}
	return data, nil
}
