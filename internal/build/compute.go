package build

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/project"
)

// Options say what a build does.
type Options struct {
	execute.Options
	Frozen bool // run nothing, and fail if a step is stale
}

// Compute brings the chosen steps up to date. It returns the names of those that are not, and why.
func (w *Workspace) Compute(ctx context.Context, options Options) (stale []string, err error) {
	if w.ProjectFaults != nil {
		return project.Names(w.Project.Steps), w.ProjectFaults
	}
	var statuses execute.Statuses
	if options.Frozen {
		statuses, err = w.Engine.Status(options.Steps...)
	} else {
		statuses, err = w.Engine.Build(ctx, options.Options)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	w.NoteUnchecked(statuses)
	return statuses.Stale(), diag.Join(err, statuses.Err())
}

// NoteUnchecked names the results that stand only because their data is absent.
func (w *Workspace) NoteUnchecked(statuses execute.Statuses) {
	for _, note := range w.unchecked(statuses) {
		fmt.Fprintln(w.log, "note:", note)
	}
}

func (w *Workspace) unchecked(statuses execute.Statuses) (notes []string) {
	for _, external := range w.Project.External {
		var steps []string
		for _, status := range statuses {
			if status.Fresh && slices.Contains(status.Unchecked, external.Name) {
				steps = append(steps, status.Step)
			}
		}
		if len(steps) > 0 {
			notes = append(notes, fmt.Sprintf("external input %s is absent, so these frozen results stand unchecked: %s", external.Name, strings.Join(steps, ", ")))
		}
	}
	return notes
}

// Site computes and renders everything, and reports all the faults of both.
func (w *Workspace) Site(ctx context.Context, options Options) (Files, error) {
	stale, computeErr := w.Compute(ctx, options)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	files, renderErr := w.Render(stale...)
	return files, diag.Join(computeErr, renderErr)
}
