package shell

import (
	"cmp"
	"context"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"mvdan.cc/sh/v3/interp"
)

// keptOpen is a stream that a redirection borrows.
type keptOpen struct {
	io.Reader
	io.Writer
}

func (keptOpen) Close() error { return nil }

// standardStream returns what a name such as /dev/stderr stands for, since Windows has no such files.
func standardStream(from interp.HandlerContext, name string) (stream keptOpen, isOne bool) {
	nothing := strings.NewReader("")
	stream, isOne = map[string]keptOpen{
		"/dev/stdin":  {cmp.Or[io.Reader](from.Stdin, nothing), io.Discard},
		"/dev/stdout": {nothing, from.Stdout},
		"/dev/stderr": {nothing, from.Stderr},
	}[name]
	return stream, isOne
}

func (t twins) open(ctx context.Context, name string, flag int, mode os.FileMode) (io.ReadWriteCloser, error) {
	if stream, isOne := standardStream(interp.HandlerCtx(ctx), name); isOne {
		return stream, nil
	}
	if file, isMarked := strings.CutPrefix(name, renamedMark); isMarked {
		code, err := os.ReadFile(file)
		return keptOpen{strings.NewReader(t.renameIn(string(code))), io.Discard}, err
	}
	return interp.DefaultOpenHandler()(ctx, name, flag, mode)
}

// isSubstitution reports whether an output is that of $( ), the only one that is neither a file nor a pipe.
func isSubstitution(output io.Writer) bool {
	if borrowed, ok := output.(keptOpen); ok {
		return isSubstitution(borrowed.Writer)
	}
	_, isFile := output.(*os.File)
	return !isFile
}

// locate returns the path of a name that a command in dir was given.
func locate(dir, name string) string {
	switch {
	case name == "/dev/null":
		return os.DevNull
	case filepath.IsAbs(name) || path.IsAbs(name):
		return name
	}
	return filepath.Join(dir, name)
}
