// Package markup parses the Markdown of content/, with reprint's extensions, into goldmark trees.
// It reads no results, so it can run before the steps do, and tell the engine of those written in pages.
package markup

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// Sources is the Markdown of a project.
type Sources struct {
	Pages          []*File  // sorted by Path
	Bibliographies []string // the paths of the .bib files, sorted

	// StepFaults leave it open what to run: faults in cells, and blocks that includes fill in more than one way.
	StepFaults error
	Notes      []diag.Note

	files    []*File // the pages and the files that are only included, sorted by Path
	steps    []project.InlineStep
	readings map[namedBlock][]reading
}

// Parse reads every Markdown file of content/. Those with a name or a folder that starts with "_"
// are no pages, but may be included. With faults it also returns all that it could read.
func Parse(fsys fs.FS) (*Sources, error) {
	var faults, codeFaults diag.List
	sources := &Sources{}
	names, err := listFiles(fsys)
	faults.Add(diag.Pos{File: project.ContentDir}, err)
	for _, name := range names {
		switch path.Ext(name) {
		case ".md":
			sources.files = append(sources.files, &File{Path: name})
		case ".qmd", ".Rmd":
			if !strings.Contains(name, "/_") {
				faults.Addf(diag.Pos{File: name}, "only .md files are pages; rename this one, or start its name with _ to leave it out")
			}
		case ".bib":
			sources.Bibliographies = append(sources.Bibliographies, name)
		}
	}
	parallel.For(len(sources.files), func(_, i int) {
		file := sources.files[i]
		text, err := project.ReadText(fsys, file.Path)
		faults.Add(diag.Pos{File: file.Path}, err)
		file.read(text, &faults)
		file.prepare(fsys, &faults, &codeFaults)
	})
	for _, file := range sources.files {
		if file.IsPage() {
			sources.Pages = append(sources.Pages, file)
		}
	}
	sources.findSteps(&faults)
	sources.StepFaults = diag.Join(sources.StepFaults, codeFaults.Err())
	sources.Notes = diag.SortNotes(faults.Notes(), codeFaults.Notes())
	return sources, faults.Err()
}

// listFiles returns the sorted paths in content/, without the hidden ones that editors leave there.
func listFiles(fsys fs.FS) (names []string, err error) {
	err = fs.WalkDir(fsys, project.ContentDir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name()[0] == '.' && entry.IsDir():
			return fs.SkipDir
		case entry.Name()[0] != '.' && !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such folder; a project keeps its pages in it")
	}
	slices.Sort(names)
	return names, err
}

// File returns the page or include with the given path in the project, or nil.
func (s *Sources) File(name string) *File {
	i, found := slices.BinarySearchFunc(s.files, name, func(file *File, name string) int { return strings.Compare(file.Path, name) })
	if !found {
		return nil
	}
	return s.files[i]
}
