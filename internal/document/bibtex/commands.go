package bibtex

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var accents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307", `"`: "\u0308",
	"r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323", "c": "\u0327", "k": "\u0328", "b": "\u0331",
}

var symbols = map[string]string{
	"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ",
	"i": "ı", "TeX": "TeX", "LaTeX": "LaTeX", "textendash": "–", "textemdash": "—", "dots": "…", "ldots": "…",
	"textquotesingle": "'", "textquoteleft": "‘", "textquoteright": "’", "textquotedblleft": "“", "textquotedblright": "”",
	"textless": "<", "textgreater": ">", "textbar": "|", "textbackslash": `\`, "textasciitilde": "~", "textunderscore": "_",
	"textregistered": "®", "texttrademark": "™", "textcopyright": "©", "textdegree": "°", "textmu": "µ",
	"j": "ȷ", "dh": "ð", "DH": "Ð", "dj": "đ", "DJ": "Đ", "th": "þ", "TH": "Þ",
	"&": "&", "%": "%", "$": "$", "#": "#", "_": "_", "{": "{", "}": "}", " ": " ", ",": " ", `\`: " ", "\n": " ", ";": " ",
	"hyphen": "-", "slash": "/", "textslash": "/", "textellipsis": "…", "textquotedbl": `"`, "textasciicircum": "^", "textdollar": "$",
	"textbraceleft": "{", "textbraceright": "}", "textsection": "§", "S": "§", "P": "¶", "textperiodcentered": "·", "textnumero": "№",
	"pounds": "£", "textsterling": "£", "euro": "€", "texteuro": "€", "copyright": "©", "textbullet": "•", "ng": "ŋ", "NG": "Ŋ",
	"guillemotleft": "«", "guillemotright": "»", "textexclamdown": "¡", "textquestiondown": "¿",
	"space": " ", "addspace": " ", "quad": " ", "newblock": " ", "par": " ", "addcomma": ",", "adddot": ".", "addcolon": ":", "adddotspace": ". ",
}

var scriptPattern = lazy.Pattern(`[_^]\d+`)

// scriptDigits turns "_2" into "₂", and "^2" into "²".
func scriptDigits(script string) string {
	digits := []rune("₀₁₂₃₄₅₆₇₈₉")
	if script[0] == '^' {
		digits = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	}
	return strings.Map(func(digit rune) rune { return digits[digit-'0'] }, script[1:])
}

var ligatures = [][2]string{{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"`", "‘"}, {"~", "\u00a0"}}

var (
	italic    = [2]string{"<i>", "</i>"}
	bold      = [2]string{"<b>", "</b>"}
	smallCaps = [2]string{"<sc>", "</sc>"}
	quotes    = [2]string{"“", "”"}
	fixedCase = [2]string{`<span class="nocase">`, "</span>"}

	// wrappers have the markup that stands around a command's argument, and switches that around the rest of its group.
	wrappers = map[string][2]string{
		"emph": italic, "textit": italic, "textsl": italic, "mkbibemph": italic, "mkbibitalic": italic, "textbf": bold, "mkbibbold": bold,
		"textsc": smallCaps, "enquote": quotes, "mkbibquote": quotes, "mkbibparens": {"(", ")"}, "mkbibbrackets": {"[", "]"},
		"textsuperscript": {"<sup>", "</sup>"}, "textsubscript": {"<sub>", "</sub>"},
	}
	switches = map[string][2]string{
		"em": italic, "it": italic, "itshape": italic, "sl": italic, "bf": bold, "bfseries": bold, "sc": smallCaps, "scshape": smallCaps,
	}

	// silent commands print nothing, and those that are skipping not their first argument either.
	silent = strings.Fields(`rm tt sf normalfont upshape rmfamily ttfamily sffamily relax protect unskip xspace nobreak allowbreak linebreak
		small footnotesize large noindent nopunct isdot ignorespaces`)
	skipping = strings.Fields("noopsort noop hspace vspace href foreignlanguage textcolor selectlanguage index")
)
