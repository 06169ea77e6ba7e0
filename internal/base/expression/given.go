package expression

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/reprint-reports/reprint/internal/base/value"
)

// Given is a value that an expression reads, and that the given names alone decide.
// Where another name picks a row or a member, it holds all that could be picked.
type Given struct {
	source   string
	path     []ast.Node // the members taken from the source's value, or from each of its items
	spelling ast.Node
}

// anyMember stands in a path for a member whose name is computed.
var anyMember = identifier("*")

// Name spells it as an expression would, such as limits.min, or limits[*].min for the min of any member.
func (g Given) Name() string { return g.spelling.String() }

func (g Given) member(key ast.Node) Given {
	if _, byName := key.(*ast.StringNode); !byName {
		key = anyMember
	}
	return Given{g.source, append(slices.Clone(g.path), key), &ast.MemberNode{Node: g.spelling, Property: key}}
}

// Eval computes the value, with names taken from scope.
func (g Given) Eval(scope value.Object) (value.Any, error) {
	program, err := Compile(g.source)
	if err != nil {
		return nil, err
	}
	whole, err := program.Eval(scope)
	if err != nil {
		return nil, err
	}
	return narrowed(whole, g.path)
}

// narrowed leaves out what the path cannot lead to. What it cannot enter stays whole.
func narrowed(v value.Any, path []ast.Node) (value.Any, error) {
	if len(path) == 0 {
		return v, nil
	}
	key, byName := path[0].(*ast.StringNode)
	object, isObject := v.(value.Object)
	items, isList := value.Items(v)
	switch {
	case isObject && byName:
		member, found, err := object.Member(key.Value)
		if !found || err != nil {
			return v, err
		}
		return narrowed(member, path[1:])
	case isObject:
		return value.MapMembers(object, func(member value.Any) (value.Any, error) { return narrowed(member, path[1:]) })
	case isList && byName:
		return value.MapItems(items, func(item value.Any) (value.Any, error) { return narrowed(item, path) })
	}
	return v, nil
}
