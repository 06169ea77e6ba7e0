package tex

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// nullDelimiter is the space that stands for a bracket that is left out.
const nullDelimiter length = 120

// slash is the combining character that negates a relation.
const slash = '\u0338'

var infixFractions = map[token]func(above, below row) atom{
	`\over`: func(above, below row) atom { return atom{body: fraction{above, below, true}} },
	`\atop`: func(above, below row) atom { return atom{body: fraction{above, below, false}} },
	`\choose`: func(above, below row) atom {
		return between('(', fraction{above, below, false}, ')')
	},
	`\brace`: func(above, below row) atom { return between('{', fraction{above, below, false}, '}') },
	`\brack`: func(above, below row) atom { return between('[', fraction{above, below, false}, ']') },
}

// between puts brackets that grow around a body; 0 is no bracket.
func between(left rune, body node, right rune) atom {
	r := row{{class: opening, body: delimiter{char: left}}, {body: body}, {class: closing, body: delimiter{char: right}}}
	if right == 0 {
		r[2].body = space(nullDelimiter)
	}
	if left == 0 {
		r[0].body = space(nullDelimiter)
	}
	return atom{class: inner, body: r}
}

// wrap makes an atom of a row. A lone atom stays itself, so that \mathbf{+} is still an operator.
func wrap(r row) atom {
	if a, ok := r.only(); ok {
		return a.afterOperand()
	}
	return atom{body: r}
}

func (p *parser) fraction(name token) atom {
	return atom{body: fraction{p.argument(name), p.argument(name), true}}
}

func (p *parser) radical(name token) atom {
	index := p.option(name)
	return atom{body: radical{p.argument(name), index}}
}

func (p *parser) fenced(name token) atom {
	r := row{{class: opening, body: p.delimiter(name, 0)}}
	r = append(r, p.unbroken()...)
	for p.accept(`\middle`) {
		r = append(r, atom{body: p.delimiter(`\middle`, 0)})
		r = append(r, p.unbroken()...)
	}
	p.close(name, `\right`)
	return atom{class: inner, body: append(r, atom{class: closing, body: p.delimiter(`\right`, 0)})}
}

func (p *parser) delimiter(name token, height length) node {
	p.next()
	typed := token(strings.TrimSuffix(p.word(name), original))
	text := p.characters[typed].text
	switch typed {
	case ".":
		return space(nullDelimiter)
	case "/":
		text = "/"
	case "<", `\lt`:
		text = "⟨"
	case ">", `\gt`:
		text = "⟩"
	}
	if text == "" || !strings.Contains(delimiters, text) {
		p.fail(`%s needs a bracket such as ( or \{, or a dot for none, but found %s`, name, typed)
	}
	return delimiter{token(text).char(), height}
}

func (p *parser) operatorName(name token) atom {
	a := atom{class: operator}
	if p.accept("*") {
		a.placement = stackedInDisplay
	}
	letters := p.argumentIn(upright, name)
	for i, letter := range letters {
		if s, ok := letter.body.(symbol); ok && s.plain == "−" {
			letters[i] = atom{body: upright.symbol(prose, "-")}
		}
	}
	a.body = letters
	return a
}

// stack reads \overset or \underset. The result is spaced as its base would be.
func (p *parser) stack(name token) atom {
	label := p.argument(name)
	base := p.argument(name)
	a := atom{placement: stacked, body: base, sup: label}
	if name == `\underset` {
		a.sub, a.sup = label, nil
	}
	return atom{class: wrap(base).class, body: row{a}}
}

func (p *parser) negation(name token) atom {
	for p.next() == `\!` { // which only moves the slash
		p.take()
	}
	s, ok := wrap(p.argument(name)).body.(symbol)
	if !ok {
		p.fail(`%s needs a single sign after it, such as = or \in`, name)
	}
	negated := norm.NFC.String(s.shown + string(slash))
	return atom{class: relation, body: symbol{sign, negated, negated}}
}

