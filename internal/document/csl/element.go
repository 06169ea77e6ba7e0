package csl

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Limits on a style. The largest published ones stay far below them.
const (
	largestStyle    = 2 << 20
	deepestElements = 200     // with macros written out
	longestOutput   = 1 << 20 // of one citation or entry
	mostSteps       = 100_000 // elements that one citation or entry may visit
)

// element is a tag of a style or a locale.
type element struct {
	name       string
	line       int
	attributes map[string]string
	children   []*element
	text       string

	look  look
	macro *element // that it calls
	tests []test   // of a branch
}

// look is what the attributes that most elements share do to their output.
type look struct {
	prefix, suffix, delimiter string
	textCase                  string
	stripsPeriods             bool
	marks                     []Mark // innermost first
	display                   Mark
}

var formats = []struct {
	attribute string
	marks     map[string]Mark
}{
	{"quotes", map[string]Mark{"true": quoted}},
	{"font-style", map[string]Mark{"italic": Italic, "oblique": Italic, "normal": Upright}},
	{"font-variant", map[string]Mark{"small-caps": SmallCaps, "normal": FullSize}},
	{"font-weight", map[string]Mark{"bold": Bold, "normal": Regular, "light": Regular}},
	{"text-decoration", map[string]Mark{"underline": Underlined}},
	{"vertical-align", map[string]Mark{"sup": Raised, "sub": Lowered, "baseline": Baseline}},
}

var displays = map[string]Mark{"block": Block, "left-margin": Margin, "right-inline": Beside, "indent": Indented}

func lookOf(attributes map[string]string) look {
	l := look{
		prefix: attributes["prefix"], suffix: attributes["suffix"], delimiter: attributes["delimiter"],
		textCase: attributes["text-case"], stripsPeriods: attributes["strip-periods"] == "true", display: displays[attributes["display"]],
	}
	for _, format := range formats {
		if mark, isSet := format.marks[attributes[format.attribute]]; isSet {
			l.marks = append(l.marks, mark)
		}
	}
	return l
}

// absent stands for an element that a style leaves out.
var absent = &element{}

func (e *element) get(attribute string) string { return e.attributes[attribute] }

func (e *element) is(attribute string) bool { return e.attributes[attribute] == "true" }

// child returns the first with a name, or absent.
func (e *element) child(name string) *element { return e.childWith(name, "", "") }

func (e *element) childWith(name, attribute, value string) *element {
	for _, child := range e.children {
		if child.name == name && child.get(attribute) == value {
			return child
		}
	}
	return absent
}

// wholeNumber returns 0 for what is none.
func wholeNumber(text string) int {
	if text == "" {
		return 0
	}
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

func parseXML(file, text string) (*element, error) {
	if len(text) > largestStyle {
		return nil, diag.Pos{File: file, Line: 1}.Errorf("a style may have at most %d MB", largestStyle>>20)
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*element{{}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], nil
		} else if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, diag.Pos{File: file, Line: syntax.Line}.Errorf("the style is not valid XML: %s", syntax.Msg)
		} else if err != nil {
			return nil, diag.Pos{File: file, Line: line}.Errorf("the style is not valid XML: %v", err)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > deepestElements {
				return nil, diag.Pos{File: file, Line: line}.Errorf("the style's elements nest over %d deep", deepestElements)
			}
			e := newElement(token, line)
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.children == nil {
				parent.text += string(token)
			}
		}
	}
}

func newElement(tag xml.StartElement, line int) *element {
	e := &element{name: tag.Name.Local, line: line, attributes: make(map[string]string, len(tag.Attr))}
	for _, attribute := range tag.Attr {
		e.attributes[attribute.Name.Local] = attribute.Value
	}
	e.look = lookOf(e.attributes)
	return e
}
