package expression

import "github.com/expr-lang/expr/ast"

// freeParts is what a node takes from around it.
type freeParts struct {
	names    map[string]bool
	pointers map[*ast.PointerNode]bool
}

func freeIn(node ast.Node) *freeParts {
	free := &freeParts{map[string]bool{}, map[*ast.PointerNode]bool{}}
	ast.Walk(&node, free)
	return free
}

// Visit implements ast.Visitor, which comes to a node after its children.
func (f *freeParts) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		if !Reserved(n.Value) {
			f.names[n.Value] = true
		}
	case *ast.VariableDeclaratorNode:
		delete(f.names, n.Name)
	case *ast.PointerNode:
		f.pointers[n] = true
	case *ast.PredicateNode:
		ast.Walk(&n.Node, boundPointers{f})
	}
}

type boundPointers struct{ free *freeParts }

// Visit implements ast.Visitor.
func (b boundPointers) Visit(node *ast.Node) {
	if pointer, ok := (*node).(*ast.PointerNode); ok {
		delete(b.free.pointers, pointer)
	}
}
