package main

import (
	"github.com/spf13/pflag"
	"mvdan.cc/sh/v3/shell"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/progress"
	"github.com/reprint-reports/reprint/internal/project"
)

var buildCommand = command{
	name: "build", arguments: "[STEP...]", most: many,
	summary: "Run the stale steps, load the rest and write the site",
	examples: []string{
		"reprint build",
		"reprint build fit              # only this step and its needs; no site",
		"reprint build 'fit[year=2020]' # only these branches of a sweep",
		"reprint build --frozen         # run nothing; fail if a step is stale",
		"reprint build --refresh        # ask databases and the network again",
		"reprint build --launcher 'srun -p short' --jobs 20",
	},
	declare: func(flags *pflag.FlagSet) action {
		frozen := flags.Bool("frozen", false, "run nothing, and fail if a step is stale")
		rerun := flags.StringArray("rerun", nil, "run this `STEP` even if it is fresh, or all")
		refresh := flags.Bool("refresh", false, "rerun every live step now")
		noRefresh := flags.Bool("no-refresh", false, "rerun no step only because its refresh is due")
		out := flags.String("out", "", "write the site to `DIR` in place of public/")
		running := declareRunning(flags)
		return func(s *session, steps []string) error {
			options, err := running(s, steps)
			switch {
			case err != nil:
				return err
			case *frozen && len(*rerun) > 0:
				return usagef("--frozen runs nothing, so it cannot go with --rerun")
			case *refresh && (*frozen || *noRefresh):
				return usagef("--refresh cannot go with --frozen or --no-refresh")
			case len(steps) > 0 && *out != "":
				return usagef("naming steps writes no site, so it cannot go with --out")
			}
			options.Rerun = project.SplitChoices(*rerun)
			if *refresh {
				options.Refresh = execute.RefreshAll
			} else if *noRefresh {
				options.Refresh = execute.RefreshNone
			}
			return s.write(func(w *build.Workspace) error {
				if len(steps) == 0 {
					return w.Build(s.ctx, build.Options{Options: options, Frozen: *frozen}, *out)
				}
				_, err := w.Compute(s.ctx, build.Options{Options: options, Frozen: *frozen})
				return err
			})
		}
	},
}

// declareRunning adds the flags of every command that runs steps.
func declareRunning(flags *pflag.FlagSet) func(s *session, steps []string) (execute.Options, error) {
	jobs := flags.UintP("jobs", "j", 0, "run up to `N` steps at a time (default: one for each core)")
	launcher := flags.String("launcher", "", "start each step through this `COMMAND`, such as srun")
	return func(s *session, steps []string) (execute.Options, error) {
		words, err := shell.Fields(*launcher, nil)
		if err != nil {
			return execute.Options{}, usagef("--launcher: %w", err)
		}
		return execute.Options{Steps: steps, Jobs: int(*jobs), Launcher: words, Progress: progress.New(s.stderr)}, nil
	}
}
