package inputs

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/project"
)

// Place is where a project and its data lie on this machine. No path in it passes through a link.
type Place struct {
	Dir        string
	Repository string // the top of the git work tree, or Dir
	Site       string // the project's SiteDir
	Outposts   []Outpost
}

// Outpost is where an external input lies.
type Outpost struct {
	Name    string
	Written []string
	Globs   []Glob
}

// Glob is one path of an external, cut after its last folder that exists.
type Glob struct{ Base, Rest string }

func newPlace(p *project.Project, dir string) Place {
	place := Place{Dir: WithoutLinks(dir), Site: p.SiteDir()}
	place.Repository = repositoryOf(place.Dir)
	for _, external := range p.External {
		outpost := Outpost{Name: external.Name, Written: external.Paths}
		for _, written := range external.Paths {
			base, rest := splitPattern(WithoutLinks(Locate(place.Dir, written)))
			outpost.Globs = append(outpost.Globs, Glob{base, rest})
		}
		place.Outposts = append(place.Outposts, outpost)
	}
	return place
}

func repositoryOf(dir string) string {
	for top := dir; top != filepath.Dir(top); top = filepath.Dir(top) {
		if _, err := os.Lstat(filepath.Join(top, ".git")); err == nil {
			return top
		}
	}
	return dir
}

// WithoutLinks resolves the part of a path that exists.
func WithoutLinks(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err == nil || path == filepath.Dir(path) {
		return resolved
	}
	return filepath.Join(WithoutLinks(filepath.Dir(path)), filepath.Base(path))
}

// Under returns the slash-separated name of a clean path from dir, if it is dir or lies under it.
func Under(dir, path string) (string, bool) {
	if path == dir {
		return ".", true
	}
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, separator))
	if !ok || !strings.HasPrefix(rest, separator) {
		return "", false
	}
	return filepath.ToSlash(rest[1:]), true
}

// Path returns the place of a name of the project.
func (p Place) Path(name string) string { return filepath.Join(p.Dir, filepath.FromSlash(name)) }

// Name returns the name of a path, if it lies in the project.
func (p Place) Name(path string) (string, bool) { return Under(p.Dir, path) }

// Relative returns the name of any path, as seen from the project.
func (p Place) Relative(path string) string {
	relative, err := filepath.Rel(p.Dir, path)
	if err != nil {
		return filepath.ToSlash(path) // it lies on another drive
	}
	return filepath.ToSlash(relative)
}

// InRepository reports whether a clone would have a place for the path.
func (p Place) InRepository(path string) bool {
	_, ok := Under(p.Repository, path)
	return ok
}

// ExternalAt returns the external input that a path is, or would be, part of.
func (p Place) ExternalAt(path string) (name string, ok bool) {
	for _, outpost := range p.Outposts {
		for _, glob := range outpost.Globs {
			if rest, under := Under(glob.Base, path); under && (covers(glob.Rest, rest) || covers(glob.Rest, databaseOf(rest))) {
				return outpost.Name, true
			}
		}
	}
	return "", false
}

// ExternalsListedIn returns the external inputs that a listing of the folder may show, or lead to.
func (p Place) ExternalsListedIn(folder string) (names []string) {
	for _, outpost := range p.Outposts {
		for _, glob := range outpost.Globs {
			rest, under := Under(glob.Base, folder)
			if under && (rest == "." || strings.Contains(glob.Rest, "/") && isGlob(glob.Rest) || covers(glob.Rest, rest)) {
				names = append(names, outpost.Name)
			}
		}
	}
	return names
}

// covers reports whether a file, folder or glob stands for a name.
func covers(pattern, name string) bool {
	return pattern == "." || strings.HasPrefix(name+"/", pattern+"/") ||
		isGlob(pattern) && (doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(pattern+"/**", name))
}

// inFolder is a name with the folder that it is read through.
type inFolder struct {
	fs.FS
	name string
}

func (i inFolder) isFile() bool { return isFile(i.FS, i.name) }

// above finds a name that starts with ../ in the repository, out of which it cannot lead.
func (p Place) above(name string) inFolder {
	inRepository, _ := Under(p.Repository, p.Path(name)) // "" is the name of nothing
	return inFolder{os.DirFS(p.Repository), inRepository}
}
