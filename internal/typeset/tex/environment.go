package tex

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// environment describes a kind of table.
type environment struct {
	level       level
	leading     leading
	pattern     []column // repeated as needed; nil if an argument gives the columns
	paired      bool     // whether each second cell continues the one before
	counted     bool     // whether an argument counts the pairs
	left, right rune
}

var environments = func() map[string]environment {
	matrix := func(left, right rune) environment {
		return environment{level: textLevel, leading: normal, pattern: []column{{alignment: centered, before: quad}}, left: left, right: right}
	}
	cases := func(l level, left, right rune) environment {
		return environment{level: l, leading: spread, pattern: []column{{alignment: flushLeft, before: quad}}, left: left, right: right}
	}
	aligned := environment{leading: spread, paired: true, pattern: []column{{alignment: flushRight, before: 2 * quad}, {alignment: flushLeft}}}
	alignedAt := environment{leading: spread, paired: true, counted: true, pattern: []column{{alignment: flushRight}, {alignment: flushLeft}}}
	gathered := environment{leading: spread, pattern: []column{{alignment: centered, before: quad}}}
	equations := environment{leading: spread, paired: true, pattern: []column{
		{alignment: flushRight, before: 2 * quad}, {alignment: centered}, {alignment: flushLeft, before: thickSpace},
	}}
	return map[string]environment{
		"matrix": matrix(0, 0), "pmatrix": matrix('(', ')'), "bmatrix": matrix('[', ']'),
		"Bmatrix": matrix('{', '}'), "vmatrix": matrix('|', '|'), "Vmatrix": matrix('‖', '‖'),
		"cases": cases(textLevel, '{', 0), "dcases": cases(displayLevel, '{', 0), "rcases": cases(textLevel, 0, '}'),
		"aligned": aligned, "align": aligned, "split": aligned, "alignedat": alignedAt, "alignat": alignedAt,
		"gathered": gathered, "gather": gathered, "equation": gathered, "multline": gathered,
		"flalign": aligned, "eqnarray": equations, "drcases": cases(displayLevel, 0, '}'),
		"multlined": gathered, "displaymath": gathered, "math": gathered, "subequations": gathered,
		"darray":      {leading: spread},
		"smallmatrix": {level: scriptLevel, leading: tight, pattern: []column{{alignment: centered, before: quad / 2}}},
		"array":       {level: textLevel, leading: normal},
		"subarray":    {level: scriptLevel, leading: tight},
	}
}()

func (p *parser) environment(command token) atom {
	name := p.word(command)
	kind, known := environments[strings.TrimSuffix(name, "*")]
	isMatrix := strings.HasSuffix(name, "matrix*")
	if !known || strings.HasSuffix(name, "*") && kind.level != displayLevel && !isMatrix {
		p.fail("unknown environment %q%s", name, diag.Suggest(name, slices.Collect(maps.Keys(environments))))
		return atom{}
	}
	opener := token(`\begin{` + name + `}`)
	t := table{level: kind.level, leading: kind.leading}
	if isMatrix && p.accept("[") {
		kind.pattern = []column{{alignment: cmp.Or(alignments[token(spell(p.until("[", "]")))], centered), before: quad}}
	}
	p.skipPosition()
	if kind.pattern == nil {
		p.columns(&t, opener)
	} else if kind.counted {
		p.word(opener)
	}
	outerTag := p.tag
	p.tag = nil
	tags := p.tableRows(&t, false)
	p.tag = outerTag
	p.close(opener, `\end`)
	if end := p.word(`\end`); end != name {
		p.fail(`%s is closed by \end{%s}`, opener, end)
	}
	if t.fitColumns(kind); p.err != nil {
		return atom{}
	}
	if kind.left == 0 && kind.right == 0 {
		return atom{body: t.tagged(tags)}
	}
	return between(kind.left, t.tagged(tags), kind.right)
}

// skipPosition drops [t], [c] or [b]: a table is always centred on the axis.
func (p *parser) skipPosition() {
	if n := len(p.pending); n >= 3 && slices.Contains([]string{"]t[", "]c[", "]b["}, spell(p.pending[n-3:])) {
		p.pending = p.pending[:n-3]
	}
}

