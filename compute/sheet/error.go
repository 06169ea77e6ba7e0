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

// Advised is a fault together with what may mend it.
type Advised struct {
	Err    error
	Advice string
}

func (a Advised) Error() string { return a.Err.Error() + "; " + a.Advice }

func (a Advised) Unwrap() error { return a.Err }

// ambiguity is a cell with several readings, each under one value of a setting. Its cause is ErrAmbiguous.
type ambiguity struct {
	cell, setting string
	choices       []choice
	options       Options
}

type choice struct{ value, reading string }

// Worded returns a cell's fault with its setting named as the reader's options name it, since a cell is parsed without them.
func (r *Reader) Worded(fault error) error {
	if a, ok := errors.AsType[ambiguity](fault); ok {
		a.options = r.options
		return a
	}
	return fault
}

func (a ambiguity) Error() string {
	var ways []string
	for _, choice := range a.choices {
		ways = append(ways, fmt.Sprintf("to %s if it means %s", choice.value, choice.reading))
	}
	return fmt.Sprintf("%.80q is %v: set %s %s", a.cell, ErrAmbiguous, a.options.Setting(a.setting), strings.Join(ways, ", or "))
}

func (a ambiguity) Unwrap() error { return ErrAmbiguous }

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
