// Package publish brings the output folder in line with the rendered files, touching nothing else in it.
package publish

import (
	"bytes"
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

	dir    string
	files  map[string][]byte
	listed []string
}

// Compare reads the folder, which need not exist, and writes nothing.
func Compare(dir string, files map[string][]byte) (*Plan, error) {
	names := slices.Sorted(maps.Keys(files))
	plan := &Plan{dir: dir, files: maps.Clone(files)}
	plan.files[ListFile] = list(names)
	names = append(names, ListFile)

	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		plan.Write = names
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
	old, _ := root.ReadFile(ListFile) // without a list, nothing there is ours
	for name := range strings.SplitSeq(string(frozen.LF(old)), "\n") {
		// After a merge conflict the list holds both sides, and marks that name no file.
		if info, err := root.Lstat(name); err == nil && !info.IsDir() && fs.ValidPath(name) && !ofGit(name) && links.above(name) == "" {
			if plan.listed = append(plan.listed, name); !plan.has(name) {
				plan.Remove = append(plan.Remove, name)
			}
		}
	}
	// Where case is ignored, removing A.html would take an equal a.html with it.
	leaving := map[string]bool{}
	for _, name := range plan.Remove {
		leaving[strings.ToLower(name)] = true
	}
	differs := make([]bool, len(names))
	parallel.For(len(names), func(_, i int) {
		old, err := root.ReadFile(names[i])
		differs[i] = err != nil || !bytes.Equal(old, plan.files[names[i]]) && !bytes.Equal(frozen.LF(old), plan.files[names[i]])
	})
	for i, name := range names {
		if differs[i] || leaving[strings.ToLower(name)] {
			plan.Write = append(plan.Write, name)
		}
	}
	return plan, nil
}

func (p *Plan) has(name string) bool {
	_, ok := p.files[name]
	return ok
}

func list(names []string) []byte { return []byte(strings.Join(names, "\n") + "\n") }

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
	err = errors.Join(
		root.WriteFile(both, list(slices.Concat(p.listed, writes)), 0o666),
		root.WriteFile(stagingDir+"/"+ListFile, p.files[ListFile], 0o666),
		each(writes, func(i int, name string) error { return root.WriteFile(staged(i), p.files[name], 0o666) }))
	if err != nil {
		return err
	}

	if err := errors.Join(root.Rename(both, ListFile), removeAll(root, p.Remove), makeFolders(root, writes)); err != nil {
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
