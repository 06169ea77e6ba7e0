package frozen

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// LibrariesFolder lies among the steps' folders, under a name that no step can have.
// It holds the libraries of interactive figures, each once however many pages use it.
const LibrariesFolder = "shared-libraries"

// IsLibrary reports whether an output is kept in the LibrariesFolder.
func IsLibrary(output string) bool { return strings.HasPrefix(output, shown.LibraryDir+"/") }

// Path returns the name in the project of one of a step's committed outputs.
// That of a library holds its hash, so no step can replace what another uses.
func (h Hashes) Path(stepName, output string) string {
	if !IsLibrary(output) {
		return Path(stepName, output)
	}
	name := strings.ReplaceAll(strings.TrimPrefix(output, shown.LibraryDir+"/"), "/", "_")
	ending, hash := path.Ext(name), h[output]
	return Path(LibrariesFolder, strings.TrimSuffix(name, ending)+"."+hash[:min(len(hash), 12)]+ending)
}

// UnusedLibraries lists the files in the LibrariesFolder that no step's manifest names.
// Beside a manifest that cannot be read, as during a merge, none is known to be unused.
func UnusedLibraries(p *project.Project) (names []string) {
	entries, _ := fs.ReadDir(p.FS, Path(LibrariesFolder, "")) // there may be none
	if len(entries) == 0 {
		return nil
	}
	used := map[string]bool{}
	var holders []string
	for _, step := range p.Steps {
		holders = append(holders, Holders(p.FS, step)...)
	}
	for _, holder := range holders {
		manifest, err := Read(p.FS, holder)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil
		}
		for output := range manifest.Outputs.Where(IsLibrary) {
			used[manifest.Outputs.Path(holder, output)] = true
			used[Path(LibrariesFolder, AttributesFile)] = true
		}
	}
	for _, entry := range entries {
		if !used[Path(LibrariesFolder, entry.Name())] {
			names = append(names, entry.Name())
		}
	}
	return names
}
