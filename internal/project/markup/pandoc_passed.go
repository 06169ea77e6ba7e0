package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Passed is lines that a web page does not show: an environment of LaTeX, or metadata below the top.
type Passed struct {
	block
	What   string
	end    int
	source string // up to its \end
}

var (
	environmentOpening = lazy.Pattern(`^ {0,3}\\begin\{([A-Za-z]+\*?)\}`)
	laterMetadata      = lazy.Pattern(`^--- *\n[\w-]+:(?: .*)?\n(?:(?:[\w-]+:|[ \t#-]).*\n|\n)*?(?:---|\.\.\.) *\n`)
)

type passedParser struct{}

func (passedParser) Trigger() []byte             { return []byte(`\-`) }
func (passedParser) CanInterruptParagraph() bool { return false }
func (passedParser) CanAcceptIndentedLine() bool { return false }

func (passedParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, passed := ahead(reader, segment.Start), &Passed{What: "metadata below the top of the page"}
	if match := environmentOpening().FindSubmatch(line); match != nil && !isMathEnvironment(string(match[1])) {
		passed.What, passed.end = "the LaTeX environment "+string(match[1]), bytes.Index(rest, []byte(`\end{`+string(match[1])+"}"))
	} else if bytes.HasPrefix(line, []byte("---")) {
		passed.end = len(laterMetadata().Find(rest)) - 1
	}
	if passed.end <= 0 {
		return nil, parser.NoChildren
	}
	passed.source = string(rest[:passed.end])
	passed.end += segment.Start
	reader.AdvanceToEOL()
	return passed, parser.NoChildren
}

func (passedParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if _, segment := reader.PeekLine(); segment.Start > node.(*Passed).end {
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (passedParser) Close(ast.Node, text.Reader, parser.Context) {}
