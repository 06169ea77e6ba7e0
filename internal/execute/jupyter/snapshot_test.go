//go:build kernels

package jupyter

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// draft runs the cells from the top, and returns the snapshot before each or why there is none.
func (tr *trial) draft() (snapshots map[int]cellrun.Snapshot, refusals map[int]error) {
	tr.t.Helper()
	if runtime.GOOS != "linux" {
		tr.t.Skip("only Linux has snapshots")
	}
	snapshots, refusals = map[int]cellrun.Snapshot{}, map[int]error{}
	tr.Pause = func(cell int, take func() (cellrun.Snapshot, error)) error {
		if snapshots[cell], refusals[cell] = take(); refusals[cell] == nil {
			tr.t.Cleanup(snapshots[cell].Close)
		}
		return nil
	}
	tr.run()
	tr.Pause = nil
	return snapshots, refusals
}

func (tr *trial) resume(from cellrun.Snapshot) error {
	must(tr.t, errors.Join(os.RemoveAll(tr.Out), os.Mkdir(tr.Out, 0o777)))
	tr.Shown = shown.NewWriter(tr.Out)
	return errors.Join(from.Resume(tr.t.Context(), tr.Job), tr.Shown.Close())
}

// sameInForks holds a clean run's results against those of a draft that moves to a fork before each cell.
func sameInForks(t *testing.T, clean *trial, sources []string) {
	t.Helper()
	tr, errMoves := realTrial(t, "python", sources...), errors.New("moves")
	var latest cellrun.Snapshot
	at := -1
	tr.Pause = func(cell int, take func() (cellrun.Snapshot, error)) error {
		if cell == at {
			return nil
		}
		snapshot, err := take()
		if err != nil {
			t.Logf("no snapshot before cell %d: %v", cell, err)
			return nil
		}
		t.Cleanup(snapshot.Close)
		latest, at = snapshot, cell
		return errMoves
	}
	err := Run(t.Context(), tr.Job)
	for errors.Is(err, errMoves) {
		err = latest.Resume(t.Context(), tr.Job)
	}
	if must(t, errors.Join(err, tr.Shown.Close())); at < 1 {
		t.Fatal("no cell ran in a fork of another")
	}
	for _, side := range []*trial{clean, tr} {
		must(t, fs.WalkDir(os.DirFS(side.Out), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && clean.file(name) != tr.file(name) {
				t.Errorf("%s is\n%.400s\nin a draft, and in a clean run\n%.400s", name, tr.file(name), clean.file(name))
			}
			return err
		}))
	}
}

func TestPythonKernelResumesAgainAndAgainAlike(t *testing.T) {
	sources := []string{
		"import random, numpy as np\nfrom IPython.display import display\nh = display('first', display_id=True)\n" +
			"open('lines.txt', 'w').write('a\\nb\\nc\\n'); lines = open('lines.txt', 'rb', buffering=0); lines.readline()",
		"a = np.ones((400, 400)); (a @ a).sum().item()",
		"h.update('second'); __import__('os').system('echo once'); print(random.random(), np.random.rand(), np.random.default_rng().random(), lines.readline(), (a @ a).max())",
	}
	clean := realTrial(t, "python", sources...).run()
	tr := realTrial(t, "python", sources...)
	snapshots, refusals := tr.draft()
	for _, cell := range []int{2, 1, 2} {
		must(t, refusals[cell])
		must(t, tr.resume(snapshots[cell]))
		if got, want := tr.outputs(2)[0].Text(), clean.outputs(2)[0].Text(); got != want {
			t.Errorf("from cell %d it prints %s, want %s", cell, got, want)
		}
	}

	tr.Script.Cells[2].Code = "1/0"
	if _, isFailure := errors.AsType[*cellrun.Failure](tr.resume(snapshots[2])); !isFailure {
		t.Error("a cell's error is no Failure")
	}
	tr.Script.Cells[2].Code = "import os; os._exit(1)"
	if err := tr.resume(snapshots[2]); err == nil || !strings.Contains(err.Error(), "crashed") {
		t.Errorf("a crash gives %v", err)
	}
	tr.Script.Cells = tr.Script.Cells[:2]
	must(t, tr.resume(snapshots[2]))
	tr.shows(`text:'first'|text:b'a\n'`, "text:64000000.0")
}

func TestPythonKernelTakesNoSnapshotThatIsUnsafe(t *testing.T) {
	hazards := []struct{ begins, ends, why string }{
		{"f = open('x', 'w')", "f.close()", "x is open"},
		{"import sqlite3; db = sqlite3.connect('a.db'); db.execute('create table t(a)');", "db.close()", "a.db is open"},
		{"import socket; a, b = socket.socketpair()", "a.close(); b.close()", "a connection"},
		{"import threading; e = threading.Event(); t = threading.Thread(target=e.wait); t.start()", "e.set(); t.join(); __import__('time').sleep(.1)", "thread"},
		{"import subprocess; p = subprocess.Popen(['sleep', '60'])", "p.kill(); p.wait()", "a process"},
		{"import mmap; m = mmap.mmap(-1, 10)", "m.close()", "shared memory"},
	}
	var sources []string
	for _, hazard := range hazards {
		sources = append(sources, hazard.begins, hazard.ends)
	}
	polars := []string{"import polars as pl", "pl.DataFrame({'a': [2, 1]}).lazy().sort('a').collect();"}
	_, refusals := realTrial(t, "python", slices.Concat(sources, polars)...).draft()
	for i, hazard := range hazards {
		if why := refusals[2*i+1]; why == nil || !strings.Contains(why.Error(), hazard.why) || refusals[2*i+2] != nil {
			t.Errorf("%s gives %v, and then %v", hazard.begins, why, refusals[2*i+2])
		}
	}
	if imported, used := refusals[len(sources)+1], refusals[len(sources)+2]; imported != nil || used == nil {
		t.Errorf("Polars gives %v when imported, and %v when used", imported, used)
	}
}
