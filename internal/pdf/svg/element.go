package svg

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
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
	before     *element // the sibling, text aside
	children   []*element
	text       string
	size       int    // bytes of its attributes and its text, but for an embedded image
	inherited  *style // once it is known
}

// elements returns the children that draw or do something.
func (e *element) elements() []*element {
	return slices.DeleteFunc(slices.Clone(e.children), func(child *element) bool {
		return child.name == "" || child.name == "title" || child.name == "desc"
	})
}

// only returns the one such child, or nil if there is not just one, or no element at all.
func (e *element) only() *element {
	if e == nil || len(e.elements()) != 1 {
		return nil
	}
	return e.elements()[0]
}

// entity matches the abbreviations that Illustrator declares.
var entity = regexp.MustCompile(`<!ENTITY\s+(\S+)\s+"([^"]{0,200})"`)

// parseXML leaves out the elements that editors add in namespaces of their own.
func parseXML(data []byte) (*element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader, decoder.Entity = charset.NewReaderLabel, xml.HTMLEntity
	var open, closed *element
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
			child := &element{name: token.Name.Local, attributes: map[string]string{}, parent: open, before: closed}
			for _, attribute := range token.Attr {
				// An editor's own attribute, such as sodipodi:cx, must not pass for SVG's.
				if space := attribute.Name.Space; space == "" || space == "xlink" || strings.HasPrefix(space, "http://www.w3.org/") {
					child.attributes[attribute.Name.Local] = strings.TrimSpace(attribute.Value)
				}
			}
			if open != nil {
				open.children = append(open.children, child)
			}
			open, closed, depth = child, nil, depth+1
		case xml.EndElement:
			if open.parent == nil {
				return open, nil
			}
			open, closed, depth = open.parent, open, depth-1
		case xml.Directive:
			decoder.Entity = maps.Clone(decoder.Entity)
			for _, match := range entity.FindAllSubmatch(token, -1) {
				decoder.Entity[string(match[1])] = string(match[2])
			}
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

func (r *reader) applyStyles(e *element) {
	if e.name == "" || r.err != nil {
		return
	}
	var sheets []string
	for _, rule := range r.rules {
		if r.matches(e, rule.selector) {
			r.spend(len(rule.declarations))
			sheets = append(sheets, rule.declarations)
		}
	}
	sheets = append(sheets, e.attributes["style"])
	for _, important := range []bool{false, true} {
		for _, declarations := range sheets {
			e.declare(declarations, important)
		}
	}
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

// declare applies the declarations that are marked !important, or else the others.
func (e *element) declare(declarations string, important bool) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		name, value, _ := strings.Cut(declaration, ":")
		value, marked := strings.CutSuffix(strings.TrimSpace(value), "!important")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		switch {
		case marked != important || value == "":
		case name == "marker":
			e.attributes["marker-start"], e.attributes["marker-mid"], e.attributes["marker-end"] = value, value, value
		case name != "font":
			e.attributes[name] = value
		default:
			if parts := fontShorthand.FindStringSubmatch(value); parts != nil {
				manner := cmp.Or(parts[1], "normal")
				e.attributes["font-style"], e.attributes["font-weight"] = manner, manner
				e.attributes["font-size"], e.attributes["font-family"] = parts[2], parts[3]
			}
		}
	}
}
