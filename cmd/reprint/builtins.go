package main

import (
	"maps"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/compute/regression"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
	"github.com/reprint-reports/reprint/internal/scaffold/study/regimes"
	"github.com/reprint-reports/reprint/internal/scaffold/study/timing"
)

// studies are those that the binary ships.
var studies = []study.Study{regimes.Study, timing.Study}

// builtins are what a step can name under uses.
var builtins = builtin.NewRegistry(reprint.Source, builtinSteps())

func builtinSteps() map[string]step.Func {
	steps := map[string]step.Func{"table/line": regression.Line}
	for _, shipped := range studies {
		maps.Copy(steps, shipped.Steps)
	}
	return steps
}
