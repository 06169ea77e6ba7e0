package main

import (
	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/build"
)

var checkCommand = command{
	name:     "check",
	summary:  "Fail if a step is stale, public/ is out of date, or a link or claim is broken",
	examples: []string{"reprint check"},
	declare: func(*pflag.FlagSet) action {
		return func(s *session, _ []string) error {
			return s.read(func(w *build.Workspace) error { return w.Check(s.ctx) })
		}
	},
}
