package tex

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

type parser struct {
	stream
	*vocabulary
	defined  map[token]macro
	refer    Referrer
	alphabet alphabet
	tag      row // of the line being read
	depth    int
	expanded int
}

// formula reads everything. Lines that \\ separates are centred.
func (p *parser) formula(l level) row {
	p.alphabet = usual
	lines := table{level: l, leading: spread}
	tags := p.tableRows(&lines, true)
	p.close("", endOfFormula)
	for _, cells := range lines.cells {
		if len(cells) > 1 {
			p.fail(`& needs an environment, such as \begin{aligned}; write \& for the sign`)
		}
	}
	if len(lines.cells) > 1 {
		lines.columns = []column{{alignment: centered}}
		return row{{body: lines.tagged(tags)}}
	}
	body := lines.cells[0][0]
	if tags[0] != nil {
		body = append(body, atom{class: blank, body: space(2 * quad)}, atom{body: tags[0]})
	}
	return body
}

func endsRow(t token) bool {
	switch t {
	case endOfFormula, "}", "&", "$", `\\`, `\end`, `\right`, `\middle`:
		return true
	}
	return false
}

// close takes the token that ends what opener began. An empty opener is the formula itself.
func (p *parser) close(opener, closer token) {
	switch found := p.take(); {
	case found == closer:
	case opener != "" && found == endOfFormula:
		p.fail("%s has no closing %s", opener, closer)
	case opener != "":
		p.fail("%s needs its closing %s before %s", opener, closer, found)
	case found == "$":
		p.fail(`$ cannot stand inside a formula; write \$ for the sign`)
	default:
		p.fail("%s closes nothing", found)
	}
}

// descend counts a level of nesting, until the matching ascend.
func (p *parser) descend() {
	if p.depth++; p.depth > maxDepth {
		p.fail("the formula nests more than %d deep", maxDepth)
	}
}

func (p *parser) ascend() { p.depth-- }

// row reads up to the end of the group, cell or line.
func (p *parser) row() row {
	r := make(row, 0, 16) // on the stack, so that what is kept has no spare room
	for next := p.next(); !endsRow(next); next = p.next() {
		if divide, ok := infixFractions[next]; ok {
			p.take()
			r.settleSigns()
			p.descend()
			defer p.ascend()
			return row{divide(append(row(nil), r...), p.row())}
		}
		a := atom{body: row{}}
		if next != "^" && next != "_" && next != "'" {
			a = p.nucleus(true)
		}
		if a.body != nil {
			p.scripts(&a)
			r = append(r, a)
		}
	}
	r.settleSigns()
	return append(row(nil), r...)
}

// nucleus reads an atom without its scripts; one with no body shows nothing.
// With joining, a number or an upright word is one atom.
func (p *parser) nucleus(joining bool) atom {
	p.descend()
	defer p.ascend()
	next := token(strings.TrimSuffix(string(p.take()), original))
	if next == "{" {
		return atom{body: p.group()}
	}
	if read, ok := p.commands[next]; ok {
		return read(p, next)
	}
	if c, ok := p.characters[next]; ok {
		return p.character(c)
	}
	switch char := next.char(); {
	case next.isCommand():
		p.unknown(next)
	case next == "#":
		p.fail(`# belongs in a macro; write \# for the sign`)
	case isDigit(char):
		return atom{body: p.alphabet.symbol(number, p.join(next, joining, p.inNumber))}
	default:
		inWord := func() bool { return isLatin(p.peek().char()) }
		joining = joining && p.alphabet == upright && isLatin(char)
		return atom{body: p.alphabet.symbol(identifier, p.join(next, joining, inWord))}
	}
	return atom{}
}

func (p *parser) join(first token, joining bool, continues func() bool) string {
	if !joining || !continues() {
		return string(first)
	}
	tokens := []token{first}
	for continues() {
		tokens = append(tokens, p.take())
	}
	return spell(tokens)
}

func (p *parser) inNumber() bool {
	last := len(p.pending) - 1
	return isDigit(p.peek().char()) || p.peek() == "." && last > 0 && isDigit(p.pending[last-1].char())
}

func (p *parser) character(c character) atom {
	switch {
	case c.class == ordinary:
		return atom{body: p.alphabet.symbol(identifier, c.text)}
	case c.class != operator:
		return atom{class: c.class, body: symbol{sign, c.text, c.text}}
	case strings.Contains(integrals, c.text):
		return atom{class: operator, body: largeOperator(token(c.text).char())}
	}
	return atom{class: operator, placement: stackedInDisplay, body: largeOperator(token(c.text).char())}
}

func (p *parser) unknown(command token) {
	known := p.names()
	for name := range p.defined {
		known = append(known, string(name))
	}
	// Suggest ignores case, and \alpa is likelier to mean \alpha than \Alpha.
	known = slices.DeleteFunc(known, func(name string) bool {
		small := strings.ToLower(name)
		return name != small && p.knows(token(small)) && strings.ToLower(string(command)) == string(command)
	})
	// The suggestion is quoted, which doubles its backslash.
	p.fail("unknown command %s%s", command, strings.ReplaceAll(diag.Suggest(string(command), known), `\\`, `\`))
}

// unbroken reads a row within which no line can end. As in MathJax, a \\ there does nothing.
func (p *parser) unbroken() row {
	r := p.row()
	for p.accept(`\\`) {
		r = append(r, continuation(p.row())...)
	}
	return r
}

// group reads what follows an opening brace.
func (p *parser) group() row {
	outer := p.alphabet
	body := p.unbroken()
	p.alphabet = outer
	p.close("{", "}")
	return body
}

// argument reads a group, or else a single atom.
func (p *parser) argument(command token) row {
	p.skipSpaces()
	if m, ok := p.macro(p.peek()); ok {
		p.push(braced(p.expand(m)))
	}
	if p.accept("{") {
		return p.group()
	}
	if next := p.peek(); endsRow(next) || next == "^" || next == "_" {
		p.fail("%s needs an argument, but found %s", command, next.describe())
		return nil
	}
	if p.peek() == "[" && command.isCommand() {
		p.fail("%s takes no option in square brackets", command)
	}
	if a := p.nucleus(false); a.body != nil {
		return row{a}
	}
	return nil
}

// option reads an argument in square brackets, if there is one.
func (p *parser) option(command token) row {
	if !p.accept("[") {
		return nil
	}
	p.push(braced(p.until("[", "]")))
	return p.argument(command)
}

func (p *parser) argumentIn(a alphabet, command token) row {
	outer := p.alphabet
	p.alphabet = a.within(outer)
	body := p.argument(command)
	p.alphabet = outer
	return body
}

// scripts reads the scripts and primes of an atom, and where they go.
func (p *parser) scripts(a *atom) {
	var primes row
	for {
		switch next := p.next(); next {
		case `\limits`:
			p.take()
			a.placement = stacked
		case `\nolimits`:
			p.take()
			a.placement = beside
		case "'":
			p.take()
			primes = append(primes, atom{body: symbol{identifier, "′", "′"}})
		case "^":
			p.script(a, &a.sup)
		case "_":
			p.script(a, &a.sub)
		default:
			if primes != nil {
				sup, _ := a.sup.(row)
				a.sup = append(primes, sup...)
			}
			return
		}
	}
}

func (p *parser) script(a *atom, slot *node) {
	command := p.take()
	if *slot != nil {
		p.fail("double %s: use braces to say which script belongs to which", command)
	}
	if a.class == blank {
		a.class = ordinary
	}
	*slot = p.argument(command)
}
