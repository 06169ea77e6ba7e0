package csl

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

var dateParts = []string{"year", "month", "day"} // largest first

func (r *renderer) date(e *element) *Span {
	variable := e.get("variable")
	date := r.work.Dates[variable]
	if !r.use(variable, !date.isEmpty() && (!r.isComparing || variable != "accessed")) {
		return nil
	}
	format := r.dateFormat(e)
	switch {
	case date.Literal != "":
		return join("", Markup(date.Literal), r.impliedYearSuffix())
	case r.key != nil:
		return plain(sortableDate(date, format.children))
	}
	d := dateWriter{r, format.children, format.look.delimiter, variable != "accessed" && variable != "original-date"}
	s := d.write(date)
	if s == nil {
		r.found--
	}
	if format != e {
		s = r.dress(format.look, s)
	}
	return s
}

// dateFormat returns the element itself, or the locale's format with the element's changes.
func (p *processor) dateFormat(e *element) *element {
	localized := p.dates[e.get("form")]
	if localized == nil {
		return e
	}
	if known := p.dateFormats[e]; known != nil {
		return known
	}
	shown := dateParts[:cmp.Or(map[string]int{"year": 1, "year-month": 2}[e.get("date-parts")], 3)]
	format := &element{look: localized.look}
	for _, part := range localized.children {
		if name := part.get("name"); slices.Contains(shown, name) {
			attributes := maps.Clone(part.attributes)
			maps.Copy(attributes, e.childWith("date-part", "name", name).attributes)
			attributes["prefix"], attributes["suffix"] = part.look.prefix, part.look.suffix
			format.children = append(format.children, &element{attributes: attributes, look: lookOf(attributes)})
		}
	}
	p.dateFormats[e] = format
	return format
}

func sortableDate(date Date, parts []*element) string {
	digits := func(day Day) (text string) {
		const earliest = 10000
		for i, n := range []int{day.Year + earliest, day.Month, day.Day} {
			if parts != nil && !slices.ContainsFunc(parts, func(e *element) bool { return e.get("name") == dateParts[i] }) {
				n = 0
			}
			text += fmt.Sprintf("%05d", n)
		}
		return text
	}
	if date.To == (Day{}) {
		return digits(date.From)
	}
	return digits(date.From) + digits(date.To)
}

type dateWriter struct {
	*renderer
	parts       []*element
	delimiter   string
	takesSuffix bool
}

// write gives the parts in which the ends of a range agree once, and the others for both.
func (d dateWriter) write(date Date) *Span {
	largest := slices.IndexFunc(dateParts, func(name string) bool {
		differs := func(e *element) bool {
			return e.get("name") == name && d.partText(e, date.From) != d.partText(e, date.To)
		}
		return (date.IsOpen || date.To != Day{}) && slices.ContainsFunc(d.parts, differs)
	})
	if largest < 0 {
		return d.run(d.parts, date.From, true, true)
	}
	first, last, dash := len(d.parts), 0, "–"
	for i, part := range d.parts {
		rank := slices.Index(dateParts, part.get("name"))
		if rank >= largest {
			first, last = min(first, i), i+1
		}
		if rank == largest {
			dash = cmp.Or(part.get("range-delimiter"), dash)
		}
	}
	before := d.run(d.parts[:first], date.From, true, true)
	both := join("", d.run(d.parts[first:last], date.From, true, false), plain(dash), d.run(d.parts[first:last], date.To, false, true))
	return join(d.delimiter, before, both, d.run(d.parts[last:], date.From, true, true))
}

func (d dateWriter) run(parts []*element, day Day, keepsPrefix, keepsSuffix bool) *Span {
	parts = slices.DeleteFunc(slices.Clone(parts), func(e *element) bool { return d.partText(e, day) == "" })
	spans := make([]*Span, len(parts))
	for i, part := range parts {
		l, s := part.look, plain(d.partText(part, day))
		if i == 0 && !keepsPrefix {
			l.prefix = ""
		}
		if i == len(parts)-1 && !keepsSuffix {
			l.suffix = ""
		}
		if part.get("name") == "year" && d.takesSuffix && keepsSuffix {
			s = join("", s, d.impliedYearSuffix())
		}
		spans[i] = d.dress(l, s)
	}
	return join(d.delimiter, spans...)
}

func (d dateWriter) partText(part *element, day Day) string {
	name, form := part.get("name"), part.get("form")
	n := day.Day
	switch {
	case name == "year":
		return d.year(day.Year, form)
	case name == "month" && day.Season != "":
		return cmp.Or(d.word("season-0"+day.Season), day.Season)
	case name == "month":
		n = day.Month
	}
	switch {
	case n == 0:
		return ""
	case form == "numeric-leading-zeros":
		return fmt.Sprintf("%02d", n)
	case name == "month" && form != "numeric":
		return d.term(fmt.Sprintf("month-%02d", n), form, false)
	case form == "ordinal" && (n == 1 || !d.ordinalOnlyOnDay1):
		return d.ordinal(n, d.genderOf(fmt.Sprintf("month-%02d", day.Month)))
	}
	return strconv.Itoa(n)
}

func (l *locale) year(year int, form string) string {
	switch {
	case year == 0:
		return ""
	case year < 0:
		return strconv.Itoa(-year) + l.word("bc")
	case year < 1000:
		return strconv.Itoa(year) + l.word("ad")
	case form == "short":
		return fmt.Sprintf("%02d", year%100)
	}
	return strconv.Itoa(year)
}
