package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

var (
	blockElements = setOf(`address article aside blockquote body caption center col colgroup dd details dialog div dl dt fieldset figcaption
		figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li link main menu meta nav noscript ol p pre script section style
		summary table tbody td template tfoot th thead title tr ul audio canvas embed iframe object video`)
	inlineElements = setOf(`a abbr acronym b bdi bdo big br button cite code del dfn em font i img input ins kbd label mark math nobr
		option param picture q rp rt ruby s samp select small source span strike strong sub sup svg textarea time track tt u var wbr`)
	// literalElements hold no Markdown.
	literalElements = setOf("pre script style textarea title iframe svg math")
)

// IsBlockElement reports whether an element of HTML stands apart from the text around it.
func IsBlockElement(name string) bool { return blockElements[name] }

// IsElement reports whether HTML has an element of some name, unlike the T of List<T>.
func IsElement(name string) bool { return blockElements[name] || inlineElements[name] }

// TagName returns the name of the tag that starts text, in lower case, or "".
func TagName(text []byte) (name string, closes bool) {
	rest, isTag := bytes.CutPrefix(text, []byte("<"))
	rest, closes = bytes.CutPrefix(rest, []byte("/"))
	length := 0
	for length < len(rest) && (util.IsAlphaNumeric(rest[length]) || rest[length] == '-') {
		length++
	}
	if !isTag || length < len(rest) && strings.IndexByte(" \t\n/>", rest[length]) < 0 {
		return "", false
	}
	return strings.ToLower(string(rest[:length])), closes
}

