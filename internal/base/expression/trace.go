package expression

import (
	"maps"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// Givens returns what an expression reads of the names that are given, whatever the others
// turn out to be, sorted by name. With limits given, fit.r2 >= limits.min has limits.min.
func Givens(source string, given func(name string) bool) ([]Given, error) {
	if _, err := Compile(source); err != nil {
		return nil, err
	}
	tree, err := parser.Parse(source)
	if err != nil {
		return nil, err
	}
	t := &tracer{given: given, variables: map[string][]Given{}, used: map[string]Given{}}
	t.use(tree.Node)
	var givens []Given
	for _, name := range slices.Sorted(maps.Keys(t.used)) {
		givens = append(givens, t.used[name])
	}
	return givens, nil
}

// selectingBuiltins give items of their first argument, unchanged.
var selectingBuiltins = append([]string{"find", "findLast", "first", "last"}, pickingBuiltins...)

// longestAlias bounds what is written in place of a let's name, as each let could double it.
const longestAlias = 300

// tracer follows given values through an expression, to where it computes with them.
type tracer struct {
	given     func(name string) bool
	variables map[string][]Given // what each let in scope may hold
	item      []Given            // what # may be an item of
	used      map[string]Given
}

// use records all that the nodes' values may be.
func (t *tracer) use(nodes ...ast.Node) {
	for _, node := range nodes {
		t.record(t.trace(node))
	}
}

func (t *tracer) record(givens []Given) {
	for _, given := range givens {
		t.used[given.Name()] = given
	}
}

// trace returns the givens that a node's value may be, or be picked from, and records those used on the way.
func (t *tracer) trace(node ast.Node) []Given {
	if t.isGiven(node) {
		return []Given{{source: node.String(), spelling: node}}
	}
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return t.variables[n.Value]
	case *ast.PointerNode:
		if n.Name == "" {
			return t.item
		}
		t.record(t.item) // #index
	case *ast.ChainNode:
		return t.trace(n.Node)
	case *ast.MemberNode:
		return t.member(n)
	case *ast.SliceNode:
		t.use(n.From, n.To)
		return t.trace(n.Node)
	case *ast.BuiltinNode:
		return t.builtin(n)
	case *ast.VariableDeclaratorNode:
		return t.let(n)
	case *ast.ConditionalNode:
		t.use(n.Cond)
		return t.either(n.Exp1, n.Exp2)
	case *ast.BinaryNode:
		if n.Operator == "??" {
			return t.either(n.Left, n.Right)
		}
		t.use(n.Left, n.Right)
	case *ast.UnaryNode:
		t.use(n.Node)
	case *ast.CallNode:
		t.use(n.Arguments...)
	case *ast.ArrayNode:
		t.use(n.Nodes...)
	case *ast.SequenceNode:
		t.use(n.Nodes...)
	case *ast.MapNode:
		t.use(n.Pairs...)
	case *ast.PairNode:
		t.use(n.Key, n.Value)
	}
	return nil
}

func (t *tracer) isGiven(node ast.Node) bool {
	if !selects(node) {
		return false
	}
	free := freeIn(node)
	return len(free.names) > 0 && t.settled(free) && len(node.String()) <= mostLength
}

// selects reports whether a node only names, picks or counts values.
func selects(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.IdentifierNode, *ast.MemberNode, *ast.SliceNode:
		return true
	case *ast.BuiltinNode:
		return n.Name == "len" || slices.Contains(selectingBuiltins, n.Name)
	}
	return false
}

// settled reports whether the given names alone decide a node's value.
func (t *tracer) settled(free *freeParts) bool {
	for name := range free.names {
		_, isVariable := t.variables[name]
		if isVariable || !t.given(name) {
			return false
		}
	}
	return len(free.pointers) == 0
}

func (t *tracer) member(n *ast.MemberNode) []Given {
	owners := t.trace(n.Node)
	if _, isIndex := n.Property.(*ast.IntegerNode); isIndex {
		return owners
	}
	t.use(n.Property)
	members := make([]Given, len(owners))
	for i, owner := range owners {
		members[i] = owner.member(n.Property)
	}
	return members
}

func (t *tracer) builtin(n *ast.BuiltinNode) []Given {
	if len(n.Arguments) == 0 {
		return nil
	}
	list := t.trace(n.Arguments[0])
	inner, isBuiltin := n.Arguments[0].(*ast.BuiltinNode)
	seen := n.Name == "len" && isBuiltin && inner.Name == "filter" // by the filter's predicate
	for _, argument := range n.Arguments[1:] {
		predicate, isPredicate := argument.(*ast.PredicateNode)
		if !isPredicate {
			t.use(argument)
			continue
		}
		if len(freeIn(predicate.Node).pointers) == 0 {
			t.record(list) // or nothing would hold its length
		}
		outer := t.item
		t.item = list
		t.use(predicate.Node)
		t.item = outer
		seen = true
	}
	if slices.Contains(selectingBuiltins, n.Name) {
		return list
	}
	if !seen {
		t.record(list)
	}
	return nil
}

// let writes a settled value in place of its name, so that a row is found through an alias as it is without.
func (t *tracer) let(n *ast.VariableDeclaratorNode) []Given {
	if t.settled(freeIn(n.Value)) && len(n.Value.String()) <= longestAlias {
		ast.Walk(&n.Expr, alias{n})
		return t.trace(n.Expr)
	}
	t.variables[n.Name] = t.trace(n.Value)
	defer delete(t.variables, n.Name)
	return t.trace(n.Expr)
}

type alias struct{ let *ast.VariableDeclaratorNode }

// Visit implements ast.Visitor.
func (a alias) Visit(node *ast.Node) {
	if name, ok := (*node).(*ast.IdentifierNode); ok && name.Value == a.let.Name {
		*node = a.let.Value
	}
}

// mostCandidates bounds the givens that one value may be, as each choice could double them.
const mostCandidates = 100

func (t *tracer) either(a, b ast.Node) []Given {
	candidates := slices.Concat(t.trace(a), t.trace(b))
	if len(candidates) > mostCandidates {
		t.record(candidates)
		return nil
	}
	return candidates
}
