package tex

import (
	"strings"
	"sync"
)

// vocabulary is everything that a formula may use without defining it.
type vocabulary struct {
	characters map[token]character
	commands   map[token]command
	macros     map[token]macro
}

type character struct {
	class class
	text  string
}

// command reads what follows its name.
type command func(p *parser, name token) atom

var builtIn = sync.OnceValue(func() *vocabulary {
	return &vocabulary{characterTable(), commandTable(), macroTable()}
})

func (v *vocabulary) names() []string {
	names := []string{`\right`, `\middle`, `\end`, `\limits`, `\nolimits`}
	return appendCommands(appendCommands(appendCommands(names, v.characters), v.commands), v.macros)
}

func appendCommands[Meaning any](names []string, table map[token]Meaning) []string {
	for name := range table {
		if name.isCommand() {
			names = append(names, string(name))
		}
	}
	return names
}

func characterTable() map[token]character {
	table := make(map[token]character, 1024)
	for typed, c := range keyboard {
		table[typed] = c
	}
	for kind, list := range symbolNames {
		fields := strings.Fields(list)
		for i := 0; i < len(fields); i += 2 {
			c := character{class(kind), fields[i+1]}
			table[token(`\`+fields[i])] = c
			if _, known := table[token(c.text)]; !known && !strings.Contains(`\#$%&_{}.~^`, c.text) && !strings.HasPrefix(fields[i], "text") {
				table[token(c.text)] = c
			}
		}
	}
	return table
}

func macroTable() map[token]macro {
	table := map[token]macro{}
	for name, body := range macroBodies {
		m := macro{body: tokenize(body, false)}
		for i, t := range m.body {
			if t == "#" {
				m.arguments = max(m.arguments, int(m.body[i+1].char()-'0'))
			}
		}
		table[name] = m
	}
	for name := range strings.FieldsSeq(layoutHints) {
		table[token(`\`+name)] = macro{}
	}
	return table
}

func commandTable() map[token]command {
	table := map[token]command{
		`\frac`: (*parser).fraction, `\sqrt`: (*parser).radical, `\left`: (*parser).fenced,
		`\operatorname`: (*parser).operatorName, `\overset`: (*parser).stack, `\underset`: (*parser).stack,
		`\not`: (*parser).negation, `\dots`: (*parser).dots, `\begin`: (*parser).environment,
		`\tag`: (*parser).setTag, `\ref`: (*parser).reference, `\eqref`: (*parser).reference,
		`\label`: (*parser).skipArgument, `\vspace`: (*parser).skipArgument, `\require`: (*parser).skipArgument,
		`\buildrel`: (*parser).buildRelation, `\root`: (*parser).root, `\genfrac`: (*parser).generalFraction,
		`\smash`: (*parser).smash, `\verb`: (*parser).verbatim, `\unicode`: (*parser).codePoint,
		`\hskip`: (*parser).kern, `\mskip`: (*parser).kern, `\definecolor`: (*parser).defineColor,
		`\providecommand`: (*parser).newCommand, `\gdef`: (*parser).def, `\let`: (*parser).let,
		`\DeclarePairedDelimiter`: (*parser).declarePair, `\rule`: (*parser).bar, `\colorbox`: (*parser).colorBox,
		`\color`: (*parser).color, `\textcolor`: (*parser).color,
		`\hspace`: (*parser).kern, `\mspace`: (*parser).kern, `\kern`: (*parser).kern, `\mkern`: (*parser).kern,
		`\newcommand`: (*parser).newCommand, `\renewcommand`: (*parser).newCommand, `\def`: (*parser).def,
		`\DeclareMathOperator`: (*parser).declareOperator, `\DeclareRobustCommand`: (*parser).newCommand,
		`\set`: (*parser).divided, `\Set`: (*parser).divided, `\Braket`: (*parser).divided,
		`\char`: (*parser).numberedCharacter, `\fcolorbox`: (*parser).framedColorBox,
	}
	addFamily(table, spaces, func(_ *parser, _ token, width length) atom { return atom{class: blank, body: space(width)} })
	addFamily(table, marks, (*parser).accent)
	addFamily(table, braces, (*parser).brace)
	addFamily(table, arrows, (*parser).arrow)
	addFamily(table, mathAlphabets, (*parser).lettering)
	addFamily(table, alphabetSwitches, (*parser).switchAlphabet)
	addFamily(table, textAlphabets, (*parser).prose)
	addFamily(table, levels, (*parser).switchLevel)
	addFamily(table, classes, (*parser).classed)
	addFamily(table, phantoms, (*parser).phantom)
	addFamily(table, rulings, (*parser).ruled)
	for name, height := range bigHeights {
		for suffix, kind := range map[token]class{"": ordinary, "l": opening, "m": relation, "r": closing} {
			table[name+suffix] = func(p *parser, name token) atom { return atom{class: kind, body: p.delimiter(name, height)} }
		}
	}
	for where, names := range map[placement]string{beside: functionNames, stacked: "", stackedInDisplay: limitNames} {
		for name := range strings.FieldsSeq(names) {
			function := atom{class: operator, placement: where, body: upright.symbol(identifier, name)}
			table[token(`\`+name)] = func(*parser, token) atom { return function }
		}
	}
	return table
}

// addFamily adds commands that differ only in one setting.
func addFamily[Setting any](table map[token]command, family map[token]Setting, read func(*parser, token, Setting) atom) {
	for name, setting := range family {
		table[name] = func(p *parser, name token) atom { return read(p, name, setting) }
	}
}