// dots lie on the axis before an operator or a relation, and else on the baseline.
func (p *parser) dots(token) atom {
	if kind := p.characters[p.next()].class; kind == binary || kind == relation || kind == operator {
		return p.character(p.characters[`\cdots`])
	}
	return p.character(p.characters[`\ldots`])
}

func (p *parser) setTag(name token) atom {
	if p.tag != nil {
		p.fail("a line can have only one %s", name)
	}
	bare := p.accept("*")
	tag := row{p.prose(name, upright)}
	if !bare {
		tag = row{{body: upright.symbol(prose, "(")}, tag[0], {body: upright.symbol(prose, ")")}}
	}
	p.tag = tag
	return atom{}
}

// reference reads \ref or \eqref. What it shows is known only when all pages are.
func (p *parser) reference(name token) atom {
	label := p.word(name)
	if p.refer == nil {
		p.fail("%s has no page on which to find %s", name, label)
		return atom{}
	}
	return atom{body: reference{p.refer(label, name == `\eqref`)}}
}

// units are in thousandths of an em, with an em of ten points.
var units = map[string]float64{
	"em": 1000, "ex": 431, "mu": 1000.0 / 18, "pt": 100, "bp": 100.4, "px": 75, "pc": 1200, "mm": 284.5, "cm": 2845, "in": 7227,
}

// kern reads a space whose length is in braces or bare, as in \kern-2pt.
func (p *parser) kern(name token) atom {
	p.accept("*")
	if p.peek() == "{" {
		return atom{class: blank, body: space(p.length(name, p.word(name)))}
	}
	var tokens []token
	for p.peek() != endOfFormula && strings.ContainsRune("+-. 0123456789", p.peek().char()) {
		tokens = append(tokens, p.take())
	}
	return atom{class: blank, body: space(p.length(name, spell(append(tokens, p.take(), p.take()))))}
}

// bar reads \rule[raise]{width}{height}.
func (p *parser) bar(name token) atom {
	var b bar
	if p.accept("[") {
		b.raise = p.length(name, spell(p.until("[", "]")))
	}
	b.width, b.height = max(p.length(name, p.word(name)), 0), max(p.length(name, p.word(name)), 0)
	return atom{body: b}
}

func (p *parser) length(name token, text string) length {
	split := max(0, len(text)-2)
	amount, err := strconv.ParseFloat(text[:split], 64)
	unit, known := units[text[split:]]
	if amount *= unit; err != nil || !known || !(math.Abs(amount) <= maxEms*float64(quad)) {
		p.fail("%s needs a length such as 1.5em or 3pt, of at most %dem, not %q", name, maxEms, text)
		return 0
	}
	return length(math.Round(amount))
}

func (p *parser) accent(name token, m mark) atom { return atom{body: accent{m, p.argument(name)}} }

func (p *parser) brace(name token, m mark) atom {
	return atom{class: inner, placement: stacked, body: accent{m, p.argument(name)}}
}

func (p *parser) arrow(name token, char rune) atom {
	below := p.option(name)
	return atom{class: relation, body: arrow{char, p.argument(name), below}}
}

func (p *parser) lettering(name token, a alphabet) atom { return wrap(p.argumentIn(a, name)) }

func (p *parser) switchAlphabet(_ token, a alphabet) atom {
	p.alphabet = a
	return atom{}
}

func (p *parser) switchLevel(_ token, l level) atom { return atom{body: styled{l, p.row()}} }

func (p *parser) classed(name token, kind class) atom {
	a := atom{class: kind, body: p.argument(name)}
	if kind == operator {
		a.placement = stackedInDisplay
	}
	return a
}

func (p *parser) phantom(name token, kind phantom) atom {
	kind.body = p.argument(name)
	return atom{body: kind}
}

func (p *parser) ruled(name token, kind lines) atom {
	return atom{body: ruled{kind, p.argument(name)}}
}
