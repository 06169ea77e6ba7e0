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
			dir := t.TempDir()
			must(t, os.CopyFS(dir, os.DirFS(filepath.Join(fixture.Root(t), "docs", "examples", name))))
			runCommand(t, "build", "-C", dir)
			if page := readFile(t, dir, "public", "index.md"); !strings.Contains(page, conclusion) {
				t.Errorf("the page lacks %q:\n%s", conclusion, page)
			}
			if !strings.HasPrefix(readFile(t, dir, "public", name+".pdf"), "%PDF") {
				t.Error("the PDF is none")
			}
		})
	}
}
