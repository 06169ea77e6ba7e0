// Package shellwords reads the shell command of a run step, without running it.
package shellwords

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// Command is a parsed command line, or several.
type Command struct {
	source string
	tree   *syntax.File
	words  []plainWord
}

// plainWord is a word that the shell takes as it stands, with its text.
type plainWord struct {
	node *syntax.Word
	text string
}

// lastParsed serves a sweep, whose branches all have one command.
var lastParsed atomic.Pointer[Command]

// Parse reads a command in the syntax of the POSIX shell.
func Parse(source string) (*Command, error) {
	if last := lastParsed.Load(); last != nil && last.source == source {
		return last, nil
	}
	tree, err := syntax.NewParser().Parse(strings.NewReader(source), "")
	if err != nil {
		return nil, fmt.Errorf("cannot read the command: %w", err)
	}
	c := &Command{source, tree, literalWords(tree)}
	lastParsed.Store(c)
	return c, nil
}

// literal returns a word without its quotes, if the shell would put nothing else in its place but files for a glob.
func literal(word *syntax.Word) (string, bool) {
	plain := true
	syntax.Walk(word, func(node syntax.Node) bool {
		switch node.(type) {
		case nil, *syntax.Word, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted:
		default:
			plain = false
		}
		return plain
	})
	if !plain {
		return "", false
	}
	var fields []string
	for field, err := range expand.FieldsSeq(&expand.Config{}, word) {
		if fields = append(fields, field); err != nil || len(fields) > 1 {
			return "", false // at once, as braces can stand for millions of words
		}
	}
	return strings.Join(fields, ""), len(fields) == 1
}

// literalWords returns the literal words, apart from the files that the command redirects its output to.
func literalWords(tree *syntax.File) (words []plainWord) {
	syntax.Walk(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Redirect:
			return node.Op == syntax.RdrIn
		case *syntax.Word:
			if text, ok := literal(node); ok {
				words = append(words, plainWord{node, text})
			}
		}
		return true
	})
	return words
}

// Words returns each word that could name a file, and the value of each --option=value.
func (c *Command) Words() []string {
	var words []string
	for _, w := range c.words {
		words = append(words, w.text)
		if _, value, ok := strings.Cut(w.text, "="); ok {
			words = append(words, value)
		}
	}
	return words
}

// Argv returns the program to start and its arguments, with words replaced where locate gives a
// path for them. A plain list of words needs no shell; anything else stops at its first failure.
func (c *Command) Argv(locate func(word string) (path string, ok bool)) []string {
	var argv []string
	var script strings.Builder
	var copied uint
	for _, w := range c.words {
		word, text := w.node, w.text
		if path, ok := locate(text); ok && word.Pos().Offset() >= copied {
			text = path
			script.WriteString(c.source[copied:word.Pos().Offset()] + "'" + strings.ReplaceAll(path, "'", `'\''`) + "'")
			copied = word.End().Offset()
		}
		argv = append(argv, text)
	}
	if c.isPlain(argv) {
		return argv
	}
	return []string{"sh", "-e", "-c", GuardPipelines(script.String() + c.source[copied:])}
}

// shellOnly are commands that are no programs.
var shellOnly = []string{".", ":", "cd", "command", "eval", "exec", "exit", "source"}

func (c *Command) isPlain(words []string) bool {
	if len(c.tree.Stmts) != 1 || strings.ContainsAny(c.source, "*?[~") {
		return false
	}
	statement := c.tree.Stmts[0]
	call, ok := statement.Cmd.(*syntax.CallExpr)
	return ok && !statement.Negated && !statement.Background && len(statement.Redirs) == 0 &&
		len(call.Assigns) == 0 && !strings.ContainsAny(c.source, "$`") && len(call.Args) == len(words) && !slices.Contains(shellOnly, words[0])
}
