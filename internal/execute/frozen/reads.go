package frozen

import (
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// Reads is all that a step learned of files. Names are the project's, or start with ../ for others of its repository.
type Reads struct {
	Known  Knowledge `json:"reads,omitempty"`
	Inputs Hashes    `json:"inputs,omitempty"`
	// Exact has the ExactHash of each input for which that differs, since git LFS knows a file by it.
	Exact     Hashes              `json:"exact,omitempty"`
	Externals map[string]External `json:"externals,omitempty"`
	// Found says what lay at each name that the step asked for, where that is no input.
	Found map[string]Finding `json:"found,omitempty"`
	// Listed has the entries of each folder that it listed. Those of folders end in a slash.
	Listed map[string][]string `json:"listed,omitempty"`
	// NoModules names, with spaces between them, the modules that Python sought in vain in each folder.
	NoModules map[string]string `json:"no_modules,omitempty"`
	// Spare is one hash of the ignored files that an unobserved step had, and seems not to have read.
	Spare string `json:"spare,omitempty"`
	// Ignored lists those of the names above that a clone lacks.
	Ignored []string `json:"ignored,omitempty"`
	// Selecting has the entries of inputs that choose among those, since a clone cannot see what others would choose.
	Selecting []string `json:"selecting,omitempty"`
}

// Knowledge says how a step's reads are known.
type Knowledge string

// The ways of knowing.
const (
	Declared Knowledge = ""         // the step had nothing else, as with a built-in
	Observed Knowledge = "observed" // its system calls were seen
	Assumed  Knowledge = "assumed"  // they could not be, so all that it might have read counts
)

// External stands for an external input, whose files' names are private.
type External struct {
	Paths    string `json:"paths"`    // a hash of the paths as the author wrote them
	Contents string `json:"contents"` // the Digest of its files; "" if it was absent
	// Exact is that of their exact hashes, if it differs.
	Exact string `json:"exact,omitempty"`
	// ByPath says that the step reached it by its own path, and so would not follow it elsewhere.
	ByPath bool `json:"by_path,omitempty"`
}

// PathsHash stands for where the author says that an external lies.
func PathsHash(external *project.External) string {
	return Hash([]byte(strings.Join(external.Paths, "\n")))
}

// Finding is what lay at a name. That of a link goes on with a hash of its target.
type Finding string

// The findings.
const (
	Nothing Finding = "nothing"
	Folder  Finding = "folder"
	Link    Finding = "link"
	File    Finding = "file" // prose, of which the step asked only whether it is there
	// Withheld is something that the project has, and that the step may not see.
	Withheld Finding = "withheld"
)

// Entries returns the names of what the step saw in folders, with those folders before them.
func (r Reads) Entries() (names []string) {
	for folder, entries := range r.Listed {
		for _, entry := range entries {
			names = append(names, path.Join(folder, entry))
		}
	}
	return names
}

// readChanges passes over what only one of two runs looked for, as that is an effect and no cause.
func readChanges(old, now Reads) []string {
	changes := changed("input %s", old.Inputs, now.Inputs)
	if old.Spare != now.Spare {
		changes = append(changes, "a file that git ignores changed")
	}
	for _, name := range union(old.Externals, now.Externals) {
		changes = append(changes, externalChanges(name, old.Externals, now.Externals)...)
	}
	for _, name := range union(old.Found, now.Found) {
		before, after := old.Found[name], now.Found[name]
		switch {
		case before == after || before == "" || after == "":
		case before == Nothing:
			changes = append(changes, "input "+name+" was added")
		case after == Nothing:
			changes = append(changes, "input "+name+" was removed")
		default:
			changes = append(changes, "input "+name+" changed")
		}
	}
	for _, folder := range union(old.Listed, now.Listed) {
		if old.Listed[folder] != nil && now.Listed[folder] != nil && !slices.Equal(old.Listed[folder], now.Listed[folder]) {
			changes = append(changes, changed("input %s", entryKinds(folder, old), entryKinds(folder, now))...)
		}
	}
	if !slices.Equal(old.Selecting, now.Selecting) {
		changes = append(changes, "its selection of ignored data changed")
	}
	slices.Sort(changes)
	return slices.Compact(changes)
}

func entryKinds(folder string, reads Reads) Hashes {
	kinds := Hashes{}
	for _, entry := range reads.Listed[folder] {
		kinds[path.Join(folder, entry)] = entry
	}
	return kinds
}

func externalChanges(name string, old, now map[string]External) []string {
	before, wasRead := old[name]
	after, isRead := now[name]
	input := "input " + project.ExternalDir + name
	switch {
	case !wasRead:
		return []string{input + " was added"}
	case !isRead:
		return []string{input + " was removed"}
	case before.Paths != after.Paths && before.Paths != "":
		return []string{input + " was pointed at other paths"}
	case before.Contents != after.Contents:
		return []string{input + " changed"}
	}
	return nil
}

// migrate brings a manifest of format 1 up to date in memory. That format named private files and those of externals.
func (m *Manifest) migrate() {
	m.Secrets = m.Inputs.Where(project.Secret)
	files := map[string]Hashes{}
	for name, hash := range m.Inputs {
		external, isExternal := project.ExternalOf(name)
		if isExternal || project.Secret(name) {
			delete(m.Inputs, name)
		}
		if !isExternal || project.Secret(name) {
			continue
		}
		if files[external] == nil {
			files[external] = Hashes{}
		}
		files[external][name] = hash
	}
	m.Externals = map[string]External{}
	for external, hashes := range files {
		m.Externals[external] = External{Contents: hashes.Digest()}
	}
}
