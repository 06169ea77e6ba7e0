package build

import (
	"context"
	"io"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute"
)

// noteCells remembers which pages have cells, so that a look at any other costs nothing.
func (v *Previewer) noteCells(source *Source) {
	steps := map[string]string{}
	for _, page := range source.Pages.Pages {
		if page.Code != nil && page.Code.Step != nil {
			steps[page.Address()] = page.Code.Step.Name
			v.Options.Drafts.NoteCells(page.Code.Step)
		}
	}
	if pages := source.Pages.Pages; len(pages) == 1 && source.Project.IsShared() && path.Dir(pages[0].Address()) == "." {
		steps[document.IndexPage] = steps[pages[0].Address()] // a document on its own is the front page too
	}
	v.stepsOfPages.Store(&steps)
}

func addressOf(name string) string { return strings.TrimSuffix(name, ".html") + ".md" }

// draftOf returns the step of an HTML file's cells, or "", and its draft, or nil.
func (v *Previewer) draftOf(name string) (step string, draft *execute.Draft) {
	if steps := v.stepsOfPages.Load(); steps != nil && v.Options.Drafts != nil {
		step = (*steps)[addressOf(name)]
	}
	if step == "" {
		return "", nil
	}
	return step, v.Options.Drafts.Of(step)
}

// Look implements serve.Drafter. It reads the project for itself, since a draft outlasts the call of Page.
func (v *Previewer) Look(ctx context.Context, name string, isBuilt bool, changed func()) {
	step, _ := v.draftOf(name)
	if step == "" {
		return
	}
	options := execute.Options{Launcher: v.Options.Launcher, Progress: v.Options.Progress}
	v.Options.Drafts.Look(ctx, step, isBuilt, changed, func(look *execute.Look) {
		_ = Inspect(v.Dir, v.Builtins, io.Discard, func(w *Workspace) error { // the build tells of the faults
			if w.ProjectFaults == nil {
				w.Engine.Draft(ctx, look, options)
			}
			return nil
		})
	})
}

// Notice implements serve.Drafter.
func (v *Previewer) Notice(name string) string {
	switch _, draft := v.draftOf(name); {
	case draft == nil:
		return ""
	case draft.IsBehind:
		return "The results on this page are a draft from before the last edit."
	case draft.Fault != nil:
		return "A cell failed in a draft, so the results on this page may be old. A clean run from the top is still to come."
	}
	return "This page shows a draft. A clean run from the top is still to come."
}

func (v *Previewer) pageWithDraft(name string) (Files, error) {
	set := v.reading.results
	step, draft := v.draftOf(name)
	if draft == nil {
		return v.reading.page(addressOf(name), set)
	}
	if draft.Manifest != nil {
		set = set.WithDraft(step, draft.Manifest)
	}
	files, err := v.reading.page(addressOf(name), set)
	return files, diag.Join(draft.Fault, err)
}
