package chart

import (
	"fmt"
	"math"
	"slices"
)

// extent is the least and greatest of some values.
type extent struct {
	lo, hi   float64
	fraction bool // some value is not whole
}

func newExtent() *extent { return &extent{lo: math.Inf(1), hi: math.Inf(-1)} }

func (e *extent) add(x float64) {
	if present(x) {
		e.lo, e.hi, e.fraction = min(e.lo, x), max(e.hi, x), e.fraction || x != math.Trunc(x)
	}
}

// settleRanges sets the ends of every scale. Facets share them unless an axis is free,
// and so do the views along a slider, so that what moves is the data and not the axis.
func (c *Chart) settleRanges() {
	type sharing struct {
		setting string
		role    role
		facet   string
	}
	extents := map[sharing]*extent{}
	shared := map[*scale]*extent{}
	roles := map[*scale]role{}
	for i := range c.views {
		v := &c.views[i]
		setting := slices.Clone(v.setting)
		for j, control := range c.controls {
			if control.Slider {
				setting[j] = 0
			}
		}
		for j := range v.panels {
			p := &v.panels[j]
			for _, r := range []role{roleX, roleY, roleColor} {
				if r == roleColor && v.shade == nil {
					continue
				}
				s, key := v.scaleOf(p, r), sharing{setting: fmt.Sprint(setting), role: r}
				if s.axis.Free && r != roleColor {
					key.facet = p.title
				}
				if extents[key] == nil {
					extents[key] = newExtent()
				}
				shared[s], roles[s] = extents[key], r
				p.measure(r, extents[key])
			}
		}
	}
	for s, e := range shared {
		s.settle(*e, c.padded(roles[s]), roles[s] == roleY && c.kind.traits().standsOnZero)
	}
	for _, v := range c.views {
		if v.shade != nil {
			v.shade.center()
		}
	}
}

func (p *panel) measure(r role, e *extent) {
	for _, s := range p.series {
		for _, f := range s.fields {
			if f.role != r {
				continue
			}
			for i := range s.points {
				if at := &s.points[i]; f.key == "y" {
					e.add(at.top())
				} else {
					e.add(*f.in(at))
				}
			}
		}
	}
	for _, rule := range p.rules {
		if rule.along == r {
			e.add(rule.value)
		}
	}
}

// padded reports whether marks need room beyond the data's ends.
func (c *Chart) padded(r role) bool { return r == roleY || r == roleX && c.kind.traits().scattered }

func (s *scale) settle(e extent, padded, fromZero bool) {
	if s.kind == categorical {
		s.lo, s.hi = -0.5, float64(max(len(s.categories), 1))-0.5
		return
	}
	if e.lo > e.hi {
		e.add(1)
	}
	if fromZero && s.kind == linear {
		e.add(0)
	}
	s.whole = !e.fraction
	if low := s.axis.Min; low != nil {
		e.lo, e.hi = *low, max(e.hi, *low)
	}
	if high := s.axis.Max; high != nil {
		e.lo, e.hi = min(e.lo, *high), *high
	}
	s.lo, s.hi = s.widen(e.lo, e.hi, padded, fromZero)
	if s.axis.Min != nil {
		s.lo = *s.axis.Min
	}
	if s.axis.Max != nil {
		s.hi = *s.axis.Max
	}
}

// widen moves the ends out to rounder values, so that a small change in the data seldom moves everything.
func (s *scale) widen(lo, hi float64, padded, fromZero bool) (float64, float64) {
	if s.kind == timed {
		return s.clock.widen(lo, hi, padded)
	}
	if size := max(math.Abs(lo), math.Abs(hi)); hi-lo <= max(size/1e12, 1/largest) {
		if size < 1/largest {
			lo, hi = -1, 1
		} else {
			lo, hi = lo-size/8, hi+size/8
		}
	}
	switch {
	case s.kind == logarithmic && fromZero:
		return roundBelow(lo / 1.25), roundAbove(hi)
	case s.kind == logarithmic && hi > 4*lo && padded:
		return roundBelow(lo / 1.05), roundAbove(hi * 1.05)
	case !padded:
		return lo, hi
	}
	margin := (hi - lo) / 64
	step := roundAbove(2 * margin)
	below, above := floorTo(lo-margin, step), ceilTo(hi+margin, step)
	if fromZero && lo == 0 || s.kind == logarithmic && below <= 0 {
		below = lo
	}
	if fromZero && hi == 0 {
		above = 0
	}
	return below, above
}

func (c *clock) widen(lo, hi float64, padded bool) (float64, float64) {
	margin := 0.0
	switch {
	case lo == hi:
		margin = 1.5 * max(c.Grain, microsecond)
	case padded:
		margin = (hi - lo) / 64
	}
	return lo - float64(margin), hi + float64(margin)
}
