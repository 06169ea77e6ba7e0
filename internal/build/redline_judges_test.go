//go:build judges

package build_test

import (
	"bytes"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

var (
	tags    = regexp.MustCompile(`<[^>]*>`)
	caption = regexp.MustCompile(`^\s*(Figure|Table).\d`)
)

// readByPandoc returns the words of a Word file, with formulas as TeX and notes at the end.
// Captions come last, as Pandoc moves one to a table beside it only if nothing of it is tracked.
func readByPandoc(t *testing.T, file []byte, changes string) string {
	t.Helper()
	command := exec.Command(fixture.Program(t, "pandoc"), "-f", "docx", "-t", "html", "--mathjax", "--wrap=none", "-s", "--track-changes="+changes)
	command.Stdin = bytes.NewReader(file)
	page, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(string(page), "<body>")
	var words, captions []string
	for line := range strings.Lines(tags.ReplaceAllString(strings.ReplaceAll(body, "<img", "picture<"), "")) {
		if caption.MatchString(line) {
			captions = append(captions, strings.TrimSpace(line))
		} else {
			words = append(words, strings.Fields(strings.ReplaceAll(line, "↩︎", ""))...)
		}
	}
	return strings.Join(slices.Concat(words, captions), " ")
}

func TestJudgePandocAcceptsToTheNewTextAndRejectsToTheOld(t *testing.T) {
	check := func(old, now documenttest.Files) {
		tracked := redlineOf(t, old, now, "docx", "").Data
		for changes, files := range map[string]documenttest.Files{"accept": now, "reject": old} {
			if want, got := readByPandoc(t, wordFileOf(t, files), changes), readByPandoc(t, tracked, changes); got != want {
				t.Errorf("%s gives %s", changes, firstDifference(want, got))
			}
		}
	}
	versions := upheavals()
	for i := range versions[1:] {
		check(versions[i], versions[i+1])
	}
	revisions(t, 8, check)
}
