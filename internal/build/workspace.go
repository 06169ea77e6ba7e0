package build

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/progress"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// Workspace is a project in a folder, where its steps can run and its site can be written.
type Workspace struct {
	*Source
	Dir    string
	Engine *execute.Engine

	log  io.Writer
	told *toldNotes // nil outside a preview
}

// Inspect opens the project in dir for work that writes nothing. The project's
// faults wait in its Source, to be reported with those that are found later.
func Inspect(dir string, builtins *builtin.Registry, log io.Writer, work func(*Workspace) error) error {
	return inRoot(dir, func(root *os.Root) error { return inWorkspace(root, builtins, log, work) })
}

// Change is Inspect for work that writes. It waits until no other process changes the project.
func Change(ctx context.Context, dir string, builtins *builtin.Registry, log io.Writer, work func(*Workspace) error) error {
	return underLock(ctx, dir, log, func(root *os.Root) error {
		return inWorkspace(root, builtins, log, func(w *Workspace) error {
			defer w.Engine.Remember()
			return work(w)
		})
	})
}

func underLock(ctx context.Context, dir string, log io.Writer, work func(*os.Root) error) error {
	return inRoot(dir, func(root *os.Root) error {
		unlock, err := execute.Lock(ctx, root, func() { fmt.Fprintln(log, "waiting for another reprint to finish with this project") })
		if err != nil {
			return err
		}
		defer unlock()
		return work(root)
	})
}

// inRoot opens the folder so that no path or link can lead out of it.
func inRoot(dir string, work func(*os.Root) error) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(absolute)
	if err != nil {
		return project.FileError(dir, err)
	}
	defer root.Close() //nolint:errcheck // nothing is buffered
	if err := checkIsProject(root); err != nil {
		return err
	}
	return work(root)
}

func checkIsProject(root *os.Root) error {
	if info, err := root.Stat(project.DefaultContent); err == nil && info.IsDir() && !markup.HasForeignProject(root.FS()) {
		return nil
	}
	if _, err := root.Stat(project.FileName); err == nil {
		return nil
	}
	if markup.HasDocuments(root.FS()) {
		return fmt.Errorf("%s has documents, but no %s; to build them as they are, first run: reprint init .", root.Name(), project.FileName) //nolint:staticcheck // the dot is the folder
	}
	return fmt.Errorf("%s is no project, as it has no %s/ folder; reprint init DIR starts one", root.Name(), project.DefaultContent)
}

// read reads another state of the project, whose large results come from where the workspace's do.
func (w *Workspace) read(fsys fs.FS) *Source {
	source := Read(fsys)
	source.Project.ReadStored = w.Engine.ReadStored
	return source
}

func inWorkspace(root *os.Root, builtins *builtin.Registry, log io.Writer, work func(*Workspace) error) error {
	fsys := project.NewRooted(root)
	defer fsys.Close()
	return work(newWorkspace(fsys, root.Name(), builtins, log))
}

func newWorkspace(fsys fs.FS, dir string, builtins *builtin.Registry, log io.Writer) *Workspace {
	source := Read(fsys)
	withoutSteps := results.Open(source.Project, project.Names(source.Project.Steps)...)
	engine := execute.New(source.Project, dir, builtins, withoutSteps.Thresholds)
	engine.UseOwnStore(progress.New(log))
	source.Project.ReadStored = engine.ReadStored
	engine.Expand = func(step *project.Step) ([]*project.Branch, error) { return results.Expand(source.Project, step) }
	return &Workspace{Source: source, Dir: dir, Engine: engine, log: log}
}
