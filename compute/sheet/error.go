package sheet

import (
	"errors"
	"fmt"
	"strings"
)

// ErrDamaged is the cause when a packed file cannot be unpacked to its end.
var ErrDamaged = errors.New("the file is truncated or damaged")

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

// ErrNoTable is the cause when a file is sound, but is empty or of another kind.
var ErrNoTable = errors.New("no table")

// Error is a fault in a file.
type Error struct {
	File string
	Row  int // the line of a text file or the row of a sheet, from 1; 0 for the whole file
	Err  error
}

func (e *Error) Error() string {
	if e.Row == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Row, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// inFile places err in a file, unless it has its place already.
func inFile(name string, err error) error {
	if _, placed := errors.AsType[*Error](err); placed || err == nil {
		return err
	}
	return &Error{File: name, Err: err}
}

// List spells the first few of some names from a file, for a message.
func List(names []string) string {
	const most = 12
	quoted := make([]string, 0, most+1)
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.40q", name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(quoted, ", ")
}
