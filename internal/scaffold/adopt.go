package scaffold

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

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
	if !markup.HasDocuments(fsys) {
		return nil
	}
	d := &Draft{Files: map[string]string{project.FileName: adoptedProject}}
	p, loadFaults := project.InPlace(fsys)
	if isTheirs(fsys, project.DefaultSite) || path.Clean(p.OthersOutput()) == project.DefaultSite {
		p.Site.Text = path.Join(project.OwnDir, project.DefaultSite)
		d.Files[project.FileName] += "site: " + p.Site.Text + "\n"
		d.notef("%s/ is in use, so the site goes to %s/.", project.DefaultSite, p.Site.Text)
	}
	if attributes := path.Join(path.Dir(project.FrozenDir), ".gitattributes"); !exists(fsys, attributes) {
		d.Files[attributes] = frozenAttributes
	}
	sources, pageFaults := markup.Parse(p)
	d.describe(p, sources)
	if err := diag.Join(loadFaults, pageFaults, sources.StepFaults); err != nil {
		d.notef("A build will stop at these:\n%v", err)
	}
	return d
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
	for _, key := range []string{"title", "author", "description", "site-url", "navbar", "sidebar", "chapters", "appendices"} {
		if p.About() != p.Shared && p.About().Get(key) != nil {
			taken = append(taken, key)
		}
	}
	for _, key := range []string{"title", "author", "navbar", "rmd_files", "project.render", "lang", "bibliography", "format", "execute", "knitr", "jupyter", "engine"} {
		if p.Shared.Find(key) != nil {
			taken = append(taken, key)
		}
	}
	return taken
}
