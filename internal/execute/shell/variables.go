package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// twins are the names in lower case that a script or its environment also spells in another case.
// Windows takes those for the same, so that `for path in ...` would lose the PATH. They are therefore renamed.
type twins map[string]bool

// twinsOf leaves a name alone that is only ever spelled alike, such as http_proxy.
func twinsOf(tree *syntax.File, env []string) twins {
	found := twins{}
	note := func(name string) {
		if lower := strings.ToLower(name); lower != name {
			found[lower] = true
		}
	}
	for _, variable := range env {
		name, _, _ := strings.Cut(variable, "=")
		note(name)
	}
	for _, name := range variablesIn(tree) {
		note(name.Value)
	}
	return found
}

// rename reports whether the tree had any of them.
func (t twins) rename(tree *syntax.File) (hadAny bool) {
	for _, name := range variablesIn(tree) {
		if t[name.Value] {
			name.Value, hadAny = name.Value+"_own", true
		}
	}
	return hadAny
}

// renameIn is for code that the interpreter parses only as it runs, such as a trap's.
func (t twins) renameIn(code string) string {
	tree, err := syntax.NewParser().Parse(strings.NewReader(code), "")
	if err != nil || !t.rename(tree) {
		return code // the interpreter tells of the fault
	}
	var renamed strings.Builder
	_ = syntax.NewPrinter().Print(&renamed, tree) // it is memory
	return renamed.String()
}

// takesNames has the commands whose arguments are the names of variables.
var takesNames = []string{"read", "readarray", "mapfile", "unset"}

func variablesIn(tree *syntax.File) (names []*syntax.Lit) {
	for node := range syntax.Preorder(tree) {
		switch node := node.(type) {
		case *syntax.Assign:
			names = append(append(names, node.Name), bareNames(node.Index)...)
		case *syntax.WordIter:
			names = append(names, node.Name)
		case *syntax.ParamExp:
			names = append(append(names, node.Param), bareNames(node.Index)...)
		case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.CStyleLoop, *syntax.LetClause:
			names = append(names, bareNames(node)...)
		case *syntax.CallExpr:
			if len(node.Args) > 0 && slices.Contains(takesNames, node.Args[0].Lit()) {
				for _, argument := range node.Args[1:] {
					names = append(names, bareNames(argument)...)
				}
			}
		}
	}
	return slices.DeleteFunc(names, func(name *syntax.Lit) bool { return name == nil })
}

// bareNames returns the words of an expression, without those of the commands in it.
func bareNames(within syntax.Node) (names []*syntax.Lit) {
	if within == nil {
		return nil
	}
	syntax.Walk(within, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Lit); ok {
			names = append(names, name)
		}
		_, isCommand := node.(*syntax.CmdSubst)
		return !isCommand
	})
	return names
}
