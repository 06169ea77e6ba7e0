package build

import (
	"context"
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
	files, err := w.Site(ctx, Options{Frozen: true})
	if err != nil {
		return err
	}
	plan, err := planSite(dir, w.Project.SiteDir(), files)
	if err != nil {
		return err
	}
	var faults diag.List
	for _, orphan := range w.Engine.Orphans() {
		faults.Addf(diag.Pos{File: frozen.Path(orphan, "")}, "belongs to no step; reprint build removes it")
	}
	for _, name := range frozen.UnusedLibraries(w.Project) {
		faults.Addf(diag.Pos{File: frozen.Path(frozen.LibrariesFolder, name)}, "belongs to no result; reprint build removes it")
	}
	for _, name := range publish.LinksOut(dir) {
		faults.Addf(diag.Pos{File: path.Join(w.Project.SiteDir(), name)}, "is a link out of the site; remove it")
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
	if err := faults.Err(); err != nil {
		return err
	}
	fmt.Fprintf(w.log, "the results and %s/ are current\n", w.Project.SiteDir())
	return nil
}

func (w *Workspace) howOutdated(name string, rendered bool) string {
	data, err := project.ReadFile(w.Project.FS, name)
	switch {
	case !rendered:
		return "is no longer part of the site"
	case err != nil:
		return "is missing"
	case frozen.Conflicted(data):
		return "holds a merge conflict"
	}
	return "differs from a rebuild"
}
