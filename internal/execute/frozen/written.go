package frozen

import (
	"io/fs"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// Written is the files that a page's cells wrote into the project, by the hashes of their names.
type Written map[string]bool

// WrittenBy returns them, whether they were kept or not.
func WrittenBy(fsys fs.FS, step string, manifest *Manifest) Written {
	return WrittenIn(manifest, func(output string) ([]byte, error) { return project.ReadFile(fsys, Path(step, output)) })
}

// WrittenIn is WrittenBy for a result that lies anywhere.
func WrittenIn(manifest *Manifest, read func(output string) ([]byte, error)) Written {
	written := Written{}
	for output := range manifest.Outputs {
		if name, isWritten := shown.WrittenAs(output); isWritten {
			written[Hash([]byte(name))] = true
		}
	}
	if manifest.Outputs[shown.DroppedFile] != "" {
		list, _ := read(shown.DroppedFile) // a damaged result is stale anyway
		for hash := range strings.FieldsSeq(string(list)) {
			written[hash] = true
		}
	}
	return written
}

// Has reports whether the cells wrote a file, by its path in the project.
func (w Written) Has(name string) bool { return w[Hash([]byte(name))] }
