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

var (
	latexCommand   = lazy.Pattern(`^\\(@ref|[A-Za-z]+)\*?`)
	latexReference = lazy.Pattern(`^\\(@ref|eqref|ref|autoref|[cC]ref)[({]([^\s(){}]{1,200})[)}]`)
	latexCitation  = lazy.Pattern(`^\\(cite[pt]?|parencite|textcite)(?:\[([^\]]*)\])??(?:\[([^\]]*)\])?\{([^}]{1,200})\}`)
	latexLink      = lazy.Pattern(`^\\(url|href)\{([^\s{}]+)\}`)

	// latexStyles gives the class of the span that a command stands for.
	latexStyles = map[string]string{
		"textbf": ".strong", "emph": ".emph", "textit": ".emph", "textsc": ".smallcaps", "underline": ".underline",
		"text": "", "textrm": "", "textsf": "", "texttt": "", "mbox": "",
	}
	latexWords = map[string]string{
		"LaTeX": "LaTeX", "TeX": "TeX", "ldots": "…", "dots": "…", "qed": "□", "S": "§", "P": "¶", "dag": "†", "ddag": "‡", "euro": "€", "pounds": "£",
		"textdegree": "°", "textmu": "µ", "textpm": "±", "texttimes": "×", "textperthousand": "‰", "textendash": "–", "textemdash": "—",
		"textless": "<", "textgreater": ">", "textasciitilde": "~", "copyright": "©", "textregistered": "®", "texttrademark": "™",
	}
	latexBreaks    = []string{"newpage", "pagebreak", "clearpage", "cleardoublepage"}
	latexDefinings = []string{"newcommand", "renewcommand", "providecommand", "DeclareMathOperator", "def", "let"}
	// latexLayout only arranges a printed page, so no words are lost with it.
	latexLayout = strings.Fields(`noindent indent centering raggedright raggedleft par newline linebreak nopagebreak smallskip medskip bigskip
		vspace hspace vfill hfill quad qquad tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge bf it rm em sf tt sc
		tableofcontents listoffigures listoftables maketitle frontmatter mainmatter backmatter FloatBarrier label index setlength
		setcounter pagenumbering pagestyle thispagestyle singlespacing onehalfspacing doublespacing begingroup endgroup usepackage fontsize selectfont`)
)

// AppendixMark names the Shortcode that \appendix becomes.
const AppendixMark = "appendix"

// latexParser parses the commands of LaTeX that people write in prose.
type latexParser struct{}

func (latexParser) Trigger() []byte { return []byte{'\\'} }

func (latexParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	pandoc := stateOf(pc).pandoc
	if pandoc && (len(line) == 1 || line[1] == ' ') {
		reader.Advance(min(len(line), 2))
		return &Literal{Words: strings.Repeat("\u00a0", min(len(line)-1, 1))}
	}
	command := latexCommand().FindSubmatch(line)
	if command == nil {
		return nil
	}
	if mention := readLatexReference(line, pandoc); mention != nil {
		reader.Advance(len(mention.Written))
		return mention
	}
	if match := latexCitation().FindSubmatch(line); match != nil && (pandoc || len(match[2])+len(match[3]) == 0 && match[1][0] == 'c') {
		reader.Advance(len(match[0]))
		return citationOf(string(match[1]), string(match[2]), string(match[3]), string(match[4]))
	}
	if slices.Contains(latexBreaks, string(command[1])) && (pandoc || reader.PrecendingCharacter() == '\n') {
		reader.Advance(len(command[0]))
		return &Shortcode{Name: "pagebreak"}
	}
	if string(command[1]) == AppendixMark && (pandoc || reader.PrecendingCharacter() == '\n') {
		reader.Advance(len(command[0]))
		return &Shortcode{Name: AppendixMark}
	}
	if !pandoc {
		return nil
	}
	return parseCommand(parent, reader, pc, string(command[1]), len(command[0]))
}

func readLatexReference(line []byte, pandoc bool) *Mention {
	match := latexReference().FindSubmatch(line)
	if match == nil || !pandoc && match[1][0] == '@' {
		return nil
	}
	mention := &Mention{Key: string(match[2]), Written: string(match[0]), Form: ByName}
	switch command := string(match[1]); {
	case command == "eqref", command == "@ref" && strings.HasPrefix(mention.Key, "eq:"):
		mention.Form = InBrackets
	case command == "ref", command == "@ref":
		mention.Form = ByNumber
	}
	return mention
}

