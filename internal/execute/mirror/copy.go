package mirror

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/reprint-reports/reprint/internal/project"
)

// Copy copies a file byte for byte, with its time and its permission to run. It replaces nothing.
func Copy(from, to string) error {
	info, err := os.Stat(from)
	if err := errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o777)); err != nil {
		return err
	}
	if info.Mode()&0o111 != 0 {
		// A child forked meanwhile would hold the copy open for writing, and running it would fail as "text file busy".
		syscall.ForkLock.RLock()
		defer syscall.ForkLock.RUnlock()
	}
	return write(from, to, os.O_CREATE|os.O_EXCL, info)
}

// hollowCopy makes a file that looks like another until it is opened, and takes no room.
func hollowCopy(from, to string, like fs.FileInfo) error {
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions(like))
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(trueSize(from, like)), file.Close(), os.Chtimes(to, time.Time{}, like.ModTime()))
}

// trueSize is, for a pointer of git LFS, that of the file which it stands for.
func trueSize(path string, info fs.FileInfo) int64 {
	if info.Size() >= project.MostPointer {
		return info.Size()
	}
	data, _ := os.ReadFile(path) // what cannot be read is no pointer
	if size, isPointer := project.LFSSize(data); isPointer {
		return size
	}
	return info.Size()
}

func fillCopy(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	return write(from, to, os.O_TRUNC, info)
}

func permissions(like fs.FileInfo) fs.FileMode { return 0o666 | like.Mode().Perm() }

func write(from, to string, flags int, like fs.FileInfo) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close() //nolint:errcheck // only read
	target, err := os.OpenFile(to, os.O_WRONLY|flags, permissions(like))
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source) // clones the file where the file system can
	return errors.Join(err, target.Close(), os.Chtimes(to, time.Time{}, like.ModTime()))
}

// LinkInstalled lets a step use installed software where it is. A virtual environment is linked
// entry by entry, so that a step which clears it and makes it anew leaves the real one alone.
func LinkInstalled(from, to string) error {
	if _, err := os.Stat(filepath.Join(from, "pyvenv.cfg")); err != nil {
		return os.Symlink(from, to)
	}
	failures := []error{os.Mkdir(to, 0o777)}
	for _, name := range namesIn(from) {
		failures = append(failures, os.Symlink(filepath.Join(from, name), filepath.Join(to, name)))
	}
	return errors.Join(failures...)
}
