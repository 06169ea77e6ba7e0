// Package shell runs a step's command where there is no sh. Only the Windows program has it; its tests run anywhere.
package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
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
	keepCasesApart(tree, env)
	runExitTraps(tree)
	runner, err := interp.New(
		interp.Dir(from.Dir), interp.Env(expand.ListEnviron(env...)), interp.Params(params...),
		interp.StdIO(from.Stdin, from.Stdout, from.Stderr), interp.OpenHandler(open),
		interp.CallHandler(adapt), interp.ExecHandlers(dispatcher))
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

// adapt replaces the calls that the interpreter would get wrong.
func adapt(ctx context.Context, args []string) ([]string, error) {
	switch {
	case args[0] == "echo": // the built-in one does not notice that its reader has gone
		return append([]string{"/bin/echo"}, args[1:]...), nil
	case args[0] == "trap" && len(args) > 2: // Windows has no signals to catch
		conditions := slices.DeleteFunc(slices.Clone(args[2:]), func(name string) bool { return name != "EXIT" && name != "ERR" })
		if len(conditions) == 0 {
			return []string{":"}, nil
		}
		return slices.Concat(args[:2], conditions), nil
	case (args[0] == "." || args[0] == "source") && len(args) == 2 && strings.HasSuffix(filepath.ToSlash(args[1]), "/bin/activate"):
		return activation(interp.HandlerCtx(ctx), args), nil
	}
	return args, nil
}

// activation returns what makes a virtual environment of Windows the active one.
func activation(from interp.HandlerContext, args []string) []string {
	prefix := filepath.Join(locate(from.Dir, args[1]), "..", "..")
	scripts := filepath.Join(prefix, "Scripts")
	if _, err := os.Stat(scripts); err != nil {
		return args
	}
	quote := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
	return []string{"eval", "export VIRTUAL_ENV=" + quote(prefix) + " PATH=" + quote(scripts+string(filepath.ListSeparator)) + `"$PATH"`}
}

// keptOpen is a stream that a redirection borrows.
type keptOpen struct {
	io.Reader
	io.Writer
}

func (keptOpen) Close() error { return nil }

func open(ctx context.Context, name string, flag int, mode os.FileMode) (io.ReadWriteCloser, error) {
	from := interp.HandlerCtx(ctx)
	if stream, ok := map[string]io.Writer{"/dev/stdout": from.Stdout, "/dev/stderr": from.Stderr}[name]; ok {
		return keptOpen{strings.NewReader(""), stream}, nil
	}
	return interp.DefaultOpenHandler()(ctx, name, flag, mode)
}

// locate returns the path of a name that a command in dir was given.
func locate(dir, name string) string {
	switch {
	case name == "/dev/null":
		return os.DevNull
	case filepath.IsAbs(name) || path.IsAbs(name):
		return name
	}
	return filepath.Join(dir, name)
}
