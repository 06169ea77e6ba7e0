package inputs

import (
	"os"
	"slices"
	"sync"
)

// Trail is how the files that decide whether steps are fresh stood when each was first looked at,
// be they absent or outside the project. It is safe for concurrent use, and a nil one notes nothing.
type Trail struct {
	follows func(path string) bool
	stamps  sync.Map // by path
}

// NewTrail returns one of the paths for which follows is true, and of every folder that a step listed.
func NewTrail(follows func(path string) bool) *Trail { return &Trail{follows: follows} }

// Note keeps how a path stands, if it is followed and new to the trail.
func (t *Trail) Note(path string) {
	if t != nil && t.follows(path) {
		t.stamps.LoadOrStore(path, trailStamp(path))
	}
}

// noteSought notes all that a step selected or sought.
func (t *Trail) noteSought(view *View, sought Sought) {
	if t == nil {
		return
	}
	for _, name := range slices.Concat(view.Files, sought.Names, sought.Glanced) {
		t.Note(view.Path(name))
	}
	for _, name := range sought.Folders {
		t.stamps.LoadOrStore(view.Path(name), trailStamp(view.Path(name)))
	}
}

// Changed reports whether any of them was written, added or removed since.
func (t *Trail) Changed() (changed bool) {
	t.stamps.Range(func(path, before any) bool {
		changed = trailStamp(path.(string)) != before
		return !changed
	})
	return changed
}

// trailStamp opens no pipe, which would wait for a writer.
func trailStamp(path string) stamp {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() && !info.IsDir() {
		return stamp{}
	}
	return stampAt(path)
}
