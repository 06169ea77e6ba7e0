package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// openUnlinked has the kernel open a name in one call, and refuse if a link lies on the way.
func (r *Rooted) openUnlinked(name string, flags uint64) (int, error) {
	if r.top == nil || !fs.ValidPath(name) {
		return 0, fs.ErrInvalid
	}
	return unix.Openat2(int(r.top.Fd()), name, &unix.OpenHow{Flags: flags | unix.O_CLOEXEC, Resolve: unix.RESOLVE_BENEATH | unix.RESOLVE_NO_SYMLINKS})
}

func (r *Rooted) statUnlinked(name string) (info fs.FileInfo, isKnown bool, err error) {
	fd, err := r.openUnlinked(name, unix.O_PATH)
	if err != nil {
		return nil, errors.Is(err, unix.ENOENT), &fs.PathError{Op: "statat", Path: name, Err: err}
	}
	file := os.NewFile(uintptr(fd), name)
	defer file.Close() //nolint:errcheck // only looked at
	info, err = file.Stat()
	return info, true, err
}

func (r *Rooted) listUnlinked(name string) (entries []fs.DirEntry, ok bool) {
	fd, err := r.openUnlinked(name, unix.O_RDONLY|unix.O_DIRECTORY)
	if err != nil {
		return nil, false
	}
	folder := os.NewFile(uintptr(fd), filepath.Join(r.top.Name(), name)) // by which an entry finds its Info
	defer folder.Close()                                                 //nolint:errcheck // only read
	entries, err = folder.ReadDir(-1)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err == nil
}

// ReadUnlinked reads a plain file to which no link leads, into the buffer if that has room. Anything else is left to the long way.
func (r *Rooted) ReadUnlinked(name string, buffer []byte) (data []byte, ok bool) {
	fd, err := r.openUnlinked(name, unix.O_RDONLY|unix.O_NONBLOCK)
	if err != nil {
		return nil, false
	}
	defer unix.Close(fd) //nolint:errcheck // only read
	var info unix.Stat_t
	if unix.Fstat(fd, &info) != nil || info.Mode&unix.S_IFMT != unix.S_IFREG {
		return nil, false
	}
	for data = slices.Grow(buffer[:0], int(info.Size)+1); ; data = slices.Grow(data, 1) {
		n, err := unix.Read(fd, data[len(data):cap(data)])
		if n <= 0 {
			return data, err == nil
		}
		data = data[:len(data)+n]
		if int64(len(data)) == info.Size && len(data) < cap(data) { // it had room for more, and so met the end
			return data, true
		}
	}
}
