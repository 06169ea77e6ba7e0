package execute

import (
	"fmt"
	"os"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// shareLibraries moves the libraries of a result's interactive figures to the folder that all steps share.
func (e *Engine) shareLibraries(stepName string, r *result) error {
	libraries := r.outputs.Where(frozen.IsLibrary)
	if len(libraries) == 0 {
		return nil
	}
	if err := os.MkdirAll(e.frozenPath(frozen.LibrariesFolder, ""), 0o777); err != nil {
		return err
	}
	for output, hash := range libraries {
		name := libraries.Path(stepName, output)
		if e.isIntact(name, hash) {
			continue
		}
		if err := os.Rename(join(r.out(), output), join(e.dir, name)); err != nil {
			return err
		}
	}
	attributes := r.path(frozen.AttributesFile)
	if err := os.WriteFile(attributes, []byte(frozen.KeepBytes), 0o666); err != nil {
		return err
	}
	if err := os.Rename(attributes, e.frozenPath(frozen.LibrariesFolder, frozen.AttributesFile)); err != nil {
		return err
	}
	return os.RemoveAll(join(r.out(), shown.LibraryDir))
}

// removeUnusedLibraries moves those that no result needs any more out of compute/frozen.
func (e *Engine) removeUnusedLibraries() error {
	for _, name := range frozen.UnusedLibraries(e.project) {
		err := move(e.frozenPath(frozen.LibrariesFolder, name), e.state(removedDir, frozen.LibrariesFolder, name))
		if err != nil {
			return fmt.Errorf("cannot remove the library %s: %w", name, err)
		}
	}
	return nil
}
