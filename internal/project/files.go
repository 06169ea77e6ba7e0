package project

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/compute/text"
	"github.com/reprint-reports/reprint/internal/base/diag"
)

// CleanPath returns a path that the author wrote as a name in the project's FS.
func CleanPath(written string) (string, error) {
	name := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if !fs.ValidPath(name) || len(name) > 1 && name[1] == ':' {
		return "", fmt.Errorf("%s lies outside the project; data that is kept elsewhere is declared under \"external\"", written)
	}
	return name, nil
}

// missingFile says "does not exist" where the system says "open ...: no such file or directory".
type missingFile string

func (m missingFile) Error() string { return string(m) + " does not exist" }
func (missingFile) Unwrap() error   { return fs.ErrNotExist }

// FileError rewords an error about a file of the project, and keeps local paths out of it.
func FileError(name string, err error) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return missingFile(name)
	case ok:
		return fmt.Errorf("cannot read %s: %w", name, failure.Err)
	}
	return err
}

// ReadFile returns the bytes of a file of the project.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	if isPrivate(name) {
		return nil, fmt.Errorf("cannot read %s: it is private to this machine, so no report may hold it", name)
	}
	data, err := readUnlessHidden(fsys, name)
	if _, isPointer := LFSPointer(data); isPointer {
		return nil, PointerError(name)
	}
	return data, FileError(name, err)
}

// unlinkedReader is a Rooted, or what wraps one.
type unlinkedReader interface {
	ReadUnlinked(name string, buffer []byte) (data []byte, ok bool)
}

func readUnlessHidden(fsys fs.FS, name string) ([]byte, error) {
	if rooted, isRooted := fsys.(unlinkedReader); isRooted {
		if data, ok := rooted.ReadUnlinked(name, nil); ok {
			return data, nil
		}
		if _, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) { // as for each manifest of a new sweep
			return nil, err
		}
	}
	if target := hiddenTarget(fsys, name); target != "" {
		return nil, fmt.Errorf("cannot read %s: it is a link to the hidden file %s", name, target)
	}
	return fs.ReadFile(fsys, name)
}

// ReadText returns a text file of the project as UTF-8 with LF line ends, however it was saved.
func ReadText(fsys fs.FS, name string) (string, error) {
	data, err := ReadFile(fsys, name)
	if err != nil {
		return "", err
	}
	return asText(name, data)
}

// DecodeText is ReadText for a file that was read already.
func DecodeText(name string, data []byte) (string, error) { return asText(name, bytes.Clone(data)) }

// asText takes data over, and most often returns those very bytes.
func asText(name string, data []byte) (_ string, err error) {
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // no byte-order mark starts in ASCII
		if data, err = text.Decode(data); err != nil {
			return "", diag.Pos{File: name}.Errorf("%v", err)
		}
	}
	decoded := util.BytesToReadOnlyString(data)
	if !strings.Contains(decoded, "\r") {
		return decoded, nil
	}
	return strings.ReplaceAll(strings.ReplaceAll(decoded, "\r\n", "\n"), "\r", "\n"), nil
}
