package markup

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Callouts are the names of the directives that set a passage apart in a box.
var Callouts = []string{"note", "tip", "important", "warning", "caution"}

var directives = append([]string{"if", "else", "else if", "for", "claim", "include", "details", "tab", "card"}, Callouts...)

// directiveParser parses the passages between lines of three or more colons.
type directiveParser struct{}

func (directiveParser) Trigger() []byte             { return []byte{':'} }
func (directiveParser) CanInterruptParagraph() bool { return true }
func (directiveParser) CanAcceptIndentedLine() bool { return false }

// readDirective returns nil unless line starts with three colons. A closing line has no Name.
func readDirective(line []byte) *Directive {
	line = bytes.TrimSpace(line)
	rest := bytes.TrimLeft(line, ":")
	colons := len(line) - len(rest)
	if colons < 3 {
		return nil
	}
	name, argument := cutWord(string(rest))
	if word, condition := cutWord(argument); name == "else" && word == "if" {
		name, argument = "else if", condition
	}
	return &Directive{Name: name, Argument: argument, colons: colons}
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// IsElse reports whether d is a later branch of an if.
func (d *Directive) IsElse() bool { return d.Name == "else" || d.Name == "else if" }

// carriesOn reports whether d's opening line ends the open directive before it.
func (d *Directive) carriesOn(before *Directive) bool {
	if d.IsElse() {
		return before.Name == "if" || before.Name == "else if"
	}
	return (d.Name == "tab" || d.Name == "card") && d.Name == before.Name && d.colons == before.colons
}

func (directiveParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	directive := readDirective(line)
	if directive == nil {
		return nil, parser.NoChildren
	}
	pandoc := stateOf(pc).pandoc
	directive.takeLaterLines(reader)
	directive.asDiv(pandoc)
	before, _ := parent.LastChild().(*Directive)
	if pandoc && directive.Name == "" {
		note(pc, segment.Start, "this ::: closes nothing, and is left out")
	} else if pandoc && directive.Name != DivName && !slices.Contains(directives, directive.Name) {
		note(pc, segment.Start, "this line opens no div, and is shown as text; a div starts as in ::: {.class key=\"value\"}")
		return nil, parser.NoChildren
	} else if problem := directive.problem(before); problem != "" {
		fault(pc, segment.Start, "%s", problem)
	}
	reader.AdvanceToEOL()
	if directive.Name == "include" || directive.Name == "" {
		directive.closed = true
		return directive, parser.NoChildren
	}
	return directive, parser.HasChildren
}

// problem says what is wrong with d's opening line, if anything.
func (d *Directive) problem(before *Directive) string {
	switch {
	case d.Name == "":
		return "this ::: closes nothing"
	case d.Name == DivName:
		return ""
	case !slices.Contains(directives, d.Name):
		written := strings.TrimSpace(d.Name + " " + d.Argument)
		return `unknown block "::: ` + written + `"` + diag.Suggest(d.Name, directives)
	case d.IsElse() && (before == nil || !before.followed):
		return "::: " + d.Name + " must come inside an ::: if, before its else and its closing :::"
	case d.Name == "else" && d.Argument != "":
		return `::: else takes no condition; did you mean "::: else if"?`
	case d.Name == "for":
		if _, err := d.Loop(); err != nil {
			return err.Error()
		}
	case d.Argument != "":
		return ""
	}
	switch d.Name {
	case "if", "else if", "claim":
		return "::: " + d.Name + " needs a condition"
	case "include":
		return "::: include needs the name of a file"
	case "tab", "card":
		return "::: " + d.Name + " needs a title"
	}
	return ""
}

func (directiveParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	directive := node.(*Directive)
	if directive.closed {
		return parser.Close
	}
	line, segment := reader.PeekLine()
	switch next := readDirective(line); {
	case segment.Start < directive.attributesEnd:
		reader.AdvanceToEOL()
	case next == nil || !isInnermost(directive, pc):
	case next.Name == "":
		directive.closed = true
		reader.AdvanceToEOL()
		return parser.Close
	case next.carriesOn(directive):
		directive.closed, directive.followed = true, true
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// isInnermost reports whether a line of colons is meant for directive, and not for something open inside it.
func isInnermost(directive *Directive, pc parser.Context) bool {
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		switch node := open.Node.(type) {
		case *Directive:
			if !node.closed {
				return node == directive
			}
		case *ast.FencedCodeBlock:
			return false
		case *ast.HTMLBlock:
			if node.HTMLBlockType == ast.HTMLBlockType2 && !node.HasClosure() && !commentEnded(node, pc) {
				return false
			}
		}
	}
	return false
}

// commentEnded reports whether a comment ended on its first line, which goldmark notices a line late.
func commentEnded(comment *ast.HTMLBlock, pc parser.Context) bool {
	first := comment.Lines().At(0)
	return bytes.Contains(first.Value(stateOf(pc).file.Text), []byte("-->"))
}

func (directiveParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	directive := node.(*Directive)
	_, place := reader.Position()
	directive.end = place.Start
	switch {
	case directive.closed || stateOf(pc).tooDeep:
	case directive.Name == DivName && stateOf(pc).pandoc:
		note(pc, node.Pos(), "this div is never closed, so it holds all that follows; end it with a line of :::")
	case directive.Name == DivName:
		fault(pc, node.Pos(), "::: %s is never closed; end it with a line of :::", directive.Argument)
	default:
		fault(pc, node.Pos(), "::: %s is never closed; end it with a line of :::", directive.Name)
	}
}
