package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

var showCommand = command{
	name: "show", arguments: "EXPR", least: 1, most: 1,
	summary:  "Print an expression's value as JSON",
	examples: []string{"reprint show 'fit.r2'", "reprint show 'marks'", "reprint show 'filter(fit.points, .rent > 1000)'"},
	declare: func(*pflag.FlagSet) action {
		return func(s *session, args []string) error {
			return s.read(func(w *build.Workspace) error { return s.show(w, args[0]) })
		}
	},
}

func (s *session) show(w *build.Workspace, expression string) error {
	if w.ProjectFaults != nil {
		return w.ProjectFaults
	}
	set := results.Open(w.Project)
	value, err := set.Eval(expression)
	var data []byte
	if err == nil {
		data, err = value.JSON()
	}
	if errors.Is(err, diag.ErrReported) {
		return diag.Join(err, set.Check())
	} else if err != nil {
		return err
	}
	if steps := slices.DeleteFunc(value.Sources(), func(name string) bool { return w.Project.Step(name) == nil }); len(steps) > 0 {
		statuses, _ := w.Engine.Status(steps...) // a step that cannot be assessed is not fresh
		if stale := statuses.Stale(); len(stale) > 0 {
			fmt.Fprintf(s.stderr, "note: this comes from frozen results that are stale: %s\n", strings.Join(stale, ", "))
		}
	}
	for _, file := range set.Data() {
		if slices.Contains(value.Sources(), file.Name) {
			for _, note := range file.PassedOver() {
				fmt.Fprintln(s.stderr, frozen.Legible("note: "+file.File+": passed over "+note))
			}
		}
	}
	_, err = fmt.Fprintln(s.stdout, frozen.Legible(string(data)))
	return err
}
