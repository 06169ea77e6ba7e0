package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// trapFrame runs a body and then a trap, which sees the body's status, whether or not a failure ends the shell.
const trapFrame = `
reprint_flags=$-
set +e
( case $reprint_flags in *e*) set -e;; esac )
reprint_status=$?
( exit $reprint_status )
eval
exit $reprint_status`

// The statements of trapFrame that take the body and the trap.
const bodyAt, trapAt = 2, 5

// runExitTraps rewrites each ( trap ACTION EXIT; BODY ), since the interpreter runs no trap at a subshell's end.
// That is how a guarded pipeline notes its failures.
func runExitTraps(tree *syntax.File) {
	syntax.Walk(tree, func(node syntax.Node) bool {
		subshell, ok := node.(*syntax.Subshell)
		if !ok || len(subshell.Stmts) == 0 {
			return true
		}
		trap, ok := subshell.Stmts[0].Cmd.(*syntax.CallExpr)
		if !ok || len(trap.Args) != 3 || trap.Args[0].Lit() != "trap" || trap.Args[2].Lit() != "EXIT" {
			return true
		}
		frame, _ := syntax.NewParser().Parse(strings.NewReader(trapFrame), "") // it is sound
		body, eval := frame.Stmts[bodyAt].Cmd.(*syntax.Subshell), frame.Stmts[trapAt].Cmd.(*syntax.CallExpr)
		body.Stmts = append(body.Stmts, subshell.Stmts[1:]...)
		eval.Args = append(eval.Args, trap.Args[1])
		subshell.Stmts = frame.Stmts
		return true
	})
}
