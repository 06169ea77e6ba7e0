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
func (w twinWriter) sentences(content []document.Inline) {
	for _, sentence := range document.Sentences(content) {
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
}

var destinationEscaper = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C")

func (w twinWriter) inlines(content []document.Inline) {
	for _, inline := range content {
		switch inline := inline.(type) {
		case *document.Text:
			w.text(inline.Text)
		case *document.Value:
			w.text(inline.Text)
		case *document.Code:
			fence, padding := fenceFor(inline.Text, "`"), ""
			if len(fence) > 1 {
				padding = " "
			}
			w.WriteString(fence + padding + strings.ReplaceAll(inline.Text, "\n", " ") + padding + fence)
		case *document.Math:
			w.WriteString("$" + strings.ReplaceAll(strings.TrimSpace(inline.Source), "\n", " ") + "$")
		case *document.Styled:
			w.WriteString(styleMarks[inline.Style][0])
			w.inlines(inline.Content)
			w.WriteString(styleMarks[inline.Style][1])
		case *document.Link:
			if bytes.HasSuffix(w.Bytes(), []byte("!")) { // which would make the link an image
				w.Truncate(w.Len() - 1)
				w.WriteString(`\!`)
			}
			w.WriteByte('[')
			w.inlines(inline.Content)
			w.WriteString("](" + destinationEscaper.Replace(w.destination(inline, twinName)) + ")")
		case *document.Image:
			w.WriteString("![")
			w.text(inline.Alt)
			w.WriteString("](" + w.url.to(inline.File.Path) + ")")
		case *document.Footnote:
			w.WriteString("[^" + strconv.Itoa(inline.Note.Number) + "]")
		case *document.Break:
			w.WriteString("<br>")
		default:
			w.faults.Addf(w.Pos, "a %T cannot be shown in Markdown", inline)
		}
	}
}

// text writes text so that it stays text, with no more backslashes than that needs.
func (w twinWriter) text(text string) {
	written := 0
	for i := range len(text) {
		switch c := text[i]; c {
		case '\n':
			w.WriteString(text[written:i] + " ")
			written = i + 1
		case '\\', '`', '*', '[', ']', '$', '~', '_', '<', '&':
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
