package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

var initCommand = command{
	name: "init", arguments: "DIR", least: 1, most: many,
	summary: "Start a project: of the documents in DIR, or a small report, or a study",
	examples: append([]string{
		"reprint init .",
		"reprint init report",
		"reprint init report --ci gitlab --commit-site=false",
	}, ofStudies(func(s study.Study) string { return s.Example })...),
	declare: func(flags *pflag.FlagSet) action {
		team := declareTeam(flags)
		draftStudy := declareStudies(flags)
		return func(s *session, args []string) error {
			if len(args) > 1 {
				return usagef("init takes one folder, not %d; put a glob in quotes, as in --data 'bars/*.csv'", len(args))
			}
			dir := args[0]
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(s.dir, dir)
			}
			if err := team.check(); err != nil {
				return err
			}
			switch draft, err := draftStudy(dir); {
			case err != nil:
				return err
			case draft != nil:
				return s.create(draft, dir, team.choices(dir, true))
			}
			return s.start(dir, team)
		}
	},
}

// teamFlags say how a project is to be kept in git.
type teamFlags struct {
	host, source *string
	commitSite   *bool
}

const noHost = "none"

func declareTeam(flags *pflag.FlagSet) teamFlags {
	return teamFlags{
		flags.String("ci", "", "write the workflow for `HOST`: github, gitlab or none (default: that of origin, or github; none among documents)"),
		flags.String("source", "", "the `ADDRESS` from which the workflow installs reprint (default: where this binary came from)"),
		flags.Bool("commit-site", true, "with =false, git holds only sources and frozen results, and the workflow builds the site"),
	}
}

func (f teamFlags) check() error {
	if *f.host != "" && *f.host != noHost && scaffold.Hosts[*f.host] == "" {
		return usagef("unknown host %q%s", *f.host, diag.Suggest(*f.host, append(slices.Sorted(maps.Keys(scaffold.Hosts)), noHost)))
	}
	if err := scaffold.CheckSource(*f.source); err != nil && *f.source != "" {
		return usagef("--source %v", err)
	}
	return nil
}

// choices gives documents that were there before a workflow only if a flag asks for one.
func (f teamFlags) choices(dir string, isNew bool) scaffold.Team {
	team := scaffold.Team{Host: *f.host, Source: *f.source, CommitSite: *f.commitSite}
	switch {
	case team.Host == noHost:
		team.Host = ""
	case team.Host == "" && (isNew || team.Source != "" || !team.CommitSite):
		team.Host = scaffold.LikelyHost(dir)
	}
	return team
}

// start makes a project of the documents in dir, or else writes a small report there. To a project it only adds a workflow.
func (s *session) start(dir string, flags teamFlags) error {
	team := flags.choices(dir, false)
	if _, err := os.Stat(filepath.Join(dir, project.FileName)); err == nil && team.Host != "" {
		return s.addWorkflow(dir, team)
	}
	if adopted := scaffold.Adopt(dir); adopted != nil {
		return s.create(adopted, dir, team)
	}
	return s.create(scaffold.Starter(), dir, flags.choices(dir, true))
}

func (s *session) addWorkflow(dir string, team scaffold.Team) error {
	if !team.CommitSite {
		return usagef("this project exists already; write commit-site: false in its %s", project.FileName)
	}
	draft, err := scaffold.WorkflowOnly(dir, team)
	if err != nil {
		return err
	}
	return s.writeDraft(draft, dir)
}

func (s *session) writeDraft(draft *scaffold.Draft, dir string) error {
	if err := draft.Write(dir); err != nil {
		return err
	}
	for _, note := range draft.Notes {
		fmt.Fprintln(s.stdout, note)
	}
	return nil
}

func (s *session) create(draft *scaffold.Draft, dir string, team scaffold.Team) error {
	draft.ForTeam(dir, team)
	if err := s.writeDraft(draft, dir); err != nil {
		return err
	}
	if dir == "." {
		fmt.Fprintln(s.stdout, "Created the project in this folder. Build it with: reprint build")
	} else if strings.Contains(dir, " ") {
		fmt.Fprintf(s.stdout, "Created %s. Build it with: reprint build -C \"%[1]s\"\n", dir)
	} else {
		fmt.Fprintf(s.stdout, "Created %s. Build it with: reprint build -C %[1]s\n", dir)
	}
	return nil
}
