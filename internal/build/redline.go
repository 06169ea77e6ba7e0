package build

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/docx"
	"github.com/reprint-reports/reprint/internal/pdf"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/review"
	"github.com/reprint-reports/reprint/internal/review/redline"
)

// redlineWriters is by the ending of an edition's name.
var redlineWriters = map[string]func(*project.Project, *project.Edition, *document.Report) ([]byte, []diag.Note, error){
	"pdf": pdf.Render, "docx": docx.Render,
}

// RedlineFormats lists the formats of a redline.
func RedlineFormats() []string { return slices.Sorted(maps.Keys(redlineWriters)) }

// Redline is an edition with the changes between two revisions marked.
type Redline struct {
	Data    []byte
	Changed bool
	Notes   []diag.Note
}

// Redline marks the change between two revisions, named as for Diff, in the edition of the given name or else a fitting one.
// Unlike a review it goes to readers who see no notes, so it refuses results that are stale and pages that do not build.
func (w *Workspace) Redline(old, now, format, edition string) (marked Redline, err error) {
	err = w.withRevisions(old, now, func(old, now revision) error {
		if now.Name == workTree && w.ProjectFaults == nil {
			statuses, _ := w.Engine.Status() // a step that cannot be assessed is not fresh
			if stale := statuses.Stale(); len(stale) > 0 {
				return fmt.Errorf("a redline would show the stale results of %s; run reprint build first", strings.Join(stale, ", "))
			}
			for _, doubt := range w.unchecked(statuses) {
				fmt.Fprintln(w.log, "note:", doubt)
			}
		}
		marked, err = redlineOf(old, now, format, edition)
		_, lacking := gapsOf(old, now)
		return cmp.Or(lacking, err)
	})
	w.printNotes(marked.Notes)
	return marked, err
}

func redlineOf(old, now revision, format, name string) (marked Redline, err error) {
	if now.absent || len(now.Report.Pages) == 0 {
		return marked, cmp.Or(now.refusal(nil), errors.New("the project has no pages in "+now.Name))
	}
	old, now = old.in(format), now.in(format)
	edition, others, err := chooseEdition(now.Side, format, name)
	if err != nil {
		return marked, err
	}
	before, after := old.version(oldEdition(old.Side, now.Side, edition)), now.version(edition)
	if err := cmp.Or(now.refusal(after.Pages), old.refusal(before.Pages)); err != nil {
		return marked, err
	}
	report, changed := redline.Merge(before, after)
	merged := *edition
	merged.Pages = pathsOf(report.Pages)
	marked.Data, marked.Notes, err = redlineWriters[format](now.Project, &merged, report)
	if more := len(others) - mostNamed; more > 0 {
		others = append(others[:mostNamed], fmt.Sprintf("and %d more", more))
	}
	if len(others) > 0 {
		message := fmt.Sprintf("this is a redline of %s; --edition chooses another: %s", edition.Name, strings.Join(others, ", "))
		marked.Notes = append(marked.Notes, diag.Note{Message: message})
	}
	if marked.Changed = changed; !changed {
		marked.Notes = append(marked.Notes, diag.Note{Message: "nothing is marked, as both versions read the same"})
	}
	return marked, err
}

// in returns the revision as the editions of a format show it.
func (r revision) in(format string) revision {
	var err error
	r.Report, err = r.Report.In(format)
	r.faults, _ = errors.AsType[diag.Faults](diag.Join(r.faults, err))
	return r
}

func (r revision) version(edition *project.Edition) redline.Version {
	version := redline.Version{Report: r.Report, Authors: r.Project.Author}
	for _, name := range edition.Pages {
		if page := r.Report.Page(name.Text); page != nil {
			version.Pages = append(version.Pages, page)
		}
	}
	return version
}

