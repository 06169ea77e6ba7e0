package execute

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/supervise"
	"github.com/reprint-reports/reprint/internal/project"
)

// TestMain lets the engine start this binary as it starts reprint.
func TestMain(m *testing.M) {
	var err error
	switch args := os.Args[1:]; {
	case len(args) > 0 && args[0] == supervise.Command:
		err = supervise.Run(args[1:])
	case len(args) == 3 && args[0] == builtin.Command:
		err = release("").Run(args[1], args[2], os.Stderr)
	default:
		os.Exit(m.Run())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// scoreVariable holds what the built-in gives, so that a test can make one release compute otherwise than another.
const scoreVariable = "TEST_SCORE"

func score(job *step.Job) error {
	return job.WriteValues(map[string]string{"score": os.Getenv(scoreVariable)})
}

// release returns the built-ins of a version of reprint.
func release(version string) *builtin.Registry {
	return builtin.NewRegistry(fstest.MapFS{
		"go.mod":                    {Data: []byte("module github.com/reprint-reports/reprint\n")},
		"internal/execute/score.go": {Data: fmt.Appendf(nil, "package execute\n\nconst version = %q\n", version)},
	}, map[string]step.Func{"score": score})
}

// workshop is a project in a temporary folder.
type workshop struct {
	t       *testing.T
	dir     string
	version string
}

func newWorkshop(t *testing.T, settings string) *workshop {
	fixture.Program(t, "sh")
	w := &workshop{t: t, dir: t.TempDir()}
	w.write(project.FileName, settings)
	return w
}

func (w *workshop) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *workshop) write(name, text string) {
	w.t.Helper()
	w.must(os.MkdirAll(filepath.Dir(join(w.dir, name)), 0o777))
	w.must(os.WriteFile(join(w.dir, name), []byte(text), 0o666))
}

func (w *workshop) read(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(join(w.dir, name))
	w.must(err)
	return string(data)
}

func (w *workshop) manifest(stepName string) *frozen.Manifest {
	w.t.Helper()
	manifest, err := frozen.Read(os.DirFS(w.dir), stepName)
	w.must(err)
	return manifest
}

// build is one run of reprint build, without the site.
func (w *workshop) build(options Options) (*diary, Statuses) {
	w.t.Helper()
	root, err := os.OpenRoot(w.dir)
	w.must(err)
	defer root.Close() //nolint:errcheck // nothing is buffered
	unlock, err := Lock(w.t.Context(), root, func() {})
	w.must(err)
	defer unlock()
	p, err := project.Load(root.FS())
	w.must(err)
	w.must(p.Check())
	noThresholds := func(string) (frozen.Thresholds, bool) { return frozen.Thresholds{}, true }
	d := &diary{}
	if options.Progress == nil {
		options.Progress = d
	}
	engine := New(p, w.dir, release(w.version), noThresholds)
	engine.Expand = func(s *project.Step) ([]*project.Branch, error) { return s.Each.Branches(nil, nil) }
	statuses, err := engine.Build(w.t.Context(), options)
	w.must(err)
	return d, statuses
}

// wantRuns builds one step at a time, and wants just these to run, in this order, and all to be fresh then.
func (w *workshop) wantRuns(steps ...string) {
	w.t.Helper()
	d, statuses := w.build(Options{Jobs: 1})
	w.must(statuses.Err())
	if !slices.Equal(d.started, steps) {
		w.t.Fatalf("%v ran, want %v", d.started, steps)
	}
}

// diary is the Progress of a build.
type diary struct {
	mutex         sync.Mutex
	started       []string
	running, most int
}

func (d *diary) Started(step, _ string, _ time.Duration) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.started = append(d.started, step)
	d.running++
	d.most = max(d.most, d.running)
}

func (d *diary) Ended(string, process.Usage, bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.running--
}

func (*diary) Progressed(string, string, int, int) {}

func (*diary) Noted(string, string) {}

func (*diary) Reused(string, string) {}

func (*diary) Transferring(string, string) (func(int64, int64), func(bool)) {
	return func(int64, int64) {}, func(bool) {}
}
