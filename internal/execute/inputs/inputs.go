// Package inputs finds and hashes the files that a step reads.
package inputs

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/project"
)

// lockFiles at the project's root are inputs of every run step: they stand for the installed packages.
var lockFiles = []string{
	"uv.lock", "requirements.txt", "poetry.lock", "Pipfile.lock", "pdm.lock", "pylock.toml", "pixi.lock", "conda-lock.yml",
	"environment.yml", "renv.lock", "Manifest.toml", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "Cargo.lock", "go.sum",
}

// Set is what a step reads.
type Set struct {
	Files  []step.File // sorted by name
	Absent []string    // the external inputs of which this machine has nothing

	// Unportable is set if a file's name holds folders of this machine, which a new manifest must not record.
	Unportable error
}

// Finder resolves the inputs of a project's steps.
type Finder struct {
	project *project.Project
	dir     string
	locks   func() []string // the lock files that the project has
}

// NewFinder returns the Finder for a project that lies in dir.
func NewFinder(p *project.Project, dir string) Finder {
	return Finder{p, dir, sync.OnceValue(func() []string {
		return slices.DeleteFunc(slices.Clone(lockFiles), func(name string) bool { return !isFile(p.FS, name) })
	})}
}

// Find returns a step's inputs. earlier lists those of its frozen result, which
// tells a script that was deleted from a word in the command that never was a file.
func (f Finder) Find(s *project.Step, earlier []string) (Set, error) {
	var set Set
	var faults diag.List
	paths := map[string]string{}
	add := func(names ...string) {
		for _, name := range names {
			paths[name] = filepath.Join(f.dir, filepath.FromSlash(name))
		}
	}
	for _, input := range s.Inputs {
		name, _ := project.CleanPath(input.Text) // Project.Check has seen it
		externalName, isExternal := strings.CutPrefix(name, project.ExternalDir)
		if !isExternal {
			names, err := f.expand(name)
			if err != nil {
				faults.Addf(input.Pos, "input of step %s: %v", s.Name, err)
			}
			add(names...)
			continue
		}
		external := f.project.ExternalNamed(externalName)
		files, err := External(f.dir, external.Name, external.Paths)
		faults.Add(external.Pos, err)
		if len(files) == 0 {
			set.Absent = append(set.Absent, external.Name)
		}
		if len(files) > 0 && !Portable(f.dir, external.Paths) {
			set.Unportable = external.Pos.Errorf("the paths of external %s meet only above a folder of this machine, whose name would be frozen; declare one external for each", external.Name)
		}
		for _, file := range files {
			paths[file.Name] = file.Path
		}
	}
	if s.Run != "" {
		names, err := f.named(s.Run, earlier)
		if err != nil {
			faults.Addf(s.Pos, "step %s: %v", s.Name, err)
		}
		add(names...)
	}
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		set.Files = append(set.Files, step.File{Name: name, Path: paths[name]})
	}
	return set, faults.Err()
}

// named returns the lock files and the files that a command names.
func (f Finder) named(run string, earlier []string) ([]string, error) {
	parsed, err := shellwords.Parse(run)
	if err != nil {
		return nil, err
	}
	names := slices.Clone(f.locks())
	for _, word := range parsed.Words() {
		if name, ok := f.byAbsolutePath(word); ok {
			return nil, fmt.Errorf("the command names %s by its absolute path, so edits to it would go unnoticed; write %[1]s", name)
		}
		name, err := project.CleanPath(word)
		if err != nil || project.Generated(name) || f.InEnvironment(name) || strings.HasPrefix(name, project.ExternalDir) {
			continue
		}
		switch {
		case f.isFile(name):
			names = append(names, name)
		case slices.Contains(earlier, name):
			_, err := fs.Stat(f.project.FS, name)
			return nil, project.FileError(name, err)
		case isGlob(name) && path.Ext(name) != "": // a bare * is more often arithmetic
			matches, _ := fs.Glob(f.project.FS, name) // a bad pattern is only a word
			names = append(names, slices.DeleteFunc(matches, func(match string) bool { return !f.isFile(match) || Junk(path.Base(match)) })...)
		}
	}
	return names, nil
}

// byAbsolutePath returns the source file of the project that a word names from the root of the machine.
func (f Finder) byAbsolutePath(word string) (string, bool) {
	relative, err := filepath.Rel(f.dir, word) // it fails for a relative word
	name := filepath.ToSlash(relative)
	return name, err == nil && f.isFile(name) && !f.InEnvironment(name)
}

func (f Finder) isFile(name string) bool { return isFile(f.project.FS, name) }

func isFile(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.Mode().IsRegular()
}

// InEnvironment reports whether a name lies among installed programs, as .venv/bin/python does.
// Such a program runs where it is, and is no input.
func (f Finder) InEnvironment(name string) bool {
	for dir := path.Dir(name); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if IsEnvironment(f.project.FS, dir) {
			return true
		}
	}
	return false
}

// IsEnvironment reports whether a folder holds installed packages.
func IsEnvironment(fsys fs.FS, dir string) bool {
	return slices.Contains([]string{"node_modules", ".venv", ".pixi"}, path.Base(dir)) ||
		isFile(fsys, path.Join(dir, "pyvenv.cfg")) || isFile(fsys, path.Join(dir, "conda-meta/history"))
}

// expand returns the files of the project that a file, folder or glob stands for.
func (f Finder) expand(name string) ([]string, error) {
	names, err := filesUnder(f.project.FS, name, func(dir string) bool { return project.Generated(dir) || IsEnvironment(f.project.FS, dir) })
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s holds no file", name)
	}
	return names, err
}
