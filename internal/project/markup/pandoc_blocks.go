package markup

import (
	"path"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// asPandoc returns the block parsers of Pandoc's Markdown, given ours.
func asPandoc(blocks []util.PrioritizedValue) []util.PrioritizedValue {
	if len(blocks) == 1 {
		return blocks // a phrase has only paragraphs
	}
	blocks = slices.Clone(blocks)
	for i, block := range blocks {
		switch p := block.Value.(parser.BlockParser); {
		case p == parser.NewListParser():
			blocks[i].Value = afterBlankLine{aroundVerbatim{p}}
		case p == parser.NewListItemParser():
			blocks[i].Value = aroundVerbatim{p}
		case p == parser.NewBlockquoteParser(), string(p.Trigger()) == "#":
			blocks[i].Value = afterBlankLine{p}
		case string(p.Trigger()) == "-=":
			blocks[i].Value = underOneLine{p}
		case p == parser.NewParagraphParser():
			blocks[i].Value = pastComments{p}
		}
	}
	return append(blocks, util.Prioritized(afterBlankLine{itemParser{}}, 410), util.Prioritized(passedParser{}, 90), util.Prioritized(tableParser{}, 450))
}

// afterBlankLine keeps a wrapped line of prose that starts with "-", ">" or "#" from opening a block. Jupyter does not.
type afterBlankLine struct{ parser.BlockParser }

var notProse = lazy.Pattern(`^\s*(?:[\\<|+]|\{\{<|\[[^\]]+\]:|(?:Table)?: )|(?:>|\$\$|\\\])\s*$`)

func (p afterBlankLine) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if paragraph := openParagraph(pc); paragraph != nil {
		isList := p.Trigger()[0] != '#' && p.Trigger()[0] != '>'
		switch {
		case paragraph.Parent() != parent:
		case stateOf(pc).inFormula(paragraph):
			return nil, parser.NoChildren
		case isList && isItem(parent), path.Ext(stateOf(pc).file.Path) == ".ipynb" && p.BlockParser != itemParser{}:
		case isProseLine(paragraph, paragraph.Lines().Len()-1, reader):
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, reader, pc)
}

func isProseLine(paragraph *ast.Paragraph, index int, reader text.Reader) bool {
	line := paragraph.Lines().At(index)
	return !notProse().Match(line.Value(reader.Source()))
}

func openParagraph(pc parser.Context) *ast.Paragraph {
	paragraph, _ := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	if paragraph == nil || paragraph.Lines().Len() == 0 {
		return nil
	}
	return paragraph
}

func isItem(node ast.Node) bool {
	for ; node != nil; node = node.Parent() {
		switch node.(type) {
		case *ast.ListItem, *Item, *Definition:
			return true
		}
	}
	return false
}

// ahead returns as much of the source from a byte on as one construct may take.
func ahead(reader text.Reader, start int) []byte {
	rest := reader.Source()[start:]
	return rest[:min(len(rest), longestSpan)]
}
