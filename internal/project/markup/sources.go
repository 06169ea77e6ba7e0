// Package markup parses the pages of a project, with reprint's extensions, into goldmark trees.
// It reads no results, so it can run before the steps do, and tell the engine of those written in pages.
package markup

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Sources is the Markdown of a project.
type Sources struct {
	Pages          []*File     // sorted by their names in the site
	Templates      []*Template // among the Pages, until WithRows has replaced them
	Bibliographies []string    // the paths of the .bib files, sorted

	// StepFaults leave it open what to run: faults in cells, and blocks that includes fill in more than one way.
	StepFaults error
	Notes      []diag.Note
	PassedOver []string // the keys of other tools that have no effect

	project   *project.Project
	variables *meta.Node
	drafts    []string
	lists     pageLists
	byAddress map[string]*File
	files     []*File // the pages and the files that are only included, sorted by Path
	steps     []project.InlineStep
	readings  map[namedBlock][]reading
}

// Parse reads every page of a project, and the Markdown files that pages may include.
// With faults it also returns all that it could read.
func Parse(p *project.Project) (*Sources, error) {
	var faults, codeFaults diag.List
	inventory := TakeInventory(p, &faults)
	sources := &Sources{Bibliographies: inventory.Bibliographies, project: p}
	sources.readVariables(&faults)
	sources.noteEnvironment(&faults)
	folders := folderSettings{project: p, faults: &faults, known: map[string][]*meta.Node{}}
	for _, name := range withoutRivals(p, inventory.Pages, &faults) {
		sources.Pages = append(sources.Pages, &File{Path: name, home: p, isPage: true, defaults: folders.of(path.Dir(name))})
	}
	sources.load(sources.Pages, &faults, &codeFaults)
	sources.loadIncludes(inventory.Includes, &faults, &codeFaults)
	sources.checkNames(&faults)
	sources.findTemplates()
	sources.noteUnfilledNames(&faults)
	sources.addEditions()
	sources.settleLayouts()
	sources.lists = pageLists{p.Nav, p.Chapters, p.PDFs, p.WordFiles}
	sources.notePassedOver(&faults)
	sources.findSteps(&faults)
	sources.StepFaults = diag.Join(sources.StepFaults, codeFaults.Err())
	sources.Notes = diag.SortNotes(faults.Notes(), codeFaults.Notes())
	return sources, faults.Err()
}

// load reads files side by side. A draft is no page, and none of its code is looked for.
func (s *Sources) load(files []*File, faults, codeFaults *diag.List) {
	isDraft := make([]bool, len(files))
	parallel.For(len(files), func(_, i int) {
		file := files[i]
		text, err := project.ReadText(s.project.FS, file.Path)
		faults.Add(diag.Pos{File: file.Path}, err)
		file.read(text, faults)
		if isDraft[i] = file.isPage && len(files) > 1 && file.isWithheld(); !isDraft[i] {
			file.prepare(s.project.FS, faults, codeFaults)
		}
	})
	for i, file := range files {
		if isDraft[i] {
			s.drafts = append(s.drafts, project.Address(file.Path))
			faults.Notef(diag.Pos{File: file.Path}, "this page is a draft, and is left out")
		} else {
			s.files = append(s.files, file)
		}
	}
	slices.SortFunc(s.files, func(a, b *File) int { return strings.Compare(a.Path, b.Path) })
	s.Pages = slices.DeleteFunc(slices.Clone(s.files), func(file *File) bool { return !file.isPage })
	slices.SortFunc(s.Pages, inSiteOrder)
	s.byAddress = map[string]*File{}
	for _, page := range s.Pages {
		s.byAddress[page.Address()] = page
	}
}

// checkNames reports the files that not every system can check out.
func (s *Sources) checkNames(faults *diag.List) {
	names := slices.Clone(s.Bibliographies)
	for _, file := range s.files {
		names = append(names, file.Path)
	}
	filename.Faults(names, func(name string, err error) { faults.Add(diag.Pos{File: name}, err) })
}

// loadIncludes reads the files that are no pages. A shared folder holds many that are none of our business, so there only those are read that are named.
func (s *Sources) loadIncludes(names []string, faults, codeFaults *diag.List) {
	for len(names) > 0 {
		var directives []byte
		if s.project.IsShared() {
			directives = s.includeLines()
		}
		var wanted []*File
		names = slices.DeleteFunc(names, func(name string) bool {
			isWanted := !s.project.IsShared() || bytes.Contains(directives, []byte(path.Base(name)))
			if isWanted {
				wanted = append(wanted, &File{Path: name, home: s.project})
			}
			return isWanted
		})
		if wanted == nil {
			return
		}
		s.load(wanted, faults, codeFaults)
	}
}

func (s *Sources) includeLines() (lines []byte) {
	for _, file := range s.files {
		for line := range bytes.Lines(file.Text) {
			if bytes.Contains(line, []byte(":::")) && bytes.Contains(line, []byte("include")) {
				lines = append(lines, line...)
			}
		}
	}
	return lines
}

// Size returns how many bytes of Markdown there are.
func (s *Sources) Size() (size int) {
	for _, file := range s.files {
		size += len(file.Text)
	}
	return size
}

// Page returns the page with the given Address, or nil.
func (s *Sources) Page(address string) *File { return s.byAddress[address] }

// IsDraft reports whether a path in the project names a page that is left out as a draft.
func (s *Sources) IsDraft(name string) bool { return slices.Contains(s.drafts, project.Address(name)) }

// Address returns the name by which the site knows a page: a/b.md for content/a/b.qmd.
func (f *File) Address() string {
	below, _ := f.home.InContent(f.Name())
	return project.Address(below)
}

// inSiteOrder puts the pages of a mounted folder where the site has them.
func inSiteOrder(a, b *File) int {
	first, _ := a.home.InContent(a.Name())
	second, _ := b.home.InContent(b.Name())
	return strings.Compare(first, second)
}

// Name is Path, with the blanks filled if the page is that of a row.
func (f *File) Name() string {
	if f.Row != nil {
		return f.Row.name
	}
	return f.Path
}

// File returns the page or include with the given path in the project, or nil.
func (s *Sources) File(name string) *File {
	i, found := slices.BinarySearchFunc(s.files, name, func(file *File, name string) int { return strings.Compare(file.Path, name) })
	if !found {
		return nil
	}
	return s.files[i]
}
