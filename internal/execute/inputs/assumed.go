package inputs

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// Everything is all that a step might read, where it cannot be observed.
type Everything struct {
	Counted []string // files and links, each of which is taken for an input
	// Report holds the prose and the settings, which count only on a sign that the step read them.
	Report    []string
	Folders   []string
	Installed []string
}

// Everything returns what the view shows.
func (f *Finder) Everything(view *View) (Everything, error) {
	var all Everything
	names, err := f.everything()
	theme := f.project.ThemeDir()
	sites := []string{path.Join(theme, "templates") + "/", path.Join(theme, "assets") + "/", ".github/", ".gitlab-ci.yml"}
	for _, name := range names {
		if folder, isSite := strings.CutSuffix(name, "/"+project.SiteList); isSite {
			sites = append(sites, folder+"/")
		}
	}
	for _, name := range names {
		folder, isFolder := strings.CutSuffix(name, "/")
		installed, isInstalled := strings.CutSuffix(name, installedMark)
		switch {
		case isInstalled:
			all.Installed = append(all.Installed, installed)
		case view.LeavesOut(folder):
		case isFolder:
			all.Folders = append(all.Folders, folder)
		case f.isReport(name) || slices.ContainsFunc(sites, func(site string) bool { return strings.HasPrefix(name, site) }):
			all.Report = append(all.Report, name)
		default:
			all.Counted = append(all.Counted, name)
		}
	}
	return all, err
}

const installedMark = "\x00"

// walk lists the project once for all steps. A folder's name ends in a slash, and an environment's in installedMark.
func (f *Finder) walk() ([]string, error) {
	whole := &View{Place: f.Place, FS: f.project.FS}
	var names []string
	for pending := []string{"."}; len(pending) > 0; pending = pending[1:] {
		if len(names) > mostEntries {
			return nil, fmt.Errorf("the project holds more than %d files and folders", mostEntries)
		}
		for _, entry := range whole.Entries(pending[0]) {
			name := path.Join(pending[0], entry.Name())
			_, isExternal := f.ExternalAt(f.Path(name))
			switch {
			case entry.Role == Installed:
				names = append(names, name+installedMark)
			case isExternal:
			case entry.IsDir():
				names = append(names, name+"/")
				pending = append(pending, name)
			case entry.Type()&^fs.ModeSymlink == 0:
				names = append(names, name)
			}
		}
	}
	return names, nil
}

var (
	proseEndings   = []string{".log", ".tex", ".typ", ".rst", ".docx"}
	pictureEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf"}
)

func (f *Finder) isReport(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	_, inContent := f.project.InContent(name)
	isAmongPages := inContent && !f.project.IsShared() // in a shared folder, a picture may as well be data
	return slices.Contains(proseEndings, ending) || IsProse(name) || isSetting(name) || strings.HasPrefix(path.Base(name), ".git") ||
		f.project.IsOutput(name) || f.project.IsRendering(name) || isAmongPages && slices.Contains(pictureEndings, ending) ||
		slices.ContainsFunc(f.project.Include, func(included project.Written) bool { return path.Clean(included.Text) == name })
}

// IsProse reports whether a name is that of a page, a bibliography, the project file or another tool's settings for pages.
func IsProse(name string) bool {
	return name == project.FileName || project.IsDocument(name) || path.Ext(name) == ".bib" || path.Ext(name) == ".csl" || project.IsSharedSetting(name)
}

// isSetting reports whether a name is the project file or a lock file.
func isSetting(name string) bool { return name == project.FileName || IsLock(name) }
