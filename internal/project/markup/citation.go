package markup

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

const keyPattern = `[\pL\pN_]+(?:[-:./+#$%&?~][\pL\pN_]+)*`

var (
	mentionPattern = regexp.MustCompile(`^@` + keyPattern)
	citePattern    = lazy.Pattern(`(?s)^(|[^@]*[\s\x{a0}(])(-?)@(` + keyPattern + `|\{[^\s{}]+\})((?:[^@]|\\@)*)$`)
	bracedKey      = lazy.Pattern(`^@\{[^\s{}]+\}`)
)

func parseCites(text string, pandoc bool) (cites []Cite) {
	for part := range strings.SplitSeq(text, ";") {
		part = oneSpaced(part)
		if cites != nil && part != "" && !strings.Contains(part, "@") {
			cites[len(cites)-1].After += "; " + part
			continue
		}
		match := citePattern().FindStringSubmatch(part)
		if match == nil || !pandoc && IsReference(match[3]) {
			return nil
		}
		cites = append(cites, Cite{Before: match[1], YearOnly: match[2] != "", Key: strings.Trim(match[3], "{}"), After: match[4]})
	}
	return cites
}

// oneSpaced keeps the spaces that do not break.
func oneSpaced(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return c <= ' ' }), " ")
}

// mentionParser parses @key, unless it is part of a word or an address.
type mentionParser struct{}

func (mentionParser) Trigger() []byte { return []byte{'@'} }

func (mentionParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	match, state := mentionPattern.Find(line), stateOf(pc)
	if match == nil && state.pandoc {
		match = bracedKey().Find(line)
	}
	before := reader.PrecendingCharacter()
	if match == nil || before < unicode.MaxASCII && util.IsAlphaNumeric(byte(before)) || state.pandoc && before == '.' {
		return nil
	}
	reader.Advance(len(match))
	mention := &Mention{Key: strings.Trim(string(match[1:]), "{}")}
	if example := state.exampleLabels[mention.Key]; example > 0 {
		return &Literal{Words: strconv.Itoa(example)}
	}
	if lower := strings.ToLower(mention.Key[:1]) + mention.Key[1:]; IsReference(lower) {
		mention.Key = lower // @Fig-map, as one writes at the start of a sentence
	} else {
		mention.YearOnly = takeMinus(parent, reader.Source(), segment.Start)
		takePlace(mention, parent, reader, pc)
	}
	return mention
}

// takeMinus takes the "-" of " -@key" from the text before it.
func takeMinus(parent ast.Node, source []byte, at int) bool {
	before, ok := parent.LastChild().(*ast.Text)
	if !ok || before.Segment.Stop != at || !bytes.HasSuffix(before.Segment.Value(source), []byte("-")) || at > 1 && !util.IsSpace(source[at-2]) {
		return false
	}
	before.Segment.Stop--
	return true
}

// takePlace reads the brackets of "@key [p. 3]" and "@key [p. 3; @other]", if they are no link, note or span.
func takePlace(mention *Mention, parent ast.Node, reader text.Reader, pc parser.Context) {
	startLine, start := reader.Position()
	if rest, _ := reader.PeekLine(); bytes.Equal(rest, []byte("\n")) {
		reader.AdvanceLine()
	} else if reader.Peek() == ' ' {
		reader.Advance(1)
	}
	label := ""
	if reader.Peek() == '[' {
		label = takeSpan(parent, reader, bracketLength)
	}
	if len(label) > 2 && label[1] != '^' && !strings.ContainsRune("([{", rune(reader.Peek())) {
		label = label[1 : len(label)-1]
		if !isLinkLabel(label, nil, pc) {
			mention.Place, mention.More = readPlace(label, stateOf(pc).pandoc)
		}
	}
	if mention.Place == "" && mention.More == nil {
		reader.SetPosition(startLine, start)
	}
}

// readPlace takes "[@other]" for more of the same citation only where Pandoc's rules hold.
func readPlace(label string, pandoc bool) (place string, more []Cite) {
	at := strings.IndexByte(label, '@')
	if at < 0 {
		return oneSpaced(label), nil
	}
	end := strings.LastIndexByte(label[:at], ';')
	if more = parseCites(label[end+1:], pandoc); more == nil || end < 0 && (!pandoc || IsReference(more[0].Key)) {
		return "", nil
	}
	return oneSpaced(label[:max(end, 0)]), more
}
