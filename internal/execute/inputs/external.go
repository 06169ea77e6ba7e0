package inputs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project"
)

// External returns the files of an external input, named from the deepest folder that holds
// all its paths. Paths are relative to dir. It is no error if all of them are absent; it is if some are.
func External(dir, name string, written []string) ([]step.File, error) {
	var absent []string
	found := map[string]bool{}
	for _, pattern := range written {
		base, rest := splitPattern(Locate(dir, pattern))
		matches, err := filesUnder(os.DirFS(base), rest, func(string) bool { return false })
		if err != nil && (len(matches) > 0 || !errors.Is(err, fs.ErrNotExist)) {
			return nil, fmt.Errorf("external %s: %w", name, err)
		}
		if len(matches) == 0 {
			absent = append(absent, pattern)
		}
		for _, match := range matches {
			if path := filepath.Join(base, filepath.FromSlash(match)); !IsEmptyLog(path) {
				found[path] = true
			}
		}
	}
	if len(found) > 0 && len(absent) > 0 {
		return nil, fmt.Errorf("external %s is partly absent: nothing is at %s", name, strings.Join(absent, ", "))
	}
	var files []step.File
	common := commonFolder(dir, written)
	for _, path := range slices.Sorted(maps.Keys(found)) {
		relative, err := filepath.Rel(common, path)
		if err != nil {
			return nil, fmt.Errorf("external %s lies on several drives; declare one external for each", name)
		}
		files = append(files, step.File{Name: project.ExternalDir + name + "/" + filepath.ToSlash(relative), Path: path})
	}
	return files, nil
}

func commonFolder(dir string, written []string) (common string) {
	for _, pattern := range written {
		base, _ := splitPattern(Locate(dir, pattern))
		common = cmp.Or(common, base)
		for !Within(common, base) && common != filepath.Dir(common) {
			common = filepath.Dir(common)
		}
	}
	return common
}

// Portable reports whether the author wrote every folder in the names of an external's files.
// With data/a.csv and ../b.csv, the name of the first would start with that of the project's folder.
func Portable(dir string, written []string) bool {
	common := commonFolder(dir, written)
	return !slices.ContainsFunc(written, func(pattern string) bool {
		name, _ := filepath.Rel(common, Locate(dir, pattern)) // External has seen that it can be made
		const separator = string(filepath.Separator)
		return name != "." && !strings.HasSuffix(separator+filepath.Clean(pattern), separator+name)
	})
}

// Within reports whether path is dir or lies under it.
func Within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// Locate makes a path absolute; ~/ is the user's home folder.
func Locate(dir, written string) string {
	if rest, ok := strings.CutPrefix(written, "~/"); ok {
		home, _ := os.UserHomeDir() // without one, the data is absent
		return filepath.Join(home, rest)
	}
	if filepath.IsAbs(written) {
		return filepath.Clean(written)
	}
	return filepath.Join(dir, written)
}

// splitPattern cuts a path after its last folder that exists, so that brackets in a folder's name are no glob.
func splitPattern(path string) (base, rest string) {
	for base = path; base != filepath.Dir(base); base = filepath.Dir(base) {
		if info, err := os.Stat(base); err == nil && info.IsDir() {
			break
		}
	}
	rest, _ = filepath.Rel(base, path) // base is a prefix of path
	return base, filepath.ToSlash(rest)
}
