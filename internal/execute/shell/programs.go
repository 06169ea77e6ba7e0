package shell

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// starter starts the program at a path.
type starter interp.ExecHandlerFunc

func dispatcher(next interp.ExecHandlerFunc) interp.ExecHandlerFunc {
	return func(ctx context.Context, args []string) error {
		from := interp.HandlerCtx(ctx)
		if !isSubstitution(from.Stdout) {
			return starter(next).dispatch(ctx, args)
		}
		// It must not keep the carriage returns with which Python and R end lines on Windows.
		var output bytes.Buffer
		substitution := from.Stdout
		from.Stdout = &output
		if from.Stderr == substitution {
			from.Stderr = &output
		}
		err := starter(next).dispatch(interp.WithHandlerContext(ctx, from), args)
		_, _ = substitution.Write(bytes.ReplaceAll(output.Bytes(), []byte("\r\n"), []byte("\n"))) // it is memory
		return err
	}
}

// systemFolders hold the programs that scripts name by their paths.
var systemFolders = []string{"/bin/", "/usr/bin/", "/usr/local/bin/"}

// dispatch runs a command that is none of the interpreter's own.
func (start starter) dispatch(ctx context.Context, args []string) error {
	from, name := interp.HandlerCtx(ctx), args[0]
	if folder, base := path.Split(name); slices.Contains(systemFolders, folder) {
		name = base
	}
	if name == "sh" || name == "bash" {
		return subshell(ctx, args[1:])
	}
	if name == "env" && len(args) > 1 && !strings.HasPrefix(args[1], "-") {
		return start.withVariables(ctx, args[1:])
	}
	lack := name + ": command not found" + advice(name)
	if tool, isOurs := tools[name]; isOurs {
		err := runTool(name, tool, newCall(from, args[1:]))
		if !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
		lack = "reprint's own " + name + " cannot run with " + strings.Join(args[1:], " ") + advice(name)
	}
	if filepath.Base(name) != name {
		if interpreter := interpreterOf(locate(from.Dir, name)); len(interpreter) > 0 {
			return start.dispatch(ctx, append(interpreter, args...))
		}
		name = locate(from.Dir, name)
	}
	program := software.OnWindows(name, from.Env.Get("PATH").String())
	if program == "" {
		return complain(from, notFound, "%s", lack)
	}
	return start(ctx, append([]string{program}, args[1:]...))
}

// unixTools are those of Git for Windows that steps most often use, beside the ones that we have.
var unixTools = []string{"awk", "sed", "find", "xargs", "diff", "cmp", "gzip", "gunzip", "zcat", "unzip", "date", "paste", "join", "mktemp"}

func advice(name string) string {
	switch _, isOurs := tools[name]; {
	case isOurs || slices.Contains(unixTools, name):
		return "; install Git for Windows, whose " + name + " is then used"
	case software.LanguageOf(name) == inputs.Python && software.IsInterpreter(name):
		return "; install Python, for the python.exe that comes with Windows only opens the Microsoft Store"
	}
	return ""
}

// withVariables is the command env.
func (start starter) withVariables(ctx context.Context, args []string) error {
	from := interp.HandlerCtx(ctx)
	command := slices.IndexFunc(args, func(arg string) bool { return !strings.Contains(arg, "=") })
	if command < 0 {
		return complain(from, misused, "env: name a command to run")
	}
	from.Env = expand.ListEnviron(append(exported(from.Env), args[:command]...)...)
	return start.dispatch(interp.WithHandlerContext(ctx, from), args[command:])
}

// longestFirstLine bounds what is read of a program to see whether it is a script.
const longestFirstLine = 256

// interpreterOf returns the command on a script's #! line, which Windows does not heed.
func interpreterOf(script string) []string {
	file, err := os.Open(script)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // only read

	line, _ := bufio.NewReader(io.LimitReader(file, longestFirstLine)).ReadString('\n') // a short file has no line end
	command, isScript := strings.CutPrefix(line, "#!")
	words := strings.Fields(command)
	if !isScript || len(words) == 0 {
		return nil
	}
	words[0] = path.Base(words[0]) // it is another system's path
	return words
}
