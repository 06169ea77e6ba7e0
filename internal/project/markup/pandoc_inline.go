package markup

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// The parsers of this file read only Pandoc's Markdown, as they would change the meaning of ours.

var rawFormat = lazy.Pattern(`^\{=([\w-]+)\}`)

// attachedParser parses the attributes just after a link, an image or code, and the format that makes code raw.
type attachedParser struct{}

func (attachedParser) Trigger() []byte { return []byte{'{'} }

func (attachedParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	switch last := parent.LastChild().(type) {
	case *ast.CodeSpan:
		if match := rawFormat().FindSubmatch(line); match != nil {
			reader.Advance(len(match[0]))
			parent.RemoveChild(parent, last)
			return rawInline(string(match[1]), last, reader.Source())
		}
	case *ast.Link, *ast.Image, *ast.AutoLink, *ValueLink:
	default:
		return nil
	}
	options, length := readAttributes(takeSpan(parent, reader, attributesLength))
	if length == 0 {
		return nil
	}
	return &Attached{Options: options}
}

func rawInline(format string, code *ast.CodeSpan, source []byte) ast.Node {
	html := ast.NewRawHTML()
	for part := code.FirstChild(); part != nil; part = part.NextSibling() {
		html.Segments.Append(part.(*ast.Text).Segment)
	}
	if strings.HasPrefix(format, "html") {
		return html
	}
	return &Raw{Format: format, Source: string(html.Segments.Value(source))}
}

// lineParser parses the bars that start the lines of a poem or an address.
type lineParser struct{}

func (lineParser) Trigger() []byte { return []byte{'|'} }

func (lineParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	index, _ := reader.Position()
	first := parent.Lines().At(0)
	isProse := parent.Kind() == ast.KindParagraph || parent.Kind() == ast.KindTextBlock
	if !isProse || segment.Start != parent.Lines().At(index).Start || !bytes.HasPrefix(first.Value(reader.Source()), []byte("| ")) {
		return nil
	}
	spaces := len(line[1:]) - len(bytes.TrimLeft(line[1:], " "))
	reader.Advance(1 + spaces)
	return &LineStart{First: index == 0, Indent: max(spaces-1, 0)}
}

// strongParser lets stars open and close where Pandoc does, as in "**Note: **this" and "*(a)*b".
type strongParser struct{}

func (strongParser) Trigger() []byte { return []byte{'*'} }

func (p strongParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	before := reader.PrecendingCharacter()
	stars, state := parser.ScanDelimiter(line, before, 1, p), stateOf(pc)
	switch {
	case stars == nil:
		return nil
	case stars.OriginalLength != 2:
		stars.CanClose = stars.CanClose || strings.ContainsRune(".:)。：）", before)
	case state.strongIn == parent:
		stars.CanClose, state.strongIn = true, nil
	case len(line) > 2 && !util.IsSpace(line[2]):
		stars.CanOpen, state.strongIn = true, parent
	}
	stars.Segment = segment.WithStop(segment.Start + stars.OriginalLength)
	reader.Advance(stars.OriginalLength)
	pc.PushDelimiter(stars)
	return stars
}

func (strongParser) IsDelimiter(c byte) bool { return c == '*' }
func (strongParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}
func (strongParser) OnMatch(stars int) ast.Node { return ast.NewEmphasis(stars) }

var textReference = lazy.Pattern(`^\(ref:([\w/.-]+)\)`)

// textReferenceParser parses bookdown's (ref:name).
type textReferenceParser struct{}

func (textReferenceParser) Trigger() []byte { return []byte{'('} }

func (textReferenceParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("(ref:")) {
		return nil
	}
	match := textReference().FindSubmatch(line)
	if match == nil {
		return nil
	}
	reader.Advance(len(match[0]))
	node, file := &TextReference{Name: string(match[1])}, stateOf(pc).file
	_, defined := file.texts[node.Name]
	if !defined && !parent.HasChildren() && parent.Parent().Kind() == ast.KindDocument && parent.Kind() == ast.KindParagraph && !util.IsBlank(line[len(match[0]):]) && !file.isPiece {
		if file.texts == nil {
			file.texts = map[string]Note{}
		}
		node.Defines, file.texts[node.Name] = true, Note{file, parent}
	}
	return node
}

// NamedText returns the paragraph that starts with (ref:name).
func (f *File) NamedText(name string) (Note, bool) {
	note, ok := f.texts[name]
	return note, ok
}

// HeadingID makes an id of a heading's words as Pandoc does.
func HeadingID(words string) string {
	kept := strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.L, unicode.N, unicode.M, unicode.White_Space) || strings.ContainsRune("_-.", c) {
			return unicode.ToLower(c)
		}
		return -1
	}, words)
	id := strings.Join(strings.Fields(kept), "-")
	return cmp.Or(strings.TrimLeftFunc(id, func(c rune) bool { return !unicode.IsLetter(c) }), "section")
}

// linkHeadings lets [A heading] lead to it. It waits for the first bracket, when all definitions of links are known.
func (s *state) linkHeadings(within ast.Node, pc parser.Context) {
	if !s.pandoc || s.linked {
		return
	}
	s.linked = true
	_ = ast.Walk(within.OwnerDocument(), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && node.Kind() == ast.KindHeading {
			words, id := string(node.Lines().Value(s.file.Text)), ""
			if brace := strings.LastIndexByte(words, '{'); brace >= 0 {
				if options, length := readAttributes(words[brace:]); length > 0 {
					words, id = words[:brace], options["id"]
				}
			}
			pc.AddReference(parser.NewReference([]byte(words), []byte("#"+cmp.Or(id, HeadingID(words))), nil))
		}
		return ast.WalkContinue, nil
	})
}
