package markup

import (
	"cmp"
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

// Variable returns, as Markdown, what _variables.yml gives for a key such as "email.info", and whether it gives anything.
func (s *Sources) Variable(dotted string) (string, bool) {
	return settingText(s.variables.Find(dotted))
}

// isWithheld reports whether a page is a draft that the site is not to show.
func (f *File) isWithheld() bool {
	about := f.home.About()
	if mode := about.Get("draft-mode").Text(); mode == "visible" || mode == "unlinked" {
		return false
	}
	below, _ := f.home.InContent(f.Path)
	isListed := slices.ContainsFunc(about.Get("drafts").Texts(), func(pattern string) bool { return Matches(pattern, below) })
	return cmp.Or(f.Front.Draft, isListed)
}
