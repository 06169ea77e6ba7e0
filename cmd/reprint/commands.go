package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/version"
)

// command is one thing that reprint does.
type command struct {
	name, arguments string
	least, most     int // arguments
	summary         string
	examples        []string
	// declare adds the command's flags, and returns what runs once they are parsed.
	declare func(flags *pflag.FlagSet) action
}

type action func(s *session, args []string) error

const many = math.MaxInt

// commands are in the order in which help lists them.
func commands() []command {
	return []command{
		initCommand,
		buildCommand,
		serveCommand,
		statusCommand,
		showCommand,
		checkCommand,
		diffCommand,
		verifyCommand,
		dataCommand,
		themeCommand,
		cleanCommand,
		schemaCommand,
		completionCommand,
	}
}

// usageError is a fault in the command line, not in the project.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func (s *session) newFlags(name string) (flags *pflag.FlagSet, help *bool) {
	flags = pflag.NewFlagSet(name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	flags.StringVarP(&s.dir, "project", "C", cmp.Or(s.dir, "."), "the project's `DIR`")
	return flags, flags.BoolP("help", "h", false, "show this help")
}

func dispatch(s *session, args []string) error {
	global, help := s.newFlags("reprint")
	global.SetInterspersed(false)
	showVersion := global.Bool("version", false, "show the version")
	if err := global.Parse(args); err != nil {
		return usagef("%w; see reprint --help", err)
	}
	args = global.Args()
	if len(args) > 0 && args[0] == "help" {
		args, *help = args[1:], true
	}
	switch {
	case *showVersion:
		fmt.Fprintln(s.stdout, "reprint", version.String())
		return nil
	case len(args) == 0 && *help:
		fmt.Fprintln(s.stdout, overview(global))
		return nil
	case len(args) == 0:
		return usageError{errors.New(overview(global))}
	}
	var names []string
	for _, c := range commands() {
		if names = append(names, c.name); c.name == args[0] {
			return c.run(s, args[1:], *help)
		}
	}
	return usagef("unknown command %q%s", args[0], diag.Suggest(args[0], names))
}

func (c command) run(s *session, args []string, helpFirst bool) error {
	flags, help := s.newFlags(c.name)
	act := c.declare(flags)
	switch err := flags.Parse(args); {
	case err != nil:
		return usagef("%w; see reprint %s --help", err, c.name)
	case *help || helpFirst:
		fmt.Fprintf(s.stdout, "%s.\n\nUsage: %s\n\nFlags:\n%s\nExamples:\n  %s\n", c.summary, c.usage(), flags.FlagUsages(), strings.Join(c.examples, "\n  "))
		return nil
	case flags.NArg() < c.least || flags.NArg() > c.most:
		return usagef("usage: %s\nfor example: %s", c.usage(), c.examples[0])
	}
	return act(s, flags.Args())
}

func (c command) usage() string {
	return strings.TrimSpace("reprint "+c.name+" "+c.arguments) + " [flags]"
}

func overview(global *pflag.FlagSet) string {
	var text strings.Builder
	text.WriteString("reprint builds a static site and a PDF from Markdown and frozen computations.\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&text, "  %-11s %s\n", c.name, c.summary)
	}
	fmt.Fprintf(&text, "\nFlags:\n%s\nStart with:  reprint init report && reprint serve -C report\nEach command has more under reprint COMMAND --help.", global.FlagUsages())
	return text.String()
}
