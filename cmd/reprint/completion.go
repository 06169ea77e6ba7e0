package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/project"
)

// completeCommand is how a shell asks for the completions of $COMP_LINE.
const completeCommand = "complete-line"

var completionScripts = map[string]string{
	"bash": "complete -o default -C 'reprint " + completeCommand + "' reprint",
	"zsh":  "autoload -U +X bashcompinit && bashcompinit\ncomplete -o default -C 'reprint " + completeCommand + "' reprint",
	"fish": "complete -c reprint -a '(env COMP_LINE=(commandline -cp) reprint " + completeCommand + ")'",
}

var completionCommand = command{
	name: "completion", arguments: "SHELL", least: 1, most: 1,
	summary:  "Print the script that completes commands, flags and steps in bash, zsh or fish",
	examples: []string{"source <(reprint completion bash)", "reprint completion fish | source"},
	declare: func(*pflag.FlagSet) action {
		return func(s *session, args []string) error {
			script, ok := completionScripts[args[0]]
			if !ok {
				return usagef("unknown shell %q%s", args[0], diag.Suggest(args[0], slices.Collect(maps.Keys(completionScripts))))
			}
			_, err := fmt.Fprintln(s.stdout, script)
			return err
		}
	},
}

// complete prints what the last word of the line could become.
func (s *session) complete() {
	line := os.Getenv("COMP_LINE")
	if point, err := strconv.Atoi(os.Getenv("COMP_POINT")); err == nil && point >= 0 && point < len(line) {
		line = line[:point]
	}
	begun := line[strings.LastIndex(line, " ")+1:]
	for _, choice := range s.choices(strings.Fields(strings.TrimSuffix(line, begun)), begun) {
		if strings.HasPrefix(choice, begun) {
			fmt.Fprintln(s.stdout, choice)
		}
	}
}

func (s *session) choices(before []string, begun string) (choices []string) {
	if at := slices.Index(before, "-C"); at >= 0 && at+1 == len(before) {
		return nil // the shell offers folders
	} else if at >= 0 {
		s.dir = before[at+1]
	}
	for _, c := range commands() {
		if choices = append(choices, c.name); !slices.Contains(before, c.name) {
			continue
		}
		choices = nil
		flags, _ := s.newFlags(c.name)
		if c.declare(flags); strings.HasPrefix(begun, "-") {
			flags.VisitAll(func(flag *pflag.Flag) { choices = append(choices, "--"+flag.Name) })
		} else if strings.Contains(c.arguments, "STEP") {
			_ = build.Inspect(s.dir, builtins, io.Discard, func(w *build.Workspace) error { // outside a project there is no step
				choices = project.Names(w.Project.Steps)
				return nil
			})
		}
		break
	}
	return choices
}
