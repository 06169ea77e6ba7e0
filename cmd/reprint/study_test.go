package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// studyProject is a project that init made, with budgets cut down to a test's.
type studyProject struct {
	t   *testing.T
	dir string
}

func (p studyProject) run(args ...string) {
	p.t.Helper()
	if output, err := exec.Command("reprint", append([]string{"-C", p.dir}, args...)...).CombinedOutput(); err != nil {
		p.t.Fatalf("reprint %s: %v\n%s", args[0], err, output)
	}
}

func (p studyProject) read(name string) string { return readFile(p.t, p.dir, name) }

func (p studyProject) site(t *testing.T) browsertest.Site {
	return browsertest.FromDisk(t, filepath.Join(p.dir, "public"))
}

func (p studyProject) glob(pattern string) []string {
	names, err := fs.Glob(os.DirFS(p.dir), pattern)
	must(p.t, err)
	return names
}

func (p studyProject) replace(name, pattern, with string) {
	writeFiles(p.t, p.dir, map[string]string{name: regexp.MustCompile(pattern).ReplaceAllString(p.read(name), with)})
}

// set gives a value to every key of that name in the study's YAML, and keeps its anchor.
func (p studyProject) set(key, value string) {
	for _, name := range p.glob("content/*.yaml") {
		p.replace(name, `(?m)^( +`+key+`: (?:&\w+ )?)[^*\n].*`, "${1}"+value)
	}
}

// takeEveryBranch makes the pages show all branches of each if, so that none can hide a misspelt name.
// It spares the notice, which cites the settings of synthetic data.
func (p studyProject) takeEveryBranch() {
	for _, name := range p.glob("content/*.md") {
		if name != "content/_notice.md" {
			p.takeBranchesOf(name)
		}
	}
}

func (p studyProject) takeBranchesOf(name string) {
	p.replace(name, `(?m)^::: else$`, "::: else if true")
	p.replace(name, `(?m)^::: else if `, ":::\n::: if ")
	p.replace(name, `(?m)^::: if (.*)$`, "::: if ($1) || true")
}

func (p studyProject) says(page string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(p.read("public/"+page), part) {
			p.t.Errorf("%s does not say %q", page, part)
		}
	}
}

// resultsLack fails if a step's values or tables hold a text.
func (p studyProject) resultsLack(text string) {
	p.t.Helper()
	for _, name := range append(p.glob("compute/frozen/*/values.json"), p.glob("compute/frozen/*/*.csv")...) {
		if strings.Contains(p.read(name), text) {
			p.t.Errorf("%s holds %q", name, text)
		}
	}
}