// refusal returns the faults, but for those that lie on other pages than the given ones.
func (r revision) refusal(pages []*document.Page) error {
	elsewhere := map[string]bool{}
	for _, page := range r.Report.Pages {
		elsewhere[page.Pos.File] = true
	}
	for _, page := range pages {
		elsewhere[page.Pos.File] = false
	}
	faults := slices.DeleteFunc(slices.Clone(r.faults), func(fault diag.Fault) bool { return elsewhere[fault.File] })
	if len(faults) == 0 || r.absent {
		return nil
	}
	return fmt.Errorf("%s does not build, so a redline would lack some of it:\n%s", r.Name, faults.Error())
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// editionsFor lists a project's editions, those of a format first, and one of each stem.
func editionsFor(p *project.Project, format string) (editions []*project.Edition) {
	for _, own := range []bool{true, false} {
		for _, edition := range p.Editions() {
			isListed := slices.ContainsFunc(editions, func(e *project.Edition) bool { return stemOf(e.Name) == stemOf(edition.Name) })
			if !isListed && own == (path.Ext(edition.Name) == "."+format) {
				editions = append(editions, edition)
			}
		}
	}
	return editions
}

// chooseEdition also names the others if the choice was not the user's. A page's name chooses that page alone.
func chooseEdition(side review.Side, format, name string) (chosen *project.Edition, others []string, err error) {
	editions := editionsFor(side.Project, format)
	if name == "" && len(editions) == 0 {
		return allPages(side), nil, nil
	} else if name == "" {
		return editions[0], project.Names(editions[1:]), nil
	}
	for _, edition := range side.Project.Editions() {
		if edition.Name == name {
			return edition, nil, nil
		}
	}
	for _, edition := range editions {
		if stemOf(edition.Name) == name {
			return edition, nil, nil
		}
	}
	names := project.Names(side.Project.Editions())
	var named []*document.Page // a template gives several
	for _, page := range side.Report.Pages {
		if name == page.Path || name == page.Pos.File {
			named = append(named, page)
		}
		names = append(names, page.Path)
	}
	if named != nil {
		return &project.Edition{Pages: pathsOf(named), OfPage: true}, nil, nil
	}
	return nil, nil, fmt.Errorf("%s has no edition or page %q%s", side.Name, name, diag.Suggest(name, names))
}

// allPages has them in the order of a book's chapters, or else of the navigation.
func allPages(side review.Side) *project.Edition {
	var order []string
	for _, chapter := range side.Project.Chapters {
		order = append(order, project.Address(chapter.Text))
	}
	order = append(order, document.IndexPage)
	for _, entry := range side.Project.Nav {
		order = append(order, entry.Text)
	}
	place := func(page *document.Page) uint { return uint(slices.Index(order, page.Path)) } // the unlisted come last
	pages := slices.DeleteFunc(slices.Clone(side.Report.Pages), func(page *document.Page) bool {
		return page.Path == document.NotFoundPage && len(side.Report.Pages) > 1
	})
	slices.SortStableFunc(pages, func(a, b *document.Page) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(path.Dir(a.Path), path.Dir(b.Path)), cmp.Compare(a.Rank(), b.Rank()),
			cmp.Compare(a.SortName(), b.SortName()))
	})
	return &project.Edition{Pages: pathsOf(pages)}
}

// oldEdition returns what an edition was. If the old version had none of its name, that is what its pages were.
func oldEdition(old, now review.Side, edition *project.Edition) *project.Edition {
	if edition.Name == "" && !edition.OfPage {
		return allPages(old)
	}
	for _, earlier := range editionsFor(old.Project, strings.TrimPrefix(path.Ext(edition.Name), ".")) {
		if stemOf(earlier.Name) == stemOf(edition.Name) {
			return earlier
		}
	}
	var pages []*document.Page
	predecessors := redline.Predecessors(old.Report, now.Report)
	for _, name := range edition.Pages {
		if page := predecessors[now.Report.Page(name.Text)]; page != nil {
			pages = append(pages, page)
		}
	}
	return &project.Edition{Pages: pathsOf(pages)}
}

func pathsOf(pages []*document.Page) (paths []project.Written) {
	for _, page := range pages {
		paths = append(paths, project.Written{Text: page.Path, Pos: page.Pos})
	}
	return paths
}
