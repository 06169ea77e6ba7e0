// Package step is what a step in Go sees: its parameters, seed, inputs, needs and outputs.
// The binary runs the built-in steps, and Main runs any other.
package step

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
)

// Func is a step. The code of a built-in, for staleness, is its package and all that the package imports.
type Func func(*Job) error

// File is an input, which the step reads in place and must not change.
type File struct {
	Name string // as the project knows it, such as "data/a.csv" or "external/bars/2020.csv"; that of an external is private
	Path string // on this machine; never to be written into a result
}

// Results maps the names of a step's outputs, such as "values.json" or "cache/scores.gob", to their paths.
type Results map[string]string

// Job is one run of a step.
type Job struct {
	Params json.RawMessage
	Seed   uint64
	Inputs []File // sorted by name
	Needs  map[string]Results
	Out    string // the folder for results

	// Checkpoint is a folder that outlives an interrupted run, and is
	// handed to the next run only if that has the same key.
	Checkpoint string

	Log io.Writer `json:"-"` // takes notes and progress; nil discards them
}

// Rand returns the generator for one purpose, so that drawing more for one moves no other.
func (j *Job) Rand(purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d/%s", j.Seed, purpose))))
}

// External returns the files of the external input with the given name.
func (j *Job) External(name string) []File {
	var files []File
	for _, file := range j.Inputs {
		if strings.HasPrefix(file.Name, "external/"+name+"/") {
			files = append(files, file)
		}
	}
	return files
}

// Need returns the results of a needed step.
func (j *Job) Need(name string) (Results, error) {
	results, ok := j.Needs[name]
	if !ok {
		return nil, fmt.Errorf("step %q is not under needs", name)
	}
	return results, nil
}

// NeedWith returns the results of the one needed step that wrote the given output.
func (j *Job) NeedWith(output string) (Results, error) {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(j.Needs)), func(name string) bool {
		return j.Needs[name][output] == ""
	})
	if len(names) != 1 {
		return nil, fmt.Errorf("needs must name exactly one step that writes %s, but names %d", output, len(names))
	}
	return j.Needs[names[0]], nil
}

// Read returns the contents of an output.
func (r Results) Read(output string) ([]byte, error) {
	path, ok := r[output]
	if !ok {
		return nil, fmt.Errorf("a needed step has no output %s", output)
	}
	return os.ReadFile(path)
}

// Values decodes values.json into a struct.
func (r Results) Values(values any) error {
	data, err := r.Read(ValuesFile)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, values)
}

// Table returns the table written under the given name.
func (r Results) Table(name string) (*table.Table, error) {
	data, err := r.Read(name + ".csv")
	if err != nil {
		return nil, err
	}
	return table.ParseCSV(data)
}
