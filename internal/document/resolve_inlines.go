package document

import (
	"bufio"
	"bytes"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

func plainText(pos diag.Pos, text string) []Inline {
	if text == "" {
		return nil
	}
	return []Inline{&Text{pos, text}}
}

// inlines resolves the children of parent.
func (r *pageResolver) inlines(parent ast.Node) []Inline {
	if !r.descend(parent) {
		return nil
	}
	defer r.ascend()
	if tags := r.tagsOf(parent); tags != nil {
		return r.inlinesWithHTML(parent, tags)
	}
	return r.inlineRun(parent.FirstChild(), parent.LastChild())
}

// inlineRun resolves the siblings from first to last.
func (r *pageResolver) inlineRun(first, last ast.Node) (content []Inline) {
	for node := first; node != nil; node = node.NextSibling() {
		if text, ok := node.(*ast.Text); ok {
			content, node = r.appendText(content, text, last)
		} else {
			content = r.appendInline(content, node)
		}
		if node == last {
			break
		}
	}
	return r.placeNoteMarks(content)
}

// appendText appends the run of text that starts at node and stays on its line, and returns the run's last node.
func (r *pageResolver) appendText(content []Inline, node *ast.Text, last ast.Node) ([]Inline, ast.Node) {
	start := node.Segment.Start
	for node != last && !node.SoftLineBreak() && !node.HardLineBreak() {
		next, ok := node.NextSibling().(*ast.Text)
		if !ok || next.Segment.Start != node.Segment.Stop {
			break
		}
		node = next
	}
	content, start = r.appendWoven(content, start, node.Segment.Stop)
	source := r.punctuate(start, node.Segment.Stop)
	if isTrailer(node.NextSibling()) {
		source = bytes.TrimRight(source, " \t")
	}
	text := unescape(source)
	if node.SoftLineBreak() && !node.HardLineBreak() && !r.wrapsUnspacedText(text, node.NextSibling()) {
		text += " "
	}
	if text != "" {
		content = append(content, &Text{r.file.Pos(start), text})
	}
	if node.HardLineBreak() {
		content = append(content, &Break{})
	}
	return content, node
}

// wrapsUnspacedText reports whether a line ends within Chinese or Japanese, which put no space between words.
func (r *pageResolver) wrapsUnspacedText(line string, next ast.Node) bool {
	isUnspaced := func(c rune, _ int) bool {
		return unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("、。，ー「」（）！？：；", c)
	}
	text, ok := next.(*ast.Text)
	return ok && isUnspaced(utf8.DecodeRune(r.file.Text[text.Segment.Start:])) && isUnspaced(utf8.DecodeLastRuneInString(line))
}

// unescape resolves Markdown's backslashes and entities, which goldmark leaves to its HTML writer.
// The result may share the bytes of source, so that a large site holds its prose only once.
func unescape(source []byte) string {
	if bytes.IndexByte(source, '\\') < 0 && bytes.IndexByte(source, '&') < 0 {
		return util.BytesToReadOnlyString(source)
	}
	var escaped strings.Builder
	writer := bufio.NewWriterSize(&escaped, len(source))
	markdownhtml.DefaultWriter.Write(writer, source)
	_ = writer.Flush() // a Builder never fails
	return html.UnescapeString(escaped.String())
}

func (r *pageResolver) appendInline(content []Inline, node ast.Node) []Inline {
	pos := r.pos(node)
	if isImage(node) {
		return append(content, r.inlineImage(node)...)
	}
	switch node := node.(type) {
	case *markup.Value:
		if r.file.IsPandoc() && !r.scope().IsMeant(node.Expr) {
			return append(content, r.braces(node)...)
		}
		text, origin, ok := eval(r, pos, node.Expr, results.Value.Text)
		if !ok {
			text = r.missingValue
		}
		return append(content, &Value{pos, origin, oneLine(text)})
	case *markup.Math:
		return append(content, r.math(node)...)
	case *ast.CodeSpan:
		var code []byte
		for part := range nodesOf(node) {
			code = append(code, part.(*ast.Text).Segment.Value(r.file.Text)...)
		}
		if r.file.IsPandoc() {
			code = []byte(r.expandCode(node.Pos(), markup.ShownCells("`" + strings.TrimSpace(string(code)))[1:]))
		}
		return append(content, &Code{pos, oneLine(string(code))})
	case *ast.RawHTML:
		return append(content, r.strayTag(node)...)
	case *ast.Emphasis:
		return append(content, &Styled{[...]Style{1: Emphasis, 2: Strong}[node.Level], r.inlines(node)})
	case *extast.Strikethrough:
		return append(content, &Styled{Struck, r.inlines(node)})
	case *ast.Link:
		return append(content, r.linkTo(r.expand(pos, unescape(node.Destination)), &Link{Pos: pos, Content: r.inlines(node), Title: unescape(node.Title)}))
	case *ast.AutoLink:
		address := string(node.URL(r.file.Text))
		if node.AutoLinkType == ast.AutoLinkEmail && !strings.HasPrefix(address, "mailto:") {
			address = "mailto:" + address
		}
		return append(content, r.linkTo(address, &Link{Pos: pos, Content: plainText(pos, string(node.Label(r.file.Text)))}))
	case *markup.ValueLink:
		return append(content, r.valueLink(pos, node))
	case *markup.NoteMark:
		if note := r.note(node); note != nil {
			return append(content, &Footnote{note})
		}
		return append(content, &Text{pos, "[^" + node.Label + "]"})
	case *markup.Mention:
		return append(content, r.mention(node)...)
	case *markup.Citation:
		return append(content, r.citation(node, node.Cites)...)
	case *markup.Trailer, *extast.TaskCheckBox: // their blocks read them
	default:
		return append(content, r.pandocInline(node)...)
	}
	return content
}

// oneLine makes spaces of the line ends and other control characters of text.
func oneLine(text string) string {
	return strings.Map(func(c rune) rune {
		if c < ' ' {
			return ' '
		}
		return c
	}, text)
}

// noteKey is a footnote as it reads in one turn. The turns share one that does not use their rows.
type noteKey struct {
	definition ast.Node
	turn       *turn
}

func (r *pageResolver) note(mark *markup.NoteMark) *Note {
	definition, ok := r.file.Note(mark.Label)
	if !ok {
		r.complainf(r.pos(mark), "there is no footnote [^%s]; define it in this file on a line that starts with [^%[1]s]:", mark.Label)
		return nil
	}
	shared, own := noteKey{definition.Node, nil}, noteKey{definition.Node, r.turn}
	if note := r.notes[shared]; note != nil {
		return note
	} else if note := r.notes[own]; note != nil {
		r.rowUses++
		return note
	}
	if r.notes == nil {
		r.notes = map[noteKey]*Note{}
	}
	note, rowUses := r.newNote(), r.rowUses
	r.notes[own] = note
	r.readNote(note, func() []Block {
		return within(r, definition.File, func() []Block { return r.blocks(definition.Node) })
	})
	if r.rowUses == rowUses {
		r.notes[shared] = note
	}
	return note
}

func (r *pageResolver) newNote() *Note {
	note := &Note{Number: len(r.page.Footnotes) + 1}
	r.page.Footnotes = append(r.page.Footnotes, note)
	return note
}
