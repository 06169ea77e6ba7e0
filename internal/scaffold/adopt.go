package scaffold

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

const adoptedProject = `# The pages are the documents of this folder. Any _quarto.yml and _metadata.yml are
# read at every build; a key here, such as title, nav, pdf or execute, overrides them.
content: .
`

const frozenAttributes = `# Frozen results keep their bytes on every system, and are folded in review.
/frozen/** -text linguist-generated gitlab-generated
`

// Adopt returns the files that make a project of a folder of documents, or nil if dir has none. No file of the folder is among them.
func Adopt(dir string) *Draft {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close() //nolint:errcheck // only read
	fsys := root.FS()
	chosen, why := choosePages(fsys)
	p, loadFaults := project.InPlace(fsys, chosen...)
	sources, pageFaults := markup.Parse(p)
	if len(sources.Pages) == 0 {
		return nil
	}
	d := &Draft{Files: map[string]string{project.FileName: adoptedProject}}
	if isLaidOutAsOurs(p, sources) {
		d.Files[project.FileName] = "content: " + project.DefaultContent + "\n"
		return d
	}
	if chosen != nil {
		list, _ := json.Marshal(project.Texts(chosen)) // which is YAML too
		d.Files[project.FileName] += "pages: " + string(list) + "\n"
		d.notef("%s", why)
	}
	if isTheirs(fsys, project.DefaultSite) || path.Clean(p.OthersOutput()) == project.DefaultSite {
		p.Site.Text = path.Join(project.OwnDir, project.DefaultSite)
		d.site = p.Site.Text
		d.Files[project.FileName] += "site: " + p.Site.Text + "\n"
		d.notef("%s/ is in use, so the site goes to %s/.", project.DefaultSite, p.Site.Text)
	} else if p.Shared.Get("project") != nil && p.Pages == nil {
		d.notef("Quarto would take the .md files in %s/ for pages. If you go on using it, write \"site: _public\" in %s.", project.DefaultSite, project.FileName)
	}
	if attributes := path.Join(path.Dir(project.FrozenDir), ".gitattributes"); !exists(fsys, attributes) {
		d.Files[attributes] = frozenAttributes
	}
	d.describe(p, sources)
	if err := diag.Join(loadFaults, pageFaults, sources.StepFaults); err != nil {
		d.notef("A build will stop at these:\n%v", err)
	}
	return d
}

// choosePages says which files of a folder with no other tool's project file were meant as pages, if not the usual ones.
func choosePages(fsys fs.FS) (chosen []project.Written, why string) {
	p, _ := project.InPlace(fsys) // Adopt reports the faults
	if p.Shared != nil {
		return nil, ""
	}
	sources, _ := markup.Parse(p)
	var notes []string
	for _, page := range sources.Pages {
		if !page.IsPandoc() && page.Code == nil && page.Front.Title.Text == "" && page.Path != "index.md" {
			chosen, notes = append(chosen, project.Written{Text: "!" + page.Path}), append(notes, page.Path)
		}
	}
	if slices.ContainsFunc(sources.Pages, (*markup.File).IsPandoc) {
		return chosen, "Taken for notes and left out, under pages: in " + project.FileName + ": " + strings.Join(notes, ", ")
	}
	if readmes, _ := doublestar.Glob(fsys, "README.{qmd,Rmd,ipynb}"); readmes != nil && len(sources.Pages) == 0 {
		return []project.Written{{Text: readmes[0]}}, readmes[0] + " is the only document, so it is the page."
	}
	return nil, ""
}

// isLaidOutAsOurs reports whether the folder is a project already, which needs no project file.
func isLaidOutAsOurs(p *project.Project, sources *markup.Sources) bool {
	return p.Shared == nil && !slices.ContainsFunc(sources.Pages, func(page *markup.File) bool {
		return !strings.HasPrefix(page.Path, project.DefaultContent+"/")
	})
}

func exists(fsys fs.FS, name string) bool {
	_, err := fs.Lstat(fsys, name)
	return err == nil
}

// isTheirs reports whether something that no build wrote has a name.
func isTheirs(fsys fs.FS, name string) bool {
	return exists(fsys, name) && !exists(fsys, path.Join(name, project.SiteList))
}

func (d *Draft) notef(format string, args ...any) {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
}

// mostNamed is how many pages are worth naming.
const mostNamed = 5

// describe tells what a build will take from the folder, and what it will pass over.
func (d *Draft) describe(p *project.Project, sources *markup.Sources) {
	var names []string
	for _, page := range sources.Pages[:min(len(sources.Pages), mostNamed)] {
		names = append(names, page.Path)
	}
	if more := len(sources.Pages) - mostNamed; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	d.notef("Pages: %s", strings.Join(names, ", "))
	if taken := takenFrom(p); len(taken) > 0 {
		d.notef("Taken from %s, at every build: %s", p.Shared.Pos.File, strings.Join(taken, ", "))
	}
	for _, note := range sources.Notes {
		d.notef("note: %v", diag.Fault{Pos: note.Pos, Message: note.Message})
	}
}

// takenFrom names the settings that the other tool's project file gives.
func takenFrom(p *project.Project) (taken []string) {
	for _, key := range []string{"title", "author", "description", "site-url", "navbar", "sidebar", "page-footer", "chapters", "appendices"} {
		if p.About() != p.Shared && p.About().Get(key) != nil {
			taken = append(taken, key)
		}
	}
	for _, key := range []string{"title", "author", "navbar", "rmd_files", "project.render", "project.resources", "project.execute-dir", "lang", "bibliography", "csl", "format", "execute", "knitr", "jupyter", "engine"} {
		if p.Shared.Find(key) != nil {
			taken = append(taken, key)
		}
	}
	return taken
}
