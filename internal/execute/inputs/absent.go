package inputs

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Absence is data that a result was made from, and that this machine lacks.
type Absence struct {
	Name string
	Of   Kind
}

// Kind is a kind of data that may be absent.
type Kind int

// The kinds.
const (
	ExternalInput Kind = iota
	IgnoredData
	LFSPointer
)

func (a Absence) String() string {
	switch a.Of {
	case ExternalInput:
		return fmt.Sprintf("external input %s is absent", a.Name)
	case IgnoredData:
		return a.Name + ", which git ignores, is absent"
	case LFSPointer:
	}
	return a.Name + " is only a git LFS pointer"
}

// MarshalText gives the name alone.
func (a Absence) MarshalText() ([]byte, error) { return []byte(a.Name), nil }

// StandIn completes a record with what an earlier run saw of data that this machine lacks, so that its result stands.
// ranHere says that this very folder once had it all, so that a part which is gone was deleted.
func (f *Finder) StandIn(r *Record, earlier frozen.Reads, ranHere bool) {
	r.Absent = slices.DeleteFunc(r.Absent, func(absence Absence) bool {
		external, wasRead := earlier.Externals[absence.Name]
		return absence.Of == ExternalInput && wasRead && external.Contents == "" // the result never had it
	})
	for _, absence := range r.Absent {
		switch name := absence.Name; absence.Of {
		case ExternalInput:
			now, then := r.Externals[name], earlier.Externals[name]
			if now.Contents == "" || cmp.Or(now.Exact, now.Contents) == then.Exact { // it is gone, or has pointers to the same
				now.Contents, now.Exact = then.Contents, then.Exact
			}
			r.Externals[name] = now
		case LFSPointer:
			if r.Inputs[name] == earlier.Exact[name] {
				r.Inputs[name] = earlier.Inputs[name]
			}
		case IgnoredData:
		}
	}
	if r.Spare == "" || !ranHere { // each machine has ignored files of its own
		r.Spare = earlier.Spare
	}
	r.maskAs(earlier)
	for _, group := range f.lostGroups(r, earlier, ranHere) {
		r.restore(group, earlier)
	}
}

// lostGroups returns the ignored names that are gone together with all of their kind.
// A clone may have fetched one top folder and not another.
func (f *Finder) lostGroups(r *Record, earlier frozen.Reads, ranHere bool) (lost [][]string) {
	had, has := things(earlier), things(r.Reads)
	if !slices.ContainsFunc(slices.Collect(maps.Keys(had)), func(name string) bool { return !has[name].exists() }) {
		return nil
	}
	groups := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(had)) {
		if f.isIgnored(name, had[name] == aFolder, earlier) {
			top := ""
			if first, _, isBelow := strings.Cut(name, "/"); isBelow && !ranHere {
				top = first
			}
			groups[top] = append(groups[top], name)
		}
	}
	for _, top := range slices.Sorted(maps.Keys(groups)) {
		wasRead := slices.ContainsFunc(groups[top], func(name string) bool { return had[name] == aReadFile })
		partlyThere := slices.ContainsFunc(groups[top], func(name string) bool {
			return has[name].exists() && (had[name] == aReadFile || !wasRead && had[name] == aName && top != "")
		})
		gone := slices.DeleteFunc(groups[top], func(name string) bool { return has[name].exists() })
		if partlyThere && !ranHere { // neither git nor a download need make an empty folder
			lost = append(lost, slices.DeleteFunc(gone, func(name string) bool { return had[name] != aFolder }))
			continue
		}
		if ranHere && !slices.ContainsFunc(gone, mayBeData) {
			continue // the author has deleted a script or some settings
		}
		if len(gone) == 0 || partlyThere || ranHere && !wasRead && f.folderExists(path.Dir(gone[0])) {
			continue
		}
		lost = append(lost, gone)
		if data := slices.IndexFunc(gone, func(name string) bool { return had[name] == aReadFile || !wasRead && had[name] == aName }); data >= 0 {
			r.Absent = append(r.Absent, Absence{gone[data], IgnoredData})
		}
	}
	return lost
}

var settingEndings = []string{".cfg", ".conf", ".ini", ".toml", ".yaml", ".yml", ".py", ".r", ".sh", ".js", ".jl", ".sql", ".mk", ".rprofile", ".local"}

