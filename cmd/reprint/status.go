package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute"
)

var statusCommand = command{
	name:     "status",
	summary:  "Say of each step whether it is fresh, live, or stale and why",
	examples: []string{"reprint status", "reprint status --json"},
	declare: func(flags *pflag.FlagSet) action {
		asJSON := flags.Bool("json", false, "print JSON")
		return func(s *session, _ []string) error {
			return s.read(func(w *build.Workspace) error {
				if w.ProjectFaults != nil {
					return w.ProjectFaults
				}
				statuses, faults := w.Engine.Status()
				w.Engine.Compare(statuses)
				w.NoteUnchecked(statuses)
				w.NoteDifferences(statuses)
				if *asJSON {
					return errors.Join(s.printJSON(statuses), faults)
				}
				return errors.Join(s.printStatuses(statuses), faults)
			})
		}
	},
}

func (s *session) printStatuses(statuses execute.Statuses) error {
	if len(statuses) == 0 {
		fmt.Fprintln(s.stderr, "the project has no steps")
	}
	columns := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	for _, status := range statuses {
		name := status.Step
		if status.Branches != nil {
			name += " (" + status.Branches.String() + ")"
		}
		switch {
		case status.Fresh && status.Live != nil:
			fmt.Fprintf(columns, "%s\t%s\n", name, status.Live)
		case status.Fresh && len(status.LiveUpstream) == 1:
			fmt.Fprintf(columns, "%s\tas current as the live step %s\n", name, status.LiveUpstream[0])
		case status.Fresh && len(status.LiveUpstream) > 1:
			fmt.Fprintf(columns, "%s\tas current as the live steps %s\n", name, strings.Join(status.LiveUpstream, ", "))
		case status.Fresh:
			fmt.Fprintf(columns, "%s\tfresh\n", name)
		default:
			fmt.Fprintf(columns, "%s\tstale: %s\n", name, strings.Join(status.Reasons, "\n\t       "))
		}
	}
	return columns.Flush()
}
