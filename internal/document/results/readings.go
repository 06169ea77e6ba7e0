package results

import (
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
)

// Reading is one of a mark's comparisons, in words: "or `fit.r2`: 0.31, needs at least 0.5".
type Reading struct {
	Lead    string // what joins it to the one before, and the author's name for it
	Code    string // what was measured, where nothing else says so
	Figures string
}

// Account is all that a mark measured, on one line.
func (m Mark) Account() string {
	lines := make([]string, len(m.Measured))
	for i, reading := range m.Measured {
		lines[i] = reading.Lead + reading.Figures
		if reading.Code != "" {
			lines[i] = reading.Lead + reading.Code + ": " + reading.Figures
		}
	}
	return strings.Join(lines, "; ")
}

// measure reads a judged mark's measures, or without any its test.
func (s *Set) measure(mark *Mark) ([]Reading, error) {
	if len(mark.Measures) == 0 {
		compared, err := expression.Compared(mark.Test, s.scope, s.rank)
		if err != nil || compared.Holds != mark.Passed { // the verdict then stands alone
			return nil, err
		}
		return readings(compared), nil
	}
	var all []Reading
	holds := true
	for _, measure := range mark.Measures {
		compared, err := expression.Compared(measure.Test, s.scope, s.rank)
		if err == nil {
			err = firstFault(compared)
		}
		if err != nil {
			return nil, fmt.Errorf("measure %q: %w", measure.Name, err)
		}
		own := readings(compared)
		own[0].Lead = measure.Name + ": " + own[0].Lead
		all, holds = append(all, own...), holds && compared.Holds
	}
	if holds != mark.Passed {
		account := Mark{Measured: all}.Account()
		return nil, fmt.Errorf("its test is %t, but its measures say otherwise (%s); make them agree", mark.Passed, account)
	}
	return all, nil
}

// firstFault passes over the later parts, which an earlier one may guard.
func firstFault(c expression.Comparison) error {
	if c.Parts != nil {
		return firstFault(c.Parts[0])
	}
	return c.Err
}

// rank puts results before data, and data before parameters, as what a comparison measures.
func (s *Set) rank(name string) int {
	switch {
	case s.byName[name] != nil || name == project.HistoryName:
		return 3
	case name == project.ParamsName:
		return 1
	}
	return 2
}

func readings(c expression.Comparison) []Reading {
	if c.Parts == nil {
		return []Reading{{Figures: figures(c)}}
	}
	joint := "and "
	if c.IsAny {
		joint = "or "
	}
	var all []Reading
	for i, part := range c.Parts {
		own := readings(part)
		if part.Parts == nil {
			own[0].Code = part.Subject
		} else {
			own[0].Lead = "(" + own[0].Lead
			own[len(own)-1].Figures += ")"
		}
		if i > 0 {
			own[0].Lead = joint + own[0].Lead
		}
		all = append(all, own...)
	}
	return all
}

var demands = map[string]string{
	"==": "", "!=": "anything but ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least ",
}

func figures(c expression.Comparison) string {
	measured, bound := worded(c.Measured), worded(c.Bound)
	x, errX := value.Number(c.Measured)
	limit, errLimit := value.Number(c.Bound)
	if errX == nil && errLimit == nil && !value.IsLong(c.Measured) && !value.IsLong(c.Bound) {
		briefX, briefLimit := format.Against(x, limit)
		if _, isSpelled := c.Measured.(value.Spelled); !isSpelled {
			measured = briefX
		}
		if _, isSpelled := c.Bound.(value.Spelled); !isSpelled {
			bound = briefLimit
		}
	}
	return measured + ", needs " + demands[c.Operator] + bound
}

func worded(v value.Any) string {
	if text, isText := v.(string); isText {
		return "“" + text + "”"
	}
	if text, err := value.Text(v); err == nil {
		return text
	}
	return value.Describe(v)
}
