package execute

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// isLocal reports whether an output stays on this machine, as those under cache/ and sealed/ do.
func isLocal(output string) bool { return !frozen.Committed(output) }

// localStamp lies beside a step's uncommitted outputs, and says which frozen result they go with.
// Restored on another processor, they may differ from the manifest's hashes in their last bits.
type localStamp struct {
	For   string
	Files frozen.Hashes
}

const stampFile = "stamp.json"

// keepLocal moves a result's uncommitted outputs into .reprint/, as those of the frozen outputs given.
func (e *Engine) keepLocal(stepName string, r *result, frozenOutputs frozen.Hashes) error {
	if !slices.ContainsFunc(r.outputs.Names(), isLocal) {
		return os.RemoveAll(e.state(localDir, stepName))
	}
	staged := join(r.scratch, "local")
	stamp, err := json.Marshal(localStamp{frozenOutputs.Digest(), r.outputs.Where(isLocal)})
	if err := errors.Join(err, os.Mkdir(staged, 0o777), os.WriteFile(join(staged, stampFile), stamp, 0o666)); err != nil {
		return err
	}
	for _, dir := range []string{step.CacheDir, step.SealedDir} {
		if info, err := os.Stat(join(r.out(), dir)); err == nil && info.IsDir() {
			if err := os.Rename(join(r.out(), dir), join(staged, dir)); err != nil {
				return err
			}
		}
	}
	return move(staged, e.state(localDir, stepName))
}

// hasLocal reports whether this machine has the uncommitted outputs of the step's frozen result, undamaged.
func (e *Engine) hasLocal(stepName string, manifest *frozen.Manifest) bool {
	dir := e.state(localDir, stepName)
	var stamp localStamp
	data, err := os.ReadFile(join(dir, stampFile))
	if err != nil || json.Unmarshal(data, &stamp) != nil || stamp.For != manifest.Outputs.Digest() {
		return false
	}
	hashes, err := e.hasher.All(filesIn(dir, stamp.Files.Names()))
	return err == nil && maps.Equal(hashes, stamp.Files)
}
