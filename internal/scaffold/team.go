package scaffold

import (
	"cmp"
	"os"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// Team is how a project is to be kept in git.
type Team struct {
	Host       string // one of Hosts, or "" for no workflow
	Source     string // of reprint; by default where this binary came from
	CommitSite bool
}

// ForTeam fits the draft to a team, and to the repository that holds dir, if any does.
func (d *Draft) ForTeam(dir string, team Team) {
	clone := cloneAround(dir)
	site := cmp.Or(d.site, project.DefaultSite)
	if !team.CommitSite {
		d.addSetting("commit-site: false # git holds the sources and the frozen results, and a workflow builds the site")
		d.Files[".gitignore"] = strings.Replace(d.Files[".gitignore"], "!/"+site+"/**\n", "", 1) + "/" + site + "/\n"
	}
	if address := clone.projectAddress(); address != "" {
		d.addSetting("repository: " + address)
		d.notef("The page of provenance links to the code in %s; repository: in %s changes that.", address, project.FileName)
	}
	d.addWorkflowFor(team, clone, site)
}

func (d *Draft) addSetting(line string) {
	d.Files[project.FileName] = strings.TrimRight(d.Files[project.FileName], "\n") + "\n\n" + line + "\n"
}

func (d *Draft) addWorkflowFor(team Team, clone clone, site string) {
	if team.Host != "" {
		d.AddWorkflow(Workflow{Host: team.Host, Source: cmp.Or(team.Source, ownSource()), Project: path.Clean(clone.folder), Site: site})
	}
}

// WorkflowOnly returns a draft with nothing but the workflow, for a project that exists.
func WorkflowOnly(dir string, team Team) (*Draft, error) {
	p, err := project.Load(os.DirFS(dir))
	d := &Draft{Files: map[string]string{}}
	d.addWorkflowFor(team, cloneAround(dir), p.SiteDir())
	return d, err
}
