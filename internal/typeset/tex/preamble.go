package tex

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// definers are the commands that give a name a meaning.
var definers = strings.Fields(`\newcommand \renewcommand \providecommand \DeclareRobustCommand \def \gdef \let
	\DeclareMathOperator \DeclarePairedDelimiter \definecolor`)

// Defines reports whether some text may hold a definition.
func Defines(text string) bool {
	return slices.ContainsFunc(definers, func(command string) bool { return strings.Contains(text, command) })
}

// Clone returns macros that can be added to, leaving these as they are.
func (m *Macros) Clone() *Macros { return &Macros{defined: maps.Clone(m.defined)} }

// LineError is a fault in a line of a preamble, counted from 0.
type LineError struct {
	Line int
	Err  error
}

// Define takes the definitions of a preamble, such as a file of \newcommand, and returns the faults of those it cannot read.
// All else there is passed over.
func (m *Macros) Define(preamble string) (faults []LineError) {
	for _, statement := range statements(norm.NFC.String(preamble)) {
		if err := m.define(statement.text); err != nil {
			faults = append(faults, LineError{statement.line, err})
		}
	}
	return faults
}

func (m *Macros) define(statement string) error {
	if len(statement) > maxBytes {
		return fmt.Errorf("the definition is longer than %d bytes", maxBytes)
	}
	p := parser{vocabulary: builtIn(), defined: m.defined}
	p.push(tokenize(statement, true))
	for next := p.take(); next != endOfFormula; next = p.take() {
		switch {
		case next == "{":
			p.until("{", "}") // what is defined in there is for another command to run
		case slices.Contains(definers, string(next)) && !p.namesInternal():
			p.commands[next](&p, next)
		}
	}
	m.defined = p.defined
	return p.err
}

// namesInternal reports whether one of LaTeX's own names comes next, such as \max@width, which is not \max.
func (p *parser) namesInternal() bool {
	name := strings.TrimPrefix(spell(p.ahead(3)), "{")
	return strings.HasPrefix(strings.TrimLeftFunc(strings.TrimPrefix(name, `\`), isLatin), "@")
}

// ahead returns the next tokens without taking them.
func (s *stream) ahead(count int) []token {
	tokens := slices.Clone(s.pending[max(0, len(s.pending)-count):])
	slices.Reverse(tokens)
	return tokens
}

type statement struct {
	line int
	text string
}

// statements cuts a preamble, less its comments, before each line that starts with a command outside all braces.
func statements(preamble string) (all []statement) {
	var text strings.Builder
	first, depth := 0, 0
	for i, line := range strings.Split(preamble, "\n") {
		if depth <= 0 && strings.HasPrefix(strings.TrimLeft(line, " \t$"), `\`) {
			all = append(all, statement{first, text.String()})
			text.Reset()
			first, depth = i, 0
		}
		code, opened := cutComment(line)
		text.WriteString(code + " ")
		depth += opened
	}
	return append(all, statement{first, text.String()})
}

// cutComment returns a line up to its comment, and how many more braces that opens than it closes.
func cutComment(line string) (code string, opened int) {
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '{':
			opened++
		case '}':
			opened--
		case '%':
			return line[:i], opened
		}
	}
	return line, opened
}
