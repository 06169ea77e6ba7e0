// Package inputs says which files a step may see, and what those that it used hold now.
package inputs

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/project"
)

// Finder resolves the inputs of a project's steps. It is safe for concurrent use.
type Finder struct {
	Place
	project *project.Project
	hasher  *Hasher
	ignores *ignores

	nearest    sync.Map // what Nearest found for each name
	candidates sync.Map // what candidatesOf found for each command
	everything func() ([]string, error)
}

// NewFinder returns the Finder for a project that lies in dir.
func NewFinder(p *project.Project, dir string, hasher *Hasher) *Finder {
	f := &Finder{Place: newPlace(p, dir), project: p, hasher: hasher}
	f.ignores = newIgnores(f.Place)
	f.everything = sync.OnceValues(f.walk)
	return f
}

// Declared returns the view that a step's inputs and command give it. earlier is what its frozen result read,
// which tells a script that was deleted from a word that never was a file, and absent data from a misspelt name.
func (f *Finder) Declared(s *project.Step, earlier frozen.Reads) (*View, error) {
	var selection Selection
	var faults diag.List
	for _, input := range s.Inputs {
		name, _ := project.CleanPath(input.Text) // Project.Check has seen it
		if external, isExternal := strings.CutPrefix(name, project.ExternalDir); isExternal {
			selection.Externals = append(selection.Externals, external)
			continue
		}
		names, err := f.expand(name)
		if err != nil && (len(names) > 0 || !f.wasIgnored(name, earlier)) {
			faults.Addf(input.Pos, "input of step %s: %v", s.Sweep(), err)
		}
		selection.choose(name, names)
	}
	if s.Run != "" && s.Page == nil {
		names, err := f.named(s.Run, earlier)
		if err != nil {
			faults.Addf(s.Pos, "step %s: %v", s.Sweep(), err)
		}
		selection.Files = append(selection.Files, names...)
	}
	slices.Sort(selection.Files)
	selection.Files = slices.Compact(selection.Files)
	return &View{f.Place, selection, f.project.FS}, faults.Err()
}

// candidate is a word of a command that could name a source of the project.
type candidate struct {
	name   string
	isFile bool
}

// candidatesOf looks at each command once, since all the branches of a sweep have the same.
func (f *Finder) candidatesOf(run string) ([]candidate, error) {
	find, known := f.candidates.Load(run)
	if !known {
		find, _ = f.candidates.LoadOrStore(run, sync.OnceValues(func() ([]candidate, error) { return f.findCandidates(run) }))
	}
	return find.(func() ([]candidate, error))()
}

func (f *Finder) findCandidates(run string) (candidates []candidate, err error) {
	parsed, err := shellwords.Parse(run)
	if err != nil {
		return nil, err
	}
	for _, word := range parsed.Words() {
		if name, ok := f.byAbsolutePath(word); ok {
			return nil, fmt.Errorf("the command names %s by its absolute path, which no other machine has; write %[1]s", name)
		}
		name, err := project.CleanPath(word)
		if err != nil || f.project.Generated(name) || f.InEnvironment(name) || strings.HasPrefix(name, project.ExternalDir) {
			continue
		}
		candidates = append(candidates, candidate{name, f.isFile(name)})
	}
	return candidates, nil
}

// named returns the files that a command names.
func (f *Finder) named(run string, earlier frozen.Reads) (names []string, err error) {
	candidates, err := f.candidatesOf(run)
	if err != nil {
		return nil, err
	}
	for _, word := range candidates {
		switch name := word.name; {
		case word.isFile:
			names = append(names, name)
		case earlier.Inputs[name] != "" && !f.wasIgnored(name, earlier):
			_, err := fs.Stat(f.project.FS, name)
			if !f.isFile(name) {
				return nil, project.FileError(name, err)
			}
			names = append(names, name) // it is back
		case isGlob(name) && path.Ext(name) != "": // a bare * is more often arithmetic
			matches, _ := fs.Glob(f.project.FS, name) // a bad pattern is only a word
			names = append(names, slices.DeleteFunc(matches, func(match string) bool { return !f.isFile(match) || Junk(path.Base(match)) })...)
		}
	}
	return names, nil
}