var alignments = map[token]alignment{"l": flushLeft, "c": centered, "r": flushRight, "p": flushLeft}

// columns reads a description such as {l|*{2}{c}}.
func (p *parser) columns(t *table, opener token) {
	padding := quad / 2
	if t.leading == tight {
		padding = 0
	}
	p.push(append(p.rawArgument(opener), "}"))
	for before := padding; p.err == nil && !p.accept("}"); {
		switch letter := p.take(); {
		case letter == "|" || letter == ":":
			t.rightRule++
		case letter == "@" && p.word(letter) == "":
			if before = 0; len(t.columns) > 0 {
				t.columns[len(t.columns)-1].after = 0
			}
		case letter == "*":
			count, _ := strconv.Atoi(p.word(letter))
			p.push(p.substitute(opener, macro{body: slices.Repeat(p.rawArgument(letter), min(max(count, 0), maxColumns+1))}, nil))
		case alignments[letter] != "" && len(t.columns) < maxColumns:
			t.columns = append(t.columns, column{alignments[letter], before, padding, t.rightRule})
			if t.rightRule, before = 0, padding; letter == "p" {
				p.rawArgument(letter) // its width
			}
		default:
			p.fail("%s needs at most %d columns, written with l, c, r and |, but found %s", opener, maxColumns, letter)
		}
	}
}

// fitColumns gives each cell a column.
func (t *table) fitColumns(kind environment) {
	for _, cells := range t.cells {
		for len(t.columns) < len(cells) {
			next := column{centered, quad / 2, quad / 2, 0} // as MathJax sets a column that an array does not describe
			if kind.pattern != nil {
				next = kind.pattern[len(t.columns)%len(kind.pattern)]
			}
			t.columns = append(t.columns, next)
		}
		for i := 1; kind.paired && i < len(cells); i += 2 {
			cells[i] = continuation(cells[i])
		}
	}
	if kind.pattern != nil {
		t.columns[0].before = 0
	}
}

// continuation spaces the first sign of a cell as if its left operand were there.
func continuation(cell row) row {
	if first := slices.IndexFunc(cell, func(a atom) bool { return a.class != blank }); first >= 0 {
		cell[first] = cell[first].afterOperand()
	}
	return append(row{{body: row{}}}, cell...)
}

// tableRows reads at least one row of at least one cell, and returns each row's tag.
func (p *parser) tableRows(t *table, outermost bool) (tags []row) {
	for {
		rules := 0
		for !outermost && p.next() == `\hline` {
			p.take()
			rules++
		}
		t.rowRules = append(t.rowRules, rules)
		cells := p.cells()
		more := p.accept(`\\`)
		if !more && len(t.cells) > 0 && len(cells) == 1 && len(cells[0]) == 0 && p.tag == nil {
			return tags
		}
		t.cells, tags, p.tag = append(t.cells, cells), append(tags, p.tag), nil
		if !more {
			t.rowRules = append(t.rowRules, 0)
			return tags
		}
		if p.peek() == "[" {
			p.take()
			cells[0] = append(cells[0], strutBelow(p.length(`\\[`, spell(p.until("[", "]")))))
		}
	}
}

func (p *parser) cells() (cells []row) {
	outer := p.alphabet
	for more := true; more; more = p.accept("&") {
		if cells = append(cells, p.row()); len(cells) > maxColumns {
			p.fail("a row has more than %d columns", maxColumns)
		}
		p.alphabet = outer
	}
	return cells
}

// strutBelow is the extra room that \\[length] asks for under a row.
func strutBelow(extra length) atom { return atom{class: blank, body: strut(max(0, extra) + quad/3)} }

// tagged adds a last column for the rows' tags, if there are any.
func (t table) tagged(tags []row) table {
	if !slices.ContainsFunc(tags, func(tag row) bool { return tag != nil }) {
		return t
	}
	for i, cells := range t.cells {
		t.cells[i] = append(append(cells, make([]row, max(0, len(t.columns)-len(cells)))...), tags[i])
	}
	t.columns = append(t.columns, column{alignment: flushRight, before: 2 * quad})
	return t
}
