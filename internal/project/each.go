package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// MostBranches is how many branches one sweep may have.
const MostBranches = 100_000

var errTooManyBranches = fmt.Errorf("there would be more than %d branches; let each do more of the work", MostBranches)

// Each says which branches a sweep has.
type Each struct {
	// Written is an expression that gives rows, a list of rows, or keys that each have a list or an expression.
	Written value.Any
	Pos     diag.Pos
}

// SweptRow is a row of a sweep's table, which knows its branch.
type SweptRow interface {
	value.Object
	// Origin returns the name of the sweep, and those of the branch's keys.
	Origin() (step string, keys []string)
}

// expressions returns those that are written in it.
func (e *Each) expressions() (sources []string) {
	switch written := e.Written.(type) {
	case string:
		return []string{written}
	case *value.Record:
		for _, key := range written.Names() {
			member, _, _ := written.Member(key)
			if source, isText := member.(string); isText {
				sources = append(sources, source)
			}
		}
	}
	return sources
}

// Reads returns the names that its expressions read, in order.
func (e *Each) Reads() (names []string) {
	for _, source := range e.expressions() {
		program, err := expression.Compile(source)
		if err != nil {
			continue // Project.Check reports it
		}
		for _, reference := range program.References {
			name, _, _ := strings.Cut(reference, ".")
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// checkEach reports what is wrong with a sweep whatever the data.
func (p *Project) checkEach(faults *diag.List, step *Step) {
	each := step.Each
	if each == nil {
		if len(step.By) > 0 {
			faults.Addf(step.By[0].Pos, "by names the columns that tell the rows of each apart, and step %s has no each", step.Name)
		}
		return
	}
	known := slices.Concat(Names(p.Steps), Names(p.Data), []string{ParamsName})
	for _, source := range each.expressions() {
		program, err := expression.Compile(source)
		if err == nil {
			err = program.Vet(known)
		}
		if err != nil {
			faults.Addf(each.Pos, "each: %v\ntext here is an expression over steps and data; write plain values as a list, as in [north, south]", err)
		}
	}
}

// Branches returns the branches, given what expressions can read.
// by names the columns that tell them apart; without it all do, or the keys of the sweep whose rows these are.
func (e *Each) Branches(by []string, scope value.Object) ([]*Branch, error) {
	rows, err := e.rows(scope)
	var branches []*Branch
	if err == nil {
		branches, err = branchesOf(rows, by)
	}
	if err != nil {
		return nil, e.Pos.Errorf("each: %v", err)
	}
	return branches, nil
}

func evaluated(written value.Any, scope value.Object) (value.Any, error) {
	source, isText := written.(string)
	if !isText {
		return written, nil
	}
	program, err := expression.Compile(source)
	if err != nil {
		return nil, err
	}
	return program.Eval(scope)
}

func (e *Each) rows(scope value.Object) (value.List, error) {
	if lists, isGrid := e.Written.(*value.Record); isGrid {
		return combinations(lists, scope)
	}
	given, err := evaluated(e.Written, scope)
	if err != nil {
		return nil, err
	}
	rows, isList := value.Items(given)
	if !isList {
		t, err := value.Table(given)
		if err != nil {
			return nil, err
		}
		rows, _ = value.Items(t)
	}
	if len(rows) > MostBranches {
		return nil, errTooManyBranches
	}
	return rows, nil
}

// combinations returns a row for every way to pick one item of each list. The last key changes fastest.
func combinations(written *value.Record, scope value.Object) (value.List, error) {
	keys := written.Names()
	if len(keys) == 0 {
		return nil, errors.New("expected keys with lists, as in {region: [north, south]}")
	}
	lists, count := make([]value.List, len(keys)), 1
	for i, key := range keys {
		member, _, _ := written.Member(key)
		given, err := evaluated(member, scope)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		items, isList := value.Items(given)
		if !isList {
			return nil, fmt.Errorf("%s: expected a list, not %s", key, value.Describe(given))
		}
		lists[i], count = items, min(count*len(items), MostBranches+1)
	}
	if count > MostBranches {
		return nil, errTooManyBranches
	}
	rows := make(value.List, count)
	for at := range rows {
		row, period := new(value.Record), count
		for i, list := range lists {
			period /= len(list)
			row.Set(keys[i], list[at/period%len(list)])
		}
		rows[at] = row
	}
	return rows, nil
}
