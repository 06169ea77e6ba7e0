package main

import (
	"errors"
	"maps"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute/progress"
	"github.com/reprint-reports/reprint/internal/review"
)

var diffFormats = map[string]func(*session, *review.Review) error{
	"text": func(s *session, r *review.Review) error {
		_, terminal := progress.Terminal(s.stdout)
		return r.Text(s.stdout, terminal && os.Getenv("NO_COLOR") == "")
	},
	"markdown": func(s *session, r *review.Review) error { return r.Markdown(s.stdout) },
	"html":     func(s *session, r *review.Review) error { return r.HTML(s.stdout) },
	"json":     func(s *session, r *review.Review) error { return s.printJSON(r) },
}

var diffCommand = command{
	name: "diff", arguments: "[OLD [NEW]]", most: 2,
	summary: "Say what changed in the report between git revisions, and why",
	examples: []string{
		"reprint diff                   # from HEAD to the work tree",
		"reprint diff main...HEAD --format markdown",
		"reprint diff v1 v2 --format html > changes.html",
	},
	declare: func(flags *pflag.FlagSet) action {
		format := flags.String("format", "text", "the `FORMAT`: text, markdown, html or json")
		exitCode := flags.Bool("exit-code", false, "fail if anything changed beyond tolerance")
		return func(s *session, args []string) error {
			write, ok := diffFormats[*format]
			if !ok {
				return usagef("unknown format %q%s", *format, diag.Suggest(*format, slices.Collect(maps.Keys(diffFormats))))
			}
			revisions := [2]string{"HEAD"}
			copy(revisions[:], args)
			return s.read(func(w *build.Workspace) error {
				changes, err := w.Diff(revisions[0], revisions[1])
				if err != nil {
					return err
				}
				if err := write(s, changes); err != nil || !*exitCode || !changes.Changed() {
					return err
				}
				return errors.New("the report changed")
			})
		}
	},
}
