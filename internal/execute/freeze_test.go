package execute

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

func (w *workshop) edit(name, old, now string) {
	w.t.Helper()
	if !strings.Contains(w.read(name), old) {
		w.t.Fatalf("%s has no %s", name, old)
	}
	w.write(name, strings.Replace(w.read(name), old, now, 1))
}

func (w *workshop) wantText(name, want string) {
	w.t.Helper()
	if got := w.read(name); got != want {
		w.t.Fatalf("%s holds %q, want %q", name, got, want)
	}
}

const chain = `steps:
  source:
    run: echo 1 > "$REPRINT_OUT/old.txt"
    params: {k: 1}
  reader:
    run: cat "$REPRINT_NEEDS"/source/* > "$REPRINT_OUT/seen.txt"
    needs: [source]
`

func TestAReaderRerunsOnlyForAnotherResult(t *testing.T) {
	w := newWorkshop(t, chain)
	w.wantRuns("source", "reader")
	w.wantRuns()
	w.edit(project.FileName, "k: 1", "k: 2")
	w.wantRuns("source")
	w.edit(project.FileName, `1 > "$REPRINT_OUT/old.txt"`, `2 > "$REPRINT_OUT/new.txt"`)
	w.wantRuns("source", "reader")
	w.wantText(frozen.Path("reader", "seen.txt"), "2\n")
	_, err := os.Stat(join(w.dir, frozen.Path("source", "old.txt")))
	if err == nil {
		t.Error("an output of the earlier result is still there")
	}
	if changes := w.manifest("source").History.Changes; changes != 1 {
		t.Errorf("%d changes of parameters are counted, want 1", changes)
	}
}

func TestAFailedRunLeavesTheLastResult(t *testing.T) {
	w := newWorkshop(t, chain)
	w.wantRuns("source", "reader")
	w.edit(project.FileName, `old.txt"`, `old.txt"; echo 2 >> "$REPRINT_OUT/old.txt"; false`)
	_, statuses := w.build(Options{})
	if !slices.Equal(statuses.Stale(), []string{"source", "reader"}) {
		t.Fatalf("%v are stale", statuses.Stale())
	}
	w.wantText(frozen.Path("source", "old.txt"), "1\n")
	w.write(project.FileName, chain)
	w.wantRuns()
}

func TestAResultThatAKilledBuildMovedAsideComesBack(t *testing.T) {
	w := newWorkshop(t, chain)
	w.wantRuns("source", "reader")
	state := folder{w.dir}
	w.must(move(state.frozenPath("source", ""), state.state(replacedDir, "source")))
	w.write(".reprint/replaced/reader/seen.txt", "what the frozen one has replaced")
	w.wantRuns()
	w.wantText(frozen.Path("reader", "seen.txt"), "1\n")
}

// drifting has a source whose value and cache come from variables that are not followed, as a clock is not.
const drifting = `steps:
  source:
    run: |
      mkdir "$REPRINT_OUT/cache"
      echo "$SLURM_CACHE" > "$REPRINT_OUT/cache/rows"
      echo "{\"x\": 1.0$SLURM_DIGITS}" > "$REPRINT_OUT/values.json"
    tolerance: 0.001
  settled:
    run: cp "$REPRINT_NEEDS/source/cache/rows" "$REPRINT_OUT"
    needs: [source]
  failing:
    run: exit 0
  edited:
    run: cp "$REPRINT_NEEDS/source/cache/rows" "$REPRINT_OUT"
    needs: [source]
    params: {k: 1}
`

