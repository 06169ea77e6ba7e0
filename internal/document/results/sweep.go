package results

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// sweep is the table of a step's branches. Its rows are read from one index, and a branch's own folder only on demand.
type sweep struct {
	index    frozen.Index
	columns  []string
	isColumn map[string]bool
	rows     value.List
	byFolder map[string]*branchRow
}

// branchRow has the keys and plain values of a branch as its columns, and answers for its other results too.
type branchRow struct {
	sweep *sweep
	frozen.Entry
	name string // of the sweep
	open func() (*Step, error)
}

// Names implements value.Object.
func (r *branchRow) Names() []string { return r.sweep.columns }

// Member implements value.Object.
func (r *branchRow) Member(name string) (value.Any, bool, error) {
	if cell, _ := r.Cell(name); r.sweep.isColumn[name] {
		return cell, true, nil
	}
	if name == project.FolderColumn {
		return r.Folder, true, nil
	}
	step, err := r.open()
	if err != nil {
		return nil, false, err
	}
	return step.Results.Member(name)
}

// Origin implements project.SweptRow.
func (r *branchRow) Origin() (string, []string) { return r.name, r.Keys.Names() }

func (s *Step) openSweep(p *project.Project, manifest *frozen.Manifest) error {
	if !manifest.IsSweep() {
		return fmt.Errorf("step %s has no results of its branches yet; run reprint build", s.Name)
	}
	index, err := frozen.ReadIndex(p.FS, s.Name)
	if err != nil {
		return err
	}
	table := &sweep{index, index.Columns(), map[string]bool{}, make(value.List, len(index)), map[string]*branchRow{}}
	for _, name := range table.columns {
		table.isColumn[name] = true
	}
	for i, entry := range index {
		row := &branchRow{sweep: table, Entry: entry, name: s.Name}
		row.open = sync.OnceValues(func() (*Step, error) {
			branch := &Step{Step: s.BranchStep(&project.Branch{ID: entry.Folder, Keys: entry.Keys, Row: entry.Keys})}
			return branch, branch.open(p, false)
		})
		table.rows[i], table.byFolder[entry.Folder] = row, row
	}
	s.Manifest, s.Results, s.sweep = manifest, new(value.Record), table
	return nil
}

// Value returns what the step's name means in an expression: its results, or the rows of its branches.
func (s *Step) Value() value.Any {
	if s.sweep != nil {
		return s.sweep.rows
	}
	return s.Results
}

// Branches returns those of a sweep in order, each with its frozen results. It leaves out any that cannot be read.
func (s *Step) Branches() []*Step {
	if s.sweep == nil {
		return nil
	}
	branches := make([]*Step, len(s.sweep.rows))
	parallel.For(len(branches), func(_, i int) {
		if row, ok := s.sweep.rows[i].(*branchRow); ok {
			branches[i], _ = row.open() // that makes the sweep stale
		}
	})
	return slices.DeleteFunc(branches, func(branch *Step) bool { return branch.Manifest == nil })
}

// BeyondRow returns the results of a branch without the plain values, which its sweep's table has.
func (s *Step) BeyondRow() value.Object {
	rest := new(value.Lazy)
	for _, name := range s.Results.Names() {
		read := func() (value.Any, error) {
			member, _, err := s.Results.Member(name)
			return member, err
		}
		if s.Manifest.Outputs[name+".csv"] != "" { // a table is parsed only on demand
			rest.Add(name, read)
		} else if member, _ := read(); !frozen.FitsCell(member) {
			rest.Set(name, member)
		}
	}
	return rest
}

// Key is one of a sweep's, with its different values in order.
type Key struct {
	Name   string
	Values []string
}

// Keys returns how many branches a sweep has, and what tells them apart.
func (s *Step) Keys() (branches int, keys []Key) {
	for _, name := range s.sweep.index.Columns() {
		var values value.Record
		for _, entry := range s.sweep.index {
			if key, isKey, _ := entry.Keys.Member(name); isKey {
				values.Set(project.KeyText(key), nil)
			}
		}
		if len(values.Names()) > 0 {
			keys = append(keys, Key{name, values.Names()})
		}
	}
	return len(s.sweep.index), keys
}

// opened returns a step that has results, or a branch by its name SWEEP/ID.
func (s *Set) opened(name string) (*Step, error) {
	declared, folder, isBranch := strings.Cut(name, "/")
	if _, _, err := s.scope.Member(declared); err != nil {
		return nil, err
	}
	step := s.byName[declared]
	if !isBranch {
		return step, nil
	}
	if step.sweep == nil || step.sweep.byFolder[folder] == nil {
		return nil, fmt.Errorf("step %s has no results yet; run reprint build", name)
	}
	return step.sweep.byFolder[folder].open()
}

// Branches returns those that an each gives over the data and the frozen results.
func (s *Set) Branches(each *project.Each, by []string) ([]*project.Branch, error) {
	return each.Branches(by, s.scope)
}

// Expand returns the branches that a sweep has now. It reads the results of no step but those that its each names.
func Expand(p *project.Project, step *project.Step) ([]*project.Branch, error) {
	reads := step.Each.Reads()
	set := open(p, func(name string) bool { return !slices.Contains(reads, name) }, nil)
	branches, err := set.Branches(step.Each, project.Texts(step.By))
	if !errors.Is(err, diag.ErrReported) {
		return branches, err
	}
	var faults diag.List
	faults.Add(step.Pos, err)
	for _, data := range set.data {
		if slices.Contains(reads, data.Name) {
			_, err := data.Value()
			faults.Add(data.Pos, err)
		}
	}
	return nil, faults.Err()
}