func mayBeData(name string) bool {
	return !slices.Contains(settingEndings, strings.ToLower(path.Ext(name)))
}

func (f *Finder) folderExists(name string) bool {
	info, err := fs.Stat(f.project.FS, name)
	return err == nil && info.IsDir()
}

// thing is how much a run saw of something that was there.
type thing int

const (
	aFolder thing = iota + 1
	aName
	aReadFile
)

func (t thing) exists() bool { return t != 0 }

func things(reads frozen.Reads) map[string]thing {
	all := make(map[string]thing, len(reads.Inputs))
	for folder, entries := range reads.Listed {
		for _, entry := range entries {
			all[path.Join(folder, entry)] = aName
			if strings.HasSuffix(entry, "/") {
				all[path.Join(folder, entry)] = aFolder
			}
		}
	}
	for name, finding := range reads.Found {
		if finding == frozen.Folder {
			all[name] = aFolder
		} else if finding != frozen.Nothing {
			all[name] = aName
		}
	}
	for name := range reads.Inputs {
		all[name] = aReadFile
	}
	return all
}

func (r *Record) restore(names []string, earlier frozen.Reads) {
	for _, name := range names {
		delete(r.Found, name)
		if hash, wasRead := earlier.Inputs[name]; wasRead {
			r.Inputs[name] = hash
		}
	}
	for folder, entries := range earlier.Listed {
		for _, entry := range entries {
			if _, isLost := slices.BinarySearch(names, path.Join(folder, entry)); isLost {
				r.Listed[folder] = append(r.Listed[folder], entry)
			}
		}
	}
}

// isIgnored also asks today's rules, since data is often ignored only after its first build.
func (f *Finder) isIgnored(name string, isFolder bool, earlier frozen.Reads) bool {
	_, listed := slices.BinarySearch(earlier.Ignored, name)
	return listed && !f.ignores.isTracked(name) || f.ignores.match(name, isFolder)
}

// wasIgnored reports whether a file, folder or glob stood for ignored data or a secret, which a clone may lack.
func (f *Finder) wasIgnored(pattern string, earlier frozen.Reads) bool {
	_, isExternal := f.ExternalAt(f.Path(pattern))
	if f.IsSecret(pattern) || isExternal {
		return true
	}
	for name := range earlier.Inputs {
		if covers(pattern, name) && f.isIgnored(name, false, earlier) {
			return true
		}
	}
	return false
}

// NoteIgnored lists what a clone will lack.
func (f *Finder) NoteIgnored(r *Record) {
	for name, thing := range things(r.Reads) {
		behindLinks := path.Join(f.Relative(WithoutLinks(f.Path(path.Dir(name)))), path.Base(name))
		if isMask(name) || f.ignores.match(name, thing == aFolder) || f.ignores.match(behindLinks, thing == aFolder) ||
			thing == aFolder && !f.holdsKeptFile(name) {
			r.Ignored = append(r.Ignored, name)
		}
	}
	slices.Sort(r.Ignored)
}

// Selecting returns the entries of a step's inputs that may decide which of the ignored names it sees.
func Selecting(s *project.Step, ignored []string) (entries []string) {
	for _, input := range s.Inputs {
		entry, _ := project.CleanPath(input.Text) // Project.Check has seen it
		top, _, _ := strings.Cut(entry, "/")
		decides := func(name string) bool {
			hasItsEnding := path.Ext(top) != "" && path.Ext(top) == path.Ext(name) && !strings.Contains(name, "/")
			return covers(top, name) || hasItsEnding
		}
		if slices.ContainsFunc(ignored, decides) {
			entries = append(entries, entry)
		}
	}
	slices.Sort(entries)
	return entries
}

// holdsKeptFile reports whether git would make the folder, which it does only for a file.
func (f *Finder) holdsKeptFile(folder string) (holds bool) {
	_ = fs.WalkDir(f.project.FS, folder, func(name string, entry fs.DirEntry, err error) error { // what cannot be read is not kept
		if err != nil {
			return nil
		}
		isIgnored := f.ignores.match(name, entry.IsDir())
		if isIgnored && entry.IsDir() {
			return fs.SkipDir
		}
		if !isIgnored && !entry.IsDir() && !Junk(entry.Name()) {
			holds = true
			return fs.SkipAll
		}
		return nil
	})
	return holds
}
