package project

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// yamlTree walks parsed YAML, with anchors, aliases and merges resolved.
type yamlTree struct {
	start   diag.Pos // of the text's first line
	anchors map[string]ast.Node
	advice  []Advice
	visits  int
	depth   int
	faults  diag.List
}

// parseYAML returns the root node, which is nil for an empty text.
func parseYAML(start diag.Pos, text string) (*yamlTree, ast.Node) {
	tree := &yamlTree{start: start, anchors: map[string]ast.Node{}}
	if strings.Contains(text, noBreakSpace) {
		text = spacing.ReplaceAllStringFunc(text, func(match string) string { return strings.ReplaceAll(match, noBreakSpace, " ") })
	}
	tokens := lexer.Tokenize(text)
	if at, err := checkShape(tokens); err != nil {
		tree.faults.Add(tree.at(at), err)
		return tree, nil
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		tree.failSyntax(text, err)
		return tree, nil
	}
	var root ast.Node
	for _, document := range file.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); document.Body == nil || directive {
			continue
		}
		if root != nil {
			tree.faults.Addf(tree.pos(document.Body), "a second YAML document starts here; remove the --- above")
			break
		}
		root = document.Body
		for _, node := range ast.Filter(ast.AnchorType, root) {
			if anchor, ok := node.(*ast.AnchorNode); ok {
				name := anchor.Name.GetToken().Value
				if tree.anchors[name] != nil {
					tree.faults.Addf(tree.pos(anchor), "the anchor &%s is set twice", name)
				}
				tree.anchors[name] = anchor.Value
			}
		}
	}
	return tree, root
}

// IsYAML reports whether text can be parsed, whatever its keys and values.
func IsYAML(text string) bool {
	tree, root := parseYAML(diag.Pos{}, text)
	return root != nil || tree.faults.Err() == nil
}

// noBreakSpace is what spaces become in text that is copied from a web page.
const noBreakSpace = "\u00a0"

// spacing is the part of a line whose spaces are structure: its indent, and what follows its key.
var spacing = regexp.MustCompile(`(?m)^[ \x{a0}-]*([\w.]+:[ \x{a0}]+)?`)

// slips are causes of a syntax error that the parser's own message does not name.
var slips = []struct {
	pattern *regexp.Regexp
	message string
}{
	{regexp.MustCompile(`(?m)^ *\t`), "this line is indented with a tab, but YAML takes only spaces"},
	{regexp.MustCompile("(?m)^```"), "this line is a Markdown fence, not YAML; remove it"},
}

func (t *yamlTree) failSyntax(text string, err error) {
	for _, slip := range slips {
		if at := slip.pattern.FindStringIndex(text); at != nil {
			t.faults.Addf(t.line(1+strings.Count(text[:at[0]], "\n")), "%s", slip.message)
			return
		}
	}
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		lines, number := strings.Split(text, "\n"), located.GetToken().Position.Line
		if number > 0 && number <= len(lines) && colonInValue.MatchString(lines[number-1]) {
			t.faults.Addf(t.line(number), "this value holds a colon, which YAML takes for a second key; put the text in quotes")
			return
		}
	}
	t.fail(nil, err)
}

var colonInValue = regexp.MustCompile(`^ *[\w.-]+: +[^\s"'\[{|>&!#][^#]*:(?: |$)`)

// line returns the place of one of the text's lines, counted from 1.
func (t *yamlTree) line(n int) diag.Pos {
	return diag.Pos{File: t.start.File, Line: max(t.start.Line, 1) + n - 1}
}

func (t *yamlTree) at(token *token.Token) diag.Pos {
	if token == nil {
		return t.start
	}
	return t.line(token.Position.Line)
}

func (t *yamlTree) pos(node ast.Node) diag.Pos {
	if node == nil {
		return t.start
	}
	return t.at(node.GetToken())
}

