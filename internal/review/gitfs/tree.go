package gitfs

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// Tree is a folder at one commit, as an fs.FS. Contents are read when asked for.
// As in an os.Root, no symbolic link leads out of the folder, not even to the rest of its repository.
type Tree struct {
	workTree     *os.Root
	repositories []*objects // its own, and those of its submodules
	entries      map[string]*entry

	gaps, workTreeGaps gapSet
}

// Open returns dir, which may lie anywhere in a repository, as it was at a revision. The caller closes it.
func Open(dir, name string) (*Tree, error) {
	id, err := commit(dir, name)
	if err != nil {
		return nil, err
	}
	workTree, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	t := &Tree{workTree: workTree, entries: map[string]*entry{".": {name: ".", mode: fs.ModeDir}}}
	if err := t.mount(".", repository{dir: dir}, id); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

// mount puts the files of a commit in a folder of the tree.
func (t *Tree) mount(folder string, from repository, id string) error {
	listing, err := from.git("ls-tree", "-r", "-z", id)
	if err != nil {
		return err
	}
	source, err := openObjects(from)
	if err != nil {
		return err
	}
	t.repositories = append(t.repositories, source)
	for line := range strings.SplitSeq(listing, "\x00") {
		about, name, _ := strings.Cut(line, "\t") // "MODE TYPE OBJECT", and a path
		if !fs.ValidPath(name) || name == "." {
			continue
		}
		mode, _, _ := strings.Cut(about, " ")
		added := t.add(path.Join(folder, name), modes[mode])
		added.source, added.object = source, about[strings.LastIndexByte(about, ' ')+1:]
		if mode == submoduleMode {
			t.mountSubmodule(added, id, name)
		}
	}
	return nil
}

// The modes with which git lists what is no plain file.
const (
	linkMode      = "120000"
	submoduleMode = "160000"
)

var modes = map[string]fs.FileMode{linkMode: fs.ModeSymlink, submoduleMode: fs.ModeDir}

const mostLinks = 40 // in one path, as on Linux

func (t *Tree) add(name string, mode fs.FileMode) *entry {
	if t.entries[name] == nil {
		t.entries[name] = &entry{name: name, mode: mode}
		parent := t.add(path.Dir(name), fs.ModeDir)
		parent.children = append(parent.children, fs.FileInfoToDirEntry(t.entries[name]))
	}
	return t.entries[name]
}

// Close ends the git processes.
func (t *Tree) Close() error {
	err := t.workTree.Close()
	for _, source := range t.repositories {
		err = errors.Join(err, source.close())
	}
	return err
}

// find follows the links on the way to a file, and with followLast the file itself too.
func (t *Tree) find(name string, followLast bool) (*entry, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	found, links := t.entries["."], 0
	for rest := name; rest != ""; {
		var part string
		part, rest, _ = strings.Cut(rest, "/")
		t.enter(found)
		next := path.Join(found.name, part)
		switch {
		case next == "..":
			return nil, &fs.PathError{Op: "open", Path: name, Err: errOutside}
		case t.entries[next] == nil:
			return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
		case t.entries[next].mode != fs.ModeSymlink || rest == "" && !followLast:
			found = t.entries[next]
			continue
		}
		target, err := t.entries[next].read()
		if links++; links > mostLinks {
			err = errors.New("its links lead in a circle")
		} else if path.IsAbs(string(target)) {
			err = errOutside
		}
		if err != nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
		rest = string(target) + "/" + rest
	}
	return found, nil
}

var errOutside = errors.New("it is a link that leaves the project")

// Stat implements fs.StatFS.
func (t *Tree) Stat(name string) (fs.FileInfo, error) { return t.find(name, true) }

// Lstat implements fs.ReadLinkFS.
func (t *Tree) Lstat(name string) (fs.FileInfo, error) { return t.find(name, false) }

// ReadLink implements fs.ReadLinkFS.
func (t *Tree) ReadLink(name string) (string, error) {
	link, err := t.find(name, false)
	if err != nil {
		return "", err
	}
	if link.mode != fs.ModeSymlink {
		return "", &fs.PathError{Op: "readlink", Path: name, Err: fs.ErrInvalid}
	}
	target, err := link.read()
	return string(target), err
}

// ReadDir implements fs.ReadDirFS.
func (t *Tree) ReadDir(name string) ([]fs.DirEntry, error) {
	dir, err := t.find(name, true)
	if err != nil {
		return nil, err
	}
	t.enter(dir)
	return slices.SortedFunc(slices.Values(dir.children), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}

// ReadFile implements fs.ReadFileFS.
func (t *Tree) ReadFile(name string) ([]byte, error) {
	found, err := t.find(name, true)
	if err != nil {
		return nil, err
	}
	if found.IsDir() {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errors.New("it is a folder")}
	}
	data, err := t.contents(found)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return data, nil
}

// contents returns what a file held. Most files have not changed since, and to
// see that by their hash is several times faster than to have git unpack them.
func (t *Tree) contents(file *entry) (data []byte, err error) {
	var present []byte
	if info, err := t.workTree.Lstat(file.name); err == nil && info.Mode().IsRegular() {
		present, _ = t.workTree.ReadFile(file.name) // what cannot be read has another hash
	}
	if data = present; objectOf(data) != file.object {
		data, err = file.read()
	}
	return t.withLFS(file, data, present), err
}

// Open implements fs.FS, for files.
func (t *Tree) Open(name string) (fs.File, error) {
	data, err := t.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return file{bytes.NewReader(data), &entry{name: name, size: len(data)}}, nil
}

// entry is an fs.FileInfo. Only that of an open file knows its size.
type entry struct {
	name     string // from the top of the tree
	source   *objects
	object   string
	mode     fs.FileMode
	size     int
	children []fs.DirEntry

	// Of a submodule: the clone lacks its commit, and the work tree has not checked it out.
	isLacking, isVacant bool
}

func (e *entry) read() ([]byte, error) { return e.source.read(e.object) }

func (e *entry) Name() string       { return path.Base(e.name) }
func (e *entry) Size() int64        { return int64(e.size) }
func (e *entry) Mode() fs.FileMode  { return e.mode }
func (e *entry) ModTime() time.Time { return time.Time{} }
func (e *entry) IsDir() bool        { return e.mode.IsDir() }
func (e *entry) Sys() any           { return nil }

type file struct {
	*bytes.Reader
	info *entry
}

func (f file) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f file) Close() error               { return nil }
