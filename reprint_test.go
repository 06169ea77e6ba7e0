package reprint

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/reprint-reports/reprint/"

// rooms lists the folders of internal/. A package may import those of its own room, and of rooms on earlier lines.
var rooms = [][]string{
	{"base"},
	{"project", "typeset"},
	{"execute"},
	{"document", "scaffold", "serve"},
	{"site", "pdf", "review"},
	{"docx"},
	{"build"},
}

// generalCompute is all of compute/ that the generator may know: nothing of markets or studies.
var generalCompute = []string{"step", "table", "sheet", "text", "parallel", "subset", "fixture"}

var studies = []string{"regimes", "timing"}

// eachPackage visits the folders under top that hold a package, with what it imports of this module.
func eachPackage(t *testing.T, top string, visit func(dir string, imports []string)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS("."), top, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir == "compute/frozen" || entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if pkg, err := build.ImportDir(dir, 0); err == nil {
			var ours []string
			for _, imported := range pkg.Imports {
				if name, ok := strings.CutPrefix(imported, module); ok {
					ours = append(ours, name)
				}
			}
			visit(dir, ours)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// subject returns "site" for "internal/site/search".
func subject(dir string) string { return strings.Split(dir+"/", "/")[1] }

func floorOf(dir string) int {
	return slices.IndexFunc(rooms, func(floor []string) bool { return slices.Contains(floor, subject(dir)) })
}

func TestImportDirection(t *testing.T) {
	eachPackage(t, "internal", func(dir string, imports []string) {
		if floorOf(dir) < 0 {
			t.Errorf("%s is in no room", dir)
		}
		for _, imported := range imports {
			if strings.HasPrefix(imported, "internal/") && subject(imported) != subject(dir) && floorOf(imported) >= floorOf(dir) {
				t.Errorf("%s imports %s, which is not below it", dir, imported)
			}
			if strings.HasPrefix(imported, "compute/") && !strings.HasPrefix(dir, "internal/scaffold/study") && !slices.Contains(generalCompute, subject(imported)) {
				t.Errorf("%s imports %s, but the generator knows nothing of markets", dir, imported)
			}
		}
	})
	eachPackage(t, "compute", func(dir string, imports []string) {
		for _, imported := range imports {
			if !strings.HasPrefix(imported, "compute/") || slices.Contains(studies, subject(imported)) && subject(imported) != subject(dir) {
				t.Errorf("%s imports %s, but numerics know nothing of studies, nor a study of rendering or of the other study", dir, imported)
			}
		}
	})
}

func TestArchitectureNamesEveryPackage(t *testing.T) {
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]string{}
	for row := range strings.Lines(string(page)) {
		if cells := strings.Split(row, "`"); len(cells) > 2 && cells[0] == "| " {
			rows[cells[1]] += row
		}
	}
	eachPackage(t, "internal", func(dir string, _ []string) {
		if !strings.Contains(rows[subject(dir)], "`"+path.Base(dir)+"`") && !strings.HasSuffix(dir, "test") {
			t.Errorf("docs/architecture.md does not name %s in the row of its room", dir)
		}
	})
}

// A file that the binary lacked could change a built-in's results without making them stale.
func TestSourceHoldsEveryFileOfCompute(t *testing.T) {
	eachPackage(t, "compute", func(dir string, _ []string) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if _, err := fs.Stat(Source, path.Join(dir, entry.Name())); err != nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				t.Errorf("Source lacks %s/%s", dir, entry.Name())
			}
		}
	})
}
