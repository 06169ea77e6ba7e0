package scaffold

import (
	"fmt"
	"path"
	"strconv"
	"strings"
	"text/template"

	"github.com/reprint-reports/reprint/internal/project"
)

// Hosts gives the file from which each host of repositories reads its jobs.
var Hosts = map[string]string{"github": ".github/workflows/report.yml", "gitlab": ".gitlab-ci.yml"}

// Workflow is what differs between the workflows of two projects.
type Workflow struct {
	Host    string
	Source  string // of reprint, or ""
	Project string // its folder in the repository
	Site    string
}

// File returns its name.
func (w Workflow) File() string { return Hosts[w.Host] }

// Text returns its contents.
func (w Workflow) Text() string { return w.fill(w.Host+".yml", 0) + "\n" }

// fill returns a piece of a workflow, with all but its first line indented. The hosts share their shell scripts so.
func (w Workflow) fill(name string, indent int) string {
	source, _ := project.ReadText(embedded, path.Join("files/ci", name)) // embedded files can be read
	functions := template.FuncMap{"include": w.fill, "quoted": strconv.Quote}
	var text strings.Builder
	if err := template.Must(template.New(name).Delims("<%", "%>").Funcs(functions).Parse(source)).Execute(&text, w); err != nil {
		panic(err)
	}
	return strings.ReplaceAll(strings.TrimSuffix(text.String(), "\n"), "\n", "\n"+strings.Repeat(" ", indent))
}

// AddWorkflow adds it, and says what it installs.
func (d *Draft) AddWorkflow(w Workflow) {
	d.Files[w.File()] = w.Text()
	if w.Source == "" {
		d.notef("This binary does not know where it came from, so the workflow cannot install reprint yet. Set REPRINT_SOURCE in %s.", w.File())
	} else {
		d.notef("The workflow installs reprint from %s, which its runner must be able to read. REPRINT_SOURCE in %s changes that.", w.Source, w.File())
	}
	if w.Project != "." {
		top, _, _ := strings.Cut(w.File(), "/")
		d.notef("The project lies in %s of its repository. Move %s to the top, or no host will find it.", w.Project, top)
	}
}

// CheckSource says why a workflow could not install reprint from a source.
func CheckSource(source string) error {
	address, _, _ := strings.Cut(source, "#")
	if strings.HasSuffix(address, ".tar.gz") || strings.Contains(source, ".git@") || source == "." || strings.HasPrefix(source, "./") ||
		strings.Contains(source, "@") && !strings.Contains(source, ":") {
		return nil
	}
	return fmt.Errorf("%q is none of these: the address of a .tar.gz, ADDRESS.git@COMMIT, MODULE@VERSION, or ./FOLDER", source)
}
