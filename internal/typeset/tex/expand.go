package tex

import "strings"

// Has reports whether an author has defined a command, given with its backslash.
func (m *Macros) Has(command string) bool {
	_, has := m.defined[token(command)]
	return has
}

// Expand returns running text with the author's macros replaced by what they stand for.
// Other commands and formulas stay as TeX, while ties and small spaces become characters, and braces that only group go.
func (m *Macros) Expand(text string) (string, error) {
	p := parser{vocabulary: builtIn(), defined: m.defined}
	p.push(tokenize(text, false))
	var w proseWriter
	for next := p.peek(); next != endOfFormula; next = p.peek() {
		switch macro, isMacro := p.defined[next]; {
		case isMacro:
			p.push(p.expand(macro))
		case !w.inFormula && !w.afterWord && spell(p.ahead(2)) == "{}": // which only ends a macro's name
			p.rawArgument(next)
		case next == `\ensuremath` && !w.inFormula:
			formula := p.rawArgument(p.take())
			p.push(append(append([]token{"$"}, formula...), "$"))
		default:
			w.write(p.take())
		}
	}
	return w.text.String(), p.err
}

var proseSpaces = map[token]string{"~": "\u00a0", `\,`: "\u202f", `\;`: " ", `\:`: " ", `\ `: " ", `\\`: " ", `\!`: "", `\/`: "", `\@`: "", `\xspace`: ""}

// proseWriter spells tokens.
type proseWriter struct {
	text          strings.Builder
	inFormula     bool
	afterWord     bool   // a command of letters, which a further letter would join
	takesArgument bool   // a brace here would open one
	kept          []bool // of each open brace, whether it was written
}

func (w *proseWriter) write(t token) {
	text := strings.TrimSuffix(string(t), original)
	space, isSpace := proseSpaces[t]
	_, isSwitch := alphabetSwitches[t]
	switch {
	case t == "$":
		w.inFormula = !w.inFormula
	case w.inFormula:
	case isSpace:
		text = space
	case isSwitch:
		text = ""
	case t == "{":
		if w.kept = append(w.kept, w.takesArgument); !w.takesArgument {
			text = ""
		}
	case t == "}" && len(w.kept) > 0:
		last := len(w.kept) - 1
		if !w.kept[last] {
			text = ""
		}
		w.kept = w.kept[:last]
	}
	if text == "" {
		w.takesArgument = false
		return
	}
	if w.afterWord && isLatin(token(text).char()) {
		w.text.WriteByte(' ')
	}
	w.text.WriteString(text)
	w.afterWord = len(text) > 1 && text[0] == '\\' && isLatin(rune(text[1]))
	w.takesArgument = w.afterWord || text == "}" || text == "]"
}
