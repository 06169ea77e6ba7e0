package tex

import (
	"slices"
	"strconv"
)

// macro is a command that stands for other tokens, among which #1 to #9 are its arguments.
type macro struct {
	arguments int
	optional  bool    // whether the first argument comes in square brackets
	starred   bool    // whether a star may follow its name
	fallback  []token // the first argument when it is left out
	body      []token
}

func (p *parser) macro(name token) (macro, bool) {
	if !name.isCommand() {
		return macro{}, false
	}
	if m, ok := p.defined[name]; ok {
		return m, true
	}
	m, ok := p.macros[name]
	return m, ok
}

// next returns the coming token, after macros are expanded and spaces skipped, without taking it.
func (p *parser) next() token {
	for {
		p.skipSpaces()
		m, ok := p.macro(p.peek())
		if !ok {
			return p.peek()
		}
		p.push(p.expand(m))
	}
}

// expand takes a macro and its arguments, and returns what they stand for.
func (p *parser) expand(m macro) []token {
	name := p.take()
	if m.starred {
		p.accept("*")
	}
	arguments := make([][]token, m.arguments)
	for i := range arguments {
		switch {
		case i > 0 || !m.optional:
			arguments[i] = p.rawArgument(name)
		case p.accept("["):
			arguments[i] = p.until("[", "]")
		default:
			arguments[i] = m.fallback
		}
	}
	return p.substitute(name, m, arguments)
}

// substitute returns a macro's body with its arguments in place.
func (p *parser) substitute(name token, m macro, arguments [][]token) []token {
	var tokens []token
	for i := 0; i < len(m.body) && p.expanded+len(tokens) <= maxExpanded; i++ {
		if m.body[i] != "#" || i+1 == len(m.body) {
			tokens = append(tokens, m.body[i])
			continue
		}
		i++
		index := int(m.body[i].char() - '1')
		if index < 0 || index >= len(arguments) {
			p.fail("%s has no argument #%s", name, m.body[i])
			return nil
		}
		tokens = append(tokens, arguments[index]...)
	}
	if p.expanded += max(len(tokens), len(m.body)); p.expanded > maxExpanded {
		p.fail("macros expand to more than %d tokens; does %s use itself?", maxExpanded, name)
	}
	return tokens
}

func (p *parser) define(command token, name []token, m macro) atom {
	if len(name) != 1 || !name[0].isCommand() {
		p.fail(`%s needs a name such as \foo, not %q`, command, spell(name))
		return atom{}
	}
	if command != `\providecommand` || !p.knows(name[0]) {
		p.remember(name[0], m)
	}
	return atom{}
}

func (p *parser) remember(name token, m macro) {
	if p.defined == nil {
		p.defined = map[token]macro{}
	}
	p.defined[name] = m
}

func (p *parser) knows(name token) bool {
	_, isMacro := p.macro(name)
	_, isCharacter := p.characters[name]
	return isMacro || isCharacter || p.commands[name] != nil
}

// original ends the name of a built-in command that is meant even if a macro has since taken that name.
const original = "\x00"

// let reads \let\new=\old, which keeps the meaning that \old has now.
func (p *parser) let(command token) atom {
	name := p.rawArgument(command)
	p.accept("=")
	p.skipSpaces()
	old := p.take()
	m, isMacro := p.macro(old)
	if !isMacro {
		if old.isCommand() && p.knows(old) {
			old += original
		}
		m = macro{body: []token{old}}
	}
	return p.define(command, name, m)
}

// newCommand reads \newcommand{\name}[count][fallback]{body}.
func (p *parser) newCommand(command token) atom {
	p.accept("*")
	name := p.rawArgument(command)
	var m macro
	if p.accept("[") {
		count := spell(p.until("[", "]"))
		if len(count) != 1 || !isDigit(rune(count[0])) {
			p.fail("%s takes 0 to 9 arguments, not %q", command, count)
			return atom{}
		}
		m.arguments = int(count[0] - '0')
	}
	if m.optional = p.accept("["); m.optional {
		m.fallback = p.until("[", "]")
	}
	m.body = p.rawArgument(command)
	return p.define(command, name, m)
}

// def reads \def\name#1#2{body}.
func (p *parser) def(command token) atom {
	name := p.rawArgument(command)
	var m macro
	for p.accept("#") {
		if m.arguments++; string(p.take()) != strconv.Itoa(m.arguments) {
			p.fail("%s must number its arguments #1, #2 and so on", command)
		}
	}
	m.body = p.rawArgument(command)
	return p.define(command, name, m)
}

// declareOperator reads \DeclareMathOperator*{\name}{text}.
func (p *parser) declareOperator(command token) atom {
	start := []token{`\operatorname`}
	if p.accept("*") {
		start = append(start, "*")
	}
	name := p.rawArgument(command)
	return p.define(command, name, macro{body: slices.Concat(start, braced(p.rawArgument(command)))})
}

func braced(tokens []token) []token { return slices.Concat([]token{"{"}, tokens, []token{"}"}) }
