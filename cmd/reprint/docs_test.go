package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestExamplesBuild(t *testing.T) {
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
