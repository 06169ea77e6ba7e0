package shellwords

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// FailuresVariable names the file in which a guarded script notes the commands of its pipelines that failed.
const FailuresVariable = "REPRINT_FAILURES"

// brokenPipe is the status of a command whose reader had all that it wanted, as head does.
const brokenPipe = 141

// askers end with 1 when their answer is no.
var askers = []string{"grep", "egrep", "fgrep", "zgrep", "rg", "diff", "cmp"}

type insertion struct {
	at   uint
	text string
}

// GuardPipelines returns the script with each command before a | noting its failure, which the shell would
// forget, unless the script tests the pipeline itself. Unlike pipefail, this works in every sh and inside $( ).
// Lines keep their numbers. A script that cannot be read is left for the shell to refuse.
func GuardPipelines(script string) string {
	command, err := Parse(script)
	if err != nil {
		return script
	}
	var insertions []insertion
	cutShort := map[*syntax.Stmt]bool{} // what stands before a head
	var visit func(node syntax.Node) bool
	walk := func(statements ...*syntax.Stmt) {
		for _, statement := range statements {
			syntax.Walk(statement, visit)
		}
	}
	visit = func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Stmt:
			return !node.Negated
		case *syntax.IfClause:
			for ; node != nil; node = node.Else {
				walk(node.Then...)
			}
			return false
		case *syntax.WhileClause:
			walk(node.Do...)
			return false
		case *syntax.BinaryCmd:
			if node.Op == syntax.OrStmt && !givesUp(node.Y) {
				walk(node.Y)
				return false
			}
			if isPipe(node) {
				cutShort[node.X] = cutShort[node.X] || programOf(node.Y) == "head"
				if inner, ok := node.X.Cmd.(*syntax.BinaryCmd); ok && isPipe(inner) {
					cutShort[inner.X] = cutShort[node.X]
				}
				insertions = append(insertions, guard(lastOf(node.X), node.OpPos, cutShort[node.X])...)
			}
		}
		return true
	}
	walk(command.tree.Stmts...)
	insertions = append(insertions, keepHooks(command.tree)...)
	slices.SortStableFunc(insertions, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var guarded strings.Builder
	var copied uint
	for _, insertion := range insertions {
		guarded.WriteString(script[copied:insertion.at] + insertion.text)
		copied = insertion.at
	}
	return guarded.String() + script[copied:]
}

func isPipe(command *syntax.BinaryCmd) bool {
	return command.Op == syntax.Pipe || command.Op == syntax.PipeAll
}

// lastOf returns the last command of a pipeline, and any other as it is.
func lastOf(statement *syntax.Stmt) *syntax.Stmt {
	if inner, ok := statement.Cmd.(*syntax.BinaryCmd); ok && isPipe(inner) {
		return lastOf(inner.Y)
	}
	return statement
}

// givesUp reports whether what follows a || ends the script, so that the author wants failures to count.
func givesUp(statement *syntax.Stmt) (found bool) {
	syntax.Walk(statement, func(node syntax.Node) bool {
		if statement, ok := node.(*syntax.Stmt); ok && programOf(statement) == "exit" {
			found = true
		}
		return !found
	})
	return found
}

func programOf(statement *syntax.Stmt) string {
	if call, ok := statement.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
		return call.Args[0].Lit()
	}
	return ""
}

func guard(member *syntax.Stmt, pipe syntax.Pos, isCutShort bool) []insertion {
	program, fine := programOf(member), fmt.Sprint("0|", brokenPipe)
	if slices.Contains(askers, program) {
		fine += "|1"
	}
	asks := func(word *syntax.Word) bool { return slices.Contains(askers, word.Lit()) }
	if program == "xargs" && slices.ContainsFunc(member.Cmd.(*syntax.CallExpr).Args, asks) {
		fine += "|123"
	}
	unless := ""
	if isCutShort { // Python and R end as on any error when their reader has gone, so a write asks whether it has
		unless = `trap "" PIPE; ! echo 2> /dev/null || `
	}
	if program == "" || strings.ContainsAny(program, "\\'\"`$*?[~") {
		program = "a command"
	}
	trap := fmt.Sprintf(` ( trap 'status=$?; case $status in (%s) ;; (*) %secho "$status %s" >> "$%s";; esac' EXIT; `, fine, unless, program, FailuresVariable)
	return []insertion{{member.Pos().Offset(), trap}, {pipe.Offset(), " ) "}}
}

// HooksVariable holds what must start PYTHONPATH, separator and all.
const HooksVariable = "REPRINT_HOOKS"

// keepHooks keeps Python's hook in a PYTHONPATH that the script sets.
func keepHooks(tree *syntax.File) (insertions []insertion) {
	syntax.Walk(tree, func(node syntax.Node) bool {
		assignment, ok := node.(*syntax.Assign)
		if ok && assignment.Name != nil && assignment.Name.Value == "PYTHONPATH" && assignment.Value != nil && !assignment.Append {
			if at := assignment.Value.Pos().Offset(); !strings.HasPrefix(assignment.Value.Lit(), "~") {
				insertions = append(insertions, insertion{at, `"$` + HooksVariable + `"`})
			}
		}
		return true
	})
	return insertions
}

// FirstFailure words what a guarded script noted, or returns nil.
func FirstFailure(noted string) error {
	line, _, _ := strings.Cut(noted, "\n")
	first, program, _ := strings.Cut(line, " ")
	status, err := strconv.Atoi(first)
	if err != nil {
		return nil
	}
	return fmt.Errorf("failed in a pipeline, where %s ended with exit status %d; if that is expected, end the pipeline with || true", program, status)
}
