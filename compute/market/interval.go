package market

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	// A step that is not one in so many is an accident.
	rareStep = 20
	// So many steps of one length make it the interval. A thin market's gaps do not agree that often.
	coarserSteps, finerSteps = 20, 5
)

// Stretch says from when bars have an interval.
type Stretch struct {
	Interval int64     `json:"interval"` // in seconds
	From     time.Time `json:"from"`
}

// evenStep takes from a step, in nanoseconds, the hour by which daylight saving makes days longer or shorter.
func evenStep(step int64) int64 {
	const day = secondsPerDay * second
	if step < day-60*minute {
		return step
	}
	return (step + day/2) / day * day
}

// usualStep returns the shortest step between times that is too common to be an accident.
func usualStep(times []int64) int64 {
	slices.Sort(times)
	times = slices.Compact(times)
	steps := map[int64]int{}
	for i := 1; i < len(times); i++ {
		steps[evenStep(times[i]-times[i-1])]++
	}
	lengths := slices.Sorted(maps.Keys(steps))
	for _, step := range lengths {
		if steps[step]*rareStep >= len(times)-1 {
			return step
		}
	}
	if len(lengths) == 0 {
		return 0
	}
	return lengths[0]
}

// pace follows the steps between one series' bars, in seconds, to tell gaps from a change of interval.
type pace struct {
	latest   int64
	interval int64 // 0 until enough steps agree

	// The bars since the last step of one interval, which may turn out to have another.
	pending   []int64
	candidate int64
	seen      int
}

// follow takes a series' next times.
func (p *pace) follow(times []int64, report *Report) {
	for _, at := range times {
		if p.latest != never && (at-p.latest != p.interval || p.seen > 0) {
			p.step(at, report)
		}
		p.latest = at
	}
}

func (p *pace) step(at int64, report *Report) {
	step := at - p.latest
	if days := (step + secondsPerDay/2) / secondsPerDay; days >= 28 && days <= 31 {
		step = 30 * secondsPerDay // a month
	} else if days < 28 {
		step = evenStep(step*second) / second
	}
	if p.seen > 0 && (step == p.interval || step%p.candidate != 0 || len(p.pending) > rareStep*p.seen) {
		p.countGaps(report)
	}
	if p.seen == 0 {
		p.candidate, p.pending = step, append(p.pending, p.latest)
	}
	if p.pending = append(p.pending, at); step == p.candidate {
		p.seen++
	}
	if step == p.interval {
		p.countGaps(report)
	} else if p.seen == coarserSteps || p.seen == finerSteps && p.candidate < p.interval {
		p.interval = p.candidate
		report.addStretch(Stretch{p.interval, time.Unix(p.pending[0], 0).UTC()})
		p.countGaps(report)
	}
}

// countGaps takes the pending steps to be of the present interval.
func (p *pace) countGaps(report *Report) {
	interval := cmp.Or(p.interval, report.Interval)
	longest := interval + interval/2 // half a bar of grace keeps a day of 25 hours from being a gap
	for i := 1; i < len(p.pending) && interval > 0; i++ {
		if p.pending[i]-p.pending[i-1] > longest {
			report.Gaps.add(p.pending[i-1]+interval, p.pending[i])
		}
	}
	p.pending, p.seen = p.pending[:0], 0
}

// addStretch keeps the earliest stretch of each interval.
func (r *Report) addStretch(s Stretch) {
	i := slices.IndexFunc(r.Intervals, func(known Stretch) bool { return known.Interval == s.Interval })
	if i < 0 {
		r.Intervals = append(r.Intervals, s)
	} else if s.From.Before(r.Intervals[i].From) {
		r.Intervals[i] = s
	}
}

// concludeIntervals corrects the interval that the files' first rows gave.
func (r *reading) concludeIntervals(paces []pace) error {
	report, assumed := r.report, r.report.Interval
	for i := range paces {
		paces[i].countGaps(report)
	}
	slices.SortFunc(report.Intervals, func(a, b Stretch) int {
		return cmp.Or(a.From.Compare(b.From), cmp.Compare(a.Interval, b.Interval))
	})
	for _, s := range report.Intervals {
		report.Interval = min(cmp.Or(report.Interval, s.Interval), s.Interval)
	}
	if len(report.Intervals) < 2 {
		report.Intervals = nil
	}
	moved := slices.IndexFunc(r.sources, func(s *source) bool { return s.stampsEnd })
	if moved >= 0 && (report.Intervals != nil || report.Interval != cmp.Or(assumed, 60) && report.Interval > 0) {
		return fmt.Errorf("%s marks the end of each bar, but the interval changes, so the starts are not known: give files of one interval",
			r.sources[moved].name)
	}
	return nil
}

// SpellInterval gives the bars' interval in words, or each with its start if it changes.
func (r *Report) SpellInterval() string {
	if r.Intervals == nil {
		return spellSeconds(r.Interval)
	}
	var parts []string
	for _, s := range r.Intervals {
		parts = append(parts, spellSeconds(s.Interval)+" from "+s.From.Format(time.DateTime))
	}
	return strings.Join(parts, " and of ")
}

// addsUpToMinutes reports whether bars of every interval found fit a whole number of times in a minute.
func (r *Report) addsUpToMinutes() bool {
	misfit := func(s Stretch) bool { return 60%s.Interval != 0 }
	return 60%cmp.Or(r.Interval, 60) == 0 && !slices.ContainsFunc(r.Intervals, misfit)
}
