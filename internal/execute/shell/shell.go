// Package shell runs a step's command where there is no sh. Only the Windows program has it; its tests run anywhere.
package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

// The statuses that every shell gives.
const (
	failed     = interp.ExitStatus(1)
	misused    = interp.ExitStatus(2)
	notFound   = interp.ExitStatus(127)
	brokenPipe = interp.ExitStatus(141)
)

// Run runs a program with its arguments, which may be sh with a script, and returns its exit status.
func Run(argv []string, dir string, env []string, stdout, stderr io.Writer) int {
	from := interp.HandlerContext{Dir: dir, Env: expand.ListEnviron(withSlashes(env)...), Stdout: stdout, Stderr: stderr}
	err := interpret(context.Background(), from, `"$@"`, "", append([]string{"--"}, argv...))
	status, _ := errors.AsType[interp.ExitStatus](err)
	return int(status)
}

// handedPaths are pasted into code and patterns, where a backslash would be an escape.
var handedPaths = []string{"REPRINT_OUT", "REPRINT_NEEDS", "REPRINT_PARAMS", "REPRINT_CHECKPOINT"}

func withSlashes(env []string) []string {
	env = slices.Clone(env)
	for i, variable := range env {
		if name, _, _ := strings.Cut(variable, "="); slices.Contains(handedPaths, name) {
			env[i] = filepath.ToSlash(variable)
		}
	}
	return env
}

// interpret runs a script in a new shell, with parameters as set takes them. Its error is an exit status.
func interpret(ctx context.Context, from interp.HandlerContext, script, name string, params []string) error {
	tree, err := syntax.NewParser().Parse(strings.NewReader(script), name)
	if err != nil {
		return complain(from, misused, "sh: %v", err)
	}
	env := exported(from.Env)
	apart := twinsOf(tree, env)
	apart.rename(tree)
	runExitTraps(tree)
	runner, err := interp.New(
		interp.Dir(from.Dir), interp.Env(expand.ListEnviron(env...)), interp.Params(params...),
		interp.StdIO(from.Stdin, from.Stdout, from.Stderr), interp.OpenHandler(apart.open),
		interp.CallHandler(apart.adapt), interp.ExecHandlers(dispatcher))
	if err != nil {
		return complain(from, misused, "sh: %v", err)
	}
	err = runner.Run(ctx, tree)
	runner.WaitBackground() // they are no processes, and would end with this one
	if _, isStatus := errors.AsType[interp.ExitStatus](err); err != nil && !isStatus {
		return complain(from, failed, "sh: %v", err)
	}
	return err
}

func exported(env expand.Environ) (variables []string) {
	for name := range env.Each {
		if variable := env.Get(name); variable.Exported && variable.IsSet() {
			variables = append(variables, name+"="+variable.String())
		}
	}
	return variables
}

func complain(from interp.HandlerContext, status interp.ExitStatus, format string, args ...any) error {
	fmt.Fprintf(from.Stderr, format+"\n", args...)
	return status
}

// subshell is the command sh, with a script after -c, in a file or on its input.
func subshell(ctx context.Context, args []string) error {
	from := interp.HandlerCtx(ctx)
	var options []string
	isInline := false
	for len(args) > 0 && (strings.HasPrefix(args[0], "-") || len(options) > 0 && strings.HasSuffix(options[len(options)-1], "o")) {
		option := args[0]
		if strings.HasPrefix(option, "-") && strings.Contains(option, "c") {
			option, isInline = strings.Replace(option, "c", "", 1), true
		}
		if args = args[1:]; strings.Trim(option, "-") != "" {
			options = append(options, option)
		}
	}
	options = append(options, "--")
	if isInline && len(args) > 0 {
		return interpret(ctx, from, args[0], "", append(options, args[min(2, len(args)):]...))
	}
	name := "-"
	if len(args) > 0 {
		name, options = args[0], append(options, args[1:]...)
	}
	script, err := newCall(from, nil).read(name)
	if err != nil {
		return complain(from, notFound, "sh: %v", err)
	}
	return interpret(ctx, from, strings.ReplaceAll(script, "\r\n", "\n"), name, options) // git may have added them
}
