package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute/progress"
)

var cleanCommand = command{
	name:     "clean",
	summary:  "Free old caches and checkpoints; frozen results and the site stay",
	examples: []string{"reprint clean", "reprint clean --all"},
	declare: func(flags *pflag.FlagSet) action {
		all := flags.Bool("all", false, "free current caches too; a step that needs one will have it recomputed")
		return func(s *session, _ []string) error {
			return s.write(func(w *build.Workspace) error {
				if w.ProjectFaults != nil {
					return w.ProjectFaults
				}
				freed, err := w.Engine.Clean(*all)
				fmt.Fprintf(s.stderr, "freed %s\n", progress.Bytes(freed))
				return err
			})
		}
	},
}
