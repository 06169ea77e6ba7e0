package document

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

// marksSpec is the YAML of a marks block.
type marksSpec struct {
	Names []project.Written `yaml:"names"` // or patterns with *
}

func (r *pageResolver) marksTable(float Float, spec marksSpec) Block {
	all := r.results.Marks()
	chosen, about := all, []string{"marks"}
	if spec.Names != nil {
		chosen = nil
	}
	for _, pattern := range spec.Names {
		matching := slices.DeleteFunc(slices.Clone(all), func(mark results.Mark) bool {
			matches, _ := path.Match(pattern.Text, mark.Name) // a bad pattern matches nothing
			return !matches
		})
		if len(matching) == 0 {
			r.faults.Addf(pattern.Pos, "there is no mark %s%s", pattern.Text, diag.Suggest(pattern.Text, project.Names(r.project.Marks)))
		}
		chosen, about = append(chosen, matching...), append(about, pattern.Text)
	}
	if len(all) == 0 && spec.Names == nil {
		r.faults.Addf(float.Pos, "the project has no marks to show")
	}
	t := MarksTable(chosen)
	float.Origin = t.Origin
	t.Float = float
	r.addFloat(&t.Float, TableLabel, words(about...))
	return t
}

// MarksTable returns a table, without a Label, of marks with what they measured, their outcomes and standing.
func MarksTable(marks []results.Mark) *Table {
	t := &Table{Float: Float{Origin: Origin{Expr: project.MarksName}}}
	for _, header := range []string{"Mark and test", "Measured", "Outcome", "Standing"} {
		t.Columns = append(t.Columns, Column{Header: plainText(diag.Pos{}, header)})
	}
	for _, mark := range marks {
		t.add(mark.Sources)
		wording := []Inline{&Text{mark.Pos, oneLine(cmp.Or(mark.About, mark.Name))}, &Break{}, &Code{mark.Pos, oneLine(mark.Test)}}
		t.Rows = append(t.Rows, [][]Inline{wording, measured(mark), outcome(mark), standing(mark)})
	}
	return t
}

// measured has a line for each comparison.
func measured(mark results.Mark) []Inline {
	var content []Inline
	for i, reading := range mark.Measured {
		if i > 0 {
			content = append(content, &Break{})
		}
		if reading.Code == "" {
			content = append(content, &Text{mark.Pos, oneLine(reading.Lead + reading.Figures)})
			continue
		}
		content = append(content, plainText(mark.Pos, reading.Lead)...)
		content = append(content, &Code{mark.Pos, oneLine(reading.Code)}, &Text{mark.Pos, ": " + oneLine(reading.Figures)})
	}
	return content
}

func outcome(mark results.Mark) []Inline {
	words := plainText(mark.Pos, string(mark.Outcome()))
	switch mark.Outcome() {
	case results.Passed:
		return []Inline{&Styled{Good, words}}
	case results.Failed:
		return []Inline{&Styled{Bad, words}}
	case results.NotJudged:
	}
	return words
}

func standing(mark results.Mark) []Inline {
	content := plainText(mark.Pos, string(mark.Standing))
	if mark.Standing != results.InAdvance && mark.Standing != results.Unrecorded {
		content = []Inline{&Styled{Caution, content}}
	}
	if was := mark.Original; mark.Standing == results.Changed && was.Test != mark.Test {
		content = append(content, &Text{mark.Pos, " from "}, &Code{mark.Pos, oneLine(was.Test)})
	} else if mark.Standing == results.Changed && was.About != mark.About {
		content = append(content, &Text{mark.Pos, " from “" + oneLine(was.About) + "”"})
	}
	for _, move := range mark.Moved {
		content = append(content, &Text{mark.Pos, "; "}, &Code{mark.Pos, move.Name}, &Text{mark.Pos, " was " + move.Was + " and is now " + move.Now})
	}
	if mark.Changes > 0 {
		content = append(content, &Text{mark.Pos, "; parameters changed " + Times(mark.Changes)})
	}
	return content
}

// Times spells how often something happened.
func Times(n int) string {
	if n < 3 {
		return []string{"never", "once", "twice"}[max(n, 0)]
	}
	return fmt.Sprintf("%d times", n)
}
