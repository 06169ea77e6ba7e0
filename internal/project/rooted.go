package project

import (
	"io/fs"
	"os"
)

// rootFS is all that the FS of an os.Root can do.
type rootFS interface {
	fs.StatFS
	fs.ReadFileFS
	fs.ReadDirFS
	fs.ReadLinkFS
}

// Rooted is the FS of an os.Root, which opens each folder of a path in turn, with a shorter way for paths that hold no link.
type Rooted struct {
	rootFS
	top *os.File // nil if it cannot be opened, which leaves the long way
}

// NewRooted returns the FS of a root. The caller closes it.
func NewRooted(root *os.Root) *Rooted {
	top, _ := root.Open(".")
	return &Rooted{root.FS().(rootFS), top}
}

// Close leaves the root open.
func (r *Rooted) Close() { _ = r.top.Close() } // it is only read

// Stat implements fs.StatFS.
func (r *Rooted) Stat(name string) (fs.FileInfo, error) {
	if info, isKnown, err := r.statUnlinked(name); isKnown {
		return info, err
	}
	return r.rootFS.Stat(name)
}

// ReadDir implements fs.ReadDirFS. The long way asks the system about each entry.
func (r *Rooted) ReadDir(name string) ([]fs.DirEntry, error) {
	if entries, ok := r.listUnlinked(name); ok {
		return entries, nil
	}
	return r.rootFS.ReadDir(name)
}

// ReadInto is ReadFile for one who reads many, and is done with each before the next.
func (r *Rooted) ReadInto(name string, buffer *[]byte) ([]byte, error) {
	data, ok := r.ReadUnlinked(name, *buffer)
	if !ok {
		return r.ReadFile(name)
	}
	*buffer = data
	return data, nil
}
