// Package results is what pages can cite: the steps' frozen results, the data files and the marks.
// It reads nothing else, and runs nothing.
package results

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// Set holds a project's results. Files are read when first cited. It is safe for concurrent use.
type Set struct {
	project    *project.Project
	isWithheld func(step string) bool
	steps      []*Step
	byName     map[string]*Step
	data       []*Data
	scope      *value.Lazy
	bound      []*binding // outermost first
	marks      func() []Mark
	writers    func() map[string][]string // the steps of pages, by their outputs
}

// Step is a step with its frozen results.
type Step struct {
	*project.Step
	Manifest *frozen.Manifest // nil if it has no usable results
	Results  value.Object     // nil likewise. Those of a sweep are empty, as its Branches have them

	sweep *sweep
}

// Open returns the project's results. Steps in withheld have faults that were reported
// already: citing them fails with diag.ErrReported, whatever they have frozen.
func Open(p *project.Project, withheld ...string) *Set {
	return open(p, func(step string) bool { return slices.Contains(withheld, step) }, nil)
}

// WithDraft returns the same results, but with those of a preview's draft for one step.
func (s *Set) WithDraft(step string, draft *frozen.Manifest) *Set {
	return open(s.project, s.isWithheld, map[string]*frozen.Manifest{step: draft})
}

func open(p *project.Project, isWithheld func(step string) bool, drafts map[string]*frozen.Manifest) *Set {
	s := &Set{project: p, isWithheld: isWithheld, byName: map[string]*Step{}, scope: new(value.Lazy)}
	params, history := new(value.Lazy), new(value.Lazy)
	for _, declared := range p.Steps {
		step := &Step{Step: declared}
		s.steps, s.byName[step.Name] = append(s.steps, step), step
		var err error
		if draft := drafts[step.Name]; draft != nil {
			err = step.take(p, draft)
		} else {
			err = step.open(p, isWithheld(step.Name))
		}
		s.scope.Add(step.Name, func() (value.Any, error) { return step.Value(), err })
		params.Add(step.Name, func() (value.Any, error) { return value.FromJSON(step.ParamsJSON()) })
		history.Add(step.Name, func() (value.Any, error) { return s.history(step), err })
	}
	for _, declared := range p.Data {
		data := &Data{Data: declared, fsys: p.FS}
		s.data = append(s.data, data)
		s.scope.Add(data.Name, data.read)
	}
	s.marks, s.writers = sync.OnceValue(s.judgeMarks), sync.OnceValue(s.findWriters)
	s.scope.Set(project.ParamsName, params)
	s.scope.Set(project.HistoryName, history)
	s.scope.Add(project.MarksName, func() (value.Any, error) { return marksObject(s.marks()), nil })
	return s
}

func (s *Step) open(p *project.Project, withheld bool) error {
	if withheld {
		return fmt.Errorf("step %s: %w", s.Name, diag.ErrReported)
	}
	manifest, err := frozen.Read(p.FS, s.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("step %s has no results yet; run reprint build", s.Name)
	} else if err != nil {
		return err
	}
	if s.Each != nil {
		return s.openSweep(p, manifest)
	}
	return s.take(p, manifest)
}

func (s *Step) take(p *project.Project, manifest *frozen.Manifest) error {
	read := func(output string) ([]byte, error) {
		return manifest.ReadOutput(p, s.Name, output)
	}
	results, err := frozen.Results(manifest.Outputs, s.Name, read, manifest.Stored...)
	if err != nil {
		return fmt.Errorf("step %s: %w", s.Name, err)
	}
	if len(s.Types) > 0 {
		results = withTypes(results, s.Types, read)
	}
	s.Manifest, s.Results = manifest, results
	return nil
}

// Shown returns the reader of what a page's cells showed.
func (s *Set) Shown(stepName string) (*shown.Reader, error) {
	step, err := s.opened(stepName)
	if err != nil {
		return nil, err
	}
	outputs := step.Manifest.Outputs
	return shown.NewReader(func(name string) ([]byte, error) {
		if outputs[name] == "" || !frozen.Committed(name) {
			return nil, project.FileError(name, fs.ErrNotExist)
		}
		data, err := step.Manifest.ReadOutput(s.project, stepName, name)
		data, _ = frozen.AsWritten(data, outputs[name]) // an edited file makes its step stale
		return data, err
	}), nil
}

// Steps returns the steps in the author's order.
func (s *Set) Steps() []*Step { return s.steps }

// Data returns the data files in the author's order.
func (s *Set) Data() []*Data { return s.data }

// Check reports the data files that cannot be read, the types that do not fit and the marks that cannot be judged, cited or not.
func (s *Set) Check() error {
	var faults diag.List
	s.checkWritten(&faults)
	for _, data := range s.data {
		_, err := data.Value()
		faults.Add(data.Pos, err)
	}
	for _, step := range s.steps {
		faults.Add(step.Pos, step.checkTypes())
	}
	for _, mark := range s.marks() {
		if mark.Err != nil {
			faults.Addf(mark.Pos, "mark %s: %v", mark.Name, mark.Err)
		}
	}
	return faults.Err()
}

// Vet reports what is wrong with an expression whatever the results: its syntax, or a name that the project lacks.
func (s *Set) Vet(source string) error {
	program, err := expression.Compile(source)
	if err != nil {
		return err
	}
	return s.asEcho(program, program.Vet(s.visible().Names()))
}

// asEcho marks the failure of an expression that asks for a declaration which a fault in YAML may have cost.
func (s *Set) asEcho(program *expression.Program, err error) error {
	if err == nil || !s.project.Lacking {
		return err
	}
	readsDeclarations := slices.ContainsFunc(program.References, func(reference string) bool {
		name, _, _ := strings.Cut(reference, ".")
		return name == project.MarksName || name == project.ParamsName || name == project.HistoryName
	})
	if readsDeclarations || program.Vet(s.visible().Names()) != nil {
		return fmt.Errorf("%w: %w", err, diag.ErrReported)
	}
	return err
}

// Eval computes an expression.
func (s *Set) Eval(source string) (Value, error) {
	program, err := expression.Compile(source)
	if err != nil {
		return Value{}, err
	}
	v, err := program.Eval(s.visible())
	result := Value{Any: v, OfRow: s.readsRow(program.References), sources: s.sources(program.References)}
	return result, s.asEcho(program, err)
}

// sources returns the steps and data behind an expression's references.
func (s *Set) sources(references []string) []string {
	var sources []string
	for _, reference := range references {
		name, member, _ := strings.Cut(reference, ".")
		if row := s.binding(name); row != nil {
			sources = append(sources, row.sources...)
			continue
		}
		switch name {
		case project.MarksName:
			if mark := s.project.Mark(member); mark != nil {
				sources = append(sources, mark.Reads()...)
			}
		case project.ParamsName, project.HistoryName:
			if s.byName[member] != nil {
				sources = append(sources, member)
			}
		default:
			sources = append(sources, name)
		}
	}
	slices.Sort(sources)
	return slices.Compact(sources)
}
