package mirror

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/observe"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// bytecodeFolder is never shown: Python trusts it by a source's size and time, and then does not read the source.
const bytecodeFolder = "__pycache__"

// The reasons for which a step fails. Each completes a sentence that starts with the file's name.
const (
	leftOut   = "is left out by the step's inputs; add it there, or remove inputs"
	result    = "is a frozen result; another step's results come through needs, in $REPRINT_NEEDS"
	generated = "is written by the build, so a step cannot read it"
	source    = "is a source, which a step cannot alter; write into $REPRINT_OUT, or by a relative path"
)

// Withholding says why a step may not see a name, or returns "".
func Withholding(name string, role inputs.Role, exists bool) string {
	switch {
	case strings.HasPrefix(name+"/", project.FrozenDir+"/"):
		return result
	case role == inputs.Generated && exists:
		return generated
	case role == inputs.LeftOut && exists:
		return leftOut
	}
	return ""
}

// useOriginal handles a call that reaches past the mirror.
func (m *Mirror) useOriginal(call observe.Call, place place) syscall.Errno {
	loadsPackage := call.Use == observe.Read && software.IsPackageCode(place.path) // also one that the step has just installed
	if m.isOwn(place.path) || m.wasMade(place.path) && !loadsPackage || isKernels(place.path) {
		return 0
	}
	if _, inGit := inputs.Under(filepath.Join(m.View.Repository, ".git"), place.path); inGit && call.Use.Writes() {
		return syscall.EROFS // git does without, unless it is told to change the repository
	}
	name, inProject := m.View.Name(place.path)
	if inProject && m.isAboveOwn(place.path, name) {
		return 0
	}
	external, isExternal := m.View.ExternalAt(place.path)
	if isExternal && (inputs.IsSQLiteIndex(place.path) || inputs.IsEmptyLog(place.path)) { // no reader of the database can do without making them
		m.journal.note(External, external, func() string { return Sight(m.View, External, external) })
		return 0
	}
	if inProject || isExternal || place.viaExternal {
		if errno := m.guard(call, place, name); errno != 0 {
			return errno
		}
	}
	saw := func() string { return sightOf(place.path, place.info) }
	switch call.Use {
	case observe.List:
		m.noteListing(call, place.path)
	case observe.Running:
		m.journal.add(Event{Deed: Ran, Path: place.path})
	case observe.Look:
		m.journal.note(Looked, place.path, saw)
	case observe.Read, observe.Execute, observe.Update, observe.Move:
		m.journal.note(Read, place.path, saw)
	case observe.Append, observe.Overwrite, observe.Make, observe.Alter:
	}
	if call.Use.Writes() && (call.Use != observe.Make || place.info == nil) {
		m.journal.add(Event{Deed: Wrote, Path: place.path})
	}
	if call.Use.Writes() && (place.info == nil || call.Use == observe.Overwrite || call.Use == observe.Alter && !call.Follow && !place.info.IsDir()) {
		m.made[place.path] = true
		m.journal.add(Event{Deed: Made, Path: place.path})
	}
	return 0
}

// isAboveOwn reports whether a path is what a search upwards from the step's folders meets in .reprint/.
func (m *Mirror) isAboveOwn(path, name string) bool {
	return strings.HasPrefix(name+"/", project.StateDir+"/") && slices.ContainsFunc(m.Own, func(own string) bool {
		_, isAbove := inputs.Under(path, own)
		return isAbove
	})
}

func isKernels(path string) bool {
	return strings.HasPrefix(path, "/proc/") || strings.HasPrefix(path, "/sys/") || filepath.Dir(path) == "/dev"
}

func (m *Mirror) wasMade(path string) bool {
	for ; path != "/" && len(m.made) > 0; path = filepath.Dir(path) {
		if m.made[path] {
			return true
		}
	}
	return false
}

// guardListing fails a step that lists more by a folder's own path than its selection shows.
func (m *Mirror) guardListing(call observe.Call, folder, name string) {
	if name == "." {
		return // tools list it to find the project's top
	}
	for _, member := range namesIn(folder) {
		if m.View.Role(path.Join(name, member)) == inputs.LeftOut {
			m.refuse(call, filepath.Join(folder, member), leftOut)
			return
		}
	}
}

// guard keeps a step that names the project or an external by its own path from what it could not do in the mirror.
func (m *Mirror) guard(call observe.Call, place place, name string) syscall.Errno {
	role := inputs.Source
	if name != "" {
		role = m.View.Role(name)
	}
	switch {
	case role == inputs.Installed:
		return 0
	case strings.Contains("/"+name+"/", "/"+bytecodeFolder+"/"):
		return syscall.ENOENT
	case role == inputs.Litter || inputs.Junk(path.Base(place.path)):
		return 0
	case call.Use == observe.Make && place.info != nil:
		return syscall.EEXIST
	case call.Use == observe.Update && place.info != nil && role == inputs.Source:
		return syscall.EROFS // SQLite asks so for every database, and then settles for reading
	case call.Use.Writes():
		m.refuse(call, place.path, source)
		return syscall.EROFS
	}
	if call.Use == observe.List && name != "" && m.searches[call.Process] != place.path {
		m.guardListing(call, place.path, name)
	}
	if reason := Withholding(name, role, place.info != nil); reason != "" && call.Use != observe.List {
		m.refuse(call, place.path, reason)
		return syscall.EACCES
	}
	return 0
}
