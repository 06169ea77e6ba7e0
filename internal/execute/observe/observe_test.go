package observe

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// recorder keeps the calls in one folder, and refuses those for a file named "denied".
type recorder struct {
	dir   string
	mutex sync.Mutex
	calls []Call
	blind string
}

func (r *recorder) Handle(call Call) syscall.Errno {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if filepath.Dir(call.Path) == r.dir {
		r.calls = append(r.calls, Call{Path: filepath.Base(call.Path), Use: call.Use})
	}
	if filepath.Base(call.Path) == "denied" {
		return syscall.EACCES
	}
	return 0
}

func (*recorder) Reach(Contact) {}

func (r *recorder) Blind(why string) { r.blind = why }

var shared = sync.OnceValues(New)

func run(t *testing.T, handler Handler, dir string, argv ...string) error {
	t.Helper()
	observer, err := shared()
	if err != nil {
		fixture.Skip(t, "a system that shows calls")
	}
	child := exec.Command(fixture.Program(t, argv[0]), argv[1:]...)
	child.Dir = dir
	if err := observer.Start(child, handler); err != nil {
		t.Fatal(err)
	}
	return child.Wait()
}

func TestCallsOfEveryDescendantAreSeen(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	seen := &recorder{dir: dir}
	const script = `echo > a; echo >> a; sh -c 'cat a'; test -e b; mkdir d; ls d; mv a c; rm c; ! touch denied`
	if err := run(t, seen, dir, "sh", "-c", script); err != nil || seen.blind != "" {
		t.Fatal(err, seen.blind)
	}
	for _, want := range []Call{
		{Path: "a", Use: Overwrite}, {Path: "a", Use: Append}, {Path: "a", Use: Read}, {Path: "b", Use: Look},
		{Path: "d", Use: Make}, {Path: "d", Use: List}, {Path: "a", Use: Move}, {Path: "c", Use: Alter},
	} {
		if !slices.Contains(seen.calls, want) {
			t.Errorf("%+v is not among %+v", want, seen.calls)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "denied")); err == nil {
		t.Error("a refused call was carried out")
	}
}

var garbage []byte

// A collection that overlaps a start would wait for the starting thread, which waits for the listener.
func TestStartingAmidCollections(t *testing.T) {
	for range 500 {
		garbage = make([]byte, 3<<20)
		if err := run(t, &recorder{}, "", "true"); err != nil {
			t.Fatal(err)
		}
	}
}
