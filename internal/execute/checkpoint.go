package execute

import (
	"errors"
	"os"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
)

// checkpointKey stands for all that is known of a run before it starts.
func (a *attempt) checkpointKey() string {
	recipe := a.recipe
	recipe.Reads = frozen.Reads{Known: a.known, Inputs: frozen.Hashes{}}
	for _, file := range a.given.Files {
		recipe.Inputs[file.Name] = a.given.Hashes[file.Name]
	}
	return frozen.Hash([]byte(recipe.Key() + a.machine.Values(named(a.step, a.given.Files)).Digest()))
}

// journal lies beside the checkpoint, since a run that resumes need not read again what the first has read.
func (a *attempt) journal() string { return a.checkpoint + ".journal" }

// dropStaleCheckpoint lets a step resume only if all that it has read so far is as it was.
func (a *attempt) dropStaleCheckpoint() error {
	if a.known != frozen.Observed {
		return nil
	}
	saved, _ := os.ReadDir(a.checkpoint) // usually there is none
	if len(saved) > 0 && a.mayResume() {
		return nil
	}
	return errors.Join(os.RemoveAll(a.checkpoint), os.RemoveAll(a.journal()))
}

func (a *attempt) mayResume() bool {
	events, err := mirror.ReadJournal(a.journal())
	if err != nil {
		return false
	}
	reading := a.sortEvents(events)
	return reading.fault() == nil && a.editedSince(reading.decisive) == ""
}