// byAbsolutePath returns the source file of the project that a word names from the root of the machine.
func (f *Finder) byAbsolutePath(word string) (string, bool) {
	if !filepath.IsAbs(word) {
		return "", false
	}
	name, inProject := f.Name(WithoutLinks(word))
	return name, inProject && f.isFile(name) && !f.InEnvironment(name)
}

func (f *Finder) isFile(name string) bool { return isFile(f.project.FS, name) }

func isFile(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.Mode().IsRegular()
}

// InEnvironment reports whether a name lies among installed programs, as .venv/bin/python does.
// Such a program runs where it is, and is no input.
func (f *Finder) InEnvironment(name string) bool { return inEnvironment(f.project.FS, path.Dir(name)) }

func inEnvironment(fsys fs.FS, name string) bool {
	for ; name != "." && name != "/" && name != ".."; name = path.Dir(name) {
		if IsEnvironment(fsys, name) {
			return true
		}
	}
	return false
}

// IsEnvironment reports whether a folder holds installed packages, or a tool's cache.
func IsEnvironment(fsys fs.FS, dir string) bool {
	if slices.Contains([]string{"node_modules", ".venv", ".pixi"}, path.Base(dir)) || strings.HasSuffix("/"+dir, "/renv/library") {
		return true
	}
	switch base := path.Base(dir); {
	case base == "site-packages":
		return true
	case (base == "bin" || base == "Scripts") && path.Dir(dir) != "." && isFile(fsys, path.Join(path.Dir(dir), venvFile)):
		return true
	case isFile(fsys, path.Join(dir, venvFile)):
		return !holdsOwnFiles(fsys, dir)
	}
	return isFile(fsys, path.Join(dir, "conda-meta/history")) || isFile(fsys, path.Join(dir, "CACHEDIR.TAG"))
}

const venvFile = "pyvenv.cfg"

var venvParts = []string{venvFile, "bin", "scripts", "lib", "lib64", "include", "share", "etc", "man", "cachedir.tag", "pip.conf", "pip.ini"}

// holdsOwnFiles reports whether an author keeps scripts or data in the folder of a virtual environment.
func holdsOwnFiles(fsys fs.FS, dir string) bool {
	entries, _ := fs.ReadDir(fsys, dir) // what cannot be listed shows nothing
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return !strings.HasPrefix(entry.Name(), ".") && !Junk(entry.Name()) && !slices.Contains(venvParts, strings.ToLower(entry.Name()))
	})
}

// expand returns the files of the project that a file, folder or glob stands for.
func (f *Finder) expand(name string) ([]string, error) {
	names, err := filesUnder(f.project.FS, name, func(dir string) bool { return f.project.Generated(dir) || IsEnvironment(f.project.FS, dir) })
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s holds no file", name)
	}
	return names, err
}

// Nearest returns those of the named files that lie at the project's top, or else above it in its repository.
func (f *Finder) Nearest(bases []string) (names []string) {
	for _, base := range bases {
		name, known := f.nearest.Load(base)
		if !known {
			name = f.findUpwards(base)
			f.nearest.Store(base, name)
		}
		if name != "" {
			names = append(names, name.(string))
		}
	}
	return names
}

func (f *Finder) findUpwards(base string) string {
	if f.isFile(base) {
		return base
	}
	for name := "../" + base; f.InRepository(f.Path(name)); name = "../" + name {
		if f.above(name).isFile() {
			return name
		}
	}
	return ""
}

// Located pairs names with their places.
func (p Place) Located(names []string) []step.File {
	files := make([]step.File, len(names))
	for i, name := range names {
		files[i] = step.File{Name: name, Path: p.Path(name)}
	}
	return files
}
