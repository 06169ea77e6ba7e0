// Package publish brings the output folder in line with the rendered files, touching nothing else in it.
package publish

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// ListFile names what the last build wrote. It is committed, so that a build in any clone removes the same files.
const ListFile = ".reprint-files"

// stagingDir holds new files until all are written, so that a full disk leaves the site as it was.
const stagingDir = ".reprint-staging"

// Plan is what must be done to an output folder.
type Plan struct {
	Write, Remove []string

	dir     string
	files   map[string][]byte
	ours    map[string]bool // the files in the folder that builds wrote
	folders []string        // those that stand where the site has a file, and hold nothing of the user's

	converted []string // the files that are as wanted but for their line ends, which git may have changed
}

// Compare reads the folder, which need not exist, and writes nothing.
// It returns a ForeignError if the site would replace a file that no build wrote.
func Compare(dir string, files map[string][]byte) (*Plan, error) {
	names := slices.Sorted(maps.Keys(files))
	plan := &Plan{dir: dir, files: maps.Clone(files), ours: make(map[string]bool, len(files))}

	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		plan.Write = append(names, ListFile)
		return plan, nil
	} else if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // only read

	links := linkFinder{root, map[string]string{}}
	for _, name := range names {
		if link := links.above(name); link != "" {
			return nil, fmt.Errorf("%s is a link where the site has a folder; remove it", link)
		}
	}
	wasRead := make(map[string]bool, len(names))
	for i, found := range compareFiles(root, names, files) {
		name := names[i]
		switch wasRead[name] = found != unreadable; found {
		case unreadable, different:
			plan.Write = append(plan.Write, name)
		case converted:
			plan.converted = append(plan.converted, name)
		case same:
		}
	}
	old, _ := root.ReadFile(ListFile) // without a list, nothing there is known to be ours
	for name := range parseList(old) {
		// After a merge conflict the list holds both sides, and marks that name no file.
		if (wasRead[name] || isFile(root, name)) && fs.ValidPath(name) && name != ListFile && !ofGit(name) && links.above(name) == "" {
			plan.own(name)
		}
	}
	if err := plan.claim(root, names); err != nil {
		return nil, err
	}
	slices.Sort(plan.Remove)
	plan.rewriteRespelled()
	if !frozen.SameLines(old, list(plan.files)) {
		plan.Write = append(plan.Write, ListFile)
	}
	return plan, nil
}

// KeepBytes has the plan write those files of a folder too that differ only in their line ends.
func (p *Plan) KeepBytes(folder string) {
	for _, name := range p.converted {
		if strings.HasPrefix(name, folder+"/") {
			p.Write = append(p.Write, name)
		}
	}
	slices.Sort(p.Write)
	p.Write = slices.Compact(p.Write)
}

// own notes that a build wrote a file, which therefore goes if the site no longer has it.
func (p *Plan) own(name string) {
	_, stays := p.files[name]
	if !stays && !p.owns(name) {
		p.Remove = append(p.Remove, name)
	}
	p.ours[name] = true
}

func (p *Plan) owns(name string) bool { return p.ours[name] }

func (p *Plan) writes(name string) bool {
	_, found := slices.BinarySearch(p.Write, name)
	return found
}

// rewriteRespelled is for where case is ignored: removing A.html would take an equal a.html with it.
func (p *Plan) rewriteRespelled() {
	leaving := map[string]bool{}
	for _, name := range p.Remove {
		leaving[strings.ToLower(name)] = true
	}
	for name := range p.files {
		if leaving[strings.ToLower(name)] {
			p.Write = append(p.Write, name)
		}
	}
	slices.Sort(p.Write)
	p.Write = slices.Compact(p.Write)
}

// list returns the text of a ListFile that names the keys.
func list[V any](names map[string]V) []byte {
	return []byte(strings.Join(slices.Sorted(maps.Keys(names)), "\n") + "\n")
}

func parseList(data []byte) map[string]bool {
	names := map[string]bool{}
	for name := range strings.SplitSeq(string(frozen.LF(data)), "\n") {
		names[name] = true
	}
	return names
}

// Apply carries the plan out. Wherever it is interrupted, the next build ends with the same folder.
func (p *Plan) Apply() (err error) {
	if err := os.MkdirAll(p.dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(p.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.RemoveAll(stagingDir), root.Close()) }()
	if len(p.Write)+len(p.Remove) == 0 {
		return nil
	}
	// Until the new list is in place, one of both old and new files stands in for it.
	const both = stagingDir + "/both"
	if err := errors.Join(root.RemoveAll(stagingDir), root.Mkdir(stagingDir, 0o777)); err != nil {
		return err
	}
	writes := slices.DeleteFunc(slices.Clone(p.Write), func(name string) bool { return name == ListFile })
	staged := func(i int) string { return fmt.Sprintf("%s/%d", stagingDir, i) }
	oldAndNew := maps.Clone(p.ours)
	for _, name := range writes {
		oldAndNew[name] = true
	}
	err = errors.Join(
		root.WriteFile(both, list(oldAndNew), 0o666),
		root.WriteFile(stagingDir+"/"+ListFile, list(p.files), 0o666),
		each(writes, func(i int, name string) error { return root.WriteFile(staged(i), p.files[name], 0o666) }))
	if err != nil {
		return err
	}

	if err := root.Rename(both, ListFile); err != nil {
		return err
	}
	if err := errors.Join(removeAll(root, p.Remove), removeFolders(root, p.folders), makeFolders(root, writes)); err != nil {
		return err
	}
	if err := each(writes, func(i int, name string) error { return root.Rename(staged(i), name) }); err != nil {
		return err
	}
	return root.Rename(stagingDir+"/"+ListFile, ListFile)
}

// each works on all the names in parallel, and returns the first failure.
func each(names []string, work func(i int, name string) error) error {
	failures := make([]error, len(names))
	parallel.For(len(names), func(_, i int) { failures[i] = work(i, names[i]) })
	return cmp.Or(failures...)
}

func makeFolders(root *os.Root, names []string) error {
	made := map[string]bool{".": true}
	for _, name := range names {
		if dir := path.Dir(name); !made[dir] {
			if err := root.MkdirAll(dir, 0o777); err != nil {
				return err
			}
			made[dir] = true
		}
	}
	return nil
}

// removeAll removes files, and the folders that this leaves empty.
func removeAll(root *os.Root, names []string) error {
	for _, name := range names {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for dir := path.Dir(name); dir != "." && root.Remove(dir) == nil; {
			dir = path.Dir(dir)
		}
	}
	return nil
}

// removeFolders removes folders that hold only other folders, and fails on a file.
func removeFolders(root *os.Root, dirs []string) error {
	for _, dir := range dirs {
		entries, _ := fs.ReadDir(root.FS(), dir) // it may have gone with its last file
		var inner []string
		for _, entry := range entries {
			if entry.IsDir() {
				inner = append(inner, path.Join(dir, entry.Name()))
			}
		}
		if err := errors.Join(removeFolders(root, inner), removeAll(root, []string{dir})); err != nil {
			return err
		}
	}
	return nil
}
