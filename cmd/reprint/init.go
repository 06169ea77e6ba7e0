package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/version"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

var initCommand = command{
	name: "init", arguments: "DIR", least: 1, most: many,
	summary:  "Start a project: of the documents in DIR, or a small report, or a study",
	examples: append([]string{"reprint init .", "reprint init report"}, ofStudies(func(s study.Study) string { return s.Example })...),
	declare: func(flags *pflag.FlagSet) action {
		draftStudy := declareStudies(flags)
		return func(s *session, args []string) error {
			if len(args) > 1 {
				return usagef("init takes one folder, not %d; put a glob in quotes, as in --data 'bars/*.csv'", len(args))
			}
			dir := args[0]
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(s.dir, dir)
			}
			switch draft, err := draftStudy(dir); {
			case err != nil:
				return err
			case draft != nil:
				return s.create(draft, dir)
			}
			return s.start(dir)
		}
	},
}

// start makes a project of the documents in dir, or else writes a small report there.
func (s *session) start(dir string) error {
	if adopted := scaffold.Adopt(dir); adopted != nil {
		return s.create(adopted, dir)
	}
	return s.create(scaffold.Starter(), dir)
}

func (s *session) create(draft *scaffold.Draft, dir string) error {
	if err := draft.Write(dir); err != nil {
		return err
	}
	for _, note := range draft.Notes {
		fmt.Fprintln(s.stdout, note)
	}
	if version.String() == version.Unknown && draft.HasWorkflows() {
		fmt.Fprintln(s.stdout, "This build of reprint records no version, so the workflows in .github/ install the latest; pin one there.")
	}
	if dir == "." {
		fmt.Fprintln(s.stdout, "Created the project in this folder. Build it with: reprint build")
	} else {
		fmt.Fprintf(s.stdout, "Created %s. Build it with: reprint build -C %[1]s\n", dir)
	}
	return nil
}
