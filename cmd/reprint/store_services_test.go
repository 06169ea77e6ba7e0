//go:build services && unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/store"
	"github.com/reprint-reports/reprint/internal/execute/store/storetest"
)

const teamsProject = `store: s3://` + storetest.Bucket + `/rents
steps:
  draw:
    run: mkdir "$REPRINT_OUT/cache"; seq 1000 > "$REPRINT_OUT/cache/rows"; head -c 110000000 /dev/urandom > "$REPRINT_OUT/model.bin"
  measure:
    run: |
      echo "{\"sum\": \"$(cat "$REPRINT_NEEDS"/draw/model.bin "$REPRINT_NEEDS"/draw/cache/rows | cksum)\"}" > "$REPRINT_OUT/values.json"
    needs: [draw]
    params: {k: 1}
`

// The large result is drawn by chance, so only the store can give Bob the same.
func TestServiceATeamSharesABucket(t *testing.T) {
	home, ann, bob := t.TempDir(), t.TempDir(), t.TempDir()
	writeFiles(t, home, map[string]string{
		".aws/config":      "[profile team]\nendpoint_url = " + storetest.Server(t) + "\n",
		".aws/credentials": "[team]\naws_access_key_id = " + storetest.KeyID + "\naws_secret_access_key = " + storetest.KeySecret + "\n",
	})
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") || name == store.Variable {
			t.Setenv(name, "")
		}
	}
	t.Setenv("HOME", home)
	t.Setenv("AWS_PROFILE", "team")
	build := func(dir, k string, runs int, passages ...string) {
		t.Helper()
		writeFiles(t, dir, map[string]string{"reprint.yaml": strings.Replace(teamsProject, "k: 1", k, 1), "content/index.md": "{{ measure.sum }}\n"})
		log := "\n" + runCommand(t, "build", "-C", dir)
		for _, passage := range passages {
			if !strings.Contains(log, passage) {
				t.Errorf("the build does not say %q:%s", passage, log)
			}
		}
		if strings.Count(log, "\nrun ") != runs || strings.Contains(log, "\nnote") {
			t.Errorf("want %d runs and no note:%s", runs, log)
		}
	}
	build(ann, "k: 1", 2, "send  draw/model.bin: 110 MB")
	build(bob, "k: 1", 0, "reuse draw", "reuse measure")
	build(bob, "k: 2", 1, "fetch draw/model.bin: 110 MB")
	build(ann, "k: 2", 0, "reuse measure")
	if a, b := readFile(t, ann, "public", "index.md"), readFile(t, bob, "public", "index.md"); a != b || !strings.Contains(a, " 110003893") {
		t.Errorf("Ann has %q, and Bob %q", a, b)
	}
	if _, err := os.Stat(filepath.Join(ann, "compute", "frozen", "draw", "model.bin")); err == nil {
		t.Error("the large result would be committed")
	}
	runCommand(t, "check", "-C", bob)

	writeFiles(t, bob, map[string]string{"content/index.md": `[The model]({{ draw.files["model.bin"] }})` + "\n"})
	runCommand(t, "build", "-C", bob)
	if log, _ := exec.Command("reprint", "check", "-C", bob).CombinedOutput(); !strings.Contains(string(log), "model.bin: is over 100 MB") {
		t.Errorf("a site that cannot be pushed gives: %s", log)
	}
}
