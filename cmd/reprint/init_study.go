package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

func ofStudies(of func(study.Study) string) (texts []string) {
	for _, shipped := range studies {
		texts = append(texts, of(shipped))
	}
	return texts
}

// declareStudies adds the flags that set a study up. What it returns drafts no project if none of them is given.
func declareStudies(initFlags *pflag.FlagSet) func(dir string) (*scaffold.Draft, error) {
	names := ofStudies(func(s study.Study) string { return s.Name })
	flags := orderedFlags()
	name := flags.String("study", "", "the `STUDY` to run on your data: "+strings.Join(names, " or "))
	data := flags.StringArray("data", nil, "your bars or trades: a file, folder or glob (`PATH` may repeat)")
	marketName := flags.String("name", "", "the `NAME` that the pages give the market (default: its symbol)")
	setups, own := make([]study.Setup, len(studies)), make([]*pflag.FlagSet, len(studies))
	for i, shipped := range studies {
		own[i] = orderedFlags()
		setups[i] = shipped.Declare(own[i])
		flags.AddFlagSet(own[i])
	}
	reading := declareReading(flags)
	initFlags.AddFlagSet(flags)

	return func(dir string) (*scaffold.Draft, error) {
		options, err := reading()
		chosen := slices.Index(names, *name)
		switch {
		case err != nil || len(given(flags)) == 0:
			return nil, err
		case *name == "" || len(*data) == 0:
			return nil, usagef("these flags set up a study, which needs both --study and --data; see reprint init --help")
		case chosen < 0:
			return nil, usagef("unknown study %q%s", *name, diag.Suggest(*name, names))
		}
		for i := range studies {
			if stray := given(own[i]); i != chosen && len(stray) > 0 {
				return nil, usagef("--%s belongs to --study %s", stray[0], names[i])
			}
		}
		source, err := study.FindSource("data", *data, dir)
		if err != nil {
			return nil, err
		}
		draft := studies[chosen].Draft()
		return draft, setups[chosen](draft, study.Request{Dir: dir, Data: source, Options: options, Market: *marketName})
	}
}

func orderedFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	return flags
}

// given returns the names of the flags that the command line sets.
func given(flags *pflag.FlagSet) (names []string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			names = append(names, flag.Name)
		}
	})
	return names
}