func TestRestoringACacheRefreezesOnlyAnotherResult(t *testing.T) {
	for name, test := range map[string]struct {
		cache, digits string
		refreezes     bool
	}{
		"equal":            {"a", "0", false},
		"within tolerance": {"a", "0001", false},
		"another value":    {"a", "5", true},
		"another cache":    {"b", "0", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("SLURM_CACHE", "a")
			t.Setenv("SLURM_DIGITS", "0")
			w := newWorkshop(t, drifting)
			w.wantRuns("source", "settled", "failing", "edited")
			proof := w.manifest("source").Proof

			t.Setenv("SLURM_CACHE", test.cache)
			t.Setenv("SLURM_DIGITS", test.digits)
			w.must(os.RemoveAll(folder{w.dir}.state(localDir)))
			w.edit(project.FileName, "k: 1", "k: 2")
			w.edit(project.FileName, "exit 0", "exit 1")
			d, statuses := w.build(Options{Jobs: 1})
			want := []string{"failing", "source", "edited"} // the second pass repeats no failure
			if test.refreezes {
				want = append(want, "settled")
			}
			if !slices.Equal(d.started, want) || !slices.Equal(statuses.Stale(), []string{"failing"}) {
				t.Errorf("%v ran, want %v; %v are stale", d.started, want, statuses.Stale())
			}
			if refrozen := w.manifest("source").Proof != proof; refrozen != test.refreezes {
				t.Errorf("refrozen: %v", refrozen)
			}
			w.wantText(frozen.Path("settled", "rows"), test.cache+"\n")
			w.wantText(frozen.Path("edited", "rows"), test.cache+"\n")
		})
	}
}

// overtaking holds the step reader in mid-run until its need has been run again for the sake of the step final.
type overtaking struct {
	diary
	reading, refrozen chan struct{}
	once              sync.Once
}

func (o *overtaking) Started(step, _ string, _ time.Duration) {
	switch step {
	case "source":
		<-o.reading
	case "final":
		close(o.refrozen)
	}
}

func (o *overtaking) Progressed(string, string, int, int) {
	o.once.Do(func() { close(o.reading) })
	<-o.refrozen
}

func TestAReaderThatARestoreOvertakesRunsAgain(t *testing.T) {
	w := newWorkshop(t, `steps:
  source:
    run: mkdir "$REPRINT_OUT/sealed"; echo "$SLURM_DRAW" | tee "$REPRINT_OUT/sealed/late" > "$REPRINT_OUT/early"
  reader:
    run: cp "$REPRINT_NEEDS/source/early" "$REPRINT_OUT"; echo ::progress 1/1
    needs: [source]
  final: {run: "true", needs: [source], unseal: The final test}
`)
	w.build(Options{Steps: []string{"source"}})
	w.must(os.RemoveAll(folder{w.dir}.state(localDir)))
	t.Setenv("SLURM_DRAW", "7")
	_, statuses := w.build(Options{Jobs: 2, Progress: &overtaking{reading: make(chan struct{}), refrozen: make(chan struct{})}})
	w.must(statuses.Err())
	w.wantText(frozen.Path("reader", "early"), "7\n")
}

func TestAnUpgradeIsAReadOfSealedDataOnlyIfTheResultMoves(t *testing.T) {
	w := newWorkshop(t, `steps:
  load:
    run: mkdir "$REPRINT_OUT/sealed"; echo 9 > "$REPRINT_OUT/sealed/late"
  final: {uses: score, needs: [load], unseal: The final test, params: {k: 1}}
  quote:
    run: cp "$REPRINT_NEEDS/final/values.json" "$REPRINT_OUT"
    needs: [final]
`)
	wantReads := func(want int) {
		t.Helper()
		if reads := w.manifest("final").History.Unsealings; len(reads) != want {
			t.Fatalf("the reads are %v, want %d", reads, want)
		}
	}
	w.wantRuns("load", "final", "quote")
	w.version = "2"
	w.wantRuns("final")
	wantReads(1)

	w.version = "3"
	t.Setenv(scoreVariable, "better")
	w.wantRuns("final", "quote")
	wantReads(2)

	w.edit(project.FileName, "k: 1", "k: 2")
	w.wantRuns("final")
	wantReads(3)

	w.edit(project.FileName, "echo 9", "echo 8")
	w.wantRuns("load", "final")
	wantReads(4)

	w.must(os.RemoveAll(join(w.dir, frozen.Path("load", ""))))
	w.edit(project.FileName, "echo 8", "echo 7")
	w.wantRuns("load", "final")
	wantReads(5)
}
