package results

import (
	"fmt"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Standing says when a mark was written, against the first results of the steps that it reads.
type Standing string

// The standings, as pages word them.
const (
	InAdvance  Standing = "set in advance"
	Changed    Standing = "changed afterwards"
	Added      Standing = "added afterwards"
	Removed    Standing = "removed afterwards"
	Unrecorded Standing = "not recorded" // it reads no step, so no manifest holds its history
)

// Mark is a mark with its outcome.
type Mark struct {
	*project.Mark
	Passed   bool
	Err      error     // why it could not be judged
	Measured []Reading // what it compared
	Standing Standing
	Original frozen.Wording // what was set in advance, when Standing is Changed
	Moved    []Move         // the thresholds that are not what was set in advance
	Sources  []string       // the steps and data that it reads
	Changes  int            // how often the parameters of those steps, and of all upstream, were changed

	Thresholds frozen.Thresholds // as they are now
}

// Outcome says how a mark came out.
type Outcome string

// The outcomes, as pages and diffs word them.
const (
	Passed    Outcome = "passed"
	Failed    Outcome = "failed"
	NotJudged Outcome = "not judged"
)

// Outcome returns how the mark came out.
func (m Mark) Outcome() Outcome {
	switch {
	case m.Standing == Removed || m.Err != nil:
		return NotJudged
	case m.Passed:
		return Passed
	}
	return Failed
}

// Marks returns the marks in the author's order, and then those that were
// removed after a first result, which are not judged.
func (s *Set) Marks() []Mark { return s.marks() }

func (s *Set) judgeMarks() []Mark {
	var marks []Mark
	for _, declared := range s.project.Marks {
		mark := Mark{Mark: declared, Sources: declared.Reads()}
		mark.Passed, mark.Err = s.judge(&mark)
		if mark.Err == nil {
			mark.Measured, mark.Err = s.measure(&mark)
		}
		mark.Thresholds, _ = s.Thresholds(mark.Test) // Check reports data that cannot be read
		mark.Standing, mark.Original, mark.Moved = s.standing(&mark)
		mark.Changes = s.changes(mark.Sources...)
		marks = append(marks, mark)
	}
	listed := project.Names(s.project.Marks)
	for _, step := range s.steps {
		recorded := step.history().Marks
		for _, name := range slices.Sorted(maps.Keys(recorded)) {
			if !slices.Contains(listed, name) {
				listed = append(listed, name)
				was := &project.Mark{Declared: project.Declared{Name: name}, About: recorded[name].About, Test: recorded[name].Test}
				marks = append(marks, Mark{Mark: was, Standing: Removed, Sources: []string{step.Name}})
			}
		}
	}
	return marks
}

func (s *Set) judge(mark *Mark) (bool, error) {
	if mark.Fault() != nil {
		return false, diag.ErrReported
	}
	outcome, err := s.Eval(mark.Test)
	if err != nil {
		return false, err
	}
	return outcome.Bool()
}

func (s *Step) history() frozen.History {
	if s.Manifest == nil {
		return frozen.History{}
	}
	return s.Manifest.History
}

// standing is InAdvance if any step recorded these very words, for until that step
// gave a result the outcome was unknown, and if no step recorded other words or thresholds.
func (s *Set) standing(mark *Mark) (Standing, frozen.Wording, []Move) {
	standing := Unrecorded
	if slices.ContainsFunc(mark.Sources, func(name string) bool { return s.byName[name] != nil }) {
		standing = Added
	}
	for _, step := range s.steps {
		recorded, ok := step.history().Marks[mark.Name]
		if !ok {
			continue
		}
		var moved []Move
		if recorded.Test == mark.Test && recorded.Thresholds != nil {
			moved = Moves(recorded.Thresholds, mark.Thresholds)
		}
		if len(moved) > 0 || recorded.Wording != (frozen.Wording{About: mark.About, Test: mark.Test}) {
			return Changed, recorded.Wording, moved
		}
		standing = InAdvance
	}
	return standing, frozen.Wording{}, nil
}

// changes counts the changes of parameters in the named steps and all upstream.
func (s *Set) changes(names ...string) (changes int) {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return s.byName[name] == nil })
	if len(names) == 0 {
		return 0
	}
	upstream, _ := s.project.Ordered(names...) // Project.Check reports a cycle
	for _, step := range upstream {
		changes += s.byName[step.Name].history().Changes
	}
	return changes
}

// history is what history.STEP means in an expression.
func (s *Set) history(step *Step) value.Object {
	return new(value.Record).
		Set("changes", step.history().Changes).
		Set("upstream_changes", s.changes(step.Name)).
		Set("sealed_reads", len(step.history().Unsealings)).
		Set("data_changed", s.dataChanged(step))
}

func marksObject(marks []Mark) value.Object {
	object := new(value.Lazy)
	for _, mark := range marks {
		if mark.Standing == Removed {
			continue
		}
		object.Add(mark.Name, func() (value.Any, error) {
			if mark.Err != nil {
				return nil, fmt.Errorf("mark %s: %w", mark.Name, diag.ErrReported)
			}
			return new(value.Record).
				Set("passed", mark.Passed).
				Set("measured", mark.Account()).
				Set("about", mark.About).
				Set("test", mark.Test).
				Set("standing", string(mark.Standing)).
				Set("changes", mark.Changes), nil
		})
	}
	return object
}
