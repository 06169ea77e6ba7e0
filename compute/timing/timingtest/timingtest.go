// Package timingtest runs the timing study's steps in tests, one after another.
package timingtest

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Project holds the results of the steps that have run. Each step needs all those before it.
type Project struct {
	t       testing.TB
	Seed    uint64
	Inputs  []step.File
	Results map[string]step.Results
}

// New returns a project with the given inputs.
func New(t testing.TB, inputs ...step.File) *Project {
	return &Project{t: t, Seed: 1, Inputs: inputs, Results: map[string]step.Results{}}
}

// Files writes texts by name, and returns them as inputs.
func Files(t testing.TB, texts map[string]string) (files []step.File) {
	t.Helper()
	dir := t.TempDir()
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, step.File{Name: name, Path: filepath.Join(dir, name)})
		if err := os.WriteFile(filepath.Join(dir, name), []byte(texts[name]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// Job returns the job of a next step.
func (p *Project) Job(params string) *step.Job {
	return &step.Job{Params: json.RawMessage(params), Seed: p.Seed, Inputs: p.Inputs, Needs: p.Results, Out: p.t.TempDir()}
}

// Run runs a step, which must succeed. It replaces any of the same name.
func (p *Project) Run(name string, run step.Func, params string) *Project {
	p.t.Helper()
	job := p.Job(params)
	if err := run(job); err != nil {
		p.t.Fatalf("%s: %v", name, err)
	}
	p.Results[name] = fixture.Files(p.t, job.Out)
	return p
}

// Values returns a step's values.
func Values[T any](p *Project, name string) (values T) {
	p.t.Helper()
	if err := p.Results[name].Values(&values); err != nil {
		p.t.Fatal(err)
	}
	return values
}

// Column returns a column of a step's table.
func (p *Project) Column(name, tableName, column string) table.Column {
	p.t.Helper()
	t, err := p.Results[name].Table(tableName)
	if err != nil {
		p.t.Fatal(err)
	}
	found, ok := t.Column(column)
	if !ok {
		p.t.Fatalf("%s.%s has no column %s", name, tableName, column)
	}
	return found
}
