package markup

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// hanging is a block whose later lines are indented.
type hanging struct {
	block
	indent int
}

// open consumes a marker of some bytes, and the spaces after it.
func (h *hanging) open(reader text.Reader, marker int) parser.State {
	const mostSpaces = 4 // more start code
	line, _ := reader.PeekLine()
	if h.indent = marker + 1; util.IsBlank(line[marker:]) {
		reader.AdvanceToEOL()
		return parser.NoChildren
	}
	spaces, _ := util.IndentWidth(line[marker:], reader.LineOffset()+marker)
	if spaces > mostSpaces {
		spaces = 1
	}
	h.indent = marker + spaces
	position, padding := util.IndentPosition(line[marker:], reader.LineOffset()+marker, spaces)
	reader.AdvanceAndSetPadding(marker+position, padding)
	return parser.HasChildren
}

func (h *hanging) carryOn(reader text.Reader, pc parser.Context) parser.State {
	const tabStop = 4 // which is always enough
	line, _ := reader.PeekLine()
	if util.IsBlank(line) {
		reader.AdvanceToEOL()
		return parser.Continue | parser.HasChildren
	}
	width, _ := util.IndentWidth(line, reader.LineOffset())
	if width < min(h.indent, tabStop) {
		if isVerbatim(pc) {
			return parser.Continue | parser.HasChildren
		}
		return parser.Close
	}
	position, padding := util.IndentPosition(line, reader.LineOffset(), min(h.indent, width))
	reader.AdvanceAndSetPadding(position, padding)
	return parser.Continue | parser.HasChildren
}

// Item is an item of a list that CommonMark lacks, such as "a.", "(ii)", "#." or "(@)". Those of one list are siblings.
type Item struct {
	hanging
	Numbering string // the first numeral: "1", "a", "A", "i" or "I"
	Number    int
	Follows   bool // it carries on the list of the item before it
}

var itemMarker = lazy.Pattern(`^ {0,3}(\(?)(\d{1,9}|[a-zA-Z#]|[ivxl]{2,7}|[IVXL]{2,7}|@[\w-]*)([.)])(\s+|$)(\d?)`)

type itemParser struct{}

func (itemParser) Trigger() []byte {
	return []byte("(#@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
}
func (itemParser) CanInterruptParagraph() bool { return true }
func (itemParser) CanAcceptIndentedLine() bool { return false }

func (itemParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	match := itemMarker().FindSubmatchIndex(line[:min(len(line), 60)])
	if match == nil || depthOf(parent) >= Deepest-2 {
		return nil, parser.NoChildren
	}
	part := func(i int) string { return string(line[match[2*i]:match[2*i+1]]) }
	numeral, stop := part(2), part(3) == "."
	isInitial := stop && len(numeral) == 1 && numeral >= "A" && numeral <= "Z" && part(4) == " "
	isPage := stop && numeral == "p" && part(5) != ""
	if isInitial || isPage || stop && part(1) != "" {
		return nil, parser.NoChildren
	}
	item := stateOf(pc).newItem(numeral, parent.LastChild())
	return item, item.open(reader, match[7])
}

func (s *state) newItem(numeral string, previous ast.Node) *Item {
	before, _ := previous.(*Item)
	item, lower := &Item{Numbering: "1", Number: 1}, strings.ToLower(numeral)
	letters, roman := "a", "i"
	if lower != numeral {
		letters, roman = "A", "I"
	}
	follows := func(numbering string) bool { return before != nil && before.Numbering == numbering }
	switch list, _ := previous.(*ast.List); {
	case numeral[0] == '@':
		s.examples++
		item.Number = s.examples
		s.exampleLabels[numeral[1:]] = cmp.Or(s.exampleLabels[numeral[1:]], item.Number)
		item.Follows = follows("1") && before.Number+1 == item.Number
		return item
	case numeral == "#" && before != nil:
		item.Numbering = before.Numbering
	case numeral == "#" && list != nil && list.IsOrdered():
		item.Number = list.Start + list.ChildCount()
	case numeral == "#":
	case util.IsNumeric(numeral[0]):
		item.Number, _ = strconv.Atoi(numeral)
	case len(numeral) > 1, lower == "i" && !follows(letters), strings.Contains("vxl", lower) && follows(roman):
		item.Numbering, item.Number = roman, romanValue(lower)
	default:
		item.Numbering, item.Number = letters, int(lower[0]-'a')+1
	}
	if item.Follows = follows(item.Numbering); item.Follows {
		item.Number = before.Number + 1
	}
	return item
}

func romanValue(numeral string) (value int) {
	digits, highest := map[byte]int{'i': 1, 'v': 5, 'x': 10, 'l': 50}, 0
	for _, c := range slices.Backward([]byte(numeral)) {
		if digits[c] < highest {
			value -= digits[c]
		} else {
			value, highest = value+digits[c], digits[c]
		}
	}
	return max(value, 1)
}

func (itemParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	return node.(*Item).carryOn(reader, pc)
}

func (itemParser) Close(ast.Node, text.Reader, parser.Context) {}

// Definition is what follows ":" below a term. The term is the paragraph before it, or before its siblings of this type.
type Definition struct{ hanging }

var (
	definitionMarker = lazy.Pattern(`^ {0,2}[:~][ \t]`)
	captionOfNext    = lazy.Pattern(`^(?:.*\S.*\n)+\s*\n(?:[ >]*(?:\||\+[-:=]|--)|.*\n[ >]*[-:| ]*--)`)
)

type definitionParser struct{}

func (definitionParser) Trigger() []byte             { return []byte(":~") }
func (definitionParser) CanInterruptParagraph() bool { return true }
func (definitionParser) CanAcceptIndentedLine() bool { return false }

func (definitionParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	marker := definitionMarker().Find(line)
	if marker == nil || bytes.IndexByte(marker, '~') >= 0 && !stateOf(pc).pandoc {
		return nil, parser.NoChildren
	}
	term, isTerm := parent.LastChild().(*ast.Paragraph)
	_, isNext := parent.LastChild().(*Definition)
	if !isNext && (!isTerm || term.Lines().Len() != 1) || openParagraph(pc) == nil && captionOfNext().Match(ahead(reader, segment.Start)) {
		return nil, parser.NoChildren
	}
	definition := &Definition{}
	return definition, definition.open(reader, len(marker)-1)
}

func (definitionParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	return node.(*Definition).carryOn(reader, pc)
}

func (definitionParser) Close(ast.Node, text.Reader, parser.Context) {}
