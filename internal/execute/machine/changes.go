package machine

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// Use is what one run took from this machine.
type Use struct {
	Words    []string // of its command
	Engine   string   // the program that ran a page's cells
	Named    []string // variables
	Set      []string // those of them that a manifest names
	Unnamed  []string // variables that only its libraries read
	Imported []string // the modules and packages that it asked for, found or not
	Paths    []string // secrets, settings, and what it looked for outside the project
	Runnable []string // of its inputs
	Software software.Survey
}

// Public returns the part that a manifest holds.
func (u Use) Public() frozen.Machine {
	return frozen.Machine{Languages: u.Software.Languages, Variables: u.Set}
}

// Variables returns all that are followed.
func (u Use) Variables() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(u.Named, u.Unnamed))))
}

// Remember notes how this machine is as it gives a result.
func (m *Memory) Remember(step, proof string, use Use) error {
	n := &note{
		Step: step, Proof: proof, Project: m.place.Dir, Named: use.Variables(), Runnable: use.Runnable,
		Paths: m.statesOf(use.Paths), Software: m.statesOf(use.Software.Files),
		Words: slices.Concat(m.unspoken(use), use.Words), Interpreters: map[string]string{}, Missed: map[string][]string{},
	}
	// The step may have installed something, so nothing that was learned before it will do.
	now := &Memory{place: m.place}
	interpreters := withEngine(now.interpretersOf(n.Words), use.Engine)
	for word, program := range interpreters {
		n.Interpreters[word] = identity(program)
	}
	for _, p := range use.Software.Packages {
		n.Packages = append(n.Packages, now.locate(p, now.librariesOf(interpreters, p.Language)))
	}
	for language := range use.Software.Languages {
		n.Named = slices.Concat(n.Named, steering[language])
		libraries := now.librariesOf(interpreters, language)
		if len(libraries) > 0 {
			isInstalled := func(module string) bool { return now.isInstalled(module, libraries) }
			n.Missed[language] = slices.DeleteFunc(slices.Clone(use.Imported), isInstalled)
		}
	}
	n.Values = m.Values(n.Named)
	return m.keep(n)
}

// unspoken returns the words by which a script of the step seems to have started an interpreter.
func (m *Memory) unspoken(use Use) (words []string) {
	for language, ran := range use.Software.Languages {
		if language == software.LanguageOf(use.Engine) {
			continue
		}
		word, program := m.interpreterOf(use.Words, language)
		if word != "" && !slices.Contains(use.Words, word) && software.Version(program) == ran.Version {
			words = append(words, word)
		}
	}
	return words
}

// Adopt starts to follow the variables and secrets of a result that came from elsewhere.
func (m *Memory) Adopt(step, proof string, named, secrets []string) error {
	return m.keep(&note{Step: step, Proof: proof, Named: named, Values: m.Values(named), Paths: m.statesOf(secrets)})
}

func (m *Memory) statesOf(paths []string) map[string]string {
	states := map[string]string{}
	for _, path := range paths {
		key := path
		if name, inProject := m.place.Name(path); inProject {
			key = name // so that a copy of the project looks at its own
		}
		states[key] = m.stateOf(key)
		m.states.values.Delete(key)
	}
	return states
}

const (
	absent = "absent"
	folder = "folder "
)

// stateOf hashes a file, or the names in a folder.
func (m *Memory) stateOf(path string) string {
	if !filepath.IsAbs(path) {
		path = m.place.Path(path)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		m.hasher.Trail.Note(path)
		return absent
	case filepath.Base(path) == "index" && path == m.place.GitIndex(): // its bytes change with every commit
		return m.place.TrackedSources()
	case software.IsRecord(path):
		return frozen.Hash([]byte(software.RecordedCode(path)))
	case info.Mode().IsRegular():
		sums, _ := m.hasher.Sum(path) // what cannot be read has no hash
		return sums.Hash
	case !info.IsDir():
		return "device"
	}
	names := frozen.Hashes{}
	entries, _ := os.ReadDir(path) // likewise
	for _, entry := range entries {
		names[entry.Name()] = ""
	}
	return folder + names.Where(func(name string) bool { return !inputs.Junk(name) }).Digest()
}

// Changes says what has changed on this machine since a result was noted. engine is what would now run a page's cells, or "".
func (m *Memory) Changes(proof, engine string) (reasons []string) {
	n := m.noteOf(proof)
	if n == nil {
		return nil
	}
	values := m.Values(n.Named)
	for _, name := range n.Named {
		if values[name] != n.Values[name] {
			reasons = append(reasons, "the variable "+name+" changed")
		}
	}
	if n.Project != "" && n.Project != m.place.Dir {
		return reasons // the rest tells of another place
	}
	reasons = append(reasons, m.changedPaths(n.Paths, false)...)
	upgrades := m.upgrades(n, engine)
	if len(upgrades) == 0 {
		upgrades = m.changedPaths(n.Software, true)
	}
	return append(reasons, upgrades...)
}

// ChangedPermissions names the inputs that have gained or lost the permission to run since a result was computed here.
func (m *Memory) ChangedPermissions(proof string, now *inputs.Record) (reasons []string) {
	if !m.Ran(proof) {
		return nil
	}
	changed := map[string]bool{}
	for _, name := range slices.Concat(m.noteOf(proof).Runnable, now.Runnable) {
		changed[name] = !changed[name]
	}
	for name, isChanged := range changed {
		if isChanged && now.Hashes[name] != "" {
			reasons = append(reasons, "the permission to run "+name+" changed")
		}
	}
	slices.Sort(reasons)
	return reasons
}

func (m *Memory) changedPaths(states map[string]string, isSoftware bool) (reasons []string) {
	for path, then := range states {
		now := m.states.get(path, m.stateOf)
		isHarmless := isSoftware && (now == absent || then == absent && strings.HasPrefix(now, folder)) // tools make their folders as they go
		if now != then && !isHarmless {
			reasons = append(reasons, path+" changed on this machine")
		}
	}
	slices.Sort(reasons)
	return reasons
}
