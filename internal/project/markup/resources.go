package markup

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Names reports whether a pattern that f holds takes in a path of the project. See Matches.
func (f *File) Names(pattern, name string) bool {
	return Matches("./"+f.glob(pattern), name)
}

// glob returns a pattern of Quarto's as one from the project's folder.
func (f *File) glob(pattern string) string {
	if isLoose(pattern) {
		pattern = "**/" + pattern
	}
	return f.Locate(pattern)
}

// Resources returns the paths of the files that a list of patterns asks to publish.
func (s *Sources) Resources(list *meta.Node, faults *diag.List) (names []string) {
	for _, item := range list.Items() {
		holder := &File{Path: item.Pos.File, home: s.project}
		if excluded, isExclusion := strings.CutPrefix(item.Text(), "!"); isExclusion {
			names = slices.DeleteFunc(names, func(name string) bool { return holder.Names(excluded, name) })
		} else if item.Text() != "" && path.Base(item.Text()) != ".nojekyll" { // which every site has
			found := s.matching(holder, item.Text())
			if found == nil {
				faults.Notef(item.Pos, "no file is the resource %s", item.Text())
			}
			names = append(names, found...)
		}
	}
	return names
}

// matching searches no hidden folder, environment or output that the pattern does not spell out, and leaves drafts out.
func (s *Sources) matching(holder *File, pattern string) (names []string) {
	top := holder.glob(pattern)
	if strings.ContainsAny(top, "*?[{") {
		top, _ = doublestar.SplitPattern(top)
	}
	_ = fs.WalkDir(s.project.FS, top, func(name string, entry fs.DirEntry, err error) error { // what cannot be read is not found
		switch {
		case err != nil:
		case entry.IsDir() && name != top && (project.Hidden(name) || s.project.IsOutput(name) || slices.Contains(packageFolders, entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && (name == top || !project.Hidden(name)) && holder.Names(pattern, name) && !s.IsDraft(name) && name != project.FileName:
			names = append(names, name)
		}
		return nil
	})
	return names
}
