//go:build kernels

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// tutorialStep finds an edit, or a fenced block with the file that the line before it names.
var tutorialStep = regexp.MustCompile("(?s)In `([^`]+)`, change `([^`]+)` to `([^`]+)`|(?:`([^`]+)`:\n\n)?(?:````markdown\n(.*?)````|```(\\w+)\n(.*?)```)")

// TestTutorialOnAKernel does what the tutorial says, and wants the output that it shows.
func TestTutorialOnAKernel(t *testing.T) {
	fixture.Program(t, "python3")
	fixture.Program(t, "git")
	t.Parallel()
	top := t.TempDir()
	dir, printed, compared := top, "", 0
	for _, step := range tutorialStep.FindAllStringSubmatch(readFile(t, fixture.Root(t), "docs", "tutorial.md"), -1) {
		edited, file, language, block := step[1], step[4], step[6], step[5]+step[7]
		switch {
		case edited != "":
			writeFiles(t, dir, map[string]string{edited: strings.Replace(readFile(t, dir, edited), step[2], step[3], 1)})
		case file != "":
			existing, _ := os.ReadFile(filepath.Join(dir, file)) // it may be new
			writeFiles(t, dir, map[string]string{file: string(existing) + "\n" + block})
		case language == "sh":
			shell := exec.Command("sh", "-ec", block)
			shell.Dir, dir = dir, filepath.Join(top, "rents")
			shell.Env = append(shell.Environ(), "GIT_AUTHOR_NAME=t", "GIT_AUTHOR_EMAIL=t@example.org", "GIT_COMMITTER_NAME=t", "GIT_COMMITTER_EMAIL=t@example.org")
			var said strings.Builder
			shell.Stderr = &said
			output, err := shell.Output()
			if printed = string(output); err != nil {
				t.Fatalf("%s%v\n%s", block, err, &said)
			}
		default:
			if compared++; printed != block {
				t.Errorf("the tutorial shows\n%s\nbut the commands print\n%s", block, printed)
			}
		}
	}
	if compared == 0 {
		t.Error("no output was compared")
	}
}
