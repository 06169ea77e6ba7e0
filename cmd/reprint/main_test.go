package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/observe"
)

// closingBrowser ends Chromium after the tests, since testscript.Main never returns.
type closingBrowser struct{ *testing.M }

func (m closingBrowser) Run() int {
	defer browsertest.Close()
	return m.M.Run()
}

func TestMain(m *testing.M) { testscript.Main(closingBrowser{m}, map[string]func(){"reprint": main}) }

// testKey finds the running test among a scenario's values.
type testKey struct{}

// TestScenarios runs testdata/*.txtar, each of which reads like a user's day, with the observer and without.
func TestScenarios(t *testing.T) { runBothWays(t, "testdata") }

func runBothWays(t *testing.T, dir string) {
	t.Run("unobserved", func(t *testing.T) { runScenarios(t, dir, false) })
	if observe.Possible {
		t.Run("observed", func(t *testing.T) { runScenarios(t, dir, true) })
	}
}

func runScenarios(t *testing.T, dir string, observed bool) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Condition: func(name string) (bool, error) {
			if name != "observed" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return observed, nil
		},
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			offerBucket(env)
			if !observed {
				env.Setenv(execute.ObserverVariable, "off")
			}
			// Version managers find their programs through these.
			for _, name := range []string{"PYENV_ROOT", "PYENV_VERSION"} {
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"needs":   needs,
			"edit":    edit,
			"exits":   exits,
			"await":   await,
			"crlf":    toCRLF,
			"samedir": sameDir,
			"wheel":   wheel,
			"modules": needsModules,
			"fixture": copyFixture,
			"bucket":  bucket,
		},
	})
}

// needs PROGRAM skips the scenario without that program; needs namespaces, without the right to make them.
func needs(ts *testscript.TestScript, _ bool, args []string) {
	if t := ts.Value(testKey{}).(testing.TB); args[0] != "namespaces" {
		fixture.Program(t, args...)
	} else if exec.Command("unshare", "--mount", "--net", "true").Run() != nil {
		fixture.Skip(t, "Linux, and root outside a restricted container")
	}
}

// edit FILE PATTERN REPLACEMENT replaces a regular expression, and keeps the
// file's time, as no freshness may depend on it. \n is a line end.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	path := ts.MkAbs(args[0])
	info, err := os.Stat(path)
	ts.Check(err)
	old := ts.ReadFile(path)
	edited := regexp.MustCompile(args[1]).ReplaceAllString(old, strings.ReplaceAll(args[2], `\n`, "\n"))
	if edited == old {
		ts.Fatalf("%s has no %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(path, []byte(edited), 0o666))
	ts.Check(os.Chtimes(path, info.ModTime(), info.ModTime()))
}

// exits CODE ARGUMENT... runs reprint and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if failure, ok := ts.Exec("reprint", args[1:]...).(interface{ ExitCode() int }); ok {
		code = failure.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// await FILE waits until a background command has written the file.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for range 3000 {
		if info, err := os.Stat(ts.MkAbs(args[0])); err == nil && info.Size() > 0 {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	ts.Fatalf("%s never came", args[0])
}

// crlf DIR gives every text file Windows line ends.
func toCRLF(ts *testscript.TestScript, _ bool, args []string) {
	files, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	for name, text := range files {
		if !strings.Contains(text, "\x00") && strings.ToValidUTF8(text, "") == text {
			ts.Check(os.WriteFile(filepath.Join(ts.MkAbs(args[0]), name), []byte(strings.ReplaceAll(text, "\n", "\r\n")), 0o666))
		}
	}
}

// samedir A B wants two folders to hold the same bytes.
func sameDir(ts *testscript.TestScript, negated bool, args []string) {
	a, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	b, err := readTree(ts.MkAbs(args[1]))
	ts.Check(err)
	if differing := differingFiles(a, b); len(a) == 0 || (len(differing) > 0) != negated {
		ts.Fatalf("of %d files, these differ: %v", len(a), differing)
	}
}

// fixture NAME DIR copies a folder of testdata, whose bytes a scenario's own file could not keep.
func copyFixture(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(filepath.Join("testdata", args[0]))))
}
