package expression

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// survey reads the tree as the author wrote it, before guard rewrites it.
type survey struct {
	spelling map[ast.Node]string
	uses     map[string]int // of each name, other than as a function
	members  [][2]string
	bound    map[string]bool // by let
	err      error
}

func newSurvey() *survey {
	return &survey{spelling: map[ast.Node]string{}, uses: map[string]int{}, bound: map[string]bool{}}
}

// Visit implements ast.Visitor, which comes to a node after its children.
func (s *survey) Visit(node *ast.Node) {
	s.spelling[*node] = (*node).String()
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		s.uses[n.Value]++
	case *ast.VariableDeclaratorNode:
		s.bound[n.Name] = true
	case *ast.MemberNode:
		owner, named := n.Node.(*ast.IdentifierNode)
		if member, ok := n.Property.(*ast.StringNode); named && ok {
			s.members = append(s.members, [2]string{owner.Value, member.Value})
		}
	case *ast.BuiltinNode:
		s.checkFunction(n.Name)
		if n.Name == "round" && len(n.Arguments) == 2 {
			s.err = errors.Join(s.err, errors.New("round gives a whole number; for decimal places write fixed(x, digits)"))
		}
	case *ast.CallNode:
		callee, ok := n.Callee.(*ast.IdentifierNode)
		if !ok {
			s.err = errors.Join(s.err, fmt.Errorf("%s is no function; write f(x), not x.f()", n.Callee))
			return
		}
		s.uses[callee.Value]--
		s.checkFunction(callee.Value)
	}
}

func (s *survey) checkFunction(name string) {
	if s.err == nil && !slices.Contains(FunctionNames(), name) {
		s.err = fmt.Errorf("unknown function %q%s", name, diag.Suggest(name, FunctionNames()))
	}
}

func (s *survey) names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.uses)), func(name string) bool {
		return s.uses[name] == 0 || s.bound[name]
	})
}

func (s *survey) references() []string {
	references := s.names()
	for _, member := range s.members {
		if !s.bound[member[0]] {
			references = append(references, member[0]+"."+member[1])
		}
	}
	slices.Sort(references)
	return slices.Compact(references)
}

// guard wraps each place where expr would be lenient in a call to one of the guards.
type guard struct{ *survey }

// Visit implements ast.Visitor.
func (g guard) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.MemberNode:
		g.replace(node, call("$member", n.Node, g.quote(n.Node), identifier(budgetName), n.Property, &ast.BoolNode{Value: n.Optional}))
	case *ast.ChainNode:
		g.replace(node, n.Node)
	case *ast.MapNode:
		var members []ast.Node
		for _, pair := range n.Pairs {
			if pair, ok := pair.(*ast.PairNode); ok {
				g.wrap("$hold", &pair.Value)
				members = append(members, pair.Key, pair.Value)
			}
		}
		g.replace(node, call("$record", members...))
	case *ast.ArrayNode:
		for i := range n.Nodes {
			g.wrap("$hold", &n.Nodes[i])
		}
	case *ast.SliceNode:
		g.wrap("$items", &n.Node)
	case *ast.ConditionalNode:
		g.wrap("$truth", &n.Cond)
	case *ast.UnaryNode:
		switch n.Operator {
		case "-":
			g.replace(node, call("$minus", &ast.IntegerNode{}, n.Node))
		case "+":
			g.wrap("$operand", &n.Node)
		default:
			g.wrap("$truth", &n.Node)
		}
	case *ast.BinaryNode:
		g.operands(node, n)
	case *ast.BuiltinNode:
		g.builtin(node, n)
	case *ast.CallNode:
		if slices.Contains(listFunctions, n.Callee.String()) && len(n.Arguments) > 0 {
			g.wrap("$items", &n.Arguments[0])
		}
	}
}

