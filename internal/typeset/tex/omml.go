package tex

import (
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// OMML returns an m:oMath element, which Word can edit. The prefixes m and w must be declared around it.
func (f *Formula) OMML() string {
	w := office{markup: new(markup), level: f.level}
	w.slot("oMath", f.body)
	return w.String()
}

// office writes Office Math. Word spaces operators itself, so only an author's own spaces are written.
type office struct {
	*markup
	level       level
	ink, ground string // as properties of a run
}

// nothing fills a place that Word would show as a dotted box, or LibreOffice as a missing operand.
var nothing = symbol{identifier, "\u200b", "\u200b"}

func (w office) at(l level) office {
	w.level = l
	return w
}

func property(name, value string) string {
	return `<m:` + name + ` m:val="` + html.EscapeString(value) + `"/>`
}

// object writes an element with its properties, around what inside writes.
func (w office) object(name, properties string, inside func()) {
	w.write("<m:", name, ">")
	if w.ink != "" {
		properties += "<m:ctrlPr><w:rPr>" + w.ink + "</w:rPr></m:ctrlPr>"
	}
	if properties != "" {
		w.write("<m:", name, "Pr>", properties, "</m:", name, "Pr>")
	}
	inside()
	w.write("</m:", name, ">")
}

// around writes an object that has one argument.
func (w office) around(name, properties string, body node) {
	w.object(name, properties, func() { w.slot("e", body) })
}

// slot writes an argument of an object.
func (w office) slot(name string, body node) {
	w.write("<m:", name, ">")
	start := w.Len()
	if w.node(body); w.Len() == start {
		w.symbol(nothing)
	}
	w.write("</m:", name, ">")
}

func (w office) node(n node) {
	switch n := n.(type) {
	case row:
		w.row(n)
	case symbol:
		w.symbol(n)
	case reference:
		w.symbol(n.symbol())
	case largeOperator, delimiter:
		w.literal(n.text())
	case space:
		w.space(length(n))
	case strut:
	case bar:
		if n.width > 0 && n.height > 0 {
			w.literal("▬")
		}
	case styled:
		w.at(n.level).row(n.body)
	case colored:
		w.colored(n)
	case fraction:
		w.fraction(n)
	case radical:
		w.radical(n)
	case accent:
		w.accent(n)
	case arrow:
		w.arrow(n)
	case ruled:
		w.around(ruledObjects[n.lines].name, ruledObjects[n.lines].properties, n.body)
	case phantom:
		w.phantom(n)
	case table:
		w.table(n)
	}
}

// symbol leaves it to Word to make a letter italic. Other alphabets are written as Unicode has them, which LibreOffice shows too.
func (w office) symbol(s symbol) {
	isName := s.role == identifier && utf8.RuneCountInString(s.plain) > 1
	switch {
	case s.role == prose:
		w.prose(s)
	case s == nothing || isName && s.shown == s.plain || strings.ContainsAny(s.plain, "|()[]{}#&%^_~`"):
		w.literal(s.shown)
	case s.shown != s.plain && s.shown == strings.Map(italic.letter, s.plain):
		w.run("", "", s.plain)
	default:
		w.run(property("sty", "p"), "", s.shown)
	}
}

func (w office) prose(s symbol) {
	switch s.shown {
	case s.plain:
		w.run("<m:nor/>", "", s.plain)
	case strings.Map(bold.letter, s.plain):
		w.run("<m:nor/>", "<w:b/>", s.plain)
	case strings.Map(italic.letter, s.plain):
		w.run("<m:nor/>", "<w:i/>", s.plain)
	default:
		w.run("<m:nor/>", "", s.shown)
	}
}

// literal writes a sign or a name that LibreOffice would else read as its own syntax.
func (w office) literal(text string) { w.run("<m:lit/>"+property("sty", "p"), "", text) }

func (w office) run(ofMaths, ofText, text string) {
	w.write("<m:r>")
	if ofMaths != "" {
		w.write("<m:rPr>", ofMaths, "</m:rPr>")
	}
	if ofText += w.ink + w.ground; ofText != "" {
		w.write("<w:rPr>", ofText, "</w:rPr>")
	}
	w.write(`<m:t xml:space="preserve">`, html.EscapeString(text), "</m:t></m:r>")
}

// space comes as near as Unicode's spaces allow. There are no negative ones.
func (w office) space(width length) {
	if width <= 0 {
		return
	}
	text := strings.Repeat("\u2003", int(width/quad))
	switch rest := width % quad; {
	case rest > 2*thinSpace:
		text += "\u2002"
	case rest > thinSpace:
		text += "\u2005"
	case rest > 0:
		text += "\u2009"
	}
	w.literal(text)
}

func (w office) colored(c colored) {
	if hex := vector.Hex(c.color)[1:]; c.behind {
		w.ground = `<w:shd w:val="clear" w:color="auto" w:fill="` + hex + `"/>`
	} else {
		w.ink = `<w:color w:val="` + hex + `"/>`
	}
	w.row(c.body)
}

func (w office) fraction(f fraction) {
	var properties string
	if !f.ruled {
		properties = property("type", "noBar")
	}
	w.object("f", properties, func() {
		w.at(w.level.ofFraction()).slot("num", f.above)
		w.at(w.level.ofFraction()).slot("den", f.below)
	})
}

func (w office) radical(r radical) {
	if r.index == nil {
		w.object("rad", property("degHide", "1"), func() { w.write("<m:deg/>"); w.slot("e", r.body) })
		return
	}
	w.object("rad", "", func() { w.at(scriptScriptLevel).slot("deg", r.index); w.slot("e", r.body) })
}

func (w office) accent(a accent) {
	const lastCombining = 0x20ff
	switch char := property("chr", string(a.combining)); {
	case a.under:
		w.around("groupChr", property("chr", string(a.spacing))+property("pos", "bot")+property("vertJc", "top"), a.body)
	case a.combining > lastCombining:
		w.around("groupChr", char+property("pos", "top")+property("vertJc", "bot"), a.body)
	default:
		w.around("acc", char, a.body)
	}
}

func (w office) arrow(a arrow) {
	labelled := atom{placement: stacked, body: row{{class: relation, body: symbol{sign, string(a.char), string(a.char)}}}}
	if len(a.above) > 0 {
		labelled.sup = a.above
	}
	if len(a.below) > 0 {
		labelled.sub = a.below
	}
	w.atom(labelled)
}

var unboxed = property("hideTop", "1") + property("hideBot", "1") + property("hideLeft", "1") + property("hideRight", "1")

var ruledObjects = map[lines]struct{ name, properties string }{
	overline:   {"bar", property("pos", "top")},
	underline:  {"bar", property("pos", "bot")},
	boxed:      {"borderBox", ""},
	cancel:     {"borderBox", unboxed + property("strikeBLTR", "1")},
	backCancel: {"borderBox", unboxed + property("strikeTLBR", "1")},
}

func (w office) phantom(p phantom) {
	if !p.hidden { // what overlaps its neighbours could not be edited
		w.row(p.body)
		return
	}
	properties := property("show", "0")
	if p.noWidth {
		properties += property("zeroWid", "1")
	}
	if p.noHeight {
		properties += property("zeroAsc", "1") + property("zeroDesc", "1")
	}
	w.around("phant", properties, p.body)
}

func (w office) table(t table) {
	if len(t.cells) == 0 || len(t.columns) == 0 {
		return
	}
	properties := property("plcHide", "1")
	if slices.ContainsFunc(t.columns[1:], func(c column) bool { return c.before == 0 }) { // its cells continue each other
		properties += property("cGpRule", "3") + property("cGp", "60")
	}
	properties += "<m:mcs>"
	for _, c := range t.columns {
		properties += "<m:mc><m:mcPr>" + property("count", "1") + property("mcJc", string(c.alignment)) + "</m:mcPr></m:mc>"
	}
	w.object("m", properties+"</m:mcs>", func() {
		for _, cells := range t.cells {
			w.write("<m:mr>")
			for _, cell := range append(slices.Clip(cells), make([]row, max(len(t.columns)-len(cells), 0))...) {
				w.at(t.level).slot("e", cell)
			}
			w.write("</m:mr>")
		}
	})
}

// bracket returns the character of an atom that is one bracket, or 0.
func (a atom) bracket() rune {
	switch body := a.body.(type) {
	case delimiter:
		return body.char
	case symbol:
		if char, size := utf8.DecodeRuneInString(body.plain); size == len(body.plain) && strings.ContainsRune(delimiters, char) {
			return char
		}
	case row, reference, largeOperator, space, strut, bar, styled, colored, fraction, radical, accent, arrow, ruled, phantom, table:
	}
	return 0
}
