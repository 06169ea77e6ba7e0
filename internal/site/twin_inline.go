package site

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/document"
)

// blockMarker matches a line that would start a heading, a quotation, a list, a rule or a table, up to the character to escape.
var blockMarker = regexp.MustCompile(`^(?:([#>|]|:-)|([-+=])(?:[-=|: ]|$)|\d+([.)])(?: |$))`)

// sentences writes one sentence a line.
func (w *twinWriter) sentences(content []document.Inline) {
	for _, sentence := range w.cutter.Sentences(content) {
		start := w.Len()
		w.inlines(sentence)
		if written := w.Bytes()[start:]; len(written) > 0 && !unicode.IsLetter(rune(written[0])) {
			line := bytes.Clone(bytes.TrimLeft(written, " ")) // four spaces would make it code
			if match := blockMarker.FindSubmatchIndex(line); match != nil {
				line = slices.Insert(line, max(match[2], match[4], match[6]), '\\')
			}
			w.Truncate(start)
			w.Write(line)
		}
		w.WriteByte('\n')
	}
}

var styleMarks = map[document.Style][2]string{
	document.Emphasis:    {"*", "*"},
	document.Strong:      {"**", "**"},
	document.Struck:      {"~~", "~~"},
	document.Subscript:   styleTags[document.Subscript],
	document.Superscript: styleTags[document.Superscript],
	document.Good:        {},
	document.Bad:         {},
	document.Caution:     {},
	document.SmallCaps:   {},
	document.Underlined:  {},
	document.Highlighted: {},
	document.Keys:        styleTags[document.Keys],
	document.Insertion:   {"<ins>", "</ins>"},
	document.Deletion:    {"<del>", "</del>"},
	document.Marginal:    {" (", ")"},
}

var destinationEscaper = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C")

func (w *twinWriter) inlines(content []document.Inline) { document.VisitInlines(w, content) }

func (w *twinWriter) Text(text *document.Text) { w.text(text.Text) }

func (w *twinWriter) Value(value *document.Value) { w.text(value.Text) }

func (w *twinWriter) Code(code *document.Code) {
	fence, padding := fenceFor(code.Text, "`"), ""
	if len(fence) > 1 {
		padding = " "
	}
	w.WriteString(fence + padding + strings.ReplaceAll(code.Text, "\n", " ") + padding + fence)
}

func (w *twinWriter) Math(math *document.Math) {
	w.WriteString("$" + strings.ReplaceAll(strings.TrimSpace(math.Source), "\n", " ") + "$")
}

func (w *twinWriter) Styled(styled *document.Styled) {
	w.WriteString(styleMarks[styled.Style][0])
	w.inlines(styled.Content)
	w.WriteString(styleMarks[styled.Style][1])
}

func (w *twinWriter) Link(link *document.Link) {
	if link.IsDead() {
		w.inlines(link.Content)
		return
	}
	if bytes.HasSuffix(w.Bytes(), []byte("!")) { // which would make the link an image
		w.Truncate(w.Len() - 1)
		w.WriteString(`\!`)
	}
	w.WriteByte('[')
	w.inlines(link.Content)
	w.WriteString("](" + destinationEscaper.Replace(w.destination(link, twinName)) + ")")
}

func (w *twinWriter) Image(image *document.Image) {
	w.WriteString("![")
	w.text(image.Alt)
	w.WriteString("](" + w.url.to(image.File.Path) + ")")
}

func (w *twinWriter) Footnote(footnote *document.Footnote) {
	w.WriteString("[^" + strconv.Itoa(footnote.Note.Number) + "]")
}

func (w *twinWriter) Break(*document.Break) { w.WriteString("<br>") }

var isMarkup = [256]bool{'\n': true, '\\': true, '`': true, '*': true, '[': true, ']': true, '$': true, '~': true, '_': true, '<': true, '&': true}

// text writes text so that it stays text, with no more backslashes than that needs.
func (w *twinWriter) text(text string) {
	written := 0
	for i := range len(text) {
		switch c := text[i]; {
		case !isMarkup[c]:
		case c == '\n':
			w.WriteString(text[written:i] + " ")
			written = i + 1
		default:
			inWord := i > 0 && i+1 < len(text) && util.IsAlphaNumeric(text[i-1]) && util.IsAlphaNumeric(text[i+1])
			beforeSpace := i+1 < len(text) && text[i+1] == ' '
			if harmless := c == '_' && inWord || (c == '<' || c == '&') && beforeSpace; !harmless {
				w.WriteString(text[written:i])
				w.WriteByte('\\')
				written = i
			}
		}
	}
	w.WriteString(text[written:])
}
