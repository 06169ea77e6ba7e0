package study

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// Source is data that the project will list under external.
type Source struct {
	Files []step.File
	Paths []string // as the project file will spell them
}

// FindSource resolves files, folders and globs given on the command line, for a project in dir.
// A relative path stays relative, so that the project and its data can move together.
func FindSource(name string, paths []string, dir string) (Source, error) {
	var source Source
	dir, err := filepath.Abs(dir)
	if err != nil || len(paths) == 0 {
		return source, err
	}
	for _, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil && !filepath.IsAbs(path) && !strings.HasPrefix(path, "~/") {
			if path, err = filepath.Rel(dir, absolute); err != nil {
				path = absolute // on another drive
			}
		}
		source.Paths = append(source.Paths, filepath.ToSlash(path))
	}
	if source.Files, err = inputs.External(dir, name, source.Paths); err == nil && len(source.Files) == 0 {
		err = fmt.Errorf("no file is at %s", strings.Join(paths, ", "))
	} else if err == nil && !inputs.Portable(dir, source.Paths) {
		err = fmt.Errorf("%s meet only above a folder of this machine, whose name would be frozen; keep them under one folder, or give absolute paths", strings.Join(paths, " and "))
	}
	return source, err
}

// YAML spells the source's entry under external.
func (s Source) YAML() string {
	quoted := make([]string, len(s.Paths))
	for i, path := range s.Paths {
		quoted[i] = strconv.Quote(path)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
