package document

import (
	"strconv"
	"strings"
)

// counter hands out the numbers of one page, or of one edition.
type counter struct {
	floats     map[LabelKind]int
	sections   []int
	appendices *appendices
}

// number numbers the pages of a book or an edition together, and then the others one by one.
func (whole *resolver) number() {
	done := whole.numberChapters()
	for _, edition := range whole.project.Editions() {
		var count counter
		for _, name := range edition.Pages {
			if r := whole.byPath[name.Text]; r != nil {
				count.page(r, !done[r])
				done[r] = true
			}
		}
	}
	for _, r := range whole.pages {
		if done[r] || r.outline != nil && r.outline.keepsNumbers {
			continue
		}
		new(counter).page(r, true)
		if r.outline != nil {
			r.outline.keepsNumbers = true
		}
	}
}

// page counts what r holds. A page that an earlier edition has numbered keeps those numbers.
func (c *counter) page(r *pageResolver, assign bool) {
	if c.appendices == nil {
		c.appendices = new(appendices)
	}
	for _, t := range r.targets {
		var number string
		c.appendices.leave(t)
		switch isSection := t.heading != nil; {
		case !t.numbered:
		case t.isAppendix && isSection:
			if r.numbered && t.depth <= r.numberedDepth || !r.isPandoc && c.appendices.level == 0 {
				number = c.appendices.section(t)
			}
		case c.appendices.level > 0:
			number = c.appendices.letter() + "." + c.appendices.within.float(t.Kind)
		case isSection && r.numbered && t.depth <= r.numberedDepth:
			number = c.section(t.heading.Level - 1)
		case !isSection:
			number = c.float(t.Kind)
		}
		if assign && number != "" {
			t.setNumber(number)
		}
	}
}

func (c *counter) float(kind LabelKind) string {
	if c.floats == nil {
		c.floats = make(map[LabelKind]int)
	}
	c.floats[kind]++
	return strconv.Itoa(c.floats[kind])
}

func (t *target) setNumber(number string) {
	t.Number = number
	for i, part := range t.parts {
		part.terms = t.terms
		part.Kind, part.Number, part.Part = t.Kind, number, "("+letters(i)+")"
		if t.Kind == EquationLabel {
			part.Number, part.Part = number+letters(i), ""
		}
	}
	if t.lead != nil {
		t.lead.Text = t.Name()
	}
}

// letters counts a, b, … z, aa, bb from 0.
func letters(i int) string { return strings.Repeat(string(rune('a'+i%26)), 1+i/26) }

func (c *counter) section(depth int) string {
	c.sections = append(c.sections, make([]int, depth)...)[:depth]
	c.sections[depth-1]++
	numbers := make([]string, depth)
	for i, n := range c.sections {
		numbers[i] = strconv.Itoa(n)
	}
	return strings.Join(numbers, ".")
}
