package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// TeXTable is one of LaTeX's tables, as pandas and R print them.
type TeXTable struct {
	block
	Source string

	unread int // lines
}

var texTableEnvironments = []string{"table", "table*", "tabular", "tabular*", "tabularx", "longtable"}

// texTableParser parses them in Pandoc's files, and where a cell wrote one.
type texTableParser struct{}

func (texTableParser) Trigger() []byte             { return []byte{'\\'} }
func (texTableParser) CanInterruptParagraph() bool { return true }
func (texTableParser) CanAcceptIndentedLine() bool { return false }

func (texTableParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, begins := bytes.CutPrefix(bytes.TrimSpace(line), []byte(`\begin{`))
	name, _, _ := strings.Cut(string(rest), "}")
	state := stateOf(pc)
	if !begins || !slices.Contains(texTableEnvironments, name) || segment.Start < state.texSearched || !state.pandoc && !state.file.Computed(segment.Start) {
		return nil, parser.NoChildren
	}
	var source strings.Builder
	lines, depth := lookAhead(reader), 0
	for i := 0; ; i++ {
		line, found := lines.row(i)
		if !found {
			state.texSearched = lines.next
			return nil, parser.NoChildren
		}
		source.WriteString(string(line.text) + "\n")
		if depth += bytes.Count(line.text, []byte(`\begin{`+name+"}")) - bytes.Count(line.text, []byte(`\end{`+name+"}")); depth <= 0 {
			if !strings.Contains(source.String(), `\begin{tabular`) && name != "longtable" {
				state.texSearched = lines.next
				return nil, parser.NoChildren
			}
			reader.AdvanceToEOL()
			return &TeXTable{Source: source.String(), unread: i}, parser.NoChildren
		}
	}
}

func (texTableParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return skipLine(&node.(*TeXTable).unread, reader)
}

func (texTableParser) Close(ast.Node, text.Reader, parser.Context) {}
