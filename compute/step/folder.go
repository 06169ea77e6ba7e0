package step

import (
	"io/fs"
	"os"
	"path/filepath"
)

// ResultsIn returns the outputs that a step wrote into a folder.
func ResultsIn(folder string) (Results, error) {
	results := Results{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			results[name] = filepath.Join(folder, filepath.FromSlash(name))
		}
		return err
	})
	return results, err
}
