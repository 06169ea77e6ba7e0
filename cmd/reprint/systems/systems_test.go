//go:build systems

package systems

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestScenarios(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Condition: func(name string) (bool, error) {
			if name != "wine" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Getenv("WINEPREFIX") != "", nil
		},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(os.Environ(), env.Vars...) // Python and git need much of it on Windows
			env.Setenv("HOME", t.TempDir())
			env.Setenv("REPRINT_OBSERVER", "off") // as it is everywhere but on Linux
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"recipe": recipe, "preview": preview, "shows": shows},
	})
}

// recipe STEP HASH wants that hash of what a step was made from and what it made, which no system may change.
func recipe(ts *testscript.TestScript, _ bool, args []string) {
	var manifest struct{ Run, Params, Seed, Inputs, Needs, Outputs json.RawMessage }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("compute/frozen/"+args[0]+"/manifest.json")), &manifest))
	data, err := json.Marshal(manifest)
	ts.Check(err)
	if hash := fmt.Sprintf("%.6x", sha256.Sum256(data)); hash != args[1] {
		ts.Fatalf("the hash is %s, of %s", hash, data)
	}
}

// preview starts reprint serve in the current folder, until the scenario ends, and sets $PREVIEW to its address.
func preview(ts *testscript.TestScript, _ bool, _ []string) {
	server := exec.Command("reprint", "serve", "--port", "0")
	server.Dir = ts.MkAbs(".")
	stdout, err := server.StdoutPipe()
	ts.Check(err)
	ts.Check(server.Start())
	ts.Defer(func() {
		ts.Check(server.Process.Kill()) // Windows has no interrupt to send
		_ = server.Wait()
	})
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	ts.Check(err)
	ts.Setenv("PREVIEW", regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(greeting))
}

// shows TEXT waits until the preview's front page has the text.
func shows(ts *testscript.TestScript, _ bool, args []string) {
	var page []byte
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		response, err := http.Get(ts.Getenv("PREVIEW"))
		ts.Check(err)
		page, err = io.ReadAll(response.Body)
		ts.Check(errors.Join(err, response.Body.Close()))
		if strings.Contains(string(page), args[0]) {
			return
		}
	}
	ts.Fatalf("the preview never showed %q, but last\n%s", args[0], page)
}
