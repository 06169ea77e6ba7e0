package svg

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"
)

// deepest is how far elements may nest, counting those that are drawn by reference.
const deepest = 200

// element is a node of the file. One with no name is text.
type element struct {
	name       string
	attributes map[string]string // with the style sheets and the style attribute applied
	parent     *element
	children   []*element
	text       string
	size       int // bytes of its attributes and its text, but for an embedded image
}

// parseXML leaves out the elements that editors add in namespaces of their own.
func parseXML(data []byte) (*element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader, decoder.Entity = charset.NewReaderLabel, xml.HTMLEntity
	var open *element
	for depth := 0; depth <= deepest; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("it is not an SVG file")
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if space := token.Name.Space; open != nil && space != "" && space != "http://www.w3.org/2000/svg" {
				if err := decoder.Skip(); err != nil {
					return nil, err
				}
				continue
			}
			child := &element{name: token.Name.Local, attributes: map[string]string{}, parent: open}
			for _, attribute := range token.Attr {
				child.attributes[attribute.Name.Local] = strings.TrimSpace(attribute.Value)
			}
			if open != nil {
				open.children = append(open.children, child)
			}
			open, depth = child, depth+1
		case xml.EndElement:
			if open.parent == nil {
				return open, nil
			}
			open, depth = open.parent, depth-1
		case xml.CharData:
			if open != nil {
				open.children = append(open.children, &element{text: string(token)})
			}
		}
	}
	return nil, fmt.Errorf("its elements nest over %d deep", deepest)
}

// index finds the IDs and the style sheets.
func (r *reader) index(e *element) {
	if id := e.attributes["id"]; id != "" && r.byID[id] == nil {
		r.byID[id] = e
	}
	for _, child := range e.children {
		if e.name == "style" {
			r.rules = append(r.rules, parseRules(child.text)...)
		}
		r.index(child)
	}
}

// rule is a selector of a style sheet, with its declarations.
type rule struct {
	selector     [][]string // for each ancestor and then the element itself: its name, ".class" and "#id" tests
	specificity  int
	declarations string
}

var (
	// unprinted matches comments and at-rules, which are for dark screens, animation and the like.
	unprinted    = regexp.MustCompile(`(?s)/\*.*?\*/|@[^{;]*(;|\{([^{}]|\{[^{}]*\})*\})`)
	selectorTest = regexp.MustCompile(`[.#]?[^.#]+`)
)

// parseRules reads a style sheet. A selector with a state, such as :hover, matches nothing.
func parseRules(sheet string) (rules []rule) {
	for block := range strings.SplitSeq(unprinted.ReplaceAllString(sheet, ""), "}") {
		selectors, declarations, _ := strings.Cut(block, "{")
		for selector := range strings.SplitSeq(selectors, ",") {
			rule := rule{declarations: declarations, specificity: 100*strings.Count(selector, "#") + 10*strings.Count(selector, ".")}
			for part := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " ")) {
				rule.selector = append(rule.selector, selectorTest.FindAllString(part, -1))
				if !strings.ContainsAny(part[:1], ".#*") {
					rule.specificity++
				}
			}
			if len(rule.selector) > 0 {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

func (e *element) passes(tests []string) bool {
	for _, test := range tests {
		isClass := test[0] == '.' && slices.Contains(strings.Fields(e.attributes["class"]), test[1:])
		isID := test[0] == '#' && test[1:] == e.attributes["id"]
		if test != "*" && test != e.name && !isClass && !isID {
			return false
		}
	}
	return true
}

func (e *element) matches(selector [][]string) bool {
	last := len(selector) - 1
	if !e.passes(selector[last]) {
		return false
	}
	for ancestor := e.parent; ancestor != nil && last > 0; ancestor = ancestor.parent {
		if ancestor.passes(selector[last-1]) {
			last--
		}
	}
	return last == 0
}

func (r *reader) applyStyles(e *element) {
	if e.name == "" || r.err != nil {
		return
	}
	for _, rule := range r.rules {
		if r.spend(len(rule.selector) + len(e.attributes["class"])); r.err == nil && e.matches(rule.selector) {
			r.spend(len(rule.declarations))
			e.declare(rule.declarations)
		}
	}
	e.declare(e.attributes["style"])
	for name, value := range e.attributes {
		if name != "href" || e.name != "image" {
			e.size += len(value)
		}
	}
	for _, child := range e.children {
		e.size += 1 + len(child.text)
		r.applyStyles(child)
	}
}

// fontShorthand splits "italic 700 10px/1.2 serif" into its style and weight, its size and its family.
var fontShorthand = regexp.MustCompile(`^(.*?)([\d.]+(?:px|pt|em|%))\S*\s+(.*)`)

func (e *element) declare(declarations string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		name, value, _ := strings.Cut(declaration, ":")
		name, value = strings.TrimSpace(name), strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		if name != "font" {
			e.attributes[name] = value
		} else if parts := fontShorthand.FindStringSubmatch(value); parts != nil {
			manner := cmp.Or(parts[1], "normal")
			e.attributes["font-style"], e.attributes["font-weight"] = manner, manner
			e.attributes["font-size"], e.attributes["font-family"] = parts[2], parts[3]
		}
	}
}
