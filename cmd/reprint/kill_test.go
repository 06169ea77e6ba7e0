package main

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// projectVersion gives a project in which every part of a build has work to do after the other version.
func projectVersion(n string) map[string]string {
	return map[string]string{
		"reprint.yaml": `steps:
  load:
    run: mkdir "$REPRINT_OUT/cache"; cp data.json "$REPRINT_OUT/cache/raw"; cp data.json "$REPRINT_OUT/values.json"
  use:
    run: cp "$REPRINT_NEEDS/load/cache/raw" "$REPRINT_OUT/values.json"
    needs: [load]
    params: {n: ` + n + `}
  only` + n + `:
    run: cp data.json "$REPRINT_OUT"
`,
		"data.json":              `{"n": ` + n + `}`,
		"content/index.md":       "{{ load.n }} and {{ use.n }}\n",
		"content/" + n + "/a.md": "# Only in one version\n",
	}
}

func TestBuildAfterKillEqualsCleanBuild(t *testing.T) {
	fixture.Program(t, "sh")
	t.Parallel()
	start := filepath.Join(t.TempDir(), "start")
	writeFiles(t, start, projectVersion("1"))
	runCommand(t, "build", "-C", start)
	must(t, os.RemoveAll(filepath.Join(start, "content", "1")))
	writeFiles(t, start, projectVersion("2"))
	fresh := func() string {
		dir := filepath.Join(t.TempDir(), "copy")
		must(t, os.CopyFS(dir, os.DirFS(start)))
		return dir
	}

	clean, began := fresh(), time.Now()
	runCommand(t, "build", "-C", clean)
	took := time.Since(began)
	want, err := readTree(clean)
	must(t, err)

	random, cutShort := rand.New(rand.NewPCG(9, 9)), 0
	for range 200 {
		dir, moment := fresh(), time.Duration(random.Float64()*float64(took))
		build := exec.Command("reprint", "build", "-C", dir)
		must(t, build.Start())
		time.Sleep(moment)
		if _ = build.Process.Kill(); build.Wait() != nil { // it may have ended by itself
			cutShort++
		}
		runCommand(t, "build", "-C", dir)
		got, err := readTree(dir)
		must(t, err)
		if differing := differingFiles(got, want); len(differing) > 0 {
			t.Fatalf("after a kill at %s, these differ from a clean build: %v", moment, differing)
		}
		must(t, os.RemoveAll(dir))
	}
	if cutShort == 0 {
		t.Error("no build was cut short")
	}
}
