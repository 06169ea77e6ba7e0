package bibtex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// deepestBraces bounds the groups that can have a format. Deeper ones only give their text.
const deepestBraces = 24

// texReader turns TeX into CSL's markup.
type texReader struct {
	rest string
	out  strings.Builder

	isTitle      bool // braces protect the case of their letters
	lowersCase   bool
	isMidPhrase  bool // a word has come since the last colon
	isWithinWord bool
	isInQuotes   bool // single ones
}

// Text returns what some TeX says, in CSL's markup.
func Text(source string) string { return (&texReader{rest: source}).read() }

// title is Text for a title. BibTeX's have capitals that a style may not want, and CSL's have none.
func title(source string, lowersCase bool) string {
	return (&texReader{rest: source, isTitle: true, lowersCase: lowersCase}).read()
}

func (t *texReader) read() string {
	for t.rest != "" {
		t.group(0, false)
	}
	words := strings.FieldsFunc(t.out.String(), func(c rune) bool { return c <= ' ' })
	return norm.NFC.String(strings.Join(words, " "))
}

// group reads up to a closing brace.
func (t *texReader) group(depth int, isProtected bool) {
	for t.rest != "" {
		switch c := firstRune(t.rest); {
		case t.cut("}"):
			return
		case t.cut("{"):
			t.braced(depth, isProtected)
		case t.cut(`\`):
			if marks, isSwitch := t.command(depth, isProtected); isSwitch {
				t.enclosed(marks, depth, isProtected)
				return
			}
		case c == '$' && strings.Contains(t.rest[1:], "$"):
			t.formula()
		case isWordPart(c):
			t.word(isProtected)
		default:
			t.punctuation()
		}
	}
}

func firstRune(text string) rune {
	c, _ := utf8.DecodeRuneInString(text)
	return c
}

func isWordPart(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || unicode.IsMark(c) }

func (t *texReader) cut(prefix string) (found bool) {
	t.rest, found = strings.CutPrefix(t.rest, prefix)
	return found
}

func (t *texReader) take(is func(rune) bool) string {
	all := t.rest
	t.rest = strings.TrimLeftFunc(all, is)
	return all[:len(all)-len(t.rest)]
}

func (t *texReader) enclosed(marks [2]string, depth int, isProtected bool) {
	if depth < deepestBraces {
		t.out.WriteString(marks[0])
		t.group(depth+1, isProtected)
		t.out.WriteString(marks[1])
	}
}

// braced reads a group. As in BibTeX, one that starts with a command protects nothing.
func (t *texReader) braced(depth int, isProtected bool) {
	if t.cut("}") {
		return
	}
	if t.isTitle && !isProtected && !strings.HasPrefix(t.rest, `\`) {
		t.enclosed(fixedCase, depth, true)
	} else {
		t.enclosed([2]string{}, depth, isProtected)
	}
}

func (t *texReader) word(isProtected bool) {
	word := t.take(isWordPart)
	if strings.HasPrefix(t.rest, "://") {
		t.fixed(word + t.take(func(c rune) bool { return c > ' ' && !strings.ContainsRune(`{}\`, c) }))
		return
	}
	first, size := utf8.DecodeRuneInString(word)
	isCapitalized := unicode.IsUpper(first) && !strings.ContainsFunc(word[size:], func(c rune) bool { return !unicode.IsLower(c) })
	isInitial := len(word) == size && strings.HasPrefix(t.rest, ".")
	switch {
	case !t.lowersCase || isProtected || t.isWithinWord:
	case t.joinsCapitals():
	case t.isMidPhrase && isCapitalized && !isInitial:
		word = strings.ToLower(word)
	case !t.isMidPhrase && word == strings.ToLower(word) && (t.out.Len() == 0 || strings.HasSuffix(t.out.String(), " ")):
		word = string(unicode.ToTitle(first)) + word[size:]
	}
	if !isProtected && strings.HasPrefix(t.rest, `{\`) && word == strings.ToLower(word) { // with an accent it is hardly English
		t.fixed(word)
	} else {
		t.write(word)
	}
}

// joinsCapitals reports whether a word goes on as "cu" does in cu{DNN}.
func (t *texReader) joinsCapitals() bool {
	rest, isBraced := strings.CutPrefix(t.rest, "{")
	return isBraced && unicode.IsUpper(firstRune(rest))
}

func (t *texReader) write(text string) {
	t.out.WriteString(text)
	if last, _ := utf8.DecodeLastRuneInString(text); text != "" {
		t.isWithinWord = isWordPart(last)
		t.isMidPhrase = t.isWithinWord || t.isMidPhrase && !strings.ContainsRune(".:?!", last)
	}
}

func (t *texReader) punctuation() {
	for _, ligature := range ligatures {
		if t.cut(ligature[0]) {
			t.write(ligature[1])
			t.isInQuotes = t.isInQuotes || ligature[0] == "`"
			return
		}
	}
	if t.cut(`"`) { // which stays as it is typed, and opens no quotation
		t.out.WriteString(fixedCase[0] + `"` + fixedCase[1])
		t.isWithinWord = false
		return
	}
	if t.isInQuotes && t.isWithinWord && !isWordPart(firstRune(strings.TrimPrefix(t.rest, "'"))) && t.cut("'") {
		t.write("’")
		t.isInQuotes = false
		return
	}
	t.write(t.character())
}

func (t *texReader) character() string {
	_, size := utf8.DecodeRuneInString(t.rest)
	character := t.rest[:size]
	t.rest = t.rest[size:]
	return character
}

// argument returns the source of the group that comes next, if one does.
func (t *texReader) argument() string {
	if !t.cut("{") {
		return ""
	}
	s := scanner{text: t.rest}
	source, isClosed := s.balanced('}')
	if !isClosed {
		source = t.rest
	}
	t.rest = t.rest[s.at:]
	return source
}

func (t *texReader) commandName() string {
	name := t.take(func(c rune) bool { return c < utf8.RuneSelf && unicode.IsLetter(c) })
	if name == "" {
		return t.character()
	}
	t.take(unicode.IsSpace)
	return name
}

// command reads what follows a backslash. For a switch it returns the markup.
func (t *texReader) command(depth int, isProtected bool) (marks [2]string, isSwitch bool) {
	before := t.rest
	switch name := t.commandName(); {
	case accents[name] != "":
		t.accented(accents[name])
	case symbols[name] != "":
		t.write(symbols[name])
	case name == "url" || name == "path" || name == "nolinkurl":
		t.fixed(literal(t.argument()))
	case slices.Contains(skipping, name):
		t.argument()
	case switches[name] != [2]string{}:
		return switches[name], true
	case !strings.HasPrefix(t.rest, "{}") && t.cut("{"):
		t.out.WriteString(wrappers[name][0])
		t.braced(depth, isProtected)
		t.out.WriteString(wrappers[name][1])
	case len(name) > 1 && !slices.Contains(silent, name) && wrappers[name] == marks:
		t.fixed(symbolNamed(name))
		t.rest = before[len(name):] // with the space that TeX would swallow, and that its author meant
	}
	return marks, false
}

// symbolNamed returns a sign of mathematics such as \alpha or \textalpha. Any other command shows as its name, lest a word be lost.
func symbolNamed(name string) string {
	if formula, err := tex.Parse(`\`+strings.TrimPrefix(name, "text"), false); err == nil {
		return formula.Text()
	}
	return name
}

func (t *texReader) accented(accent string) {
	t.take(unicode.IsSpace)
	letter := t.argument()
	if letter == "" && t.cut(`\`) {
		letter = t.commandName()
	} else if letter == "" && unicode.IsLetter(firstRune(t.rest)) {
		letter = t.character()
	}
	if letter = strings.Trim(letter, `\{} `); letter != "" {
		_, size := utf8.DecodeRuneInString(letter)
		t.write(letter[:size] + accent + letter[size:])
	} else if accent == accents["~"] {
		t.write("~")
	}
}

func (t *texReader) formula() {
	var source string
	source, t.rest, _ = strings.Cut(t.rest[1:], "$")
	if formula, err := tex.Parse(source, false); err == nil {
		source = scriptPattern().ReplaceAllStringFunc(formula.Text(), scriptDigits)
	}
	t.fixed(source)
}

// fixed writes text whose case no style may change.
func (t *texReader) fixed(text string) {
	if t.isTitle && text != "" {
		t.out.WriteString(fixedCase[0])
		defer t.out.WriteString(fixedCase[1])
	}
	t.write(text)
}

var unescaper = strings.NewReplacer(`\textunderscore`, "_", `\textasciitilde`, "~", `\url`, "", `\`, "", "{", "", "}", "")

// literal returns an address or an identifier, less the escapes that some programs add.
func literal(source string) string {
	var address strings.Builder
	for line := range strings.Lines(unescaper.Replace(source)) {
		address.WriteString(strings.TrimSpace(line))
	}
	return address.String()
}
