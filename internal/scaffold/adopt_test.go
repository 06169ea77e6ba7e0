package scaffold

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/project"
)

func TestAdoptWritesWhatTheFolderNeeds(t *testing.T) {
	for names, want := range map[string]string{
		"a.Rmd":                          "content: .",
		"a.qmd notes.md index.md":        `content: . pages: ["!notes.md"]`,
		"a.qmd notes.md _quarto.yml":     "content: .",
		"notes.md":                       "content: .",
		"README.Rmd README.md":           `content: . pages: ["README.Rmd"]`,
		"a.qmd public/index.html":        "content: . site: _reprint/public",
		"content/a.qmd README.md":        "content: content",
		"README.md renv/a.md .venv/b.md": "",
	} {
		dir, folder := t.TempDir(), fstest.MapFS{}
		for name := range strings.FieldsSeq(names) {
			folder[name] = &fstest.MapFile{}
		}
		if err := os.CopyFS(dir, folder); err != nil {
			t.Fatal(err)
		}
		var keys []string
		if draft := Adopt(dir); draft != nil {
			for line := range strings.Lines(draft.Files[project.FileName]) {
				if line[0] != '#' {
					keys = append(keys, strings.TrimSpace(line))
				}
			}
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("%s gives %q, not %q", names, got, want)
		}
	}
}
