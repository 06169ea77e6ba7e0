package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhichEditsKeepTheReading(t *testing.T) {
	const cell, block = "\n```{python}\n1\n```\n", "\n```sh {step=tally}\ntrue\n```\n"
	start := map[string]string{
		"content/a.md": "Old.", "content/b.md": "::: include _b.md", "content/_b.md": "Old.",
		"content/cells.qmd": "Old.\n" + cell, "content/block.md": "Old.\n" + block,
		"content/c.md": "```markdown {file=content/listed.md}\n```", "content/listed.md": "Old.", "reprint.yaml": "title: Old",
	}
	for _, c := range []struct {
		name, text string
		keeps      bool
	}{
		{"content/a.md", "New.", true},
		{"content/a.md", "---\ntitle: New\n---\nOld.", true},
		{"content/_b.md", "New.", false},
		{"content/cells.qmd", "New,\nand longer.\n" + cell, true},
		{"content/block.md", "New,\nand longer.\n" + block, true},
		{"content/.a.md.swp", "New.", true},
		{"content/cells.qmd", "Old.\n" + strings.Replace(cell, "1", "2", 1), false},
		{"content/block.md", "Old.\n" + strings.Replace(block, "true", "false", 1), false},
		{"content/a.md", "---\ndraft: true\n---\nOld.", false},
		{"content/a.md", "---\nformat: pdf\n---\nOld.", false},
		{"content/listed.md", "New.", false},
		{"content/new.md", "New.", false},
		{"reprint.yaml", "title: New", false},
	} {
		v := &Previewer{Dir: t.TempDir()}
		saveAndRead := func(files map[string]string) *reading {
			for name, text := range files {
				_ = os.Mkdir(filepath.Join(v.Dir, "content"), 0o777) // the write tells
				if err := os.WriteFile(filepath.Join(v.Dir, name), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if files, err := v.Page("c.html"); files["c.html"] == nil {
				t.Fatal(err)
			}
			return v.reading
		}
		if before := saveAndRead(start); (saveAndRead(map[string]string{c.name: c.text}) == before) != c.keeps {
			t.Errorf("%s as %q: the reading is kept = %v", c.name, c.text, !c.keeps)
		}
	}
}
