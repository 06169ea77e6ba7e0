package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestExamplesBuild(t *testing.T) {
	t.Parallel()
	for name, conclusion := range map[string]string{"orbits": "Every planet obeys", "intervals": "with 5 log-normal values"} {
		t.Run(name, func(t *testing.T) {
			if name == "intervals" {
				fixture.Program(t, "python3")
			}
			t.Parallel()
			buildExample(t, name, conclusion)
		})
	}
}

func TestANewRegionInTheExampleRunsOnlyItsOwnBranch(t *testing.T) {
	fixture.Program(t, "python3")
	t.Parallel()
	dir := buildExample(t, "regions", "Synthetic data", "Orders in North are rising", "Orders in South are falling", "Orders in East Coast show no clear trend")
	insert := exec.Command("python3", "-c", `import sqlite3
sqlite3.connect("data/shop.db").executescript("""INSERT INTO regions VALUES ('Mid West', 50);
INSERT INTO orders SELECT 'Mid West', month, orders / 3 FROM orders WHERE region = 'South'""")`)
	insert.Dir = dir
	must(t, insert.Run())
	log, err := exec.Command("reprint", "build", "-C", dir).CombinedOutput()
	if err != nil || strings.Count(string(log), "run   trend") != 1 {
		t.Fatalf("got %v and\n%s", err, log)
	}
	if page := readFile(t, dir, "public", "regions", "mid-west.md"); !strings.Contains(page, "Orders in Mid West are falling") {
		t.Errorf("got\n%s", page)
	}
	if !strings.HasPrefix(readFile(t, dir, "public", "regions", "mid-west.pdf"), "%PDF") {
		t.Error("the region's PDF is none")
	}
	runCommand(t, "check", "-C", dir)
}

// buildExample builds a copy of one in docs/examples, checks its PDF and some passages of its page, and returns its folder.
func buildExample(t *testing.T, name string, passages ...string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(fixture.Root(t), "docs", "examples", name))))
	runCommand(t, "build", "-C", dir)
	page := readFile(t, dir, "public", "index.md")
	for _, passage := range passages {
		if !strings.Contains(page, passage) {
			t.Errorf("the page lacks %q:\n%s", passage, page)
		}
	}
	if !strings.HasPrefix(readFile(t, dir, "public", name+".pdf"), "%PDF") {
		t.Error("the PDF is none")
	}
	return dir
}
