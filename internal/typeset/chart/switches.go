package chart

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
)

var errTooManyViews = fmt.Errorf("the switches have more than %d settings together", mostViews)

func checkSwitches(switches []Switch) (faults []error) {
	views := 1
	for _, s := range switches {
		switch {
		case (s.Column == "") == (len(s.Options) == 0):
			faults = append(faults, errors.New("a switch needs either column or options"))
		case s.Column == "" && s.Label == "":
			faults = append(faults, errors.New("a switch with options needs a label"))
		}
		for i, option := range s.Options {
			if option.Label == "" || slices.ContainsFunc(s.Options[:i], func(o Option) bool { return o.Label == option.Label }) {
				faults = append(faults, fmt.Errorf("option %d of the switch %q needs a label of its own", i+1, s.Label))
			}
		}
		if views *= max(len(s.Options), 1); views > mostViews {
			return append(faults, errTooManyViews)
		}
	}
	return faults
}

// settings returns every way to choose one of each count, the last turning fastest.
func settings(counts []int) [][]int {
	all := [][]int{nil}
	for _, count := range counts {
		var longer [][]int
		for _, start := range all {
			for choice := range count {
				longer = append(longer, append(slices.Clip(start), choice))
			}
		}
		all = longer
	}
	return all
}

func (b *builder) mapping(setting []int) Mapping {
	m := b.spec.Mapping
	for i, s := range b.spec.Switches {
		if s.Column == "" {
			m = m.with(s.Options[setting[i]].Mapping)
		}
	}
	return m
}

// mappings returns the mapping under each choice of options.
func (b *builder) mappings() (all []Mapping) {
	var counts []int
	for _, s := range b.spec.Switches {
		counts = append(counts, max(len(s.Options), 1))
	}
	for _, setting := range settings(counts) {
		all = append(all, b.mapping(setting))
	}
	return all
}

// filter is a switch over a column. For each data expression it holds the choice to which each row belongs.
type filter map[string][]int

// controls returns a control for each switch, and a filter, which is nil for a switch with options.
func (b *builder) controls() (controls []control, filters []filter, err error) {
	views := 1
	for _, s := range b.spec.Switches {
		c := control{Label: cmp.Or(s.Label, b.spec.label(s.Column)), Slider: s.Slider}
		var cells []string
		var rows filter
		if s.Column != "" {
			cells, c.Choices, rows = b.columnChoices(s.Column)
		}
		for _, option := range s.Options {
			c.Choices = append(c.Choices, option.Label)
		}
		if views *= len(c.Choices); views > mostViews {
			return nil, nil, errTooManyViews
		}
		if s.Default != "" {
			if c.Initial = max(slices.Index(c.Choices, s.Default), slices.Index(cells, s.Default)); c.Initial < 0 {
				return nil, nil, fmt.Errorf("the switch %q has no choice %q%s", c.Label, s.Default, diag.Suggest(s.Default, c.Choices))
			}
		}
		controls, filters = append(controls, c), append(filters, rows)
	}
	return controls, filters, nil
}

// columnChoices gathers a column's values over all the tables that the chart can show.
func (b *builder) columnChoices(name string) (cells, labels []string, rows filter) {
	rows = filter{}
	for _, m := range b.mappings() {
		if rows[m.Data] != nil {
			continue
		}
		column, _ := b.tables[m.Data].Column(name)
		rows[m.Data] = make([]int, column.Len())
		for _, g := range b.groups(column, allRows(column)) {
			choice := slices.Index(cells, g.cell)
			if choice < 0 {
				choice, cells, labels = len(cells), append(cells, g.cell), append(labels, g.label)
			}
			if len(cells) > mostViews {
				return cells, labels, rows
			}
			for _, row := range g.rows {
				rows[m.Data][row] = choice
			}
		}
	}
	return cells, labels, rows
}

func allRows(column table.Column) []int {
	rows := make([]int, column.Len())
	for i := range rows {
		rows[i] = i
	}
	return rows
}

// DefaultView names the view that a reader sees first, and the static twin shows. It is empty without switches.
func (c *Chart) DefaultView() string { return c.viewName(&c.views[c.initial]) }

// Views returns the chart once for each setting of its switches, with that as its default view. Its own comes first.
func (c *Chart) Views() []*Chart {
	views := []*Chart{c}
	for i := range c.views {
		if other := *c; i != c.initial {
			other.initial = i
			views = append(views, &other)
		}
	}
	return views
}

func (c *Chart) viewName(v *view) string {
	var parts []string
	for i, control := range c.controls {
		parts = append(parts, control.Label+": "+control.Choices[v.setting[i]])
	}
	return strings.Join(parts, ", ")
}
