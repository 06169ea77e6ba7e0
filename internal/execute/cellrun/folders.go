package cellrun

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// mostSaved is how many bytes of files one snapshot holds. A file beyond that must stay as it is.
const mostSaved = 32 << 20

// Folders are those that cells write in, which a snapshot needs as they were.
type Folders struct {
	Paths []string // a file will do, and none need exist
	// IsGiven knows the files that are there without the cells' doing. They are neither saved nor removed. It may be nil.
	IsGiven func(path string, info fs.FileInfo) bool

	last Saved // whose bytes the next shares
}

// Saved is what some Folders held, by path.
type Saved map[string]savedFile

type savedFile struct {
	mode     fs.FileMode
	size     int64
	modified time.Time
	data     []byte // or a link's target; nil if it was not saved
}

// Save notes what is there now.
func (f *Folders) Save() (Saved, error) {
	saved, room := Saved{}, int64(mostSaved)
	err := f.walk(func(path string, info fs.FileInfo) (err error) {
		file := savedFile{mode: info.Mode(), size: info.Size(), modified: info.ModTime()}
		if !info.IsDir() && info.Size() <= room {
			room -= info.Size()
			if file.data, err = contentsOf(path, info); bytes.Equal(file.data, f.last[path].data) && len(file.data) > 0 {
				file.data = f.last[path].data
			}
		}
		saved[path] = file
		return err
	})
	f.last = saved
	return saved, err
}

// Restore puts back what was saved, and removes what has been made since. A file that is still there keeps its inode.
func (f *Folders) Restore(saved Saved) error {
	err := f.walk(func(path string, info fs.FileInfo) error {
		if file, wasThere := saved[path]; wasThere && file.mode.Type() == info.Mode().Type() {
			return nil
		}
		err := os.RemoveAll(path)
		if err == nil && info.IsDir() {
			return fs.SkipDir
		}
		return err
	})
	for _, path := range slices.Sorted(maps.Keys(saved)) {
		err = errors.Join(err, saved[path].putAt(path))
	}
	return err
}

func (f *Folders) walk(visit func(path string, info fs.FileInfo) error) (err error) {
	for _, top := range f.Paths {
		err = errors.Join(err, filepath.Walk(top, func(path string, info fs.FileInfo, err error) error {
			switch {
			case errors.Is(err, fs.ErrNotExist):
				return nil
			case err != nil || f.IsGiven != nil && f.IsGiven(path, info):
				return err
			}
			return visit(path, info)
		}))
	}
	return err
}

// contentsOf gives nil for what is neither a file nor a link.
func contentsOf(path string, info fs.FileInfo) ([]byte, error) {
	switch {
	case info.Mode().IsRegular():
		return os.ReadFile(path)
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := os.Readlink(path)
		return []byte(target), err
	}
	return nil, nil
}

func (file savedFile) putAt(path string) error {
	if file.mode.IsDir() {
		return os.MkdirAll(path, file.mode.Perm())
	}
	if file.isAt(path) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	switch {
	case file.data == nil:
		return fmt.Errorf("%s has changed, and was too large to be saved", filepath.Base(path))
	case file.mode&fs.ModeSymlink != 0:
		return errors.Join(os.RemoveAll(path), os.Symlink(string(file.data), path))
	}
	return errors.Join(os.WriteFile(path, file.data, file.mode.Perm()), os.Chmod(path, file.mode.Perm()), os.Chtimes(path, time.Time{}, file.modified))
}

func (file savedFile) isAt(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || info.Mode() != file.mode || info.Size() != file.size {
		return false
	}
	if file.data == nil {
		return !info.Mode().IsRegular() || info.ModTime().Equal(file.modified)
	}
	data, err := contentsOf(path, info)
	return err == nil && bytes.Equal(data, file.data)
}
