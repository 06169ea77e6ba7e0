package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/diag"
	"github.com/reprint-reports/reprint/internal/engine"
	"github.com/reprint-reports/reprint/internal/frozen"
	"github.com/reprint-reports/reprint/internal/results"
)

var statusCommand = command{
	name:     "status",
	summary:  "Say of each step whether it is fresh, or stale and why",
	examples: []string{"reprint status", "reprint status --json"},
	declare: func(flags *pflag.FlagSet) action {
		asJSON := flags.Bool("json", false, "print JSON")
		return func(s *session, _ []string) error {
			return s.read(func(w *build.Workspace) error {
				if w.ProjectFaults != nil {
					return w.ProjectFaults
				}
				statuses, faults := w.Engine.Status()
				w.NoteUnchecked(statuses)
				if *asJSON {
					return errors.Join(s.printJSON(statuses), faults)
				}
				return errors.Join(s.printStatuses(statuses), faults)
			})
		}
	},
}

func (s *session) printJSON(v any) error {
	encoder := json.NewEncoder(s.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

func (s *session) printStatuses(statuses engine.Statuses) error {
	if len(statuses) == 0 {
		fmt.Fprintln(s.stderr, "the project has no steps")
	}
	columns := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	for _, status := range statuses {
		if status.Fresh {
			fmt.Fprintf(columns, "%s\tfresh\n", status.Step)
		} else {
			fmt.Fprintf(columns, "%s\tstale: %s\n", status.Step, strings.Join(status.Reasons, "\n\t       "))
		}
	}
	return columns.Flush()
}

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
	_, err = fmt.Fprintln(s.stdout, frozen.Legible(string(data)))
	return err
}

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
