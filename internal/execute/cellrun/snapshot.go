package cellrun

import "context"

// Snapshot is a copy of an interpreter that waits before some cell, with all that the engine has gathered up to there.
// It outlives the run that took it, and every other snapshot.
type Snapshot interface {
	// Resume does what the engine's Run does, in a copy of the snapshot, and so leaves out the cells before it.
	// The job differs from that of the snapshot only in Shown, and in the cells from there on.
	// When ctx ends it kills the copy and returns at once. It can be called again, but calls never overlap.
	Resume(ctx context.Context, job *Job) error
	// Process is the id of the process that waits.
	Process() int
	// Close ends that process.
	Close()
}

// Pause is called in a draft before each cell, while the interpreter waits. It may call take, whose error says why
// no snapshot is safe here; the run then goes on without. If Pause itself fails, the run ends with that error.
type Pause func(cell int, take func() (Snapshot, error)) error
