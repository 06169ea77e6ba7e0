package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
)

// folder is a store at an absolute path. No link leads out of it.
type folder string

// root never makes the folder: where a drive is not mounted, that would keep files where no colleague finds them.
func (f folder) root() (*os.Root, error) {
	root, err := os.OpenRoot(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, unreachable{errors.New("does not exist; make the folder, or mount its drive")}
	} else if err != nil {
		return nil, unreachable{fmt.Errorf("cannot be opened: %w", cause(err))}
	}
	return root, nil
}

// cause leaves out the path, so that one fault gives one message.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

func readFault(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrMissing
	}
	return fmt.Errorf("cannot be read: %w", cause(err))
}

func (f folder) size(_ context.Context, name string) (int64, error) {
	root, err := f.root()
	if err != nil {
		return 0, err
	}
	defer root.Close() //nolint:errcheck // nothing is buffered
	return sizeIn(root, name)
}

func sizeIn(root *os.Root, name string) (int64, error) {
	info, err := root.Lstat(name)
	if err != nil {
		return 0, readFault(err)
	}
	if !info.Mode().IsRegular() {
		return 0, ErrMissing
	}
	return info.Size(), nil
}

func (f folder) open(_ context.Context, name string) (io.ReadCloser, int64, error) {
	root, err := f.root()
	if err != nil {
		return nil, 0, err
	}
	defer root.Close() //nolint:errcheck // nothing is buffered
	size, err := sizeIn(root, name)
	if err != nil {
		return nil, 0, err
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, 0, readFault(err)
	}
	return file, size, nil
}

func (f folder) list(_ context.Context, dir string, alive func()) (entries []entry, err error) {
	root, err := f.root()
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // nothing is buffered
	found, err := fs.ReadDir(root.FS(), dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, readFault(err)
	}
	for _, file := range found[:min(len(found), mostListed)] {
		if info, err := file.Info(); err == nil {
			entries = append(entries, entry{file.Name(), info.ModTime()})
		}
		alive()
	}
	return entries, nil
}

// incomingDir holds the files that are being written.
const incomingDir = "incoming"

func (f folder) write(ctx context.Context, name string, content content) error {
	root, err := f.root()
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // nothing is buffered
	err = writeWhole(ctx, root, name, content)
	if err != nil && !errors.Is(err, ErrChanged) {
		return fmt.Errorf("cannot be written: %w", cause(err))
	}
	return err
}

// writeWhole gives all that it makes the permissions of the store's own folder, or one user's umask would lock the others out.
func writeWhole(ctx context.Context, root *os.Root, name string, content content) error {
	top, err := root.Stat(".")
	if err != nil {
		return err
	}
	mode := top.Mode() & (fs.ModePerm | fs.ModeSetgid)
	for _, dir := range []string{incomingDir, path.Dir(name)} {
		if err := makeFolder(root, dir, mode); err != nil {
			return err
		}
	}
	partial := path.Join(incomingDir, rand.Text())
	file, err := root.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer root.Remove(partial)   //nolint:errcheck // it is gone if all went well
	_ = file.Chmod(mode & 0o666) // some drives have no permissions
	from := &counter{io.NewSectionReader(content, 0, content.size), 0, content.reached}
	err = copyChecked(&flusher{ctx: ctx, file: file}, from, content.hash, ErrChanged)
	if err == nil && content.size > worthFlushing {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return root.Rename(partial, name)
}

func makeFolder(root *os.Root, dir string, mode fs.FileMode) error {
	if _, err := root.Stat(dir); err == nil || dir == "." {
		return nil
	}
	if err := makeFolder(root, path.Dir(dir), mode); err != nil {
		return err
	}
	if err := root.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	_ = root.Chmod(dir, mode) // it may be a colleague's, who made it just now
	return nil
}

const (
	// flushEvery keeps a network drive from taking all at once, and then seeming to hang.
	flushEvery = 16 << 20
	// worthFlushing is the size from which the store is likely to have the only copy.
	worthFlushing = 1 << 20
)

type flusher struct {
	ctx     context.Context
	file    *os.File
	pending int
}

func (f *flusher) Write(data []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	if f.pending += len(data); f.pending > flushEvery {
		f.pending = 0
		if err := f.file.Sync(); err != nil {
			return 0, err
		}
	}
	return f.file.Write(data)
}
