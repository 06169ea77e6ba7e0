package execute

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
)

// Draft is what a page's cells gave when they ran for the preview alone. It is never frozen.
type Draft struct {
	Manifest *frozen.Manifest // nil if a cell failed
	Fault    error            // of that cell
	IsBehind bool             // the cells have been edited since
}

// behind returns what is left to show of a draft once the cells are edited.
func (d *Draft) behind() *Draft {
	if d == nil || d.Manifest == nil {
		return nil
	}
	return &Draft{Manifest: d.Manifest, IsBehind: true}
}

// mostDrafted is how many bytes of results a draft may have, since they are held in memory.
const mostDrafted = 256 << 20

// asDraft holds a run to all that a clean one must meet.
func (a *attempt) asDraft(failure error) (*Draft, error) {
	events, err := mirror.ReadJournal(a.journal())
	reading := a.sortEvents(a.withoutFar(events, mirror.Looked))
	if err := cmp.Or(err, reading.fault()); err != nil {
		return nil, err
	}
	if a.lacksModule(reading) {
		return nil, errors.New("imports a module that is newer than its snapshot")
	}
	reading.installed = nil // which only a manifest needs
	switch err := a.learnFrom(reading); {
	case err != nil:
		return nil, err
	case a.result.effect != "":
		a.noteEffect(a.node, a.result, nil)
		return nil, errors.New(a.result.effect)
	case a.checkSealedSources(a.step, a.result.recipe) != nil:
		return nil, errors.New("reads sealed data")
	case failure != nil:
		return &Draft{Fault: a.cellFault()}, nil
	}
	if err := errors.Join(a.keepWritten(), a.collect(a.result), a.checkSecrets()); err != nil {
		return nil, fmt.Errorf("wrote a result that cannot be kept: %w", err)
	}
	if size(a.result.out()) > mostDrafted {
		return nil, fmt.Errorf("has over %d MB of results", mostDrafted>>20)
	}
	manifest := &frozen.Manifest{Format: frozen.Format, Recipe: a.result.recipe, Outputs: a.result.outputs, History: a.runner.history(a.node, a.result)}
	manifest.Drafted = map[string][]byte{}
	for output := range manifest.Outputs.Where(frozen.Committed) {
		data, err := a.result.read(output)
		if err != nil {
			return nil, err
		}
		manifest.Drafted[output] = data
	}
	return &Draft{Manifest: manifest}, nil
}
