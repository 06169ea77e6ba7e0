// Package sweep is the step that plants trends of each strength and prevalence,
// to map those that Pipeline 3 would have found, and so that its null rules out.
package sweep

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/regimes/markov/recovery"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	recovery.Design
	Strengths []float64 `json:"strengths"`
	Shares    []float64 `json:"shares"`
	Repeats   int       `json:"repeats"` // plantings of each pair, in different hours
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	if err := p.Design.Validate(); err != nil {
		return err
	}
	faults := []error{param.AtLeast("repeats", p.Repeats, 1), param.Rising("strengths", p.Strengths), param.Rising("shares", p.Shares)}
	for _, strength := range p.Strengths {
		faults = append(faults, param.Between("strengths", strength, 0, 1))
	}
	for _, share := range p.Shares {
		faults = append(faults, p.ValidateShare("shares", share))
	}
	return errors.Join(faults...)
}

// cell is one strength at one share, over the repeats. A planting is found if it is both recovered and detected.
type cell struct {
	Strength   float64 `json:"strength"`
	Share      float64 `json:"share"`
	F1         float64 `json:"f1"`
	Eta2       float64 `json:"eta2"`
	FoundShare float64 `json:"found_share"`
	Found      bool    `json:"found"` // every time
	Outcome    string  `json:"outcome"`
}

// Run is the step regimes/sweep.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	if err := params.Pipeline.ReadFeatures(job, s); err != nil {
		return err
	}
	var grid []cell
	var frontier []float64
	for _, share := range params.Shares {
		for _, strength := range params.Strengths {
			job.Progress("planting", len(grid), len(params.Shares)*len(params.Strengths))
			tried, err := params.try(job, s, share, strength)
			if err != nil {
				return err
			}
			grid = append(grid, tried)
		}
		frontier = append(frontier, weakestFound(grid[len(grid)-len(params.Strengths):]))
	}
	found := subset.Where(grid, func(c cell) bool { return c.Found })
	return errors.Join(
		job.WriteValues(map[string]int{"cells": len(grid), "found": len(found)}), job.WriteTable("grid", table.Of(grid)),
		job.WriteTable("frontier", table.New(table.Numbers("share", params.Shares), table.Numbers("strength", frontier))),
	)
}

func (p Params) try(job *step.Job, s *series.Series, share, strength float64) (cell, error) {
	c, found, repeats := cell{Strength: strength, Share: share, Outcome: "sometimes found"}, 0, float64(p.Repeats)
	for repeat := range p.Repeats {
		// Every strength is planted in the same hours, so that only the strength tells its cells apart.
		outcome, err := p.Try(s, recovery.Trend(share, strength), job.Rand(fmt.Sprint(share, repeat)))
		if err != nil {
			return c, err
		}
		c.F1, c.Eta2 = c.F1+outcome.F1/repeats, c.Eta2+outcome.Eta2/repeats
		if outcome.Recovered && outcome.Detected {
			found++
		}
	}
	c.FoundShare = float64(found) / repeats
	switch found {
	case p.Repeats:
		c.Found, c.Outcome = true, "found"
	case 0:
		c.Outcome = "missed"
	}
	return c, nil
}

// weakestFound returns the least of rising strengths from which on all were found, or NaN.
func weakestFound(cells []cell) float64 {
	weakest := math.NaN()
	for _, c := range slices.Backward(cells) {
		if !c.Found {
			break
		}
		weakest = c.Strength
	}
	return weakest
}
