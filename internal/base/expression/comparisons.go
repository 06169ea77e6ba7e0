package expression

import (
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/reprint-reports/reprint/internal/base/value"
)

// Comparison is what a test asks: one value against a bound, or several such Parts.
type Comparison struct {
	Parts []Comparison
	IsAny bool // whether one of the Parts is enough

	Subject         string // the source of what was measured
	Measured, Bound value.Any
	Operator        string // ==, !=, <, <=, > or >=, with what was measured on its left
	Holds           bool
	Err             error // why a side has no value, as when an earlier part guards against computing it
}

var (
	opposite = map[string]string{"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
	mirrored = map[string]string{"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
)

// Compared takes a test apart into its comparisons, and computes both sides of each.
// The measured side is the one that reads a name with the higher rank; a constant has rank 0.
func Compared(source string, scope value.Object, rank func(name string) int) (Comparison, error) {
	if _, err := Compile(source); err != nil {
		return Comparison{}, err
	}
	tree, err := parser.Parse(source)
	if err != nil {
		return Comparison{}, err
	}
	return dissector{scope: scope, rank: rank}.test(tree.Node, true), nil
}

type dissector struct {
	scope value.Object
	rank  func(name string) int
	lets  []*ast.VariableDeclaratorNode // around the node at hand, outermost first
}

// test takes apart a node that must come out as wanted.
func (d dissector) test(node ast.Node, wanted bool) Comparison {
	switch n := node.(type) {
	case *ast.VariableDeclaratorNode:
		d.lets = append(slices.Clone(d.lets), n)
		return d.test(n.Expr, wanted)
	case *ast.UnaryNode:
		if n.Operator == "!" || n.Operator == "not" {
			return d.test(n.Node, !wanted)
		}
	case *ast.ConditionalNode:
		if chosen, err := d.eval(n.Cond); err == nil && chosen == true {
			return d.test(n.Exp1, wanted)
		} else if err == nil {
			return d.test(n.Exp2, wanted)
		}
	case *ast.BinaryNode:
		if isOr := n.Operator == "||" || n.Operator == "or"; isOr || n.Operator == "&&" || n.Operator == "and" {
			return combined(isOr == wanted, d.test(n.Left, wanted), d.test(n.Right, wanted))
		}
		if opposite[n.Operator] != "" {
			return d.sides(d.measuredFirst(n, wanted))
		}
	case *ast.BuiltinNode:
		if counted := counting(n, wanted); counted != nil {
			return d.extreme(n, wanted, d.sides(counted))
		}
	}
	return d.sides(&ast.BinaryNode{Operator: "==", Left: node, Right: &ast.BoolNode{Value: wanted}})
}

func combined(isAny bool, parts ...Comparison) Comparison {
	whole := Comparison{IsAny: isAny, Holds: !isAny}
	for _, part := range parts {
		if part.Holds == isAny {
			whole.Holds = isAny
		}
		if part.Parts != nil && part.IsAny == isAny {
			whole.Parts = append(whole.Parts, part.Parts...)
		} else {
			whole.Parts = append(whole.Parts, part)
		}
	}
	return whole
}

func (d dissector) measuredFirst(n *ast.BinaryNode, wanted bool) *ast.BinaryNode {
	operator := n.Operator
	if !wanted {
		operator = opposite[operator]
	}
	if d.rankOf(n.Right) > d.rankOf(n.Left) {
		return &ast.BinaryNode{Operator: mirrored[operator], Left: n.Right, Right: n.Left}
	}
	return &ast.BinaryNode{Operator: operator, Left: n.Left, Right: n.Right}
}

// rankOf looks through the lets. What reads the items of a list outranks every name.
func (d dissector) rankOf(node ast.Node) (highest int) {
	const itemRank = 1 << 10
	free := freeIn(node)
	if len(free.pointers) > 0 {
		return itemRank
	}
	for _, let := range slices.Backward(d.lets) {
		if free.names[let.Name] {
			delete(free.names, let.Name)
			for name := range freeIn(let.Value).names {
				free.names[name] = true
			}
		}
	}
	for name := range free.names {
		highest = max(highest, d.rank(name))
	}
	return highest
}

func (d dissector) sides(n *ast.BinaryNode) Comparison {
	c := Comparison{Subject: n.Left.String(), Operator: n.Operator}
	if c.Bound, c.Err = d.eval(n.Right); c.Err == nil {
		c.Measured, c.Err = d.eval(n.Left)
	}
	if c.Err == nil && !value.IsMissing(c.Measured) && !value.IsMissing(c.Bound) {
		var holds value.Any
		holds, c.Err = d.eval(n)
		c.Holds = holds == true
	}
	// In (x ?? 0) > 1 the 0 only fails the test, and was never measured.
	if fallback, ok := n.Left.(*ast.BinaryNode); ok && fallback.Operator == "??" && !c.Holds {
		if first, err := d.eval(fallback.Left); err == nil && value.IsMissing(first) && d.rankOf(fallback.Right) == 0 {
			c.Measured = nil
		}
	}
	return c
}

// counting rewrites all, any, none and one as a count against a bound. It gives nil for any other function.
func counting(n *ast.BuiltinNode, wanted bool) *ast.BinaryNode {
	counted := &ast.BinaryNode{Operator: "==", Left: &ast.BuiltinNode{Name: "count", Arguments: n.Arguments}}
	switch n.Name {
	case "all":
		counted.Right = &ast.BuiltinNode{Name: "len", Arguments: n.Arguments[:1]}
	case "any":
		counted.Operator, counted.Right = ">=", &ast.IntegerNode{Value: 1}
	case "none":
		counted.Right = &ast.IntegerNode{}
	case "one":
		counted.Right = &ast.IntegerNode{Value: 1}
	default:
		return nil
	}
	if !wanted {
		counted.Operator = opposite[counted.Operator]
	}
	return counted
}

// extreme gives the item that decides all(list, .p < 0.05) and the like, where there is one, and else the count.
func (d dissector) extreme(n *ast.BuiltinNode, wanted bool, counted Comparison) Comparison {
	predicate, isPredicate := n.Arguments[len(n.Arguments)-1].(*ast.PredicateNode)
	if !isPredicate || n.Name == "one" {
		return counted
	}
	each, isBinary := predicate.Node.(*ast.BinaryNode)
	if !isBinary || mirrored[each.Operator] == "" || mirrored[each.Operator] == each.Operator {
		return counted
	}
	each = d.measuredFirst(each, wanted != (n.Name == "none"))
	isEvery, isCeiling := (n.Name != "any") == wanted, each.Operator[0] == '<'
	items := &ast.BuiltinNode{Name: "map", Arguments: []ast.Node{n.Arguments[0], &ast.PredicateNode{Node: each.Left}}}
	deciding := &ast.BuiltinNode{Name: "min", Arguments: []ast.Node{items}}
	if isEvery == isCeiling {
		deciding.Name = "max"
	}
	c := d.sides(&ast.BinaryNode{Operator: each.Operator, Left: deciding, Right: each.Right})
	if c.Err != nil || value.IsMissing(c.Measured) {
		return counted
	}
	return c
}

func (d dissector) eval(node ast.Node) (value.Any, error) {
	for _, let := range slices.Backward(d.lets) {
		node = &ast.VariableDeclaratorNode{Name: let.Name, Value: let.Value, Expr: node}
	}
	program, err := Compile(node.String())
	if err != nil {
		return nil, err
	}
	return program.Eval(d.scope)
}
