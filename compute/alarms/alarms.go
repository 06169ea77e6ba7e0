// Package alarms runs a study's own steps on many markets that hold nothing to find, and counts its false verdicts.
package alarms

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/step"
)

// mostMarkets keeps a slip from running for days.
const mostMarkets = 100_000

// Study is the steps that run on each market, in order, and the tests to watch.
type Study struct {
	Stages []Stage
	Tests  []Test
}

// Stage is one of a study's steps. It is left out unless the parameters name it.
type Stage struct {
	Name  string
	Run   step.Func
	Needs []string
}

type params struct {
	Markets int                        `json:"markets"`
	Level   float64                    `json:"level"`
	Steps   map[string]json.RawMessage `json:"steps"` // each stage's own parameters
}

func (s Study) check(p params) error {
	if p.Markets < 1 || p.Markets > mostMarkets {
		return fmt.Errorf("markets must be from 1 to %d, not %d", mostMarkets, p.Markets)
	}
	if p.Level <= 0 || p.Level >= 1 {
		return fmt.Errorf("level must lie between 0 and 1, not %v", p.Level)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Steps)) {
		if !slices.ContainsFunc(s.Stages, func(stage Stage) bool { return stage.Name == name }) {
			return fmt.Errorf("steps: this study has no step %q to run on a null market", name)
		}
	}
	return nil
}

// Run draws the markets, and freezes how often each test raised an alarm.
func (s Study) Run(job *step.Job) error {
	p := params{Markets: 200, Level: 0.05}
	if err := job.ReadParams(&p); err != nil {
		return err
	}
	if err := s.check(p); err != nil {
		return err
	}
	s.Stages = slices.DeleteFunc(slices.Clone(s.Stages), func(stage Stage) bool { return p.Steps[stage.Name] == nil })
	s.Tests = slices.DeleteFunc(slices.Clone(s.Tests), func(test Test) bool { return p.Steps[test.Step] == nil })
	if len(s.Tests) == 0 {
		return errors.New("steps must name a step that makes a test")
	}
	outcomes := make([][]Outcome, p.Markets)
	// Batches let a fault end the run early, and progress be told in order.
	for first := 0; first < p.Markets; first += 4 * parallel.Workers() {
		job.Progress("trying null markets", first, p.Markets)
		failures := make([]error, min(4*parallel.Workers(), p.Markets-first))
		parallel.For(len(failures), func(_, i int) {
			outcomes[first+i], failures[i] = s.try(job, p, first+i+1)
		})
		if err := cmp.Or(failures...); err != nil {
			return err
		}
	}
	return writeRates(job, s.Tests, outcomes, p.Level)
}

// try runs the stages on one market, and returns what each test said.
func (s Study) try(job *step.Job, p params, market int) (outcomes []Outcome, err error) {
	folder, err := os.MkdirTemp("", "reprint-null-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	results := map[string]step.Results{}
	for _, stage := range s.Stages {
		own := &step.Job{
			Params: p.Steps[stage.Name],
			Seed:   job.Rand(fmt.Sprintf("%d/%s", market, stage.Name)).Uint64(),
			Out:    filepath.Join(folder, stage.Name),
		}
		if results[stage.Name], err = stage.run(own, results); err != nil {
			return nil, fmt.Errorf("%s, on market %d: %w", stage.Name, market, err)
		}
	}
	outcomes = make([]Outcome, len(s.Tests))
	for i, test := range s.Tests {
		if outcomes[i], err = test.Read(results[test.Step], p.Level); err != nil {
			return nil, fmt.Errorf("%s: %w", test.Step, err)
		}
	}
	return outcomes, nil
}

// run gives the job those of its needs that ran.
func (s Stage) run(job *step.Job, earlier map[string]step.Results) (step.Results, error) {
	job.Needs = maps.Clone(earlier)
	maps.DeleteFunc(job.Needs, func(name string, _ step.Results) bool { return !slices.Contains(s.Needs, name) })
	if err := s.Run(job); err != nil {
		return nil, err
	}
	return step.ResultsIn(job.Out)
}
