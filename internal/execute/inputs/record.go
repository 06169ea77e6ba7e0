package inputs

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Sought is what a step asked for besides its selection.
type Sought struct {
	Names     []string
	Glanced   []string        // prose that was not opened
	Spare     []string        // see frozen.Reads
	Folders   []string        // listed
	Externals map[string]bool // true if by its own path
}

// SoughtBy returns what a frozen result asked for.
func SoughtBy(reads frozen.Reads) Sought {
	sought := Sought{
		Names:     reads.Inputs.Names(),
		Folders:   slices.Collect(maps.Keys(reads.Listed)),
		Externals: map[string]bool{},
	}
	for name, finding := range reads.Found {
		if finding == frozen.File {
			sought.Glanced = append(sought.Glanced, name)
		} else {
			sought.Names = append(sought.Names, name)
		}
	}
	for name, external := range reads.Externals {
		sought.Externals[name] = external.ByPath
	}
	return sought
}

// Record is what lies now at all that a step selected or sought.
type Record struct {
	frozen.Reads
	Files    []step.File   // every one, those of externals and secrets too, sorted by name
	Hashes   frozen.Hashes // of Files
	Absent   []Absence
	Runnable []string // the inputs that may be run; no manifest has this, as Windows clones lose it

	// Unportable is set if the names of an external's files hold folders of this machine.
	Unportable error
}

// Record finds and hashes.
func (f *Finder) Record(view *View, sought Sought) (*Record, error) {
	f.hasher.Trail.noteSought(view, sought)
	r := &Record{Hashes: frozen.Hashes{}, Reads: frozen.Reads{
		Inputs: frozen.Hashes{}, Exact: frozen.Hashes{}, Externals: map[string]frozen.External{},
		Found: map[string]frozen.Finding{}, Listed: map[string][]string{},
	}}
	externals := map[string]bool{}
	for _, name := range view.Externals {
		externals[name] = false
	}
	maps.Copy(externals, sought.Externals)
	seen := map[string]bool{} // the files that a listing has just shown
	for _, folder := range sought.Folders {
		entries := view.Entries(folder)
		r.Listed[folder] = view.listing(folder, entries)
		for _, entry := range entries {
			seen[path.Join(folder, entry.Name())] = entry.Type().IsRegular()
		}
	}
	var faults diag.List
	files := view.Located(r.sort(view, sought.Names, seen))
	sums, err := r.hash(f.hasher, files)
	faults.Add(diag.Pos{}, err)
	for i, file := range files {
		if external, ok := f.ExternalAt(file.Path); ok {
			externals[external] = true
		} else if !f.IsSecret(file.Name) {
			r.addInput(file.Name, sums[i])
		}
	}
	r.Spare, err = f.spareDigest(view, sought.Spare)
	faults.Add(diag.Pos{}, err)
	for _, name := range sought.Glanced {
		if r.Inputs[name] == "" {
			r.Found[name] = view.find(name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(externals)) {
		if external := f.project.ExternalNamed(name); external != nil {
			faults.Add(external.Pos, r.addExternal(f, external, externals[name]))
		}
	}
	slices.SortFunc(r.Files, func(a, b step.File) int { return cmp.Compare(a.Name, b.Name) })
	return r, faults.Err()
}

// sort returns the files among the selection and the names, and notes what lies at the others.
func (r *Record) sort(view *View, names []string, seen map[string]bool) (files []string) {
	files = slices.Clone(view.Files)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if view.Has(name) {
			continue
		}
		if seen[name] {
			files = append(files, name)
			continue
		}
		switch finding := view.find(name); {
		case finding == frozen.File:
			files = append(files, name)
		case finding == frozen.Nothing || view.Role(name) != Installed:
			r.Found[name] = finding
		}
	}
	return files
}

func (r *Record) hash(hasher *Hasher, files []step.File) ([]Sums, error) {
	sums, err := hasher.Each(files)
	r.Files = append(r.Files, files...)
	for i, file := range files {
		r.Hashes[file.Name] = sums[i].Hash
	}
	return sums, err
}

func (r *Record) addInput(name string, sums Sums) {
	r.Inputs[name] = sums.Hash
	if sums.Runnable {
		r.Runnable = append(r.Runnable, name)
	}
	if sums.Exact != sums.Hash {
		r.Exact[name] = sums.Exact
	}
	if sums.Pointer {
		r.Absent = append(r.Absent, Absence{name, LFSPointer})
	}
}

func (r *Record) addExternal(f *Finder, external *project.External, byPath bool) error {
	files, err := External(f.Dir, external.Name, external.Paths)
	if err != nil {
		return err
	}
	sums, err := r.hash(f.hasher, files)
	recorded := frozen.External{Paths: frozen.PathsHash(external), ByPath: byPath}
	if len(files) == 0 || slices.ContainsFunc(sums, func(sums Sums) bool { return sums.Pointer }) {
		r.Absent = append(r.Absent, Absence{external.Name, ExternalInput})
	}
	if len(files) > 0 {
		recorded.Contents, recorded.Exact = digests(files, sums)
	}
	if len(files) > 0 && !Portable(f.Dir, external.Paths) {
		r.Unportable = external.Pos.Errorf("the paths of external %s meet only above a folder of this machine, whose name would enter its hash; declare one external for each", external.Name)
	}
	r.Externals[external.Name] = recorded
	return err
}

// digests stand for an external's files. The second is "" unless line ends make it another.
func digests(files []step.File, sums []Sums) (contents, exact string) {
	hashes, exactHashes := frozen.Hashes{}, frozen.Hashes{}
	for i, file := range files {
		if !project.Secret(file.Name) {
			hashes[file.Name], exactHashes[file.Name] = sums[i].Hash, sums[i].Exact
		}
	}
	if maps.Equal(hashes, exactHashes) {
		return hashes.Digest(), ""
	}
	return hashes.Digest(), exactHashes.Digest()
}

// DropImplied forgets the folders that the rest of the record proves to be there.
func (r *Record) DropImplied() {
	for _, name := range slices.Concat(r.Inputs.Names(), r.Entries()) {
		if _, listed := r.Listed[path.Dir(name)]; listed && r.Found[name] == frozen.Folder {
			delete(r.Found, name)
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			delete(r.Found, folder)
		}
	}
	delete(r.Found, ".")
}

// Selected returns the files that the view selects, with their hashes.
func (r *Record) Selected(view *View) *Record {
	selected := &Record{Hashes: r.Hashes}
	for _, file := range r.Files {
		external, isExternal := project.ExternalOf(file.Name)
		if view.Has(file.Name) || isExternal && slices.Contains(view.Externals, external) {
			selected.Files = append(selected.Files, file)
		}
	}
	return selected
}
