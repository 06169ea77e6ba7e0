package markup

import (
	"io/fs"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// folderSettings reads each folder's _metadata.yml once.
type folderSettings struct {
	project *project.Project
	faults  *diag.List
	known   map[string][]*meta.Node
}

// of returns the settings that hold in a folder, the weakest first.
func (s folderSettings) of(dir string) []*meta.Node {
	layers, known := s.known[dir]
	switch {
	case known:
		return layers
	case s.project.IsMounted(dir) && !s.project.IsMounted(path.Dir(dir)):
		layers = s.of(s.project.ContentDir())
	case dir != s.project.ContentDir():
		layers = s.of(path.Dir(dir))
	case s.project.Shared != nil:
		layers = []*meta.Node{s.project.Shared}
	}
	name := path.Join(dir, project.MetadataFile)
	own, err := project.ReadSettings(s.project.FS, name)
	s.faults.Add(diag.Pos{File: name + ".yml"}, err)
	if own != nil {
		layers = append(slices.Clip(layers), own)
	}
	s.known[dir] = layers
	return layers
}

func (s *Sources) readVariables(faults *diag.List) {
	name := path.Join(s.project.ContentDir(), project.VariablesFile)
	variables, err := project.ReadSettings(s.project.FS, name)
	faults.Add(diag.Pos{File: name + ".yml"}, err)
	s.variables = variables
}

// noteEnvironment tells of Quarto's file of variables, which may hold secrets and so is not read.
func (s *Sources) noteEnvironment(faults *diag.List) {
	name := path.Join(s.project.ContentDir(), "_environment")
	if _, err := fs.Stat(s.project.FS, name); err == nil && s.project.Shared != nil {
		faults.Notef(diag.Pos{File: name}, "this file is not read; set its variables in the shell, if cells need them")
	}
}

// Variable returns, as Markdown, what _variables.yml gives for a key such as "email.info", and whether it gives anything.
func (s *Sources) Variable(dotted string) (string, bool) {
	return settingText(s.variables.Find(dotted))
}

// SharedFile stands for the other tool's project file, so that the Markdown and the paths in it can be read.
func (s *Sources) SharedFile() *File {
	return &File{Path: s.project.Shared.Pos.File, home: s.project, Front: FrontMatter{layers: []*meta.Node{s.project.Shared}}}
}

func (f *File) isDraft() bool {
	below, _ := f.home.InContent(f.Path)
	return f.Front.Draft || slices.ContainsFunc(f.home.About().Get("drafts").Texts(), func(pattern string) bool { return Matches(pattern, below) })
}

func draftMode(p *project.Project) string { return p.About().Get("draft-mode").Text() }

// isWithheld reports whether a page is a draft that the site is not to have.
func (f *File) isWithheld() bool {
	return f.isDraft() && draftMode(f.home) != "visible" && draftMode(f.home) != "unlinked"
}

// IsUnlisted reports whether a path in the project names a draft that no menu or listing is to show.
func (s *Sources) IsUnlisted(name string) bool {
	page := s.File(name)
	return s.IsDraft(name) || page != nil && draftMode(s.project) == "unlinked" && page.isDraft()
}
