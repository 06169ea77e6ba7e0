package build

import (
	"context"
	"errors"
	"fmt"
	"path"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/build/publish"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// mostNamed is how many outdated files are worth naming, when one command mends them all.
const mostNamed = 10

// Check reports whatever a build would change or fail on. It runs nothing and writes nothing.
func (w *Workspace) Check(ctx context.Context) error {
	dir, err := w.outputDir("")
	if err != nil {
		return err
	}
	// The pages are read again, to learn which files the site needs. The engine, which also reads data that no clone has, stays as it is.
	sources, watched := newSieve(w.Project.FS), *w
	watched.Source = w.read(sources)
	files, err := watched.Site(ctx, Options{Frozen: true})
	if err != nil {
		w.noteVacant()
		return err
	}
	var faults diag.List
	w.checkCommittable(files, sources.filesRead(), &faults)
	faults.Add(diag.Pos{}, w.Engine.CheckSent())
	for _, orphan := range w.Engine.Orphans() {
		faults.Addf(diag.Pos{File: frozen.Path(orphan, "")}, "belongs to no step; reprint build removes it")
	}
	for _, name := range frozen.UnusedLibraries(w.Project) {
		faults.Addf(diag.Pos{File: frozen.Path(frozen.LibrariesFolder, name)}, "belongs to no result; reprint build removes it")
	}
	for _, name := range publish.LinksOut(dir) {
		faults.Addf(diag.Pos{File: path.Join(w.Project.SiteDir(), name)}, "is a link out of the site; remove it")
	}
	verdict := "the results are current, and the site builds"
	if w.Project.CommitsSite() {
		verdict = fmt.Sprintf("the results and %s/ are current", w.Project.SiteDir())
		faults.Add(diag.Pos{}, w.checkCurrent(dir, files))
	}
	if err := faults.Err(); err != nil {
		return err
	}
	fmt.Fprintln(w.log, verdict)
	return nil
}

// checkCurrent reports where the site in dir is not the rendered one.
func (w *Workspace) checkCurrent(dir string, files Files) error {
	plan, err := planSite(dir, w.Project.SiteDir(), files)
	if err != nil {
		return err
	}
	var faults diag.List
	for name, data := range files {
		if len(data) > project.MostInGit && w.Project.Store.IsSet() {
			faults.Addf(diag.Pos{File: path.Join(w.Project.SiteDir(), name)},
				"is over %d MB, which git hosts refuse; take the link to it away, or write commit-site: false", project.MostInGit>>20)
		}
	}
	outdated := append(plan.Write, plan.Remove...)
	for _, name := range outdated[:min(len(outdated), mostNamed)] {
		_, rendered := files[name]
		published := path.Join(w.Project.SiteDir(), name)
		faults.Addf(diag.Pos{File: published}, "%s; reprint build mends that", w.howOutdated(published, rendered || name == publish.ListFile))
	}
	if more := len(outdated) - mostNamed; more > 0 {
		faults.Addf(diag.Pos{File: w.Project.SiteDir()}, "%d more files are out of date", more)
	}
	return faults.Err()
}

func (w *Workspace) howOutdated(name string, rendered bool) string {
	data, err := project.ReadFile(w.Project.FS, name)
	_, isPointer := errors.AsType[project.PointerError](err)
	switch {
	case !rendered:
		return "is no longer part of the site"
	case isPointer:
		return "is only a git LFS pointer, as git lfs pull has not been run"
	case err != nil:
		return "is missing"
	case frozen.Conflicted(data):
		return "holds a merge conflict"
	}
	return "differs from a rebuild"
}
