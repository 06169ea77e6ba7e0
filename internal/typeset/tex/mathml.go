package tex

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// markup gathers MathML. Browsers space operators by a dictionary that differs from TeX, so all spaces are spelled out.
type markup struct{ strings.Builder }

func (w *markup) write(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w *markup) operator(text, attributes string) {
	w.write(`<mo lspace="0" rspace="0"`, attributes, `>`, html.EscapeString(text), `</mo>`)
}

// enclose writes an element around a node.
func (w *markup) enclose(element, attributes string, body node, l level) {
	w.write("<", element, attributes, ">")
	body.mathML(w, l)
	w.write("</", element, ">")
}

func (l length) css() string {
	if l == 0 {
		return "0"
	}
	return strconv.FormatFloat(float64(l)/float64(quad), 'f', -1, 64) + "em"
}

var levelAttributes = map[level]string{
	displayLevel:      ` displaystyle="true" scriptlevel="0"`,
	textLevel:         ` displaystyle="false" scriptlevel="0"`,
	scriptLevel:       ` displaystyle="false" scriptlevel="1"`,
	scriptScriptLevel: ` displaystyle="false" scriptlevel="2"`,
}

func (l level) attributes() string { return levelAttributes[l] }

func (r row) mathML(w *markup, l level) {
	if len(r) == 1 {
		r[0].mathML(w, l)
		return
	}
	w.write("<mrow>")
	gaps, flat := r.gaps(l), isFlat(r, true)
	for i, a := range r {
		if d, ok := a.body.(delimiter); ok && d.height == 0 && flat {
			a.body = symbol{sign, d.text(), d.text()}
		}
		a.mathML(w, l)
		after := gaps[i+1]
		if !a.hasScripts() {
			after += slant(a.body)
		}
		if after != 0 {
			space(after).mathML(w, l)
		}
	}
	w.write("</mrow>")
}

func (a atom) mathML(w *markup, l level) {
	if !a.hasScripts() {
		a.body.mathML(w, l)
		return
	}
	elements := [...]string{"msub", "msup", "msubsup"}
	if a.stacks(l) {
		elements = [...]string{"munder", "mover", "munderover"}
	}
	element := elements[2]
	if a.sup == nil {
		element = elements[0]
	} else if a.sub == nil {
		element = elements[1]
	}
	w.write("<", element, ">")
	a.body.mathML(w, l)
	if a.sub != nil {
		a.sub.mathML(w, l.ofScript())
	}
	if lean := slant(a.body); a.sup != nil && lean != 0 {
		const toScriptEms = 10.0 / 7
		row{{class: blank, body: space(float64(lean) * toScriptEms)}, {body: a.sup}}.mathML(w, l.ofScript())
	} else if a.sup != nil {
		a.sup.mathML(w, l.ofScript())
	}
	w.write("</", element, ">")
}

// mayStretch says whether a browser would stretch a sign unasked.
func mayStretch(char rune) bool {
	return strings.ContainsRune(delimiters, char) || '←' <= char && char <= '⇿' || char == '='
}

func (s symbol) mathML(w *markup, l level) {
	text, attributes := s.shown, ""
	switch char, size := utf8.DecodeRuneInString(s.plain); {
	case s.role == sign:
		if mayStretch(char) {
			attributes = ` stretchy="false"`
		}
		w.operator(text, attributes)
		return
	case text == "′" && l >= scriptLevel: // the font's prime is small and raised already
		w.write(`<mpadded voffset="-0.51em" height="0.56em" depth="0"><mi class="tex-prime">′</mi></mpadded>`)
		return
	case s.role == prose:
		text = strings.ReplaceAll(text, " ", "\u00a0")
	case s.role != identifier || size < len(s.plain) || italic.letter(char) == char:
	case s.shown == s.plain: // a browser makes a lone letter italic
		attributes = ` mathvariant="normal"`
	case token(s.shown).char() == italic.letter(char):
		text = s.plain
	}
	w.write("<", string(s.role), attributes, ">", html.EscapeString(text), "</", string(s.role), ">")
}

func (r reference) mathML(w *markup, l level) { r.symbol().mathML(w, l) }

func (o largeOperator) mathML(w *markup, _ level) {
	w.operator(string(rune(o)), ` movablelimits="false"`)
}

func (d delimiter) mathML(w *markup, _ level) {
	const stretchy = ` stretchy="true" symmetric="true"`
	if d.height == 0 {
		w.operator(string(d.char), stretchy)
		return
	}
	w.operator(string(d.char), stretchy+` minsize="`+d.height.css()+`" maxsize="`+d.height.css()+`"`)
}

