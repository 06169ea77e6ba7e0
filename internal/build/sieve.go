package build

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// sieve is a project without some of its files. It notes which others are read.
type sieve struct {
	fsys    fs.FS
	without map[string]bool

	mutex sync.Mutex
	read  map[string]bool
}

func newSieve(fsys fs.FS, without ...string) *sieve {
	s := &sieve{fsys: fsys, without: map[string]bool{}, read: map[string]bool{}}
	for _, name := range without {
		s.without[name] = true
	}
	return s
}

func (s *sieve) filesRead() []string { return slices.Sorted(maps.Keys(s.read)) }

func sift[T any](s *sieve, name string, use func(fs.FS, string) (T, error)) (none T, err error) {
	if s.without[name] {
		return none, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return use(s.fsys, name)
}

func (s *sieve) Open(name string) (fs.File, error)      { return sift(s, name, fs.FS.Open) }
func (s *sieve) Stat(name string) (fs.FileInfo, error)  { return sift(s, name, fs.Stat) }
func (s *sieve) Lstat(name string) (fs.FileInfo, error) { return sift(s, name, fs.Lstat) }
func (s *sieve) ReadLink(name string) (string, error)   { return sift(s, name, fs.ReadLink) }

func (s *sieve) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.fsys, name)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return s.without[path.Join(name, entry.Name())] }), err
}

func (s *sieve) ReadFile(name string) ([]byte, error) {
	data, err := sift(s, name, fs.ReadFile)
	if err == nil {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.read[name] = true
	}
	return data, err
}
