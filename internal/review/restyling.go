package review

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/review/align"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// Restyling is a change in anything but words: a setting of a page or of the site, or how a passage is set.
type Restyling struct {
	Of string `json:"of"` // the setting's name, or the passage's first sentence
	Passage
}

// place is a block, or a part of one, around a sentence.
type place struct {
	outer *place
	depth int
	name  string
	form  string // its name with its facts
}

func newPlace(outer *place, name string, facts []fact) *place {
	p := &place{outer: outer, depth: 1, name: name, form: name}
	if outer != nil {
		p.depth += outer.depth
	}
	if facts != nil {
		spelled := make([]string, len(facts))
		for i, fact := range facts {
			spelled[i] = fact.String()
		}
		p.form += " (" + strings.Join(spelled, "; ") + ")"
	}
	return p
}

// forms returns those of a place and all around it, the outermost first.
func (p *place) forms() []string {
	if p == nil {
		return nil
	}
	return append(p.outer.forms(), p.form)
}

// opened returns the name of the outermost place that holds this one and not an earlier one, or "".
func (p *place) opened(earlier *place) (name string) {
	for p != nil && p != earlier {
		if earlier == nil || p.depth >= earlier.depth {
			name, p = p.name, p.outer
		} else {
			earlier = earlier.outer
		}
	}
	return name
}

// pair is a sentence on both sides.
type pair struct{ old, now *sentence }

// placing says how a sentence is set on either side, without what is the same. earlier is the pair just before it, if any.
func (p pair) placing(earlier pair) (old, now string) {
	if before, after := p.old.place.forms(), p.now.place.forms(); !slices.Equal(before, after) {
		var went, came []string
		for _, run := range align.Tokens(before, after) {
			went, came = append(went, run.Removed...), append(came, run.Added...)
		}
		return strings.Join(went, " > "), strings.Join(came, " > ")
	}
	if earlier.old == nil || !slices.Equal(earlier.old.place.forms(), earlier.now.place.forms()) {
		return "", ""
	}
	start := func(s, earlier *sentence) string {
		if name := s.place.opened(earlier.place); name != "" {
			return "starts a new " + name
		}
		return "runs on"
	}
	return start(p.old, earlier.old), start(p.now, earlier.now)
}

// comparePlaces reports each stretch of sentences that are set otherwise. An empty pair is a gap.
func (c *comparison) comparePlaces(page string, pairs []pair) {
	var earlier pair
	var last [2]string
	for _, p := range pairs {
		if p.old != nil {
			old, now := p.placing(earlier)
			if old != now && last != [2]string{old, now} {
				c.addLayout(page, p.now.marked, old, now)
			}
			last = [2]string{old, now}
		}
		earlier = p
	}
}

// compareFormulas finds those that read otherwise though their TeX is the same, as after the edit of a macro.
func (c *comparison) compareFormulas(page string, p pair) {
	for i, now := range p.now.formulas[:min(len(p.old.formulas), len(p.now.formulas))] {
		old := p.old.formulas[i]
		if old == nil || now == nil || old.MathML() == now.MathML() {
			continue
		}
		spell := (*tex.Formula).Text
		if old.Text() == now.Text() {
			spell = (*tex.Formula).MathML
		}
		c.addLayout(page, p.now.marked, spell(old), spell(now))
	}
}

func (c *comparison) compareFinePrint(page string, old, now []string) {
	for _, run := range align.Tokens(old, now) {
		if run.Kept == nil {
			c.addLayout(page, "", strings.Join(run.Removed, "; "), strings.Join(run.Added, "; "))
		}
	}
}

func (c *comparison) compareSettings(page string, old, now []fact) {
	paired(old, now, func(f fact) string { return f.name }, func(old, now fact) {
		if old != now {
			change := Restyling{cmp.Or(now.name, old.name), Passage{Old: old.value, New: now.value}}
			listOnce(c, &c.Settings, entry{"settings", change.Of, fmt.Sprint(page == "", old.value), now.value}, change).addPage(page)
		}
	})
}

// compareSite compares what belongs to no page, and returns the files among that.
func (c *comparison) compareSite() (old, now *outline) {
	read := func(side Side) *outline {
		o := newOutline()
		o.settings = slices.Concat(o.facts(reflect.ValueOf(side.Report.Settings()).Elem()), o.facts(reflect.ValueOf(side.Report).Elem()))
		for _, data := range side.Results.Data() { // as the provenance page has them
			o.settings = append(o.settings, fact{"data " + data.Name, strings.Join(append([]string{data.File}, data.PassedOver()...), "; ")})
		}
		return o
	}
	old, now = read(c.old), read(c.now)
	c.compareSettings("", old.settings, now.settings)
	return old, now
}

// compareColumns compares how the columns are set that a table has on both sides.
func (c *comparison) compareColumns(page string, old, now []fact) {
	paired(old, now, func(f fact) string { return f.name }, func(old, now fact) {
		if old.name == now.name && old != now {
			c.addLayout(page, now.name, old.value, now.value)
		}
	})
}

func (c *comparison) addLayout(page, of, old, now string) {
	listOnce(c, &c.Layout, entry{"layout", of, old, now}, Restyling{of, Passage{Old: old, New: now}}).addPage(page)
}
