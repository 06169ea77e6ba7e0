package review

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
)

// speller writes inlines much as in Markdown, so that two lines which look different are spelled differently.
type speller struct {
	*outline
	line           *sentence
	source, marked strings.Builder
}

func literal(text string) document.Inline { return &document.Text{Text: text} }

func (o *outline) spell(content []document.Inline) *sentence {
	s := &speller{outline: o, line: &sentence{plain: document.Plain(content)}}
	document.VisitInlines(s, content)
	s.line.source = strings.Join(wordsOf(s.source.String()), " ")
	s.line.marked = strings.Join(wordsOf(s.marked.String()), " ")
	return s.line
}

func (s *speller) write(source, marked string) {
	s.source.WriteString(source)
	s.marked.WriteString(marked)
}

func (s *speller) mark(text string) { s.write(text, text) }

// at is told where each piece of the sentence was written.
func (s *speller) at(pos diag.Pos) { s.line.filled = cmp.Or(s.line.filled, s.filledAt[pos]) }

var escaped = strings.NewReplacer(`\`, `\\`, "*", `\*`, "~", `\~`, "`", "\\`", "$", `\$`, "<", `\<`, "[", `\[`, "{", `\{`)

func (s *speller) Text(text *document.Text) {
	s.at(text.Pos)
	s.write(escaped.Replace(text.Text), text.Text)
}

func (s *speller) Value(value *document.Value) {
	s.at(value.Pos)
	s.line.values = append(s.line.values, value)
	s.write("{{ "+strings.TrimSpace(value.Expr)+" }}", value.Text)
}

func (s *speller) Code(code *document.Code) {
	s.at(code.Pos)
	if strings.Contains(code.Text, "`") {
		s.mark("`` " + code.Text + " ``")
	} else {
		s.mark("`" + code.Text + "`")
	}
}

func (s *speller) Math(math *document.Math) {
	s.at(math.Pos)
	s.line.values = append(s.line.values, math.Values...)
	s.line.formulas = append(s.line.formulas, math.Formula)
	s.write("$"+cmp.Or(math.Template, math.Source)+"$", "$"+strings.TrimSpace(math.Source)+"$")
}

var styleMarks = map[document.Style][2]string{
	document.Emphasis: {"*", "*"}, document.Strong: {"**", "**"}, document.Struck: {"~~", "~~"},
	document.Subscript: {"<sub>", "</sub>"}, document.Superscript: {"<sup>", "</sup>"},
	document.SmallCaps: {"[", "]{.smallcaps}"}, document.Underlined: {"<u>", "</u>"}, document.Highlighted: {"<mark>", "</mark>"},
	document.Keys: {"<kbd>", "</kbd>"}, document.Marginal: {"[", "]{.aside}"},
	document.Good: {}, document.Bad: {}, document.Caution: {}, // they follow from their words
	document.Insertion: {}, document.Deletion: {},
}

func (s *speller) Styled(styled *document.Styled) {
	s.mark(styleMarks[styled.Style][0])
	document.VisitInlines(s, styled.Content)
	s.mark(styleMarks[styled.Style][1])
}

// numberedName is how a reference to a figure or the like reads.
var numberedName = regexp.MustCompile(`^(Figure|Table|Equation|Section)[\s\x{a0}][\d.]+$`)

func (s *speller) Link(link *document.Link) {
	text, target := document.Plain(link.Content), s.target(link)
	switch {
	case numberedName.MatchString(text) && link.Anchor != "":
		s.write("@"+target, text) // a new figure above it is no edit of this sentence
	case text == target || strings.HasPrefix(link.Anchor, "ref-"):
		document.VisitInlines(s, link.Content)
		s.write("<"+target+">", "")
	default:
		s.mark("[")
		document.VisitInlines(s, link.Content)
		s.mark("](" + target + ")")
	}
}

func (s *speller) target(link *document.Link) string {
	target := cmp.Or(link.URL, link.Made, s.spellFact(reflect.ValueOf(link.File)))
	if link.Page != "" && (link.Page != s.path || link.Anchor == "") {
		target = link.Page
	}
	if link.Query != "" {
		target += "?" + link.Query
	}
	if link.Anchor != "" {
		target += "#" + link.Anchor
	}
	if link.Title != "" {
		target += fmt.Sprintf(" %q", link.Title)
	}
	return target
}

func (s *speller) Image(image *document.Image) {
	s.at(image.Pos)
	s.mark("![" + image.Alt + "](" + s.spellFact(reflect.ValueOf(image.File)) + ")")
	if image.Width != (document.Length{}) {
		s.mark("{width=" + image.Width.String() + "}")
	}
	if image.Height != (document.Length{}) {
		s.mark("{height=" + image.Height.String() + "}")
	}
}

// Footnote gives no number, which any new note would change. Notes stand in the order of their first marks.
func (s *speller) Footnote(footnote *document.Footnote) {
	if s.notes[footnote.Note] {
		s.write(fmt.Sprintf("[^%d]", footnote.Note.Number), "[^]")
		return
	}
	s.notes[footnote.Note] = true
	s.mark("[^]")
}

func (s *speller) Break(*document.Break) { s.mark("<br> ") }

func (s *speller) Anchor(anchor *document.Anchor) { s.finePrint = append(s.finePrint, "#"+anchor.ID) }
