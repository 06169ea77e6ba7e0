package inputs

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Selection is what a step's inputs and command choose.
type Selection struct {
	Files     []string // sorted
	Externals []string
	// Folders are those at the project's top from which inputs selects. They show only Files.
	Folders []string
	// Endings are those of the files that inputs selects at the top, where only Files have them.
	Endings []string
}

// choose adds an entry of inputs, with the files that it stands for.
func (s *Selection) choose(pattern string, names []string) {
	s.Files = append(s.Files, names...)
	if len(names) == 0 {
		names = []string{pattern} // its data is absent
	}
	for _, name := range names {
		top, _, isBelow := strings.Cut(name, "/")
		if isBelow && !slices.Contains(s.Folders, top) {
			s.Folders = append(s.Folders, top)
		}
		if ending := path.Ext(name); !isBelow && ending != "" && !slices.Contains(s.Endings, ending) {
			s.Endings = append(s.Endings, ending)
		}
	}
}

// Has reports whether a name is a chosen file.
func (s *Selection) Has(name string) bool {
	_, found := slices.BinarySearch(s.Files, name)
	return found
}

// LeavesOut reports whether the selection hides a name.
func (s *Selection) LeavesOut(name string) bool {
	top, _, isBelow := strings.Cut(name, "/")
	if !isBelow {
		return slices.Contains(s.Endings, path.Ext(name)) && !s.Has(name) && !isSetting(name)
	}
	if !slices.Contains(s.Folders, top) || s.Has(name) {
		return false
	}
	next, _ := slices.BinarySearch(s.Files, name+"/")
	return next == len(s.Files) || !strings.HasPrefix(s.Files[next], name+"/")
}

// ShowsExternal reports whether the step has a folder for an external input.
func (s *Selection) ShowsExternal(name string) bool {
	return len(s.Externals) == 0 || slices.Contains(s.Externals, name)
}

// View is the project as one step may see it.
type View struct {
	Place
	Selection
	FS fs.FS `json:"-"` // confined to the project
}

// Role says how a name in the project is shown to a step, and whether its manifest may have it.
type Role int

// The roles.
const (
	Source    Role = iota // shown and recorded
	Installed             // an environment or git's own folder: used where it is, and not recorded
	Litter                // left by an editor or an interpreter: not listed, and not recorded
	Secret                // shown, and followed on this machine alone
	Generated             // written by builds, and not shown
	LeftOut               // not selected, and not shown
)

// Role returns the role of a name, whether or not anything lies there.
func (v *View) Role(name string) Role {
	if name != "." && !strings.HasPrefix(name, "../") && inEnvironment(v.FS, path.Dir(name)) {
		return Installed
	}
	return v.roleInFolder(name, true)
}

// roleInFolder is Role for a name whose folder is known to be no environment.
func (v *View) roleInFolder(name string, mayBeFolder bool) Role {
	parts := strings.Split(name, "/")
	switch {
	case name == ".":
		return Source
	case project.Generated(v.Site, name):
		return Generated
	case slices.Contains(parts, ".git") || mayBeFolder && IsEnvironment(v.FS, name):
		return Installed
	case !v.Has(name) && slices.ContainsFunc(parts, Junk):
		return Litter
	case v.LeavesOut(name):
		return LeftOut
	case project.Secret(name):
		return Secret
	}
	return Source
}

// Entry is a member of a folder.
type Entry struct {
	fs.DirEntry
	Role Role
}

// Entries returns what a listing of a folder shows to the step.
func (v *View) Entries(folder string) (shown []Entry) {
	entries, _ := fs.ReadDir(v.FS, folder) // what cannot be listed shows nothing
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		role := v.roleInFolder(name, !entry.Type().IsRegular())
		if (role == Source || role == Installed || role == Secret) && !v.holdsOnlyResults(name) {
			shown = append(shown, Entry{entry, role})
		}
	}
	return shown
}

// holdsOnlyResults reports whether a name is a folder that a build made for its results, and so was not there before the first.
func (v *View) holdsOnlyResults(name string) bool {
	return name == path.Dir(project.FrozenDir) && len(v.Entries(name)) == 0
}

// Listing is what a manifest may record of a folder.
func (v *View) Listing(folder string) []string { return v.listing(folder, v.Entries(folder)) }

func (v *View) isExternal(folder, entry string) (is bool) {
	if len(v.Outposts) > 0 {
		_, is = v.ExternalAt(v.Path(path.Join(folder, entry)))
	}
	return is
}

func (v *View) listing(folder string, entries []Entry) []string {
	names := []string{}
	for _, entry := range entries {
		if entry.Role != Source || v.isExternal(folder, entry.Name()) {
			continue
		}
		name := strings.ToValidUTF8(entry.Name(), "\ufffd")
		if entry.IsDir() {
			name += "/"
		}
		names = append(names, name)
	}
	return names
}

// find says what lies at a name.
func (v *View) find(name string) frozen.Finding {
	at := inFolder{v.FS, name}
	if strings.HasPrefix(name, "../") {
		at = v.above(name)
	}
	info, err := fs.Lstat(at.FS, at.name)
	switch {
	case err != nil || v.holdsOnlyResults(name):
		return frozen.Nothing
	case v.LeavesOut(name):
		return frozen.Withheld
	case info.IsDir():
		return frozen.Folder
	case info.Mode().IsRegular():
		return frozen.File
	}
	target, _ := fs.ReadLink(at.FS, at.name) // a device has none
	return frozen.Link + " " + frozen.Finding(frozen.Hash([]byte(target))[:12])
}
