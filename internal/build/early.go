package build

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/site"
)

// reading is what early pages share for as long as nothing but the text of pages changes.
type reading struct {
	*Source
	files    *ledger
	results  *results.Set
	outlines document.Outlines
}

// Page renders one HTML file of the site ahead of the others, with what it loads, from the sources as they are
// and the results as they are frozen. It runs no step and does not lock the project, so it can be called while Build runs.
// With faults it gives what they leave. For a name that is no page's it only prepares for the next call.
func (v *Previewer) Page(name string) (files Files, err error) {
	v.early.Lock()
	defer v.early.Unlock()
	err = inRoot(v.Dir, func(root *os.Root) error {
		rooted := project.NewRooted(root)
		defer rooted.Close()
		render := func() { files, err = v.pageWithDraft(name) }
		if v.renderIfAloneEdited(rooted, addressOf(name), render) {
			return err
		}
		if !v.reading.catchUp(rooted) {
			v.reading = nil // which makes room for the next
			v.reading = v.read(rooted, root.Name())
		}
		render()
		return err
	})
	return files, err
}

// renderIfAloneEdited is for the usual save, which changes only the open page. It renders that while
// the other files are being hashed, and reports whether they proved unchanged.
func (v *Previewer) renderIfAloneEdited(rooted *project.Rooted, address string, render func()) bool {
	r := v.reading
	if !r.isSound() {
		return false
	}
	page := r.Pages.Page(address)
	if page == nil || !r.files.takeEditOf(rooted, page.Path) {
		return false
	}
	if !r.Pages.Reread(page.Path) {
		v.reading = nil
		return false
	}
	return !slices.Contains(r.files.askAgain(render), true)
}

func (v *Previewer) read(rooted *project.Rooted, dir string) *reading {
	files := newLedger(rooted, func(name string) bool { return path.Dir(name) != project.StateDir })
	source := newWorkspace(files, dir, v.Builtins, io.Discard).Source
	awaited := slices.DeleteFunc(project.Names(source.Project.Steps), func(step string) bool {
		_, err := fs.Stat(files, frozen.Path(step, frozen.ManifestFile))
		return !errors.Is(err, fs.ErrNotExist)
	})
	return &reading{Source: source, files: files, results: results.Open(source.Project, awaited...)}
}

func (r *reading) isSound() bool { return r != nil && r.ProjectFaults == nil && r.pageFaults == nil }

// catchUp takes in the edits since the last page, and reports false if the project must be read afresh.
func (r *reading) catchUp(rooted *project.Rooted) bool {
	if !r.isSound() {
		return false
	}
	edited, ok := r.files.takeEdits(rooted)
	return ok && !slices.ContainsFunc(edited, func(name string) bool { return !r.Pages.Reread(name) })
}

func (r *reading) page(path string, set *results.Set) (Files, error) {
	if r.ProjectFaults != nil {
		return nil, r.ProjectFaults
	}
	report, reportFaults := r.outlines.Resolve(r.Project, r.Pages, set, path)
	files, err := site.RenderPage(r.Project, set, report, themeOf(r.Project), path)
	return files, diag.Join(r.pageFaults, reportFaults, err)
}
