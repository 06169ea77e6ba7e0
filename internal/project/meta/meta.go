// Package meta reads the YAML of Pandoc, Quarto and R Markdown, where any key may stand and a value has many shapes.
// It parses with the port of libyaml, as those tools accept what libyaml does.
package meta

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// Node is a value with its place. Every method takes a nil Node for one that is absent.
type Node struct {
	Pos diag.Pos
	Key string // under which it stands in a mapping
	// KeyPos is the place of that key.
	KeyPos diag.Pos

	kind     yaml.Kind
	tag      string
	text     string
	isPlain  bool
	children []*Node
}

// add enters a key. Merged keys go first, so that the mapping's own override them.
func (n *Node) add(key string, pos diag.Pos, member *Node) {
	if key != "<<" {
		member.Key, member.KeyPos = key, pos
		n.children = append(n.children, member)
		return
	}
	for _, merged := range member.Items() {
		n.children = slices.Concat(merged.Members(), n.children)
	}
}

// IsMapping reports whether n has keys with values.
func (n *Node) IsMapping() bool { return n != nil && n.kind == yaml.MappingNode }

// IsList reports whether n is written as a list.
func (n *Node) IsList() bool { return n != nil && n.kind == yaml.SequenceNode }

// Members returns the values of a mapping, in order.
func (n *Node) Members() []*Node {
	if !n.IsMapping() {
		return nil
	}
	return n.children
}

// Items returns those of a list. Any other value is a list of one.
func (n *Node) Items() []*Node {
	switch {
	case n == nil || n.tag == "!!null":
		return nil
	case n.IsList():
		return n.children
	}
	return []*Node{n}
}

// Get follows keys down through mappings. Of a key that is written twice, the last counts.
func (n *Node) Get(keys ...string) *Node {
	if len(keys) == 0 {
		return n
	}
	for _, member := range slices.Backward(n.Members()) {
		if member.Key == keys[0] {
			return member.Get(keys[1:]...)
		}
	}
	return nil
}

// Find follows a key such as "author.1.name", in which a number counts a list's items from 1.
func (n *Node) Find(dotted string) *Node {
	if whole := n.Get(dotted); whole != nil || n == nil {
		return whole
	}
	key, rest, isNested := strings.Cut(dotted, ".")
	next := n.Get(key)
	if i, err := strconv.Atoi(key); err == nil && n.IsList() && i >= 1 && i <= len(n.children) {
		next = n.children[i-1]
	}
	if !isNested {
		return next
	}
	return next.Find(rest)
}

// Text returns a single value as it is written, or "".
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.text
}

// Texts returns the Text of each item that has one.
func (n *Node) Texts() (texts []string) {
	for _, item := range n.Items() {
		if item.text != "" {
			texts = append(texts, item.text)
		}
	}
	return texts
}

// Bool returns true or false in any of YAML's spellings, and whether n is one of them.
func (n *Node) Bool() (truth, ok bool) {
	switch strings.ToLower(n.Text()) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// IsTrue reports whether n says yes.
func (n *Node) IsTrue() bool {
	truth, _ := n.Bool()
	return truth
}

// IsFalse reports whether n says no, which one that is absent does not.
func (n *Node) IsFalse() bool {
	truth, ok := n.Bool()
	return ok && !truth
}

// Code returns the R code of a value that is tagged !r or !expr, or "".
func (n *Node) Code() string {
	if n == nil || n.tag != "!r" && n.tag != "!expr" {
		return ""
	}
	return n.text
}

// Value returns n as plain values. R code that is tagged !r or !expr becomes {"!expr": code}.
func (n *Node) Value() value.Any {
	switch {
	case n == nil || n.tag == "!!null":
		return nil
	case n.IsMapping():
		record := new(value.Record)
		for _, member := range n.children {
			record.Set(member.Key, member.Value())
		}
		return record
	case n.IsList():
		list := make(value.List, len(n.children))
		for i, item := range n.children {
			list[i] = item.Value()
		}
		return list
	case n.Code() != "":
		return new(value.Record).Set("!expr", n.text)
	}
	return n.scalar()
}

func (n *Node) scalar() value.Any {
	if truth, ok := n.Bool(); ok && n.isPlain {
		return truth
	}
	if whole, err := strconv.Atoi(n.text); err == nil && n.tag == "!!int" {
		return whole
	}
	if x, err := strconv.ParseFloat(n.text, 64); err == nil && n.tag == "!!float" {
		return x
	}
	return n.text
}

// JSON returns the Value as JSON.
func (n *Node) JSON() []byte {
	data, _ := value.JSON(n.Value()) // what YAML holds, JSON can
	return data
}

// Over returns n with what it lacks taken from below, as Quarto joins files: mappings are joined, and so are lists.
func (n *Node) Over(below *Node) *Node {
	if n == nil || below == nil || n.kind != below.kind || n.kind == yaml.ScalarNode {
		return cmp.Or(n, below)
	}
	joined := *n
	joined.children = slices.Clone(below.children)
	places := map[string]int{}
	for i, member := range below.Members() {
		places[member.Key] = i
	}
	for _, child := range n.children {
		if i, found := places[child.Key]; found {
			joined.children[i] = child.Over(joined.children[i])
		} else {
			joined.children = append(joined.children, child)
		}
	}
	return &joined
}

// Only returns a mapping with those of n's keys that are given.
func (n *Node) Only(keys ...string) *Node {
	if !n.IsMapping() {
		return nil
	}
	part := *n
	part.children = slices.DeleteFunc(slices.Clone(n.children), func(member *Node) bool { return !slices.Contains(keys, member.Key) })
	return &part
}

// Under returns a mapping that has n under a key.
func (n *Node) Under(key string) *Node {
	if n == nil {
		return nil
	}
	member := *n
	member.Key, member.KeyPos = key, n.Pos
	return &Node{Pos: n.Pos, kind: yaml.MappingNode, children: []*Node{&member}}
}
