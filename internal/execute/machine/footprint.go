package machine

import (
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// Footprint is the note of a run in terms that hold on another machine, which can so tell whether it would have run alike.
type Footprint struct {
	Named    []string            `json:"variables,omitempty"`
	Values   frozen.Hashes       `json:"values,omitempty"`
	Traces   []trace             `json:"files,omitempty"`
	Missed   map[string][]string `json:"missed,omitempty"`
	Runnable []string            `json:"runnable,omitempty"`
}

// trace is what lay at a path, which is named from a base that each machine has in a place of its own.
type trace struct {
	Base       string `json:"in,omitempty"` // "" for an absolute path
	Name       string `json:"name"`
	State      string `json:"was"`
	IsSoftware bool   `json:"software,omitempty"`
}

// The bases besides those of the software.
const (
	projectBase = "project"
	homeBase    = "home"
	indexBase   = "git index"
	pathBase    = "PATH"
	chooserBase = "pyenv"
)

// byVersion is the state of an interpreter that its version stands for, as its bytes often hold its folder.
const byVersion = "as its version"

// Footprint returns that of a run of this folder, to be shown to others. It is nil if the run rests on what may be
// a secret, such as a variable's value or a file of settings, since a short one can be guessed from its hash.
func (m *Memory) Footprint(manifest *frozen.Manifest, words []string) *Footprint {
	if footprint, isPrivate := m.ownFootprint(manifest, words); !isPrivate {
		return footprint
	}
	return nil
}

func (m *Memory) ownFootprint(manifest *frozen.Manifest, words []string) (_ *Footprint, isPrivate bool) {
	if !m.Ran(manifest.Proof) {
		return nil, true
	}
	n, bases := m.noteOf(manifest.Proof), m.basesOf(words, manifest.Machine)
	f := &Footprint{Named: n.Named, Values: n.Values, Missed: n.Missed, Runnable: n.Runnable}
	for _, path := range slices.Sorted(maps.Keys(n.Paths)) {
		f.Traces = append(f.Traces, m.traceOf(path, n.Paths[path], bases))
	}
	for _, path := range slices.Sorted(maps.Keys(n.Software)) {
		t := m.traceOf(path, n.Software[path], bases)
		t.IsSoftware = true
		if strings.Count(manifest.Machine.Languages[t.Base].Version, ".") >= 2 {
			t.State = byVersion
		}
		if name, ok := inChooser(bases[chooserBase], path); ok {
			t = trace{chooserBase, name, byVersion, true}
		}
		f.Traces = append(f.Traces, t)
	}
	isTelling := func(name string) bool { return !slices.Contains(ambient, name) }
	return f, len(n.Values.Where(isTelling)) > 0 || slices.ContainsFunc(f.Traces, trace.isPrivate)
}

// inChooser names a file with which pyenv chooses an interpreter. The version that it chose stands for them all.
func inChooser(root, path string) (name string, ok bool) {
	if root == "" {
		return "", false
	}
	name, ok = inputs.Under(root, path)
	return name, ok && !strings.HasPrefix(name, "versions/")
}

func (t trace) isPrivate() bool {
	switch {
	case t.State == absent || t.Base == indexBase:
		return false
	case !t.IsSoftware || t.Base == homeBase:
		return true
	case t.Base == projectBase:
		return strings.HasPrefix(t.Name, "../")
	}
	return t.Base == "" && !strings.HasPrefix(t.Name, "/usr/") && !strings.HasPrefix(t.Name, "/opt/")
}

// basesOf says where this machine has what a run used.
func (m *Memory) basesOf(words []string, ran frozen.Machine) map[string]string {
	bases := map[string]string{projectBase: m.place.Dir, indexBase: m.place.GitIndex()}
	if home := inputs.Locate("", "~/"); filepath.IsAbs(home) {
		bases[homeBase] = inputs.WithoutLinks(home)
	}
	for language, used := range ran.Languages {
		_, program := m.interpreterOf(words, language)
		if program == "" {
			continue
		}
		bases[language] = inputs.WithoutLinks(program)
		if root := software.PyenvRoot(bases[language]); root != "" {
			bases[chooserBase] = root
		}
		for _, part := range []string{"bin", "lib"} {
			bases[language+" "+part] = inputs.WithoutLinks(filepath.Join(software.PrefixOf(bases[language]), part))
		}
		for name := range used.Packages {
			if library := m.libraryOf(program, language, name); library != "" {
				bases[language+" library of "+name] = inputs.WithoutLinks(library)
				bases[language+" package "+name] = inputs.WithoutLinks(filepath.Join(library, name)) // renv links each package
			}
		}
	}
	return bases
}

// libraryOf returns the one from which an interpreter would load a package, or "".
func (m *Memory) libraryOf(program, language, name string) string {
	for _, library := range m.librariesOf(map[string]string{"": program}, language) {
		if m.shelves.Version(language, []string{library}, name) != "" {
			return library
		}
	}
	return ""
}

// traceOf names a path from the nearest base.
func (m *Memory) traceOf(path, state string, bases map[string]string) trace {
	if !filepath.IsAbs(path) {
		path = m.place.Path(path)
	}
	t, nearest := trace{Name: filepath.ToSlash(path), State: state}, ""
	for _, base := range slices.Sorted(maps.Keys(bases)) {
		if name, isUnder := inputs.Under(bases[base], path); isUnder && len(bases[base]) > len(nearest) {
			t.Base, t.Name, nearest = base, name, bases[base]
		}
	}
	switch dir := filepath.Dir(path); {
	case t.Name == ".":
	case onPath(filepath.Base(path)) == path:
		t.Base, t.Name = pathBase, filepath.Base(path)
	case inputs.Within(dir, m.place.Dir) && dir != bases[homeBase]: // tools look in each folder above the project
		t.Base, t.Name = projectBase, m.place.Relative(path)
	}
	return t
}

// onPath returns the program that a word starts, or "".
func onPath(word string) string {
	program, err := exec.LookPath(word)
	if err != nil {
		return ""
	}
	return inputs.WithoutLinks(program)
}

// locate returns "" if this machine lacks the base.
func (t trace) locate(bases map[string]string) string {
	switch {
	case t.Base == "":
		return filepath.FromSlash(t.Name)
	case t.Base == pathBase:
		return onPath(t.Name)
	case bases[t.Base] == "":
		return ""
	}
	return filepath.Join(bases[t.Base], filepath.FromSlash(t.Name))
}