func (g guard) operands(node *ast.Node, n *ast.BinaryNode) {
	switch n.Operator {
	case "??":
		g.wrap("$box", &n.Left, &n.Right)
		g.wrap("$unbox", node)
	case "and", "&&", "or", "||":
		g.wrap("$truth", &n.Left, &n.Right)
	case "*":
		g.replace(node, call("$product", n.Left, n.Right))
	case "%":
		g.replace(node, call("$remainder", n.Left, n.Right))
	case "^", "**":
		g.replace(node, call("$power", n.Left, n.Right))
	case "+":
		g.replace(node, call("$plus", n.Left, n.Right, identifier(budgetName)))
	case "-":
		g.replace(node, call("$minus", n.Left, n.Right))
	case "/":
		g.wrap("$operand", &n.Left, &n.Right)
	case "<", "<=", ">", ">=":
		g.wrap("$present", &n.Left, &n.Right)
		n.Left, n.Right = call("$compare", n.Left, n.Right, g.quote(n)), &ast.IntegerNode{}
	case "in":
		g.wrap("$present", &n.Left, &n.Right)
		g.wrap("$items", &n.Right)
		g.replace(node, call("$among", n.Left, n.Right, g.quote(n)))
	case "matches":
		g.wrap("$present", &n.Left, &n.Right)
		g.replace(node, call("$matches", n.Left, n.Right, identifier(budgetName)))
	case "==", "!=":
		g.wrap("$present", &n.Left, &n.Right)
		n.Left, n.Right = call("$alike", n.Left, n.Right, g.quote(n)), &ast.BoolNode{Value: true}
	default:
		g.wrap("$present", &n.Left, &n.Right)
	}
}

func (g guard) builtin(node *ast.Node, n *ast.BuiltinNode) {
	if len(n.Arguments) == 0 {
		return
	}
	name, source := fmt.Sprint("$source", len(g.spelling)), n.Arguments[0] // the count makes the name unique
	bound := slices.Contains(pickingBuiltins, n.Name) || n.Name == "sort"
	if bound {
		g.replace(&n.Arguments[0], identifier(name))
	}
	g.arguments(n)
	// keys are the items that a function adds or orders: those of its list, or what its predicate makes of them.
	keys, rest := n.Arguments[0], n.Arguments[1:]
	if len(rest) > 0 && (n.Name == "sum" || n.Name == "sortBy") {
		keys, rest = &ast.BuiltinNode{Name: "map", Arguments: n.Arguments[:2:2]}, rest[1:]
	}
	switch n.Name {
	case "sum":
		g.replace(node, call("$sum", keys))
	case "min", "max":
		g.replace(node, call("$"+n.Name, n.Arguments...))
	case "sort", "sortBy":
		items := call("$items", identifier(name), g.quote(source), identifier(budgetName))
		g.replace(node, call("$sorted", append([]ast.Node{items, keys}, rest...)...))
	case "int":
		g.wrap("$operand", &n.Arguments[0])
		g.wrap("$fitsInt", &n.Arguments[0])
	case "mean", "median", "float":
		for i := range n.Arguments {
			g.wrap("$operand", &n.Arguments[i])
		}
	}
	if bound {
		g.replace(node, &ast.VariableDeclaratorNode{Name: name, Value: source, Expr: call("$rowsOf", *node, identifier(name))})
	}
}

func (g guard) arguments(n *ast.BuiltinNode) {
	needsNumbers := slices.Contains(numericBuiltins, n.Name)
	for i := range n.Arguments {
		if predicate, ok := n.Arguments[i].(*ast.PredicateNode); ok {
			if needsNumbers {
				g.wrap("$present", &predicate.Node)
			}
			if n.Name == "map" {
				g.wrap("$hold", &predicate.Node)
			}
			g.wrap("$spend", &predicate.Node)
			continue
		}
		switch {
		case slices.Contains(roundingBuiltins, n.Name):
			g.wrap("$operand", &n.Arguments[i])
		case needsNumbers:
			g.wrap("$items", &n.Arguments[i])
			g.wrap("$complete", &n.Arguments[i])
			if n.Name == "mean" || n.Name == "median" {
				g.wrap("$sample", &n.Arguments[i])
			}
		case n.Name == "concat":
			g.wrap("$items", &n.Arguments[i])
			g.wrap("$hold", &n.Arguments[i])
		default:
			g.wrap("$items", &n.Arguments[i])
		}
	}
}

// wrap passes each node, with its spelling for messages and the budget, through a guard.
func (g guard) wrap(name string, nodes ...*ast.Node) {
	for _, node := range nodes {
		g.replace(node, call(name, *node, g.quote(*node), identifier(budgetName)))
	}
}

func (g guard) replace(node *ast.Node, with ast.Node) {
	g.spelling[with] = g.spelling[*node]
	ast.Patch(node, with)
}

func (g guard) quote(node ast.Node) ast.Node { return &ast.StringNode{Value: g.spelling[node]} }

func identifier(name string) ast.Node { return &ast.IdentifierNode{Value: name} }

func call(name string, arguments ...ast.Node) ast.Node {
	return &ast.CallNode{Callee: identifier(name), Arguments: arguments}
}
