package chart

import (
	"errors"
	"fmt"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

func (f *frame) rules(p *panel) (rules []rule, err error) {
	for _, line := range f.Lines {
		r := rule{label: line.Label, diagonal: line.Diagonal}
		switch {
		case line.X != "" && line.Y == "" && !line.Diagonal:
			r.along = roleX
			r.value, err = f.placeRule(&p.x, line.X)
		case line.Y != "" && line.X == "" && !line.Diagonal:
			r.along = roleY
			r.value, err = f.placeRule(&p.y, line.Y)
		case line.X != "" || line.Y != "" || !line.Diagonal:
			err = errors.New("each needs one of x, y and diagonal")
		case p.x.kind != p.y.kind || p.x.kind == categorical:
			err = errors.New("a diagonal needs both axes linear, or both log")
		}
		if err != nil {
			return nil, fmt.Errorf("lines: %w", err)
		}
		rules = append(rules, r)
	}
	return rules, nil
}

func (f *frame) placeRule(s *scale, at string) (float64, error) {
	switch s.kind {
	case categorical:
		var names []string
		for i, g := range s.categories {
			if names = append(names, g.cell); g.cell == at || g.label == at {
				return float64(i), nil
			}
		}
		return 0, fmt.Errorf("the axis has no category %q%s", at, diag.Suggest(at, names))
	case timed:
		if t, ok := parseTime(at); ok {
			return s.clock.place(t), nil
		}
		return 0, fmt.Errorf("%q is no time such as 2024-03-01 or 2024-03-01T09:30", at)
	}
	value, err := f.source.Number(at)
	if err == nil && !s.canShow(value) {
		err = fmt.Errorf("a %s scale cannot show %s, which is %s", s.kind, at, s.spell(value))
	}
	return value, err
}
