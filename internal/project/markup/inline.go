package markup

import (
	"bytes"
	"iter"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// longestSpan bounds, in bytes, how far the end of a formula, value or citation is looked for.
const longestSpan = 16 << 10

// A measure returns the length of the construct that starts text: 0 if there is none, or unfinished.
type measure func(text []byte) int

const unfinished = -1

// takeSpan consumes and returns a construct that may run over several lines of a block, or returns "".
func takeSpan(parent ast.Node, reader text.Reader, length measure) string {
	span := readSpan(reader, length)
	if parent.Kind() == extast.KindTableCell {
		return strings.ReplaceAll(span, `\|`, "|")
	}
	return span
}

func readSpan(reader text.Reader, length measure) string {
	startLine, start := reader.Position()
	span, _ := reader.PeekLine()
	span = span[:min(len(span), longestSpan)]
	n := length(span)
	// Doubling what is measured keeps the time linear.
	for ended := false; n == unfinished && !ended && len(span) > 0 && len(span) < longestSpan; n = length(span) {
		span = bytes.Clone(span)
		for goal := 2 * len(span); len(span) < goal && !ended; {
			reader.AdvanceLine()
			line, _ := reader.PeekLine()
			span, ended = append(span, line...), line == nil
		}
	}
	reader.SetPosition(startLine, start)
	if n <= 0 {
		return ""
	}
	reader.Advance(n)
	return string(span[:n])
}

// valueParser parses {{ expression }} and {{< shortcode >}}, where the author wrote them.
type valueParser struct{}

func (valueParser) Trigger() []byte { return []byte{'{'} }

func (valueParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	state := stateOf(pc)
	if !bytes.HasPrefix(line, []byte("{{")) || state.unclosedIn == parent || state.file.Computed(segment.Start) {
		return nil
	}
	if bytes.HasPrefix(bytes.TrimLeft(line[:min(len(line), 6)], "{"), []byte("<")) {
		if span := takeSpan(parent, reader, shortcodeLength); span != "" {
			shortcode, escaped := readShortcode(span)
			if shortcode == nil {
				return &Literal{Words: escaped}
			}
			return shortcode
		}
	}
	span := takeSpan(parent, reader, valueLength)
	if span == "" && state.pandoc {
		return nil
	} else if span == "" {
		state.unclosedIn = parent
		hint := `write \{{ for the braces themselves`
		if parent.Kind() == extast.KindTableCell {
			hint = `in a table, write \| for |`
		}
		fault(pc, segment.Start, "{{ is not closed by }}; %s", hint)
		return nil
	}
	return &Value{Expr: inBraces(span), Written: span}
}

// ValuesIn yields each stretch of TeX that has the form of a value, by where it starts. They may overlap.
func ValuesIn(source string) iter.Seq2[int, *Value] {
	const longest = 500
	return func(yield func(int, *Value) bool) {
		for start := range source {
			rest := source[start:min(start+longest, len(source))]
			if !strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "{{{") || strings.HasSuffix(source[:start], `\`) {
				continue
			}
			if n := valueLength([]byte(rest)); n > 0 && !yield(start, &Value{Expr: inBraces(rest[:n]), Written: rest[:n]}) {
				return
			}
		}
	}
}

func inBraces(span string) string { return strings.TrimSpace(span[2 : len(span)-2]) }

// valueLength is the measure of a value, whose expression may hold strings and braces.
func valueLength(text []byte) int {
	if !bytes.Contains(text, []byte("}}")) {
		return unfinished
	}
	depth, quote := 0, byte(0)
	for i := 2; i < len(text)-1; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == '}' && text[i+1] == '}':
			return i + 2
		}
	}
	return unfinished
}

// bracketParser parses what starts like a link but is none of Markdown's own.
type bracketParser struct{}

func (bracketParser) Trigger() []byte { return []byte{'[', '!'} }

func (bracketParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	startLine, start := reader.Position()
	image := reader.Peek() == '!'
	if image {
		reader.Advance(1)
	}
	if reader.Peek() != '[' {
		return nil
	}
	label := takeSpan(parent, reader, bracketLength)
	if label == "" {
		return nil
	}
	label = label[1 : len(label)-1]
	after, _ := reader.PeekLine()
	pandoc := stateOf(pc).pandoc
	_, at := reader.Position()
	switch {
	case holdsValues(after) && !stateOf(pc).file.Computed(at.Start):
		span := takeSpan(parent, reader, addressLength)
		return &ValueLink{Image: image, Label: label, Address: span[1 : len(span)-1]}
	case bytes.HasPrefix(after, []byte("({{")) && stateOf(pc).unclosedIn != parent:
		reader.Advance(1)
		if span := takeSpan(parent, reader, valueLength); span != "" && reader.Peek() == ')' {
			reader.Advance(1)
			return &ValueLink{Image: image, Label: label, Expr: inBraces(span)}
		}
	case len(label) > 1 && label[0] == '^' && !strings.ContainsAny(label, " \n"):
		if !image {
			return &NoteMark{Label: label[1:]}
		}
		// Only the "!" of "so![^1]", which goldmark would take for the start of an image.
		reader.SetPosition(startLine, start)
		reader.Advance(1)
		return ast.NewTextSegment(start.WithStop(start.Start + 1))
	case !image && !bytes.HasPrefix(after, []byte("(")) && strings.Contains(label, "@"):
		if key := strings.TrimPrefix(label, "@"); IsReference(key) && mentionPattern.FindString(label) == label {
			return &Mention{Key: key}
		}
		if cites := parseCites(label, pandoc); cites != nil && (!pandoc || !isLinkLabel(label, after, pc)) {
			return &Citation{Cites: cites}
		}
	}
	return nil
}

// bracketLength is the measure of text in square brackets, which may hold a few more.
func bracketLength(text []byte) int { return pairLength(text, '[', ']', deepestBrackets, nil) }

const deepestBrackets = 8

func isLinkLabel(label string, after []byte, pc parser.Context) bool {
	if next, _, found := bytes.Cut(after, []byte("]")); found && len(next) > 1 && next[0] == '[' {
		label = string(next[1:])
	}
	_, defined := pc.Reference(util.ToLinkReference([]byte(label)))
	return defined
}

// pairLength measures text between two marks that nest. If skipped is given, it measures code or a formula in which they do not count.
func pairLength(text []byte, opening, closing byte, deepest int, skipped measure) int {
	depth := 0
	for i := 0; i < len(text) && depth <= deepest; i++ {
		switch text[i] {
		case '\\':
			i++
		case '`', '$':
			if skipped != nil {
				i += max(skipped(text[i:])-1, 0)
			}
		case opening:
			depth++
		case closing:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	if depth > deepest {
		return 0
	}
	return unfinished
}

// IsReference reports whether @key names a figure, table, equation or section.
func IsReference(key string) bool {
	kind, _, found := strings.Cut(key, "-")
	return found && (kind == "fig" || kind == "tbl" || kind == "eq" || kind == "sec")
}

// trailerParser parses the Options that end a block, if they start with an id, follow an image or are a heading's classes.
type trailerParser struct{}

func (trailerParser) Trigger() []byte { return []byte("{#") }

func (trailerParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if stateOf(pc).pandoc {
		return pandocTrailer(parent, reader)
	}
	if reader.Peek() == '#' {
		return nil
	}
	line, _ := reader.PeekLine()
	index, _ := reader.Position()
	link, _ := parent.LastChild().(*ValueLink)
	_, afterImage := parent.LastChild().(*ast.Image)
	afterImage = afterImage || link != nil && link.Image
	if afterImage {
		options, length := readAttributes(string(line[:min(len(line), longestSpan)]))
		if len(options) > 0 && (index < parent.Lines().Len()-1 || !util.IsBlank(line[length:])) {
			reader.Advance(length)
			return &Attached{Options: options} // as more follows in its paragraph
		}
	}
	classes := parent.Kind() == ast.KindHeading && (bytes.HasPrefix(line, []byte("{.")) || bytes.HasPrefix(line, []byte("{-}")))
	if index != parent.Lines().Len()-1 || len(line) > longestSpan || !afterImage && !classes && !bytes.HasPrefix(line, []byte("{#")) {
		return nil
	}
	line = bytes.TrimSpace(line)
	options, ok := parseOptions(string(line))
	if !ok {
		return nil
	}
	reader.Advance(len(line))
	return &Trailer{Options: options}
}

var captionStart = lazy.Pattern(`^(?:[Tt]able)?:`)

// pandocTrailer parses any attributes that end a heading or a table's caption.
func pandocTrailer(parent ast.Node, reader text.Reader) ast.Node {
	line, _ := reader.PeekLine()
	index, _ := reader.Position()
	first := parent.Lines().At(0)
	takesAny := parent.Kind() == ast.KindHeading || captionStart().Match(first.Value(reader.Source()))
	if index != parent.Lines().Len()-1 || len(line) > longestSpan || !takesAny && !bytes.HasPrefix(line, []byte("{#tbl-")) {
		return nil
	}
	hashes := 0 // that close a heading before its attributes
	if parent.Kind() == ast.KindHeading && reader.PrecendingCharacter() == ' ' {
		hashes = len(line) - len(bytes.TrimLeft(line, "# "))
	}
	options, length := readAttributes(string(line[hashes:]))
	if length == 0 || !util.IsBlank(line[hashes+length:]) {
		return nil
	}
	reader.Advance(hashes + length)
	return &Trailer{Options: options}
}