// lowerASCII keeps every byte in its place, which bytes.ToLower does not.
func lowerASCII(text []byte) []byte {
	lower := bytes.Clone(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return lower
}

// HTMLPart is a tag, a whole element that holds no Markdown, some text, or else Markdown that stands between tags.
// Whatever follows a part is read afresh: it leaves no tag, comment or script open.
type HTMLPart struct {
	Start    int // in the File's Text
	HTML     string
	Markdown Lines
}

// htmlScanner cuts lines of HTML into parts.
type htmlScanner struct {
	file        *File
	lines       Lines
	starts      []int // of each line in text
	text, lower []byte
	absent      map[string]bool // the ends that were looked for in vain

	parts      []HTMLPart
	run        int // the first part since the last tag of a block element
	runStart   int // in text
	isMarkdown bool
}

// HTMLParts cuts up some lines of HTML, without their comments. As in Pandoc, their text may be Markdown unless they are raw.
func (f *File) HTMLParts(lines []text.Segment, raw bool) []HTMLPart {
	s := &htmlScanner{file: f, lines: lines, absent: map[string]bool{}}
	for _, line := range lines {
		s.starts, s.text = append(s.starts, len(s.text)), append(s.text, f.Text[line.Start:line.Stop]...)
	}
	s.lower = lowerASCII(s.text)
	textStart := 0
	for i := 0; i < len(s.text); i++ {
		if s.text[i] == '`' && !raw {
			i += s.codeLength(i) - 1
		} else if s.text[i] == '\\' && !raw && bytes.HasPrefix(s.text[i+1:], []byte("<")) && !bytes.HasPrefix(s.text[i+1:], []byte("</")) {
			i++
		} else if markup, name, length := s.markupAt(i, raw); length > 0 {
			s.addText(textStart, i, raw)
			textStart = i + length
			s.addMarkup(i, textStart, name, markup)
			i = textStart - 1
		}
	}
	s.addText(textStart, len(s.text), raw)
	s.endRun(len(s.text))
	return s.parts
}

// codeLength returns that of some code in backticks, unless a cell or another block ends within it.
func (s *htmlScanner) codeLength(at int) int {
	const longest = 400
	code := s.text[at:min(at+longest, len(s.text))]
	code = code[:codeSpanLength(code)]
	if bytes.Contains(code, []byte("</td")) || bytes.Contains(code, []byte("</th")) {
		return 1
	}
	return len(code)
}

// offset returns the byte of the file for one of text.
func (s *htmlScanner) offset(at int) int {
	line, _ := slices.BinarySearch(s.starts, at+1)
	return s.lines[line-1].Start + at - s.starts[line-1]
}

// past returns the byte after the next end, or 0.
func (s *htmlScanner) past(from int, end string) int {
	if !s.absent[end] {
		if at := bytes.Index(s.lower[from:], []byte(end)); at >= 0 {
			return from + at + len(end)
		}
	}
	s.absent[end] = true
	return 0
}

var (
	tagPattern         = lazy.Pattern(`^</?[^\s/>]+(?:=\s*"[^"]*"|=\s*'[^']*'|[^<>])*>`)
	declarationPattern = lazy.Pattern(`^<(?:!doctype|\?xml)[^<>]*>`)
)

// markupAt returns the tag, comment or literal element at a byte, and its length or 0.
func (s *htmlScanner) markupAt(at int, raw bool) (markup, name string, length int) {
	rest := s.lower[at:]
	if rest[0] != '<' {
		return "", "", 0
	}
	if bytes.HasPrefix(rest, []byte("<!--")) {
		return "", "", max(s.past(at+len("<!"), "-->")-at, 0)
	}
	name, closes := TagName(rest)
	if !IsElement(name) && (!raw || !strings.Contains(name, "-")) {
		return "", "", len(declarationPattern().Find(rest))
	}
	length = tagLength(rest)
	if length == 0 || closes || !literalElements[name] {
		return string(s.text[at : at+length]), name, length
	}
	if end := s.past(at+length, "</"+name+">"); end > 0 && rest[length-2] != '/' {
		return string(s.text[at:end]), name, end - at
	}
	return string(s.text[at:at+length]) + "</" + name + ">", name, length
}

// tagLength returns that of the tag which starts text, or 0. Only within a quoted value may it hold < or >.
func tagLength(text []byte) int {
	const longestWithSigns = 4000
	end := 1 + bytes.IndexAny(text[1:], "<>")
	if text[end] == '>' && bytes.Count(text[:end], []byte(`"`))%2 == 0 && bytes.Count(text[:end], []byte(`'`))%2 == 0 {
		return end + 1
	}
	return len(tagPattern().Find(text[:min(len(text), end+longestWithSigns)]))
}

func (s *htmlScanner) addText(from, to int, raw bool) {
	if from == to {
		return
	}
	written, start := s.text[from:to], s.offset(from)
	s.parts = append(s.parts, HTMLPart{Start: start, HTML: strings.ReplaceAll(string(written), "<", "&lt;")})
	if !raw && !util.IsBlank(written) {
		s.isMarkdown = s.isMarkdown || mayBeMarkup(bytes.TrimSpace(written)) || s.file.holdsInlineResult(start, s.offset(to-1)+1)
	}
}

func (s *htmlScanner) addMarkup(from, to int, name, markup string) {
	isLongComment := markup == "" && bytes.Contains(s.text[from:to], []byte("\n"))
	parts := blockElements[name] || literalElements[name] || isLongComment
	if parts {
		s.endRun(from)
	}
	if markup != "" {
		s.parts = append(s.parts, HTMLPart{Start: s.offset(from), HTML: markup})
	}
	if parts {
		s.run, s.runStart = len(s.parts), to
	}
}

// endRun puts one part of Markdown for the text and tags since the last block element, if they may be that.
func (s *htmlScanner) endRun(end int) {
	if !s.isMarkdown {
		return
	}
	written := s.text[s.runStart:end]
	at := end - len(bytes.TrimLeft(written, " \t\n"))
	if lineEnd := bytes.LastIndexByte(s.text[s.runStart:at], '\n'); lineEnd >= 0 {
		at = s.runStart + lineEnd + 1 // with its indent, against which those of the other lines count
	}
	part := HTMLPart{Start: s.offset(at)}
	for line := range bytes.SplitSeq(bytes.TrimRight(s.text[at:end], " \t\n"), []byte("\n")) {
		part.Markdown = append(part.Markdown, text.NewSegment(s.offset(at), s.offset(at)+len(line)))
		at += len(line) + 1
	}
	s.parts, s.isMarkdown = append(s.parts[:s.run], part), false
}

// IsLiteralElement reports whether an element holds no Markdown.
func IsLiteralElement(name string) bool { return literalElements[name] }
