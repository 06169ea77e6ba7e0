// Package build joins the generator's stages: project, execute, document, then site, pdf and docx, or review.
package build

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/docx"
	"github.com/reprint-reports/reprint/internal/pdf"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/site"
)

// Files maps the names of a site's files to their contents.
type Files = map[string][]byte

// Source is a project as read from a folder or a git revision, before any result is looked at.
type Source struct {
	Project *project.Project
	Pages   *markup.Sources

	// ProjectFaults are faults in the declarations, with which no step may run.
	ProjectFaults error

	// Notes is what Render had to tell besides faults.
	Notes []diag.Note

	pageFaults error
}

// Read reads the project and parses its pages.
func Read(fsys fs.FS) *Source {
	p, err := project.Load(fsys)
	pages, pageFaults := markup.Parse(p)
	collector.expect(heapPerTextAtFirst * int64(pages.Size()))
	stepFaults := pages.AddSteps(p)
	if p.Unreadable {
		return &Source{Project: p, Pages: pages, ProjectFaults: err}
	}
	return &Source{Project: p, Pages: pages, ProjectFaults: diag.Join(err, stepFaults, p.Check()), pageFaults: pageFaults}
}

// Resolve joins the pages with the frozen results, and returns both even with faults. The
// faults of the withheld steps were reported already, and their results are not read.
func (s *Source) Resolve(withheld ...string) (*results.Set, *document.Report, error) {
	set := results.Open(s.Project, withheld...)
	report, err := document.Resolve(s.Project, s.Pages, set)
	if s.Project.Unreadable {
		return set, report, s.ProjectFaults
	}
	return set, report, diag.Join(s.pageFaults, set.Check(), err)
}

// writers make the editions, by the endings of their names.
var writers = map[string]func(*project.Project, *project.Edition, *document.Report) ([]byte, []diag.Note, error){
	".pdf": pdf.Render, ".docx": docx.Render,
}

// Render makes the site and its editions from what Resolve gives.
func (s *Source) Render(withheld ...string) (Files, error) {
	if s.Project.Unreadable {
		return nil, s.ProjectFaults
	}
	defer collector.watch()()
	set, report, reportFaults := s.Resolve(withheld...)
	collector.expect(heapPerText * int64(s.Pages.Size()))
	var files Files
	editions := s.Project.Editions()
	if s.ProjectFaults != nil {
		editions = nil
	}
	typeset, faults := make([][]byte, len(editions)), make([]error, len(editions)+1)
	notes := make([][]diag.Note, len(editions))
	printed := map[string]*document.Report{} // by the ending of an edition's name
	for _, edition := range editions {
		if ending := path.Ext(edition.Name); printed[ending] == nil {
			own, err := report.In(ending[1:])
			printed[ending], notes, reportFaults = own, append(notes, own.Notes), diag.Join(reportFaults, err)
		}
	}
	parallel.For(len(faults), func(_, i int) {
		if i < len(editions) {
			ending := path.Ext(editions[i].Name)
			typeset[i], notes[i], faults[i] = writers[ending](s.Project, editions[i], printed[ending])
		} else {
			files, faults[i] = site.Render(s.Project, set, report, themeOf(s.Project))
		}
	})
	s.Notes = diag.SortNotes(append(notes, s.Pages.Notes, report.Notes)...)
	if err := diag.Join(append(faults, reportFaults)...); err != nil {
		return nil, err
	}
	for i, entry := range editions {
		files[entry.Name] = typeset[i]
	}
	return files, s.checkNames(files)
}

// checkNames reports the files of the site that not every system can check out.
func (s *Source) checkNames(files Files) error {
	var faults diag.List
	filename.Faults(slices.Sorted(maps.Keys(files)), func(name string, err error) {
		faults.Addf(diag.Pos{File: path.Join(s.Project.SiteDir(), name)}, "%v; rename what it is made from", err)
	})
	return faults.Err()
}
