package main

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

var (
	mirrorPaths = []string{"d", "d/a", "d/b", "d/e", "d/e/c", "d/e/../a", "f", "f/g", "h", "d/link", "d/link/c", "new", "d/new", "../p/h"}
	mirrorVerbs = []string{
		"cat A", "cat A", "ls A", "wc -c < A", "find A -type f -size +0 | sort", "test -e A", "test -d A", "test -s A", "echo A/*", "(cd A && ls)",
		"echo new > A", "echo more >> A", "rm A", "rm -r A", "rmdir A", "mkdir A", "mv A B", "cp -r A B", "ln A B", "touch A",
	}
)

func randomScript(random *rand.Rand) string {
	var script strings.Builder
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 8 {
		command := strings.NewReplacer("A", pick(mirrorPaths), "B", pick(mirrorPaths)).Replace(pick(mirrorVerbs))
		fmt.Fprintf(&script, "(%s) 2> /dev/null; echo $?\n", command)
	}
	return script.String()
}

// A step's result is what its command gives in a copy of the project. That still holds after an edit, whether or not the step reran.
func TestAStepSeesWhatItsCommandWould(t *testing.T) {
	fixture.Program(t, "sh")
	t.Parallel()
	random, dir := rand.New(rand.NewPCG(14, 4)), filepath.Join(t.TempDir(), "p")
	files := map[string]string{"content/index.md": "# Mirror\n", "reprint.yaml": "steps:\n", "d/a": "a\n", "d/b": "bb\n", "d/e/c": "ccc\n", "f/g": "", "h": "h\n"}
	const steps = 40
	for i := range steps {
		files[fmt.Sprintf("scripts/%d.sh", i)] = randomScript(random)
		files["reprint.yaml"] += fmt.Sprintf("  s%d: {run: sh scripts/%[1]d.sh > \"$REPRINT_OUT/out.txt\"}\n", i)
	}
	writeFiles(t, dir, files)
	shell := func(dir, script string) string {
		command := exec.Command("sh", "-c", script)
		command.Dir, command.Env = dir, append(command.Environ(), "LC_ALL=C")
		output, err := command.Output()
		must(t, err)
		return string(output)
	}
	for _, edit := range []string{"ln -s e d/link", "echo x > d/new", "echo other > d/a; rm h", "mkdir new; rm -r d/e", "echo g > f/g; rm d/link; ln -s ../f d/link"} {
		shell(dir, edit)
		runCommand(t, "build", "-C", dir)
		for i := range steps {
			script := files[fmt.Sprintf("scripts/%d.sh", i)]
			want := shell(t.TempDir(), fmt.Sprintf("mkdir p; cd p; for name in d f h new; do cp -RP %q/$name . 2> /dev/null; done\n%s", dir, script))
			if got := readFile(t, dir, "compute", "frozen", fmt.Sprint("s", i), "out.txt"); got != want {
				t.Fatalf("after %q, this script:\n%sgave:\n%sand not:\n%s", edit, script, got, want)
			}
		}
	}
}
