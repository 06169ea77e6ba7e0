package markup

import (
	"bytes"
	"slices"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// grammar is a parser, with and without bare addresses as links. Looking for those
// stops goldmark at every space, which texts that have no address need not pay for.
type grammar struct{ plain, linking, pandoc parser.Parser }

var (
	blockGrammar = newGrammar(append(withOwnHTML(),
		util.Prioritized(depthGuard{}, 0),
		util.Prioritized(shownParser{}, 1),
		util.Prioritized(texTableParser{}, 80),
		util.Prioritized(tableParser{[]byte("|+-:T")}, 95),
		util.Prioritized(directiveParser{}, 750),
		util.Prioritized(equationParser{}, 750),
		util.Prioritized(definitionParser{}, 760),
		util.Prioritized(extension.NewFootnoteBlockParser(), 999),
	), append(parser.DefaultParagraphTransformers(),
		util.Prioritized(linesGuard{}, 0),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200),
	))
	phraseGrammar = newGrammar([]util.PrioritizedValue{util.Prioritized(parser.NewParagraphParser(), 0)}, nil)
)

func newGrammar(blocks, paragraphs []util.PrioritizedValue) grammar {
	build := func(blocks []util.PrioritizedValue, more ...util.PrioritizedValue) parser.Parser {
		return parser.NewParser(
			parser.WithBlockParsers(blocks...),
			parser.WithParagraphTransformers(paragraphs...),
			parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
			parser.WithInlineParsers(slices.Concat(parser.DefaultInlineParsers(), more, []util.PrioritizedValue{
				util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
				util.Prioritized(lengthGuard{}, 30),
				util.Prioritized(closingParser{}, 35),
				util.Prioritized(spanParser{}, 40),
				util.Prioritized(scriptParser{}, 40),
				util.Prioritized(latexParser{}, 55),
				util.Prioritized(bracketParser{}, 50),
				util.Prioritized(mathParser{}, 50),
				util.Prioritized(mentionParser{}, 50),
				util.Prioritized(valueParser{}, 50),
				util.Prioritized(trailerParser{}, 60),
				util.Prioritized(extension.NewStrikethroughParser(), 500),
			})...),
		)
	}
	linkify := util.Prioritized(addressParser{extension.NewLinkifyParser()}, 999)
	return grammar{build(blocks), build(blocks, linkify), build(asPandoc(blocks), linkify,
		util.Prioritized(attachedParser{}, 45),
		util.Prioritized(lineParser{}, 50),
		util.Prioritized(strongParser{}, 50),
		util.Prioritized(textReferenceParser{}, 50),
	)}
}

func (g grammar) parse(file *File, faults *diag.List) ast.Node {
	context := file.newContext()
	context.Set(stateKey, &state{
		file: file, faults: faults, pandoc: file.IsPandoc(), enclosures: map[int]enclosure{}, exampleLabels: map[string]int{},
		mayHoldSpans: sync.OnceValue(func() bool {
			return bytes.Contains(file.Text, []byte("]{.")) || bytes.Contains(file.Text, []byte("]({{<"))
		}),
	})
	chosen := g.plain
	if file.IsPandoc() {
		chosen = g.pandoc
		if bytes.Contains(file.Text, commentOpening) {
			file.Text = bytes.Clone(file.Text) // others share it, and blotComment writes
		}
	} else if slices.ContainsFunc([]string{"://", "www.", "@"}, func(sign string) bool { return bytes.Contains(file.Text, []byte(sign)) }) {
		chosen = g.linking
	}
	return chosen.Parse(text.NewReader(file.Text), parser.WithContext(context))
}

// state is what our parsers share while they read one file.
type state struct {
	file       *File
	faults     *diag.List
	unclosedIn ast.Node // the last block with a {{ that is not closed, which is reported once
	tooDeep    bool     // likewise

	html        htmlState
	texSearched int // the byte up to which no table of LaTeX is closed

	pandoc          bool
	mayHoldSpans    func() bool       // a quick look that spares most of our own files a search at each bracket
	enclosures      map[int]enclosure // by where each ends
	ends            []int             // of the enclosures that may be open, the innermost last
	hasNoCommentEnd bool              // after the place at which one was last sought
	dollars         dollarCount
	strongIn        ast.Node // the block in which ** is open
	linked          bool     // whether the headings are among the links' definitions
	examples        int      // the items so far that start with (@)
	exampleLabels   map[string]int
}

var stateKey = parser.NewContextKey()

func stateOf(pc parser.Context) *state { return pc.Get(stateKey).(*state) }

func fault(pc parser.Context, offset int, format string, args ...any) {
	state := stateOf(pc)
	state.faults.Addf(state.file.Pos(offset), format, args...)
}

func note(pc parser.Context, offset int, format string, args ...any) {
	state := stateOf(pc)
	state.faults.Notef(state.file.Pos(offset), format, args...)
}
