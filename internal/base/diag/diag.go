// Package diag describes faults in a project: where each is, what is wrong and how to mend it.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// Pos is a place in a project. File is slash-separated and relative to the project; Line counts from 1, and 0 is unknown.
type Pos struct {
	File string
	Line int
}

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Fault is one thing that is wrong. Lines of Message after the first are notes.
type Fault struct {
	Pos
	Message  string
	echo     bool // it only follows from another fault
	diskFull bool
	row      string // of a repeated passage or page, until List.Err puts it in the Message
}

// ErrReported marks an error that follows from a fault that is reported elsewhere,
// such as a value of a step that failed. A List drops it when it holds any other.
var ErrReported = errors.New("its results are not available")

func (f Fault) Error() string {
	message := strings.ReplaceAll(f.Message, "\n", "\n    ")
	if f.File == "" {
		return message
	}
	return f.String() + ": " + message
}

// Is lets errors.Is see ErrReported and a full disk through a Fault.
func (f Fault) Is(target error) bool {
	return f.echo && target == ErrReported || f.diskFull && target == syscall.ENOSPC
}

func newFault(pos Pos, message string, cause error) Fault {
	return Fault{Pos: pos, Message: message, echo: errors.Is(cause, ErrReported), diskFull: errors.Is(cause, syscall.ENOSPC)}
}

// Errorf returns a Fault at p.
func (p Pos) Errorf(format string, args ...any) error {
	var causes []error
	for _, arg := range args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return newFault(p, fmt.Sprintf(format, args...), errors.Join(causes...))
}

// Faults is an error made of several, sorted by place.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// Is lets errors.Is see a full disk through any of them.
func (faults Faults) Is(target error) bool {
	return target == syscall.ENOSPC && slices.ContainsFunc(faults, func(f Fault) bool { return f.diskFull })
}

// List gathers faults, so that one run reports them all. The zero value is ready, and safe for concurrent use.
type List struct {
	mutex  sync.Mutex
	faults Faults
	notes  []Note
	row    string
}

// Addf records a fault.
func (l *List) Addf(pos Pos, format string, args ...any) { l.Add(pos, pos.Errorf(format, args...)) }

// Add records err, if any. Faults keep their own places; any other error is put at pos.
func (l *List) Add(pos Pos, err error) {
	if err == nil {
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	before := len(l.faults)
	if faults, ok := errors.AsType[Faults](err); ok {
		l.faults = append(l.faults, faults...)
	} else if fault, ok := errors.AsType[Fault](err); ok {
		l.faults = append(l.faults, fault)
	} else {
		l.faults = append(l.faults, newFault(pos, err.Error(), err))
	}
	for i := before; i < len(l.faults); i++ {
		l.faults[i].row = l.row
	}
}

// Err returns the Faults without repeats, or nil if there is none.
func (l *List) Err() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.faults) == 0 {
		return nil
	}
	faults := slices.Clone(l.faults)
	if slices.ContainsFunc(faults, func(f Fault) bool { return !f.echo }) {
		faults = slices.DeleteFunc(faults, func(f Fault) bool { return f.echo })
	}
	faults = foldRows(faults)
	slices.SortFunc(faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(faults)
}

// Join returns the faults of all the errors together, or nil if there is none.
func Join(errs ...error) error {
	var list List
	for _, err := range errs {
		list.Add(Pos{}, err)
	}
	return list.Err()
}
