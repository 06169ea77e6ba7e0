package main

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/version"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

var initCommand = command{
	name: "init", arguments: "DIR", least: 1, most: many,
	summary: "Start a project: of the documents in DIR, or a small report, or a study",
	examples: []string{
		"reprint init .",
		"reprint init report",
		"reprint init nq --study regimes --data 'bars/20*.csv.gz'",
		"reprint init tx --study timing --data trades/ --tz Asia/Taipei",
	},
	declare: func(flags *pflag.FlagSet) action {
		name := flags.String("study", "", "the `STUDY` to run on your data: regimes or timing")
		data := flags.StringArray("data", nil, "your bars or trades: a file, folder or glob (`PATH` may repeat)")
		second := flags.StringArray("second", nil, "a second vendor's bars, for the regime study (`PATH` may repeat)")
		ucr := flags.StringArray("ucr", nil, "a `DIR` of UCR sets, for the regime study's benchmark")
		minTrades := flags.Uint16("min-trades", 0, "the fewest trades, `N`, that a bar of the timing study may have (default 30)")
		reading := declareReading(flags)
		return func(s *session, args []string) error {
			dir := args[0]
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(s.dir, dir)
			}
			options, err := reading()
			setup, known := study.Setups[*name]
			forStudy := false
			flags.Visit(func(flag *pflag.Flag) { forStudy = forStudy || flag.Name != "project" })
			switch {
			case err != nil:
				return err
			case len(args) > 1:
				return usagef("init takes one folder, not %d; put a glob in quotes, as in --data 'bars/*.csv'", len(args))
			case !forStudy:
				return s.start(dir)
			case *name == "" || len(*data) == 0:
				return usagef("these flags set up a study, which needs both --study and --data; see reprint init --help")
			case !known:
				return usagef("unknown study %q%s", *name, diag.Suggest(*name, slices.Collect(maps.Keys(study.Setups))))
			}
			request := study.Request{Options: options, MinTrades: int(*minTrades)}
			var failures [3]error
			request.Data, failures[0] = study.FindSource("data", *data, dir)
			request.Second, failures[1] = study.FindSource("second", *second, dir)
			request.UCR, failures[2] = study.FindSource("ucr", *ucr, dir)
			if err := errors.Join(failures[:]...); err != nil {
				return err
			}
			draft, err := setup(request)
			if err != nil {
				return err
			}
			return s.create(draft, dir)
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
