package markup

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// step returns the step that a block declares, if it declares one.
func (f Fence) step() (project.InlineStep, bool) {
	name, isStep := f.Options["step"]
	// Showing or hiding the code is no part of the step, so that it reruns nothing.
	options := maps.Clone(f.Options)
	for _, key := range []string{"step", "hide", "fold"} {
		delete(options, key)
	}
	return project.InlineStep{Name: name, Language: f.Language, Code: f.Text, Options: options, Pos: f.Pos}, isStep
}

// mayHoldStep is a quick look that spares most files a parse. A blank may fill in a block's options.
func (f *File) mayHoldStep() bool {
	return hasStepFence(f.Text, []byte("```")) || hasStepFence(f.Text, []byte("~~~"))
}

func hasStepFence(text, fence []byte) bool {
	for at := bytes.Index(text, fence); at >= 0; at = bytes.Index(text, fence) {
		var line []byte
		line, text, _ = bytes.Cut(text[bytes.LastIndexByte(text[:at], '\n')+1:], []byte("\n"))
		if bytes.Contains(line, []byte("step")) || blankPattern.Match(line) {
			return true
		}
	}
	return false
}

// InlineSteps returns the fenced blocks that have {step=NAME}, with their blanks filled, in order of file and line.
func (s *Sources) InlineSteps() []project.InlineStep { return s.steps }

// Runs reports whether a block, as a page shows it, is one of the steps.
func (s *Sources) Runs(fence Fence) bool {
	step, _ := fence.step()
	return slices.ContainsFunc(s.readings[blockOf(step)], func(r reading) bool { return r.is(step) })
}

// namedBlock is a block under one name. With a blank in its name, a block makes several steps.
type namedBlock struct {
	pos  diag.Pos
	name string
}

func blockOf(step project.InlineStep) namedBlock { return namedBlock{step.Pos, step.Name} }

// reading is a block's step as it reads at the end of a chain of includes.
type reading struct {
	step project.InlineStep
	via  []diag.Pos
}

func (r reading) is(step project.InlineStep) bool {
	return r.step.Language == step.Language && r.step.Code == step.Code && maps.Equal(r.step.Options, step.Options)
}

func (r reading) origin() string {
	if len(r.via) == 0 {
		return "on its own page"
	}
	places := make([]string, len(r.via))
	for i, pos := range r.via {
		places[i] = pos.String()
	}
	return "as included at " + strings.Join(places, " -> ")
}

// findSteps reads the steps as the pages show them. Those of a file that no page includes are taken as written.
func (s *Sources) findSteps(faults *diag.List) {
	s.readings = map[namedBlock][]reading{}
	holders := slices.DeleteFunc(slices.Clone(s.files), func(file *File) bool { return !file.mayHoldStep() })
	reached := map[string]bool{}
	if slices.ContainsFunc(holders, (*File).hasBlanks) { // otherwise no include can change a step
		for _, page := range s.Pages {
			(&stepFinder{sources: s, reached: reached}).visit(page, nil, nil)
		}
	}
	for _, file := range holders {
		if reached[file.Path] {
			continue
		}
		for _, step := range file.Parsed(faults).steps {
			if !blankPattern.MatchString(step.Name) {
				s.addReading(reading{step: step})
			}
		}
	}
	s.chooseSteps()
}

func (s *Sources) addReading(r reading) {
	block := blockOf(r.step)
	if !slices.ContainsFunc(s.readings[block], func(known reading) bool { return known.is(r.step) }) {
		s.readings[block] = append(s.readings[block], r)
	}
}

// chooseSteps makes a step of each block that reads only one way.
func (s *Sources) chooseSteps() {
	var faults diag.List
	for block, readings := range s.readings {
		s.steps = append(s.steps, readings[0].step)
		if len(readings) > 1 {
			faults.Addf(block.pos, "step %s reads one way %s, and another way %s\nput a blank in its name, as in {step=%[1]s_%%name%%}, so that each is a step of its own",
				block.name, readings[0].origin(), readings[1].origin())
		}
	}
	slices.SortFunc(s.steps, func(a, b project.InlineStep) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Name, b.Name))
	})
	s.StepFaults = faults.Err()
}

// stepFinder follows the includes of one page, in every branch of an if, since no result is known yet.
// It passes over a faulty include, which is reported when the page is resolved.
type stepFinder struct {
	sources         *Sources
	reached         map[string]bool
	includes, bytes int
}

func (f *stepFinder) visit(file *File, blanks Options, via []diag.Pos) {
	f.reached[file.Path] = true
	if !file.mayHoldStep() && !bytes.Contains(file.Text, []byte("include")) {
		return
	}
	file = file.Fill(blanks, diag.Pos{}, new(diag.List))
	if len(via) > 0 {
		f.bytes += len(file.Text)
	}
	for _, step := range file.steps {
		f.sources.addReading(reading{step, via})
	}
	for _, include := range file.includes {
		f.includes++
		if f.includes > MostIncludes || f.bytes > LargestFile {
			return
		}
		name, blanks := CutBlanks(include.Argument)
		included := f.sources.File(file.Locate(name))
		chain := append(slices.Clip(via), file.Pos(include.Pos()))
		if included != nil && !slices.ContainsFunc(chain, func(pos diag.Pos) bool { return pos.File == included.Path }) {
			f.visit(included, blanks, chain)
		}
	}
}
