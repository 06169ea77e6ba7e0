package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Note is something that a build tells its author, and that does not fail it.
type Note struct {
	Pos
	Message string
}

// Notef records a note.
func (l *List) Notef(pos Pos, format string, args ...any) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.notes = append(l.notes, Note{pos, fmt.Sprintf(format, args...)})
}

// Notes returns the notes, sorted by place and without repeats.
func (l *List) Notes() []Note {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return SortNotes(l.notes)
}

// SortNotes joins lists of notes, by place and without repeats.
func SortNotes(lists ...[]Note) []Note {
	notes := slices.Concat(lists...)
	slices.SortFunc(notes, func(a, b Note) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(notes)
}
