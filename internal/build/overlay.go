package build

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// overlay shows the files of top, and those of bottom that top lacks.
type overlay struct{ top, bottom fs.FS }

func (o overlay) Open(name string) (fs.File, error) {
	file, err := o.top.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return o.bottom.Open(name)
	}
	return file, err
}

// ReadLink and Lstat let readers see the links of top; bottom is embedded, and has none.
func (o overlay) ReadLink(name string) (string, error) { return fs.ReadLink(o.top, name) }

func (o overlay) Lstat(name string) (fs.FileInfo, error) {
	info, err := fs.Lstat(o.top, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.Lstat(o.bottom, name)
	}
	return info, err
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	top, topErr := fs.ReadDir(o.top, name)
	bottom, bottomErr := fs.ReadDir(o.bottom, name)
	if topErr != nil && (bottomErr != nil || !errors.Is(topErr, fs.ErrNotExist)) {
		return nil, topErr
	}
	entries := append(top, bottom...)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
