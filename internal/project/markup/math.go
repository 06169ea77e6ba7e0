package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var doubleDollar = []byte("$$")

// The environments that LaTeX allows in prose, and those that Jupyter also does.
var (
	displayEnvironments = []string{"equation", "align", "gather", "multline"}
	otherEnvironments   = strings.Fields("eqnarray alignat flalign displaymath aligned gathered split cases array matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix")
)

func isMathEnvironment(name string) bool {
	name = strings.TrimSuffix(name, "*")
	return slices.Contains(displayEnvironments, name) || slices.Contains(otherEnvironments, name)
}

// mathMarks are what stands around a formula. Those of an environment are part of it.
type mathMarks struct {
	opening, closing string
	environment      bool
}

// marksAt returns the marks of the formula, other than one in single dollars, that may start text.
func marksAt(text []byte, pandoc bool) (mathMarks, bool) {
	for _, marks := range []mathMarks{{opening: "$$", closing: "$$"}, {opening: `\[`, closing: `\]`}, {opening: `\(`, closing: `\)`}} {
		if bytes.HasPrefix(text, []byte(marks.opening)) {
			return marks, true
		}
	}
	if !bytes.HasPrefix(text, []byte(`\begin{`)) {
		return mathMarks{}, false
	}
	match := environmentOpening().FindSubmatch(text)
	if match == nil {
		return mathMarks{}, false
	}
	name := string(match[1])
	known := slices.Contains(displayEnvironments, strings.TrimSuffix(name, "*")) || pandoc && isMathEnvironment(name)
	return mathMarks{string(match[0]), `\end{` + name + "}", true}, known
}

// end returns where the closing mark of the formula that starts text lies, or -1.
func (m mathMarks) end(text []byte) int {
	for from := len(m.opening); ; {
		distance := bytes.Index(text[from:], []byte(m.closing))
		if distance < 0 {
			return -1
		}
		between := text[from : from+distance]
		if backslashes := len(between) - len(bytes.TrimRight(between, `\`)); backslashes%2 == 0 {
			return from + distance
		}
		from += distance + 1
	}
}

// inFormula reports whether a paragraph has so far opened a formula with $$ and not closed it.
func (s *state) inFormula(paragraph *ast.Paragraph) bool {
	if s.dollars.in != paragraph {
		s.dollars = dollarCount{in: paragraph}
	}
	count := &s.dollars
	for lines := paragraph.Lines(); count.lines < lines.Len(); count.lines++ {
		line := lines.At(count.lines)
		for i, between := range bytes.Split(line.Value(s.file.Text), doubleDollar) {
			if i > 0 && !count.inCode {
				count.isOpen = !count.isOpen
			}
			if bytes.Count(between, []byte("`"))%2 == 1 {
				count.inCode = !count.inCode
			}
		}
	}
	return count.isOpen
}

// dollarCount is how far a growing paragraph was searched for $$, and what was found.
type dollarCount struct {
	in             *ast.Paragraph
	lines          int
	isOpen, inCode bool
}

// mathParser parses TeX within a paragraph, and leaves prices alone.
type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte(`$\`) }

func (mathParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	state, before := stateOf(pc), reader.PrecendingCharacter()
	_, afterMath := parent.LastChild().(*Math)
	if line[0] == '$' && (before == '$' && (!state.pandoc || !afterMath) || before >= '0' && before <= '9' && !state.pandoc) {
		return nil
	}
	marks, marked := marksAt(line, state.pandoc)
	if !marked && line[0] == '$' {
		return dollarFormula(takeSpan(parent, reader, formulaLength), state.pandoc)
	}
	if !marked || line[0] == '\\' && (!state.pandoc && marks.opening != `\(` || state.file.isInlineResult(segment.Start)) {
		return nil
	}
	span := takeSpan(parent, reader, func(text []byte) int {
		if end := marks.end(text); end > len(marks.opening) {
			return end + len(marks.closing)
		}
		return unfinished
	})
	if span == "" {
		return nil
	}
	math := &Math{Source: span, Display: state.pandoc && marks.opening != `\(`}
	if !marks.environment {
		math.Source = span[2 : len(span)-2]
	}
	if line[0] == '\\' && state.pandoc && onlyEscapes(marks, math.Source, before == '\n') {
		return nil
	}
	if math.Display {
		math.Options = takeEquationID(reader)
	}
	return math
}

func dollarFormula(span string, pandoc bool) ast.Node {
	if span == "" {
		return nil
	}
	source := span[1 : len(span)-1]
	if mention := readLatexReference([]byte(source), pandoc); mention != nil && mention.Written == source {
		return mention
	}
	return &Math{Source: source}
}

var (
	texSigns   = lazy.Pattern(`\\[A-Za-z]{2}|(?:^|[^\\])[_^]|^\s`)
	proseSigns = lazy.Pattern(`\pL{2} \pL{3}|^\pL{4,}$`)
	equationID = lazy.Pattern(`^[ \t]*(\{#eq-[^}\n]*\})`)
)

// onlyEscapes reports whether brackets after backslashes are likelier meant as themselves, as editors write "\[1\]".
func onlyEscapes(marks mathMarks, source string, startsLine bool) bool {
	switch {
	case marks.environment || texSigns().MatchString(source):
		return false
	case marks.opening == `\[`:
		return !startsLine || !strings.Contains(source, "=")
	}
	return proseSigns().MatchString(source) || startsLine && strings.Trim(source, "0123456789") == ""
}

func takeEquationID(reader text.Reader) Options {
	line, _ := reader.PeekLine()
	match := equationID().FindSubmatch(line)
	if match == nil {
		return nil
	}
	reader.Advance(len(match[0]))
	options, _ := readAttributes(string(match[1]))
	return options
}

// formulaLength is the measure of a formula. As in Pandoc, no space may stand just inside
// the dollar signs, and no digit just after the second.
func formulaLength(text []byte) int {
	if len(text) < 2 || util.IsSpace(text[1]) {
		return 0
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i += max(1, wordsLength(text[i:])-1)
		case '`':
			return 0
		case '$':
			inside, after := text[1:i], text[i+1:]
			if util.IsSpace(text[i-1]) || startsAmount(after) || startsAmount(inside) && opensFormula(inside, after) {
				return 0
			}
			return i + 1
		}
	}
	return unfinished
}

// wordsLength is the length of a \text{…} at the start of text, within which dollar signs end no formula.
func wordsLength(text []byte) int {
	const command, longest = `\text`, 500
	rest, found := bytes.CutPrefix(text[:min(len(text), longest)], []byte(command))
	if !found {
		return 0
	}
	if length := groupLength(rest); length > 0 {
		return len(command) + length
	}
	return 0
}

func startsAmount(text []byte) bool {
	return len(text) > 0 && util.IsNumeric(text[0]) || bytes.HasPrefix(text, []byte("{{"))
}

// opensFormula reports whether a dollar sign between two texts looks like the start of
// a formula, as the second does in "$5 a unit ($n$ in all)".
func opensFormula(before, after []byte) bool {
	return len(after) > 0 && (util.IsAlphaNumeric(after[0]) || after[0] == '\\') && bytes.ContainsAny(before, " \n(")
}
