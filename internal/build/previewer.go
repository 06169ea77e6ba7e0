package build

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// Previewer makes a site again and again, and writes none of it.
type Previewer struct {
	Dir      string
	Builtins *builtin.Registry
	Log      io.Writer
	Options  execute.Options

	early   sync.RWMutex // held by Page, for which Build waits between its pages
	reading *reading

	rendering time.Duration // that the whole site last took
	told      toldNotes

	stepsOfPages atomic.Pointer[map[string]string] // by address, as the latest build read them
}

// Build runs the stale steps and renders the whole site, reusing nothing of Page.
// If isOutdated by the time that the steps are done, it gives neither files nor faults.
// Afterwards, changed tells whether something that was read, and for whose path follows is true, is no longer the same.
func (v *Previewer) Build(ctx context.Context, isOutdated func() bool, follows func(path string) bool) (files Files, changed func() bool, err error) {
	started := time.Now()
	v.Options.Drafts.BeginBuild()
	defer v.Options.Drafts.EndBuild(isOutdated)
	v.told.beginBuild()
	defer func() { v.told.endBuild(files != nil && err == nil) }()
	trail := inputs.NewTrail(follows)
	read := newLedger(nil, nil)
	err = underLock(ctx, v.Dir, v.Log, func(root *os.Root) error {
		dir := inputs.WithoutLinks(root.Name())
		read = newLedger(project.NewRooted(root), func(name string) bool {
			v.early.RLock() // as the project does, once it is read
			defer v.early.RUnlock()
			return follows(filepath.Join(dir, name))
		})
		defer read.Close()
		w := newWorkspace(read, root.Name(), v.Builtins, v.Log)
		w.told = &v.told
		defer w.Engine.Remember()
		w.Engine.Leave(trail)
		w.Project.GiveWayTo(&v.early)
		v.noteCells(w.Source)
		stale, err := w.Compute(ctx, Options{Options: v.Options})
		v.Options.Refresh = execute.RefreshNone // no database is asked again at each save
		v.awaitLull(ctx, started)
		if v.Options.Drafts.HasGivenUp() || err == nil && isOutdated() {
			return nil
		}
		defer func(started time.Time) { v.rendering = time.Since(started) }(time.Now())
		files, err = w.renderAfter(ctx, stale, err)
		return err
	})
	return files, func() bool { return v.Options.Drafts.HasGivenUp() || trail.Changed() || v.hasChanged(read) }, err
}

// awaitLull puts off a long rendering a little, as a save that follows soon would outdate it and have to share the cores with it.
func (v *Previewer) awaitLull(ctx context.Context, started time.Time) {
	lull := min(v.rendering/4, time.Second)
	select {
	case <-time.After(lull - time.Since(started)):
	case <-ctx.Done():
	}
}

func (v *Previewer) hasChanged(read *ledger) (changed bool) {
	_ = inRoot(v.Dir, func(root *os.Root) error { // what is no project now has no changes to build
		rooted := project.NewRooted(root)
		defer rooted.Close()
		changed = read.changes(rooted) != nil
		return nil
	})
	return changed
}
