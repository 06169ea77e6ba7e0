package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// keepCasesApart renames the script's own variables that differ from the environment's only in case.
// Windows takes those for the same, so that `for path in ...` would lose the PATH.
func keepCasesApart(tree *syntax.File, env []string) {
	var assigned, used []*syntax.Lit
	for node := range syntax.Preorder(tree) {
		switch node := node.(type) {
		case *syntax.Assign:
			assigned = append(assigned, node.Name)
		case *syntax.WordIter:
			assigned = append(assigned, node.Name)
		case *syntax.CallExpr:
			if len(node.Args) > 0 && node.Args[0].Lit() == "read" {
				assigned = append(assigned, bareNames(node)...)
			}
		case *syntax.ParamExp:
			used = append(used, node.Param)
		case *syntax.ArithmExp:
			used = append(used, bareNames(node)...)
		}
	}
	renamed := map[string]string{}
	for _, name := range assigned {
		if name != nil && isLowerTwin(name.Value, env) {
			renamed[name.Value] = name.Value + "_own"
		}
	}
	for _, name := range slices.Concat(assigned, used) {
		if name != nil && renamed[name.Value] != "" {
			name.Value = renamed[name.Value]
		}
	}
}

func bareNames(within syntax.Node) (names []*syntax.Lit) {
	for node := range syntax.Preorder(within) {
		if name, ok := node.(*syntax.Lit); ok {
			names = append(names, name)
		}
	}
	return names
}

// isLowerTwin leaves a name alone that the environment spells alike, such as http_proxy.
func isLowerTwin(name string, env []string) bool {
	return name == strings.ToLower(name) && slices.ContainsFunc(env, func(variable string) bool {
		other, _, _ := strings.Cut(variable, "=")
		return other != name && strings.EqualFold(other, name)
	})
}
