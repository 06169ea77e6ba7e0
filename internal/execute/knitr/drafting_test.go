//go:build kernels && linux

package knitr

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// drafting does for a page what the preview does, and takes a snapshot wherever it can.
type drafting struct {
	t         *testing.T
	job       *cellrun.Job
	log       string
	sources   []string
	folders   *cellrun.Folders
	taken     map[int]taken
	refusals  map[int]error
	paused    []int // the cells before which the last run has paused
	hasFailed bool  // in the last check
}

type taken struct {
	cellrun.Snapshot
	files cellrun.Saved
}

func newDrafting(t *testing.T) *drafting {
	t.Helper()
	t.Parallel()
	d := &drafting{t: t, job: newJob(t), taken: map[int]taken{}, refusals: map[int]error{}}
	temporary := t.TempDir()
	d.job.Program.Env, d.job.Pause = []string{"TMPDIR=" + temporary}, d.pause
	d.folders = &cellrun.Folders{Paths: []string{d.job.Top, d.job.Out, temporary}}
	d.log = giveR(t, d.job)
	t.Cleanup(func() {
		d.dropFrom(0)
		if left := d.processes(); len(left) > 0 {
			t.Errorf("these processes are left: %v", left)
		}
	})
	return d
}

func (d *drafting) pause(cell int, take func() (cellrun.Snapshot, error)) error {
	d.paused = append(d.paused, cell)
	if _, has := d.taken[cell]; has {
		return nil
	}
	snapshot, refusal := take()
	if d.refusals[cell] = refusal; refusal != nil {
		return nil //nolint:nilerr // the run goes on without
	}
	files, err := d.folders.Save()
	d.taken[cell] = taken{snapshot, files}
	return err
}

func (d *drafting) dropFrom(first int) {
	for cell, snapshot := range d.taken {
		if cell >= first {
			snapshot.Close()
			delete(d.taken, cell)
		}
	}
}

// processes returns those of R that belong to the page.
func (d *drafting) processes() (found []string) {
	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, path := range commands {
		if command, _ := os.ReadFile(path); strings.Contains(string(command), d.job.Scratch) {
			found = append(found, filepath.Dir(path))
		}
	}
	return found
}

// run runs the page as it now is: from the top at first, and then from the last snapshot that is still valid.
func (d *drafting) run(ctx context.Context, sources ...string) error {
	d.t.Helper()
	same := 0
	for same < min(len(sources), len(d.sources)) && sources[same] == d.sources[same] {
		same++
	}
	d.dropFrom(same + 1)
	d.sources, d.paused = slices.Clone(sources), nil
	job := *d.job
	job.Script = newJob(d.t, sources...).Script
	job.Shown = shown.NewWriter(job.Out, shown.Places(job.Top, job.Top, job.Scratch, nil)...)
	if len(d.taken) == 0 {
		return errors.Join(Run(ctx, &job), job.Shown.Close())
	}
	last := d.taken[slices.Max(slices.Collect(maps.Keys(d.taken)))]
	must(d.t, d.folders.Restore(last.files))
	return errors.Join(last.Resume(ctx, &job), job.Shown.Close())
}

// outcome is a run's failure, or else its files.
func outcome(t *testing.T, job *cellrun.Job, err error) map[string]string {
	t.Helper()
	if failure, ok := errors.AsType[*cellrun.Failure](err); ok {
		return map[string]string{"failure": fmt.Sprintf("cell %s, line %d: %s", failure.Cell, failure.Line, failure.Message)}
	}
	must(t, err)
	return filesOf(t, job)
}

// check holds a run to a clean one, and returns the cell at which it began.
func (d *drafting) check(sources ...string) int {
	d.t.Helper()
	got := outcome(d.t, d.job, d.run(d.t.Context(), sources...))
	d.hasFailed = got["failure"] != ""
	clean := newJob(d.t, sources...)
	_, err := runR(d.t, clean)
	want := outcome(d.t, clean, err)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		if got[name] != want[name] {
			log, _ := os.ReadFile(d.log)
			d.t.Fatalf("%q, from cell %v:\n%s is %.900q,\nand in a clean run %.900q\n%s%s", sources, d.paused, name, got[name], want[name], got["failure"], log)
		}
	}
	return d.paused[0]
}

// checkFrom also holds it to where it begins.
func (d *drafting) checkFrom(cell int, sources ...string) {
	d.t.Helper()
	if began := d.check(sources...); began != cell {
		d.t.Errorf("%q began at cell %d, want %d; refused were %v", sources, began, cell, d.refusals)
	}
}

// mustRun is for cells that are meant to work.
func (d *drafting) mustRun(sources ...string) {
	d.t.Helper()
	must(d.t, d.run(d.t.Context(), sources...))
}