func citationOf(command, before, place, keys string) ast.Node {
	place = strings.ReplaceAll(place, "~", " ")
	if (command == "citet" || command == "textcite") && before == "" && !strings.Contains(keys, ",") {
		return &Mention{Key: keys, Place: place}
	}
	citation := &Citation{}
	for key := range strings.SplitSeq(keys, ",") {
		citation.Cites = append(citation.Cites, Cite{Key: strings.TrimSpace(key)})
	}
	if before != "" {
		citation.Cites[0].Before = before + " "
	}
	if place != "" {
		citation.Cites[len(citation.Cites)-1].After = ", " + place
	}
	return citation
}

func parseCommand(parent ast.Node, reader text.Reader, pc parser.Context, name string, length int) ast.Node {
	line, _ := reader.PeekLine()
	argument := peekSpan(reader, length, groupLength)
	class, styles := latexStyles[name]
	switch link := latexLink().FindSubmatch(line); {
	case link != nil:
		return parseLink(reader, pc, link)
	case argument != "" && (name == "textsuperscript" || name == "textsubscript"):
		return enclose(reader, pc, &Script{Raised: name == "textsuperscript"}, length+1, offsetAfter(reader, length+len(argument)-1), 1)
	case argument != "" && styles:
		span := &Bracketed{Options: Options{class: "true"}}
		return enclose(reader, pc, span, length+1, offsetAfter(reader, length+len(argument)-1), 1)
	case argument != "" && name == "footnote":
		return enclose(reader, pc, &InlineNote{}, length+1, offsetAfter(reader, length+len(argument)-1), 1)
	case latexWords[name] != "":
		reader.Advance(length + len(argument))
		return &Literal{Words: latexWords[name]}
	case slices.Contains(latexDefinings, name) && len(line) > length && (argument != "" || line[length] == '\\'):
		return &Macro{Source: takeSpan(parent, reader, commandLength(true))}
	case slices.Contains(latexLayout, name):
		takeSpan(parent, reader, commandLength(false))
		return &Literal{}
	case len(name) > 1 && (argument != "" || optionThenArgument().Match(line[length:])):
		return &Command{Name: `\` + name, Source: takeSpan(parent, reader, commandLength(false))}
	}
	reader.Advance(1 + len(name))
	return &Command{Name: `\` + name, Source: `\` + name}
}

var optionThenArgument = lazy.Pattern(`^\[[^\]]{0,200}\]\{`)

// parseLink reads \url{address} and \href{address}{words}, from a match of latexLink.
func parseLink(reader text.Reader, pc parser.Context, match [][]byte) ast.Node {
	link, length := ast.NewLink(), len(match[0])
	link.Destination = match[2]
	if words := peekSpan(reader, length, groupLength); words != "" && string(match[1]) == "href" {
		return enclose(reader, pc, link, length+1, offsetAfter(reader, length+len(words)-1), 1)
	}
	link.AppendChild(link, &Literal{Words: string(util.UnescapePunctuations(match[2]))})
	reader.Advance(length)
	return link
}

// groupLength is the measure of text in braces.
func groupLength(text []byte) int {
	if len(text) == 0 || text[0] != '{' {
		return 0
	}
	return pairLength(text, '{', '}', Deepest, nil)
}

var definedName = lazy.Pattern(`^\\[A-Za-z]+(?:#\d)*(?:=?\\[A-Za-z]+)? *`)

// commandLength returns the measure of a command with its arguments. One that defines may name another without braces.
func commandLength(defines bool) measure {
	return func(text []byte) int {
		end := len(latexCommand().Find(text))
		if defines {
			end += len(definedName().Find(text[end:]))
		}
		for {
			length := groupLength(text[end:])
			if bytes.HasPrefix(text[end:], []byte("[")) {
				length = max(bracketLength(text[end:]), 0)
			}
			if length == unfinished && len(text) < longestSpan/2 && text[len(text)-1] == '\n' {
				return unfinished
			} else if length <= 0 {
				return end
			}
			end += length
		}
	}
}
