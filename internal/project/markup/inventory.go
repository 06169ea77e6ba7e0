package markup

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// Inventory is what the folder of pages holds, by sorted paths in the project.
type Inventory struct {
	Pages          []string
	Includes       []string // the other .md files
	Bibliographies []string
}

// lister walks the folder of pages.
type lister struct {
	*Inventory
	project *project.Project
	ignored project.IgnoreRules // what they leave out is not in a clone, which must build the same site
	faults  *diag.List
}

// TakeInventory lists the folder of pages, without the hidden files that editors leave there.
func TakeInventory(p *project.Project, faults *diag.List) *Inventory {
	l := &lister{Inventory: &Inventory{}, project: p, faults: faults}
	if p.IsShared() {
		rules, _ := project.ReadText(p.FS, ".gitignore") // without one, nothing is ignored
		l.ignored = project.ParseIgnoreRules(rules, ".")
	}
	entries, err := fs.ReadDir(p.FS, p.ContentDir())
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such folder; a project keeps its pages in it")
	}
	faults.Add(diag.Pos{File: p.ContentDir()}, err)
	l.visit(p.ContentDir(), entries)
	for _, mount := range p.Mounts {
		entries, err := fs.ReadDir(p.FS, mount.Text)
		faults.Add(mount.Pos, project.FileError(mount.Text, err))
		l.visit(mount.Text, entries)
	}
	for _, names := range [][]string{l.Pages, l.Includes, l.Bibliographies} {
		slices.Sort(names)
	}
	for _, pattern := range p.Pages {
		if ending := strings.ToLower(path.Ext(pattern.Text)); slices.Contains([]string{".py", ".r", ".jl"}, ending) && pattern.Text[0] != '!' {
			faults.Notef(pattern.Pos, "a script is no page, so %s is left out; put its code in the cells of a .qmd", pattern.Text)
		}
		if name := p.FromContent(pattern.Text); isOneFile(pattern.Text) && !l.isExcluded(pattern.Text) && !slices.Contains(l.Pages, name) {
			report := faults.Addf
			if pattern.Pos.File != project.FileName && !p.IsBook() {
				report = faults.Notef // Quarto goes on without it
			}
			report(pattern.Pos, "there is no page %s%s", pattern.Text, diag.Suggest(name, l.Pages))
		}
	}
	return l.Inventory
}

func isOneFile(pattern string) bool {
	return project.IsDocument(pattern) && !strings.ContainsAny(pattern, "*?[{!")
}

func (l *lister) visit(dir string, entries []fs.DirEntry) {
	for _, entry := range entries {
		base := entry.Name()
		switch ending := path.Ext(base); {
		case base[0] == '.':
		case entry.IsDir():
			l.enter(path.Join(dir, base))
		case ending == ".bib":
			l.Bibliographies = append(l.Bibliographies, path.Join(dir, base))
		case !project.IsDocument(base) || ending != ".md" && strings.EqualFold(ending, ".md"):
		case l.isPage(path.Join(dir, base)):
			l.Pages = append(l.Pages, path.Join(dir, base))
		case ending == ".md":
			l.Includes = append(l.Includes, path.Join(dir, base))
		}
	}
}

var (
	packageFolders = strings.Fields("node_modules renv packrat rsconnect site-packages __pycache__ _extensions")
	// toolMarks are what shows a folder to be an environment, a cache, a built site or another project.
	toolMarks = []string{"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "site_libs", project.SiteList, project.FileName}
	// asides are files about a repository. Only a Quarto project makes pages of them.
	asides = strings.Fields(`license.md licence.md copying.md notice.md contributing.md code_of_conduct.md security.md cran-comments.md
		news.md changelog.md`)
	// byproducts are what rendering leaves beside a page.
	byproducts = strings.Fields(".html.md .pdf.md .knit.md .utf8.md .llms.md .out.ipynb .embed.ipynb .quarto.ipynb .nbconvert.ipynb")
)

func (l *lister) enter(dir string) {
	isSifted := (l.project.IsShared() || l.project.IsMounted(dir)) && !l.isNamed(dir)
	if isSifted && l.isToolFolder(dir) || l.project.Generated(dir) {
		return
	}
	entries, err := fs.ReadDir(l.project.FS, dir)
	if isSifted && errors.Is(err, fs.ErrPermission) {
		l.faults.Notef(diag.Pos{File: dir}, "this folder cannot be read, so it gives no pages")
		return
	}
	l.faults.Add(diag.Pos{File: dir}, project.FileError(dir, err))
	if !isSifted || !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return slices.Contains(toolMarks, entry.Name()) }) {
		l.visit(dir, entries)
	}
}

