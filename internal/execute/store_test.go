package execute

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/store"
	"github.com/reprint-reports/reprint/internal/project"
)

// newTeam returns the workshops of two colleagues with the same steps, and their store.
func newTeam(t *testing.T, steps string) (ann, bob, shared *workshop) {
	t.Setenv(store.Variable, "")
	shared = &workshop{t: t, dir: t.TempDir()}
	settings := "store: " + shared.dir + "\nsteps:\n" + steps
	return newWorkshop(t, settings), newWorkshop(t, settings), shared
}

func (w *workshop) files() (names []string) {
	w.must(fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

// plant makes a manifest the only run in a store, with every hash in order.
func (w *workshop) plant(manifest frozen.Manifest) {
	run, err := encodeRun(manifest, &machine.Footprint{})
	w.must(err)
	w.must(os.RemoveAll(join(w.dir, runsFolder)))
	w.write(runsOf(manifest.Recipe)+"/"+runLabel(manifest.Reads)+frozen.ExactHash(run), string(run))
}

const writesA = `  a: {run: echo true > "$REPRINT_OUT/a.txt"}` + "\n"

func TestARunThatNoStepCouldHaveMadeIsNotUsed(t *testing.T) {
	ann, bob, shared := newTeam(t, writesA)
	ann.wantRuns("a")
	const planted = "planted"
	hash := frozen.ExactHash([]byte(planted))
	shared.write(resultsFolder+"/"+hash, planted)
	with := func(name, hash string) frozen.Manifest {
		manifest := *ann.manifest("a")
		manifest.Outputs = frozen.Hashes{name: hash}
		return manifest
	}
	outside := filepath.Join(bob.dir, "outside.txt")
	unsound := []frozen.Manifest{with("a.txt", "../../"+hash), with("a.txt", ""), with("a.txt", hash), with("a.txt", hash), with("a.txt", hash)}
	unsound[2].Stored, unsound[3].Live, unsound[4].Needs = frozen.Stored{"../b"}, &frozen.Live{}, frozen.Hashes{"b": hash}
	for _, name := range []string{
		"../../../../outside.txt", outside, `..\..\x`, "cache/../../x", ".", "", "manifest.json", "Manifest.JSON", ".gitattributes",
		"x/.git/config", "values.json", "con.txt", "a\nb", ".DS_Store",
	} {
		unsound = append(unsound, with(name, hash))
	}
	for _, manifest := range unsound {
		shared.plant(manifest)
		bob.must(os.RemoveAll(join(bob.dir, project.FrozenDir)))
		bob.wantRuns("a")
		for _, name := range bob.files() {
			if bob.read(name) == planted {
				t.Errorf("a run with %q has written %s", manifest.Outputs.Names(), name)
			}
		}
	}

	// The same planting, with a sound name, does work.
	shared.plant(with("b.txt", hash))
	bob.must(os.RemoveAll(join(bob.dir, project.FrozenDir)))
	bob.wantRuns()
}

func TestNoDamageInAStoreGivesAWrongResult(t *testing.T) {
	ann, bob, shared := newTeam(t, writesA)
	ann.wantRuns("a")
	for _, name := range shared.files() {
		whole := shared.read(name)
		for _, damaged := range []string{"", whole[:len(whole)/2], whole + "\n", strings.ToUpper(whole)} {
			shared.write(name, damaged)
			bob.must(os.RemoveAll(join(bob.dir, project.FrozenDir)))
			bob.wantRuns("a")
			if bob.read(frozen.Path("a", "a.txt")) != "true\n" || shared.read(name) != whole {
				t.Errorf("with %q in %s, the result is wrong or the store is not mended", damaged, name)
			}
		}
	}
}

func TestAnOldRunIsFoundAmongMoreThanAreTried(t *testing.T) {
	ann, bob, shared := newTeam(t, `  a: {run: cp n.txt "$REPRINT_OUT"}`+"\n")
	ann.write("n.txt", "1")
	bob.write("n.txt", "1")
	ann.wantRuns("a")
	later := *ann.manifest("a")
	for i := range mostRunsTried + 1 {
		later.Inputs["n.txt"] = frozen.Hash([]byte{0, byte(i)})
		run, err := encodeRun(later, &machine.Footprint{})
		shared.must(err)
		shared.write(runsOf(later.Recipe)+"/"+runLabel(later.Reads)+frozen.ExactHash(run), string(run))
	}
	bob.wantRuns()
}

func TestAnInputWithOtherLineEndsIsNoMatch(t *testing.T) {
	ann, bob, _ := newTeam(t, `  a: {run: wc -c < n.txt > "$REPRINT_OUT/size"}`+"\n")
	ann.write("n.txt", "1\r\n")
	bob.write("n.txt", "1\n")
	ann.wantRuns("a")
	bob.wantRuns("a")
}

func TestAnOldCacheWithASecretIsNotSent(t *testing.T) {
	ann, _, shared := newTeam(t, `  a: {run: mkdir "$REPRINT_OUT/cache"; cp n.txt "$REPRINT_OUT/cache"}`+"\n")
	const secret = "made-up-7Hq2xLp9"
	ann.write("n.txt", secret)
	t.Setenv(store.Variable, store.Off)
	ann.wantRuns("a")
	t.Setenv(store.Variable, "")
	t.Setenv("REPORT_PASSWORD", secret)
	ann.wantRuns()
	if slices.ContainsFunc(shared.files(), func(name string) bool { return strings.Contains(shared.read(name), secret) }) {
		t.Error("the store has the secret")
	}
}

func TestAManifestCannotPassACacheOffAsAResult(t *testing.T) {
	ann, bob, _ := newTeam(t, `  a: {run: mkdir "$REPRINT_OUT/cache"; echo licensed > "$REPRINT_OUT/cache/rows"}`+"\n")
	ann.wantRuns("a")
	p, err := project.Load(os.DirFS(bob.dir))
	bob.must(err)
	t.Setenv(store.Variable, p.Store.At.Text)
	e := New(p, bob.dir, nil, nil)
	e.UseOwnStore(&diary{})
	if data, err := e.ReadStored("rows", ann.manifest("a").Outputs["cache/rows"]); err == nil || !strings.Contains(err.Error(), "does not have it") {
		t.Errorf("got %q, %v", data, err)
	}
}
