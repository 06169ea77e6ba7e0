package inputs

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/project"
)

func isGlob(name string) bool { return strings.ContainsAny(name, "*?[{") }

// Links can turn a few folders into a circle, or into a tree without end.
const (
	mostDepth   = 32
	mostEntries = 1_000_000
)

// mostAlternatives bounds the patterns that a glob's braces stand for, as each is tried in turn.
const mostAlternatives = 10_000

// glob returns what a pattern matches, but for what lies in junk or skipped folders that the pattern does not spell out.
func glob(fsys fs.FS, pattern string, skip func(dir string) bool) ([]string, error) {
	alternatives := 1
	for _, group := range strings.Split(pattern, "{")[1:] {
		if alternatives *= 1 + strings.Count(group, ","); alternatives > mostAlternatives {
			return nil, fmt.Errorf("the braces of a glob stand for more than %d patterns", mostAlternatives)
		}
	}
	matches, err := doublestar.Glob(fsys, pattern, doublestar.WithNoFollow())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", pattern, err)
	}
	return slices.DeleteFunc(matches, func(match string) bool {
		for ; match != "." && !strings.HasPrefix(pattern, match+"/"); match = path.Dir(match) {
			if Junk(path.Base(match)) || skip(match) {
				return true
			}
		}
		return false
	}), nil
}

// filesUnder expands a file, folder or glob, leaving out junk and the folders that skip names.
// When something is missing, as the target of a link may be, it still returns the rest.
func filesUnder(fsys fs.FS, name string, skip func(dir string) bool) ([]string, error) {
	pending := []string{name}
	if _, err := fs.Stat(fsys, name); err != nil && isGlob(name) {
		if pending, err = glob(fsys, name, skip); err != nil {
			return nil, err
		}
	}
	pending = withLogs(fsys, pending)
	var files []string
	var missing error
	for seen := 0; len(pending) > 0; seen++ {
		if seen+len(pending) > mostEntries {
			return nil, fmt.Errorf("%s holds more than %d files and folders", name, mostEntries)
		}
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		info, err := fs.Stat(fsys, next)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			missing = project.FileError(next, err)
			continue
		case err != nil:
			return nil, project.FileError(next, err)
		case info.Mode().IsRegular():
			files = append(files, next)
			continue
		case !info.IsDir():
			return nil, fmt.Errorf("%s is neither a file nor a folder", next)
		case strings.Count(next, "/") > mostDepth:
			return nil, fmt.Errorf("%s holds folders nested more than %d deep; does a link lead in a circle?", name, mostDepth)
		}
		entries, err := fs.ReadDir(fsys, next)
		if err != nil {
			return nil, project.FileError(next, err)
		}
		for _, entry := range entries {
			if child := path.Join(next, entry.Name()); !Junk(entry.Name()) && (entry.Type().IsRegular() || !skip(child)) {
				pending = append(pending, child)
			}
		}
	}
	slices.Sort(files)
	return slices.Compact(files), missing
}

var junk = []string{
	".git", "__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints", ".pytest_cache", ".mypy_cache", ".ruff_cache",
	project.StateDir, ".Rhistory", ".Rproj.user", "*.egg-info", "*.pyc", "*.swp", "*~", "._*", ".#*", "~$*", ".~lock.*",
}

// Junk reports whether a file's name marks it as left by an interpreter, an editor or a desktop.
func Junk(base string) bool {
	return IsSQLiteIndex(base) || slices.ContainsFunc(junk, func(pattern string) bool {
		start, end, isOpen := strings.Cut(pattern, "*")
		return base == pattern || isOpen && strings.HasPrefix(base, start) && strings.HasSuffix(base, end)
	})
}
