// Package builtin runs the steps that are compiled into the binary, and says what their code is.
package builtin

import (
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Command is the first argument with which the binary is started to run a built-in.
// The built-in's name and the path of its step.Job, as JSON, follow.
const Command = "run-built-in"

// Registry holds the built-in steps.
type Registry struct {
	steps  map[string]step.Func
	module *module
}

// NewRegistry returns the registry of the given steps. source holds the module's go.mod and their packages.
func NewRegistry(source fs.FS, steps map[string]step.Func) *Registry {
	return &Registry{steps, newModule(source)}
}

func (r *Registry) find(name string) (step.Func, error) {
	run, ok := r.steps[name]
	if !ok {
		return nil, fmt.Errorf("unknown built-in %q%s", name, diag.Suggest(name, slices.Collect(maps.Keys(r.steps))))
	}
	return run, nil
}

// Code returns the hash of the built-in's package and of each package of
// the module that it imports, and the version of each library that those import.
func (r *Registry) Code(name string) (frozen.Hashes, error) {
	run, err := r.find(name)
	if err != nil {
		return nil, err
	}
	symbol := runtime.FuncForPC(reflect.ValueOf(run).Pointer()).Name() // "example.org/a/b.Func"
	last := strings.LastIndex(symbol, "/")
	code := frozen.Hashes{}
	return code, r.module.collect(symbol[:last+strings.Index(symbol[last:], ".")], code)
}

// Run is what the child process does.
func (r *Registry) Run(name, jobPath string, log io.Writer) error {
	run, err := r.find(name)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(jobPath)
	if err != nil {
		return err
	}
	job := step.Job{Log: log}
	if err := json.Unmarshal(data, &job); err != nil {
		return err
	}
	go heedCrowd(jobPath)
	return run(&job)
}