func (l *lister) isToolFolder(dir string) bool {
	base := path.Base(dir)
	below, _ := l.project.InContent(dir)
	return slices.Contains(packageFolders, base) || base == "site_libs" || strings.HasSuffix(base, "_files") || strings.HasSuffix(base, "_cache") ||
		dir == project.OwnDir || l.project.IsOutput(dir) ||
		l.ignored.Exclude(dir, true) || l.isExcluded(below)
}

// isNamed reports whether the project's list of pages spells out a file, or something in a folder.
func (l *lister) isNamed(name string) bool {
	return slices.ContainsFunc(l.project.Pages, func(pattern project.Written) bool {
		return strings.HasPrefix(l.project.FromContent(pattern.Text)+"/", name+"/")
	})
}

func (l *lister) isExcluded(below string) bool {
	return slices.ContainsFunc(l.project.Pages, func(pattern project.Written) bool {
		excluded, isExclusion := strings.CutPrefix(pattern.Text, "!")
		return isExclusion && Matches(excluded, below)
	})
}

func (l *lister) isPage(name string) bool {
	below, _ := l.project.InContent(name)
	base := strings.ToLower(path.Base(name))
	switch {
	case l.isExcluded(below):
		return false
	case l.isNamed(name):
		return true
	case strings.Contains("/"+below, "/_") || !MatchesAll(project.Texts(l.project.Pages), below):
		return false
	case !l.project.IsShared():
		return true
	case strings.HasPrefix(base, "readme.") || base == "claude.md" || base == "agents.md" || l.project.Shared == nil && slices.Contains(asides, base):
		return false
	case slices.ContainsFunc(byproducts, func(ending string) bool { return strings.HasSuffix(base, ending) }):
		return false
	case l.ignored.Exclude(name, false):
		l.faults.Notef(diag.Pos{File: name}, "git ignores this file, so it is no page; to publish it, write pages: [., %q] in %s", below, project.FileName)
		return false
	}
	return true
}

// Matches reports whether a pattern of Quarto's takes in a file: by its path, by a folder of it, or as a glob, which with no / holds at any depth.
func Matches(pattern, name string) bool {
	if isLoose(pattern) {
		pattern = "**/" + pattern
	}
	pattern = path.Join(".", pattern)
	return pattern == "." || pattern == name || doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(pattern+"/**", name)
}

func isLoose(pattern string) bool {
	return !strings.Contains(pattern, "/") && strings.Contains(pattern, "*")
}

// MatchesAll reports whether a list takes in a file. A pattern that starts with ! leaves files out, and a list with no other takes the rest.
func MatchesAll(patterns []string, name string) bool {
	chooses, chosen := false, false
	for _, pattern := range patterns {
		if excluded, isExclusion := strings.CutPrefix(pattern, "!"); !isExclusion {
			chooses, chosen = true, chosen || Matches(pattern, name)
		} else if Matches(excluded, name) {
			return false
		}
	}
	return chosen || !chooses
}

// HasDocuments reports whether a folder would give pages if it were the folder of pages.
func HasDocuments(fsys fs.FS) bool {
	inPlace, _ := project.InPlace(fsys) // its faults are for a build to report
	return len(TakeInventory(inPlace, new(diag.List)).Pages) > 0
}

// HasForeignProject reports whether Quarto's project file stands at the top of a folder.
func HasForeignProject(fsys fs.FS) bool {
	settings, err := project.ReadSettings(fsys, project.QuartoFile)
	return settings != nil || err != nil
}
