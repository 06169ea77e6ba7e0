package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/build/publish"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// Build writes the site to out, or to public/ if that is empty. With any fault, the folder stays as it was.
func (w *Workspace) Build(ctx context.Context, options Options, out string) error {
	dir, err := w.outputDir(out)
	if err != nil {
		return err
	}
	files, err := w.Site(ctx, options)
	if err != nil {
		return err
	}
	if err := w.checkListedCode(); err != nil {
		return err
	}
	shown := cmp.Or(out, w.Project.SiteDir())
	plan, err := planSite(dir, shown, files)
	if err != nil {
		return fmt.Errorf("cannot write the site: %w", err)
	}
	plan.KeepBytes(document.ResultsDir)
	if !options.Frozen {
		removed, err := w.Engine.RemoveOrphans()
		if err != nil {
			return err
		}
		for _, name := range removed {
			fmt.Fprintf(w.log, "removed the results of %s, which is no longer a step\n", name)
		}
	}
	if err := plan.Apply(); err != nil {
		return fmt.Errorf("cannot write the site: %w", err)
	}
	fmt.Fprintf(w.log, "%s: %d files, %d written, %d removed\n", shown, len(files)+1, len(plan.Write), len(plan.Remove))
	return nil
}

// planSite is publish.Compare, with the folder named in errors as the user knows it.
func planSite(dir, shown string, files Files) (*publish.Plan, error) {
	plan, err := publish.Compare(dir, files)
	if foreign, ok := errors.AsType[*publish.ForeignError](err); ok {
		foreign.Dir = filepath.ToSlash(shown)
	}
	return plan, err
}

// sourceDirs lists the folders in which a site would overwrite sources or become one.
func (w *Workspace) sourceDirs() []string {
	theme := w.Project.ThemeDir()
	dirs := []string{"compute", path.Join(theme, "templates"), path.Join(theme, "assets"), project.StateDir, ".git"}
	if content := w.Project.ContentDir(); content != "." {
		dirs = append(dirs, content)
	}
	return append(dirs, project.Texts(w.Project.Mounts)...)
}

func (w *Workspace) outputDir(out string) (string, error) {
	if out == "" {
		if _, err := fs.Stat(w.Project.FS, w.Project.SiteDir()); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("%w; to write outside the project, use --out", project.FileError(w.Project.SiteDir(), err))
		}
		out = filepath.Join(w.Dir, w.Project.SiteDir())
	}
	dir, err := filepath.Abs(out)
	if err != nil {
		return "", err
	}
	target := inputs.WithoutLinks(dir)
	overlaps := func(name string) bool {
		source := inputs.WithoutLinks(filepath.Join(w.Dir, name))
		return inputs.Within(source, target) || inputs.Within(target, source)
	}
	if inputs.Within(target, inputs.WithoutLinks(w.Dir)) || slices.ContainsFunc(w.sourceDirs(), overlaps) {
		return "", fmt.Errorf("%s holds the project's sources, so it cannot hold the site; choose a folder of its own", out)
	}
	return dir, nil
}