func (t *yamlTree) fail(node ast.Node, err error) {
	if located, ok := errors.AsType[yaml.Error](err); ok {
		t.faults.Addf(t.at(located.GetToken()), "%s", located.GetMessage())
	} else {
		t.faults.Add(t.pos(node), err)
	}
}

// enter returns what a node stands for, or nil when that is nothing. Each call is paired with leave.
func (t *yamlTree) enter(node ast.Node) ast.Node {
	for t.depth++; ; {
		if t.visits++; t.visits > mostYAMLNodes || t.depth > value.MostNesting {
			t.visits = mostYAMLNodes
			t.faults.Add(t.start, errTooMuchYAML)
			return nil
		}
		switch n := node.(type) {
		case *ast.AnchorNode:
			node = n.Value
		case *ast.TagNode:
			t.faults.Addf(t.pos(n), "YAML reads %s as a tag; put the text in quotes", n.Start.Value)
			return nil
		case *ast.AliasNode:
			name := n.Value.GetToken().Value
			if node = t.anchors[name]; node == nil {
				t.faults.Addf(t.pos(n), "YAML reads *%s as an alias, and there is no such anchor; put the text in quotes", name)
			}
		case *ast.NullNode:
			return nil
		default:
			text, _ := scalarText(node)
			t.visits += len(text) / textPerValue
			return node
		}
	}
}

func (t *yamlTree) leave() { t.depth-- }

// pairs returns a mapping's entries, merged ones first so that its own override them.
func (t *yamlTree) pairs(mapping *ast.MappingNode) []*ast.MappingValueNode {
	var merged, own []*ast.MappingValueNode
	for _, pair := range mapping.Values {
		if !pair.Key.IsMergeKey() {
			own = append(own, pair)
			continue
		}
		if source, ok := t.enter(pair.Value).(*ast.MappingNode); ok {
			merged = append(merged, t.pairs(source)...)
		} else {
			t.faults.Addf(t.pos(pair.Key), "<< takes one mapping")
		}
		t.leave()
	}
	return append(merged, own...)
}

// scalarText returns a scalar as written, so that 1.10 and 007 stay what they are where text is wanted.
func scalarText(node ast.Node) (string, bool) {
	switch n := node.(type) {
	case *ast.LiteralNode:
		return n.Value.Value, true
	case *ast.StringNode:
		return n.Value, true
	case ast.ScalarNode:
		return n.GetToken().Value, true
	}
	return "", false
}

// decimal is a number as people write one. Anything else that YAML allows, such as 007 or 0x1F, stays text.
var decimal = regexp.MustCompile(`^[-+]?((0|[1-9][\d_]*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?$`)

func scalarValue(node ast.Node) value.Any {
	switch n := node.(type) {
	case *ast.BoolNode:
		return n.Value
	case *ast.InfinityNode:
		return n.Value
	case *ast.NanNode:
		return math.NaN()
	}
	text, _ := scalarText(node)
	kind := node.GetToken().Type
	if kind == token.SingleQuoteType || kind == token.DoubleQuoteType || node.Type() == ast.LiteralType {
		return text
	}
	return numberOrText(text)
}

func numberOrText(text string) value.Any {
	if !decimal.MatchString(text) {
		return text
	}
	text = strings.ReplaceAll(text, "_", "")
	if whole, err := strconv.Atoi(text); err == nil {
		return whole
	}
	x, _ := strconv.ParseFloat(text, 64) // out of range gives infinity
	return x
}

// value returns a node whose shape is the author's.
func (t *yamlTree) value(node ast.Node) value.Any {
	defer t.leave()
	switch n := t.enter(node).(type) {
	case nil:
		return nil
	case *ast.MappingNode:
		record := new(value.Record)
		for _, pair := range t.pairs(n) {
			name, _ := scalarText(pair.Key)
			record.Set(name, t.value(pair.Value))
		}
		return record
	case *ast.SequenceNode:
		list := make(value.List, len(n.Values))
		for i, item := range n.Values {
			list[i] = t.value(item)
		}
		return list
	default:
		return scalarValue(n)
	}
}
