// Package review says what changed in a report between two versions, as a reader would put it.
// It reads frozen results and resolved pages, and runs nothing.
package review

import (
	"cmp"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

// Side is one version of a report.
type Side struct {
	Name    string
	Project *project.Project
	Results *results.Set
	Report  *document.Report
}

// Review is what changed, most important first. It is also the form of the JSON.
type Review struct {
	Old string `json:"old"`
	New string `json:"new"`

	Verdicts []Verdict     `json:"verdicts,omitempty"`
	Values   []ValueChange `json:"values,omitempty"`
	// Sentences show other results than before, but cite none of Values: they compute from tables or parameters.
	Sentences    []Passage       `json:"sentences,omitempty"`
	Tables       []TableChange   `json:"tables,omitempty"`
	Printed      []PrintedChange `json:"printed,omitempty"`
	Charts       []ChartChange   `json:"charts,omitempty"`
	Files        []FileChange    `json:"files,omitempty"`
	Prose        []Passage       `json:"prose,omitempty"`
	Layout       []Restyling     `json:"layout,omitempty"`
	Settings     []Restyling     `json:"settings,omitempty"`
	PagesAdded   []string        `json:"pages_added,omitempty"`
	PagesRemoved []string        `json:"pages_removed,omitempty"`
	PagesRenamed []Rename        `json:"pages_renamed,omitempty"`
	Causes       []Cause         `json:"causes,omitempty"`
	Code         []StepCode      `json:"code,omitempty"`

	// WithinTolerance counts, for each step, the numbers that moved by no more than its tolerance.
	WithinTolerance map[string]int `json:"within_tolerance,omitempty"`
	// Notes say what could not be compared or checked.
	Notes []string `json:"notes,omitempty"`

	pageTexts  map[string]Passage // of those that came or went
	codeFolder string             // see LinkCode
}

// Passage is a piece of a page, before and after. One of the two may be empty.
type Passage struct {
	Pages []string `json:"pages,omitempty"`
	Old   string   `json:"old"`
	New   string   `json:"new"`
}

// Compare reviews the change from old to now.
func Compare(old, now Side) *Review {
	r := &Review{Old: old.Name, New: now.Name, WithinTolerance: map[string]int{}, pageTexts: map[string]Passage{}}
	c := &comparison{Review: r, old: old, now: now, moved: map[string]bool{}, tablesListed: map[string]bool{}, entries: map[entry]int{}}
	c.compareMarks()
	c.marksChanged = len(c.Verdicts) > 0
	c.compareExternals()
	c.compareSteps()
	c.compareCode()
	c.compareData()
	c.comparePages()
	c.compareTheme()
	c.rank()
	for i := range r.Files {
		r.Files[i].readImages()
	}
	return r
}

// comparison is a Review in the making.
type comparison struct {
	*Review
	old, now Side
	moved    map[string]bool // the steps and data with a change beyond tolerance

	marksChanged bool
	tablesListed map[string]bool // the results and data among Tables
	values       valueIndex
	entries      map[entry]int // the place of each change in its list
	sightings    int           // of those changes
}

// Changed reports whether anything that a reader can see or cite changed beyond tolerance.
func (r *Review) Changed() bool { return len(r.counts()) > 0 }

// tolerance returns the widest tolerance among steps and data. Of a step's old and new
// tolerance the narrower counts, so that a change cannot hide itself by widening it.
func (c *comparison) tolerance(sources ...string) float64 {
	widest := 0.0
	for _, name := range sources {
		old, now := c.old.Project.Declaring(name), c.now.Project.Declaring(name)
		if old != nil || now != nil {
			widest = max(widest, min(cmp.Or(old, now).Within(), cmp.Or(now, old).Within()))
		} else {
			widest = max(widest, project.DefaultTolerance)
		}
	}
	return widest
}

// onlyNoise reports whether some of the sources moved within their tolerance, and none beyond.
func (c *comparison) onlyNoise(sources []string) bool {
	noise := false
	for _, name := range sources {
		if c.moved[name] {
			return false
		}
		noise = noise || c.WithinTolerance[name] > 0
	}
	return noise
}

// paired calls visit for each item of now with the item of old that has its key, then for the rest of old.
// A side that lacks the item gives the zero value.
func paired[T any](old, now []T, key func(T) string, visit func(old, now T)) {
	unpaired := make(map[string]T, len(old))
	for _, item := range old {
		unpaired[key(item)] = item
	}
	for _, item := range now {
		visit(unpaired[key(item)], item)
		delete(unpaired, key(item))
	}
	var none T
	for _, item := range old {
		if _, ok := unpaired[key(item)]; ok {
			visit(item, none)
		}
	}
}