func (s space) mathML(w *markup, _ level) {
	if s < 0 {
		w.write(`<mspace style="margin-left:`, length(s).css(), `"></mspace>`)
	} else {
		w.write(`<mspace width="`, length(s).css(), `"></mspace>`)
	}
}

func (s strut) mathML(w *markup, _ level) { w.write(`<mspace depth="`, length(s).css(), `"></mspace>`) }

func (s styled) mathML(w *markup, _ level) {
	w.enclose("mstyle", s.level.attributes(), s.body, s.level)
}

func (b bar) mathML(w *markup, _ level) {
	w.write(`<mpadded voffset="`, b.raise.css(), `" height="`, max(b.height+b.raise, 0).css(), `" depth="`, max(-b.raise, 0).css(), `">`)
	w.write(`<mspace width="`, b.width.css(), `" height="`, b.height.css(), `" mathbackground="currentcolor"></mspace></mpadded>`)
}

func (c colored) mathML(w *markup, l level) {
	attribute := ` mathcolor="`
	if c.behind {
		attribute = ` mathbackground="`
	}
	w.enclose("mstyle", attribute+vector.Hex(c.color)+`"`, c.body, l)
}

func (f fraction) mathML(w *markup, l level) {
	if f.ruled {
		w.write("<mfrac>")
	} else {
		w.write(`<mfrac linethickness="0">`)
	}
	f.above.mathML(w, l.ofFraction())
	f.below.mathML(w, l.ofFraction())
	w.write("</mfrac>")
}

func (r radical) mathML(w *markup, l level) {
	if r.index == nil {
		w.enclose("msqrt", "", r.body, l)
		return
	}
	w.write("<mroot>")
	r.body.mathML(w, l)
	r.index.mathML(w, scriptScriptLevel)
	w.write("</mroot>")
}

func (a accent) mathML(w *markup, l level) {
	element, attribute := "mover", ` accent="true"`
	if a.under {
		element, attribute = "munder", ` accentunder="true"`
	}
	w.write("<", element, attribute, ">")
	a.body.mathML(w, l)
	w.write(`<mo class="tex-mark" stretchy="`, strconv.FormatBool(a.wide), `"`)
	if style := a.markStyle(); style != "" {
		w.write(` style="`, style, `"`)
	}
	w.write(">", string(a.spacing), "</mo></", element, ">")
}

// arrowMargin is how far an arrow reaches past each end of its label.
const arrowMargin length = 700

func (a arrow) mathML(w *markup, l level) {
	w.write("<munderover>")
	w.operator(string(a.char), ` class="tex-arrow" stretchy="true"`)
	margin := atom{class: blank, body: space(arrowMargin)}
	for _, label := range []row{a.below, a.above} {
		row{margin, {body: label}, margin}.mathML(w, l.ofScript())
	}
	w.write("</munderover>")
}

func (r ruled) mathML(w *markup, l level) {
	w.enclose("mrow", ` class="tex-`+string(r.lines)+`"`, r.body, l)
}

func (p phantom) mathML(w *markup, l level) {
	w.write("<mpadded")
	if p.noWidth {
		w.write(` width="0"`)
	}
	if p.noHeight {
		w.write(` height="0" depth="0"`)
	}
	w.write(">")
	if p.hidden {
		w.enclose("mphantom", "", p.body, l)
	} else if p.lap != 0 {
		w.enclose("mrow", ` style="translate:-`+strconv.Itoa(int(p.lap)/10)+`%"`, p.body, l)
	} else {
		p.body.mathML(w, l)
	}
	w.write("</mpadded>")
}

func (t table) mathML(w *markup, _ level) {
	margin := t.leading.gap / 2
	w.write("<mtable", t.level.attributes(), ">")
	for i, cells := range t.cells {
		w.write("<mtr>")
		for j, c := range t.columns {
			w.write(`<mtd columnalign="`, string(c.alignment), `" style="padding:`, margin.css(), " ", c.after.css(), " ", margin.css(), " ", c.before.css())
			w.border("top", t.rowRules[i])
			w.border("left", c.leftRule)
			if i == len(t.cells)-1 {
				w.border("bottom", t.rowRules[i+1])
			}
			if j == len(t.columns)-1 {
				w.border("right", t.rightRule)
			}
			w.write(`">`)
			if j == 0 {
				w.write(`<mspace height="`, (t.leading.height - margin).css(), `" depth="`, (t.leading.depth - margin).css(), `"></mspace>`)
			}
			if j < len(cells) {
				cells[j].mathML(w, t.level)
			}
			w.write("</mtd>")
		}
		w.write("</mtr>")
	}
	w.write("</mtable>")
}

func (w *markup) border(side string, rules int) {
	if rules == 1 {
		w.write(";border-", side, ":0.05em solid")
	} else if rules > 1 {
		w.write(";border-", side, ":0.2em double")
	}
}
