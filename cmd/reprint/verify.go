package main

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute"
)

var verifyCommand = command{
	name: "verify", arguments: "[STEP...]", most: many,
	summary:  "Recompute the steps and compare with their frozen results",
	examples: []string{"reprint verify", "reprint verify fit", "reprint verify --strict        # absent data is a failure"},
	declare: func(flags *pflag.FlagSet) action {
		strict := flags.Bool("strict", false, "fail if a step is skipped for lack of its data")
		running := declareRunning(flags)
		return func(s *session, steps []string) error {
			options, err := running(s, steps)
			if err != nil {
				return err
			}
			return s.write(func(w *build.Workspace) error {
				if w.ProjectFaults != nil {
					return w.ProjectFaults
				}
				verdicts, err := w.Engine.Verify(s.ctx, options)
				if err != nil {
					return err
				}
				return s.printVerdicts(verdicts, *strict)
			})
		}
	},
}

func (s *session) printVerdicts(verdicts []execute.Verdict, strict bool) error {
	var failures []error
	var reproduced, skipped int
	for _, verdict := range verdicts {
		if verdict.Branches != "" {
			verdict.Step += " (" + verdict.Branches + ")"
		}
		switch {
		case verdict.Err != nil:
			fmt.Fprintf(s.stdout, "failed      %s\n", verdict.Step)
			failures = append(failures, verdict.Err)
		case len(verdict.Absent) > 0:
			fmt.Fprintf(s.stdout, "skipped     %s: %s\n", verdict.Step, verdict.Absent[0])
			skipped++
		case verdict.Saved:
			fmt.Fprintf(s.stdout, "skipped     %s: the notebook says not to execute, so its saved outputs stand\n", verdict.Step)
			skipped++
		case len(verdict.Moved) > 0:
			fmt.Fprintf(s.stdout, "moved       %s\n", verdict.Step)
			for _, difference := range verdict.Moved {
				fmt.Fprintf(s.stdout, "              %s\n", difference)
			}
			if len(verdict.Moved) == execute.MostMoved {
				fmt.Fprintf(s.stdout, "              (the first %d)\n", execute.MostMoved)
			}
		default:
			fmt.Fprintf(s.stdout, "reproduced  %s\n", verdict.Step)
			reproduced++
		}
		for _, difference := range verdict.Differences {
			fmt.Fprintf(s.stdout, "              since it was frozen: %s\n", difference)
		}
	}
	summary := fmt.Sprintf("%d of %d steps reproduced, %d skipped", reproduced, len(verdicts), skipped)
	if reproduced+skipped < len(verdicts) || strict && skipped > 0 {
		return errors.Join(diag.Join(failures...), errors.New(summary))
	}
	fmt.Fprintln(s.stderr, summary)
	return nil
}
