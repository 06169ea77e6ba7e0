package execute

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// Cells often save a picture or a table that the prose then shows or links to. Those files are frozen.
// Of the others only hashes of the names are, so that a later link to one reruns the page.

// linkable are the endings of the files that are noted. Logs and the like often have the time in their names.
var linkable = strings.Fields(`.png .jpg .jpeg .gif .webp .svg .pdf .mp4 .webm .html .csv .tsv .txt .json .geojson .xlsx .docx .pptx
	.parquet .rds .zip .gz`)

// keepWritten goes through what a page's cells wrote into the mirror.
func (a *attempt) keepWritten() error {
	if a.step.Page == nil {
		return nil
	}
	top := a.mirrored(a.dir)
	var unlinked []string
	err := fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return nil // a step may lock or remove its folders
		case entry.IsDir() && (project.Hidden(name) || name == project.ExternalDir):
			return fs.SkipDir
		case !entry.Type().IsRegular() || project.Hidden(name) || a.isCopy(name, entry):
			return nil
		case a.step.Page.IsLinked(name):
			kept := join(a.result.out(), shown.WrittenFile(name))
			if err := os.MkdirAll(filepath.Dir(kept), 0o777); err != nil {
				return err
			}
			return mirror.Copy(join(top, name), kept)
		case slices.Contains(linkable, strings.ToLower(path.Ext(name))):
			unlinked = append(unlinked, frozen.Hash([]byte(name))+"\n")
		}
		return nil
	})
	if err != nil || unlinked == nil {
		return err
	}
	slices.Sort(unlinked)
	list := join(a.result.out(), shown.UnlinkedFile)
	if err := os.MkdirAll(filepath.Dir(list), 0o777); err != nil {
		return err
	}
	return os.WriteFile(list, []byte(strings.Join(unlinked, "")), 0o666)
}

// isCopy reports whether a file of the mirror is still the project's, whose time it was given.
func (a *attempt) isCopy(name string, entry fs.DirEntry) bool {
	original, lacking := os.Stat(join(a.dir, name))
	info, err := entry.Info()
	return err != nil || lacking == nil && info.ModTime().Equal(original.ModTime())
}

// newlyLinked names the files that a page's cells wrote, and that no page linked to at the time.
func (e *Engine) newlyLinked(a *assessment) (reasons []string) {
	if a.step.Page == nil || a.manifest.Outputs[shown.UnlinkedFile] == "" {
		return nil
	}
	list, _ := project.ReadFile(e.project.FS, frozen.Path(a.step.Name, shown.UnlinkedFile)) // damage is a reason of its own
	unlinked := map[string]bool{}
	for hash := range strings.FieldsSeq(string(list)) {
		unlinked[hash] = true
	}
	for name := range a.step.Page.Linked() {
		if unlinked[frozen.Hash([]byte(name))] {
			reasons = append(reasons, "a page now links to "+name+", which it writes")
		}
	}
	slices.Sort(reasons)
	return reasons
}
