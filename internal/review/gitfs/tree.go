package gitfs

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// Tree is a folder at one commit, as an fs.FS. Contents are read when asked for.
// As in an os.Root, no symbolic link leads out of the folder, not even to the rest of its repository.
type Tree struct {
	objects *objects
	entries map[string]*entry
}

// Open returns dir, which may lie anywhere in a repository, as it was at a revision. The caller closes it.
func Open(dir, name string) (*Tree, error) {
	id, err := commit(dir, name)
	if err != nil {
		return nil, err
	}
	listing, err := git(dir, "ls-tree", "-r", "-z", id)
	if err != nil {
		return nil, err
	}
	t := &Tree{entries: map[string]*entry{".": {name: ".", mode: fs.ModeDir}}}
	for line := range strings.SplitSeq(listing, "\x00") {
		about, name, _ := strings.Cut(line, "\t") // "MODE TYPE OBJECT", and a path
		if !fs.ValidPath(name) || name == "." {
			continue
		}
		var mode fs.FileMode
		if strings.HasPrefix(about, linkMode) {
			mode = fs.ModeSymlink
		}
		t.add(name, mode).object = about[strings.LastIndexByte(about, ' ')+1:]
	}
	t.objects, err = openObjects(dir)
	return t, err
}

const (
	linkMode  = "120000" // as git lists a symbolic link
	mostLinks = 40       // in one path, as on Linux
)

func (t *Tree) add(name string, mode fs.FileMode) *entry {
	if t.entries[name] == nil {
		t.entries[name] = &entry{name: name, mode: mode}
		parent := t.add(path.Dir(name), fs.ModeDir)
		parent.children = append(parent.children, fs.FileInfoToDirEntry(t.entries[name]))
	}
	return t.entries[name]
}

// Close ends the git process.
func (t *Tree) Close() error { return t.objects.close() }

// find follows the links on the way to a file, and with followLast the file itself too.
func (t *Tree) find(name string, followLast bool) (*entry, error) {
	found, links := t.entries["."], 0
	for rest := name; rest != ""; {
		var part string
		part, rest, _ = strings.Cut(rest, "/")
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
		target, err := t.objects.read(t.entries[next].object)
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
	target, err := t.objects.read(link.object)
	return string(target), err
}

// ReadDir implements fs.ReadDirFS.
func (t *Tree) ReadDir(name string) ([]fs.DirEntry, error) {
	dir, err := t.find(name, true)
	if err != nil {
		return nil, err
	}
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
	data, err := t.objects.readFile(found.object, found.name)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return data, nil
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
	object   string
	mode     fs.FileMode
	size     int
	children []fs.DirEntry
}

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
