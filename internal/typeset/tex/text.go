package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func (r row) text() string { return r.textAt(textLevel) }

func (r row) textAt(l level) string {
	var text strings.Builder
	gaps := r.gaps(l)
	for i, a := range r {
		if gaps[i] > 0 {
			text.WriteByte(' ')
		}
		_, isFraction := a.body.(fraction)
		if isFraction && (a.hasScripts() || r.isFactor(i)) {
			text.WriteString("(" + a.body.text() + ")")
		} else {
			text.WriteString(a.body.text())
		}
		if a.hasScripts() {
			text.WriteString(scriptText("_", a.sub) + scriptText("^", a.sup))
		}
	}
	return text.String()
}

// isFactor says whether an atom stands beside another with no sign between.
func (r row) isFactor(i int) bool {
	return i > 0 && r[i-1].class == ordinary || i+1 < len(r) && r[i+1].class == ordinary
}

func scriptText(marker string, script node) string {
	r, _ := script.(row)
	text := r.textAt(scriptLevel)
	rest := strings.TrimLeft(text, "′")
	if rest == "" {
		return text
	}
	return text[:len(text)-len(rest)] + marker + operand(rest)
}

// operand puts brackets around anything but a single character, word or number.
func operand(text string) string {
	separates := func(char rune) bool { return char != '.' && !unicode.In(char, unicode.L, unicode.N, unicode.M) }
	if utf8.RuneCountInString(text) > 1 && strings.ContainsFunc(text, separates) {
		return "(" + text + ")"
	}
	return text
}

func (s symbol) text() string        { return s.plain }
func (r reference) text() string     { return r.reading() }
func (o largeOperator) text() string { return string(rune(o)) }
func (d delimiter) text() string     { return string(d.char) }
func (bar) text() string             { return "" }
func (strut) text() string           { return "" }
func (s styled) text() string        { return s.body.text() }
func (c colored) text() string       { return c.body.text() }

func (s space) text() string {
	if length(s) < thinSpace {
		return ""
	}
	return " "
}

func (f fraction) text() string {
	if !f.ruled {
		return f.above.text() + "; " + f.below.text()
	}
	return operand(f.above.text()) + "/" + operand(f.below.text())
}

func (r radical) text() string {
	if r.index == nil {
		return "√" + operand(r.body.text())
	}
	return "√[" + r.index.text() + "]" + operand(r.body.text())
}

func (a accent) text() string {
	if !unicode.IsMark(a.combining) {
		return operand(a.body.text())
	}
	return norm.NFC.String(operand(a.body.text()) + string(a.combining))
}

func (a arrow) text() string {
	return string(a.char) + scriptText("_", a.below) + scriptText("^", a.above)
}

func (r ruled) text() string {
	if r.lines == overline {
		return operand(r.body.text()) + "\u0305"
	}
	if r.lines == cancel || r.lines == backCancel {
		return operand(r.body.text()) + string(slash)
	}
	return r.body.text()
}

func (p phantom) text() string {
	if p.hidden {
		return ""
	}
	return p.body.text()
}

func (t table) text() string {
	rows := make([]string, len(t.cells))
	for i, cells := range t.cells {
		for _, cell := range cells {
			rows[i] += " " + cell.text()
		}
		rows[i] = strings.TrimSpace(rows[i])
	}
	return strings.Join(rows, "; ")
}
