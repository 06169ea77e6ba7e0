package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/build"
)

var themeCommand = command{
	name: "theme", arguments: "[FILE...]", most: many,
	summary:  "List the theme's files, or copy some into the project for editing",
	examples: []string{"reprint theme", "reprint theme page.html", "reprint theme assets/theme.css"},
	declare: func(*pflag.FlagSet) action {
		return func(s *session, names []string) error {
			if len(names) == 0 {
				for _, name := range build.ThemeFiles() {
					fmt.Fprintln(s.stdout, name)
				}
				return nil
			}
			return s.write(func(w *build.Workspace) error {
				copies, err := w.CopyTheme(names)
				for _, name := range copies {
					fmt.Fprintln(s.stderr, "wrote", name)
				}
				return err
			})
		}
	},
}
