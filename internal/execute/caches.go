package execute

import (
	"maps"
	"os"
	"slices"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// isLocal reports whether an output stays on this machine, as those under cache/ and sealed/ do.
func isLocal(output string) bool { return !frozen.Committed(output) }

// keepLocal moves a result's uncommitted outputs into .reprint/.
func (e *Engine) keepLocal(stepName string, r *result) error {
	if err := e.keepStored(r); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.outputs.Names(), isLocal) {
		return os.RemoveAll(e.state(localDir, stepName))
	}
	staged := r.path("local")
	if err := os.Mkdir(staged, 0o777); err != nil {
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

// hasLocal reports whether this machine has the very outputs that the manifest records and does not commit.
func (e *Engine) hasLocal(stepName string, manifest *frozen.Manifest) bool {
	recorded := manifest.Outputs.Where(isLocal)
	return len(recorded) > 0 && e.holds(e.state(localDir, stepName), recorded, manifest)
}

// holds reports whether a folder has some of a manifest's outputs.
func (e *Engine) holds(dir string, outputs frozen.Hashes, manifest *frozen.Manifest) bool {
	hashes, err := e.hashesLike(manifest, filesIn(dir, outputs.Names()))
	return err == nil && maps.Equal(hashes, outputs)
}

// hashesLike hashes files in the way that a manifest's outputs were.
func (e *Engine) hashesLike(manifest *frozen.Manifest, files []step.File) (frozen.Hashes, error) {
	if !manifest.Folded() {
		return e.hasher.Exact(files)
	}
	sums, err := e.hasher.Each(files)
	hashes := frozen.Hashes{}
	for i, file := range files {
		hashes[file.Name] = sums[i].Hash
	}
	return hashes, err
}
