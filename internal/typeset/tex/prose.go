package tex

import (
	"cmp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var punctuationLigatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘", "'", "’")

// prose reads the argument of \text and its kin, in which spaces count and dollars enclose maths.
func (p *parser) prose(name token, a alphabet) atom {
	if !p.accept("{") {
		p.push(append(p.rawArgument(name), "}"))
	}
	p.descend()
	defer p.ascend()
	var r row
	var pending strings.Builder
	flush := func() {
		if pending.Len() > 0 {
			r = append(r, atom{body: a.symbol(prose, punctuationLigatures.Replace(pending.String()))})
			pending.Reset()
		}
	}
	for p.peek() != "}" && p.peek() != endOfFormula {
		next := p.peek()
		if m, ok := p.macro(next); ok {
			p.push(p.expand(m))
		} else if combining, ok := textAccents[next]; ok {
			p.take()
			pending.WriteString(norm.NFC.String(cmp.Or(p.word(next), " ") + string(combining)))
		} else if switched, ok := alphabetSwitches[next]; ok {
			p.take()
			flush()
			a = switched
		} else if text, ok := p.literal(next); ok {
			p.take()
			pending.WriteString(text)
		} else if part := p.proseCommand(a); part.body != nil {
			flush()
			r = append(r, atom{body: row{part}})
		}
	}
	p.close("{", "}")
	flush()
	return wrap(r)
}

// literal returns the text that a token stands for in prose, if it is that simple.
func (p *parser) literal(t token) (string, bool) {
	switch {
	case t == "~", t == `\ `, t == `\\`:
		return " ", true
	case t.isCommand():
		c, ok := p.characters[t]
		return c.text, ok
	}
	return string(t), t != "{" && t != "$"
}

func (p *parser) proseCommand(a alphabet) atom {
	if p.peek() == "{" {
		return p.prose("{", a)
	}
	if p.accept(`\(`) {
		p.push(append(p.until(`\(`, `\)`), "$"))
	} else if !p.accept("$") {
		return p.nucleus(false)
	}
	outer := p.alphabet
	p.alphabet = usual
	maths := p.row()
	p.alphabet = outer
	p.close("$", "$")
	return atom{body: maths}
}
