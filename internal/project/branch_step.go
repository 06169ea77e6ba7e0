package project

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// BranchStep returns the step that one of a sweep's branches is.
func (s *Step) BranchStep(b *Branch) *Step {
	branch := *s
	branch.Name, branch.Each, branch.By, branch.Branch = s.Name+"/"+b.ID, nil, nil, b
	var inPaths []string
	branch.Inputs, inPaths = b.fillIn(s.Inputs)
	branch.Params = new(value.Record)
	for _, params := range []*value.Record{s.Params, b.Row} {
		if params == nil {
			continue
		}
		for _, name := range params.Names() {
			// A built-in refuses a parameter that it does not know.
			if member, _, _ := params.Member(name); s.Uses == "" || params == s.Params || !slices.Contains(inPaths, name) {
				branch.Params.Set(name, member)
			}
		}
	}
	return &branch
}

var (
	blankInPath = lazy.Pattern(`\{[^{}/]+\}`)
	globEscapes = strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]")
)

// fillIn makes data/north.csv of data/{region}.csv, and returns the names that it has so used.
func (b *Branch) fillIn(inputs []Written) (filled []Written, used []string) {
	for _, input := range inputs {
		input.Text = blankInPath().ReplaceAllStringFunc(input.Text, func(blank string) string {
			name := blank[1 : len(blank)-1]
			cell, known, _ := b.Row.Member(name)
			if !known {
				return blank
			}
			used = append(used, name)
			return globEscapes.Replace(KeyText(cell))
		})
		filled = append(filled, input)
	}
	return filled, used
}

// CheckBranch reports what is wrong with a branch's inputs, now that its keys are in them.
func (p *Project) CheckBranch(branch *Step) error {
	var faults diag.List
	p.checkInputs(&faults, branch)
	return faults.Err()
}

// EachJSON returns a sweep's each and by as they are written.
func (s *Step) EachJSON() json.RawMessage {
	written := s.Each.Written
	if len(s.By) > 0 {
		written = value.List{written, strings.Join(Texts(s.By), ", ")}
	}
	data, _ := value.JSON(written) // what YAML holds, JSON can
	return data
}

// Sweep returns the name under which the step, or the sweep of which it is a branch, is declared.
func (s *Step) Sweep() string {
	name, _, _ := strings.Cut(s.Name, "/")
	return name
}

// Declaring returns the step with a name, or the sweep of the branch with that name, or nil.
func (p *Project) Declaring(name string) *Step {
	declared, _, _ := strings.Cut(name, "/")
	return p.Step(declared)
}

// Label names the step in messages. That of a branch is as in fit[region=north].
func (s *Step) Label() string {
	if s.Branch == nil {
		return s.Name
	}
	return s.Sweep() + "[" + s.Branch.String() + "]"
}

// Upstream returns its needs and the names that its each reads, of which some may be data.
func (s *Step) Upstream() []Written {
	upstream := slices.Clip(s.Needs)
	if s.Each == nil {
		return upstream
	}
	for _, name := range s.Each.Reads() {
		if !slices.Contains(Texts(s.Needs), name) {
			upstream = append(upstream, Written{name, s.Each.Pos})
		}
	}
	return upstream
}
