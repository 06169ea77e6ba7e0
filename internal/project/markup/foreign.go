package markup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// This file knows the habits of Quarto, Pandoc and LaTeX, so as to say what to write instead.

// A habit is inline syntax of another tool, which Markdown would print as it stands, or misread.
type habit struct {
	pattern func() *regexp.Regexp // compiled when first needed, which spares every start milliseconds
	follows func(before rune) bool
	advice  string
}

func newHabit(pattern string, follows func(rune) bool, advice string) habit {
	return habit{sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")") }), follows, advice}
}

func anything(rune) bool       { return true }
func lineEnd(before rune) bool { return before == '\n' }
func word(before rune) bool    { return unicode.In(before, unicode.L, unicode.N) }

// habits are listed by their first byte.
var habits = map[byte][]habit{
	'\\': {
		newHabit(`\\\(.{1,200}?\\\)`, anything, "write a formula between dollar signs: $x$"),
		newHabit(`\\\[(?:\s|$)|\\begin\{(?:equation|align|gather|multline)\*?\}`, lineEnd, "write an equation between lines of $$"),
		newHabit(`\\cite[pt]?\{[^}]{1,200}\}`, anything, "cite a work as [@key] or @key"),
		newHabit(`\\(?:eq|auto|c)?ref\{[^}]{1,200}\}`, anything, "refer to it as @fig-name, @tbl-name, @eq-name or @sec-name"),
		newHabit(`\\(?:newpage|pagebreak|clearpage)\b`, lineEnd, pageBreakAdvice),
	},
	'{': {
		newHabit(`\{\{<\s*pagebreak\s*>\}\}`, anything, pageBreakAdvice),
		newHabit(`\{\{<[^>]{0,200}>\}\}`, anything, "there are no shortcodes; a result is written {{ step.key }}"),
		newHabit(`\{\.[a-z][^}]{0,200}\}`, func(before rune) bool { return before == ']' }, "text takes no classes; leave out the brackets and the braces"),
	},
	'^': {
		newHabit(`\^\[[^\]]{0,200} [^\]]{0,200}\]`, anything, `write [^name] here, and "[^name]: the note" on a line of its own`),
		newHabit(`\^[\pL\pN+-]{1,20}\^`, word, `write a superscript as <sup>2</sup>, or \^ for the character`),
	},
	'~': {newHabit(`~[\pL\pN+-]{1,20}~`, word, `write a subscript as <sub>2</sub>, or \~ for the character`)},
	'<': {
		newHabit(`<img\s[^>]{0,200}src=`, anything, "write an image as ![caption](file.png)"),
		newHabit(`<a\s[^>]{0,200}href=`, anything, "write a link as [text](address)"),
	},
	'+': {newHabit(`\+:?--[-:]*\+`, lineEnd, "there are no grid tables; write the rows between | signs, with |---|---| below the first")},
	':': {newHabit(`: +\S{1,20}`, lineEnd, "a caption goes below its table, and for a definition write a list item: - **Term**: meaning")},
}

const pageBreakAdvice = "the PDF breaks its own sheets; for a chapter, start another page and list it under pdf:"

// habitParser reports the habits.
type habitParser struct{}

func (habitParser) Trigger() (first []byte) {
	for c := range habits {
		first = append(first, c)
	}
	return first
}

func (habitParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	before := reader.PrecendingCharacter()
	inCaption := parent.PreviousSibling() != nil && parent.PreviousSibling().Kind() == extast.KindTable
	if before == '\n' && (inCaption && line[0] == ':' || parent.Kind() == extast.KindTableCell) {
		before = ' '
	}
	for _, habit := range habits[line[0]] {
		if !habit.follows(before) {
			continue
		}
		if match := habit.pattern().Find(line); match != nil {
			fault(pc, segment.Start, "%s is not reprint's Markdown: %s", strings.TrimSpace(string(match)), habit.advice)
			reader.Advance(len(match))
			return ast.NewTextSegment(segment.WithStop(segment.Start + len(match)))
		}
	}
	return nil
}

var chunkPattern = regexp.MustCompile(`^\{\s*([.=]?)([A-Za-z]+)[\s,}]`)

// chunkAdvice says what stands for a fence that opens as ```{python} does, or returns "".
func chunkAdvice(info string) string {
	chunk := chunkPattern.FindStringSubmatch(info)
	switch {
	case chunk == nil || slices.Contains([]string{"hide", "fold"}, chunk[2]):
		return ""
	case chunk[1] == "=":
		return "raw " + chunk[2] + " cannot be shown on both the page and the PDF; use Markdown or a widget"
	case chunk[2] == "mermaid" || chunk[2] == "dot":
		return "diagrams are not drawn from text; save this one as SVG, and show it as an image"
	}
	return fmt.Sprintf("the language goes before the braces: write ```%s to show this code, or ```%[1]s {step=NAME} to run it", chunk[2])
}
