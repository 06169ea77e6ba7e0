package build

import (
	"context"
	"fmt"
	"maps"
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
	w.noteLive(statuses)
	return statuses.Stale(), diag.Join(err, statuses.Err())
}

// noteLive names the live steps whose sources were not asked just now.
func (w *Workspace) noteLive(statuses execute.Statuses) {
	var names []string
	for _, status := range statuses {
		if status.Fresh && status.Live != nil && !status.Live.JustLooked {
			names = append(names, status.Step)
		}
	}
	if more := len(names) - mostNamed; more > 0 {
		names = append(names[:mostNamed], fmt.Sprintf("and %d more", more))
	}
	if len(names) > 0 {
		w.note("these steps are live, and their sources may have changed (reprint build --refresh looks): " + strings.Join(names, ", "))
	}
}

// NoteUnchecked names the results that stand only because their data is absent.
func (w *Workspace) NoteUnchecked(statuses execute.Statuses) {
	for _, note := range w.unchecked(statuses) {
		w.note(note)
	}
}

func (w *Workspace) unchecked(statuses execute.Statuses) (notes []string) {
	steps := map[string][]string{}
	for _, status := range statuses {
		for _, absence := range status.Unchecked {
			if status.Fresh {
				steps[absence.String()] = append(steps[absence.String()], status.Step)
			}
		}
	}
	for _, absence := range slices.Sorted(maps.Keys(steps)) {
		notes = append(notes, fmt.Sprintf("%s, so these frozen results stand unchecked: %s", absence, strings.Join(steps[absence], ", ")))
	}
	return notes
}

// NoteDifferences names the results that stand although they were not made as they would be here.
func (w *Workspace) NoteDifferences(statuses execute.Statuses) {
	var unwatched []string
	for _, status := range statuses {
		if len(status.Differences) > 0 {
			fmt.Fprintf(w.log, "note: %s ran on another machine, with %s\n", status.Step, strings.Join(status.Differences, "; "))
		}
		if status.Unwatched {
			unwatched = append(unwatched, status.Step)
		}
	}
	if len(unwatched) > 0 {
		fmt.Fprintf(w.log, "note: only the declared inputs of these results are known; reprint build --rerun %s records all that they read\n", strings.Join(unwatched, ","))
	}
}

// Site computes and renders everything, and reports all the faults of both.
func (w *Workspace) Site(ctx context.Context, options Options) (Files, error) {
	stale, err := w.Compute(ctx, options)
	return w.renderAfter(ctx, stale, err)
}

// renderAfter takes what Compute returned.
func (w *Workspace) renderAfter(ctx context.Context, stale []string, computeErr error) (Files, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	files, renderErr := w.Render(stale...)
	w.printNotes(w.Notes)
	return files, diag.Join(computeErr, renderErr)
}
