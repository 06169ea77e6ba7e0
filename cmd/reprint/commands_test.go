package main

import (
	"regexp"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"
)

// shellSyntax is what may follow the arguments in an example.
var shellSyntax = regexp.MustCompile(` [#>|] [^']*$|\)\n`)

func TestEveryExampleInTheHelpIsAValidCommandLine(t *testing.T) {
	for _, c := range commands() {
		help := runCommand(t, c.name, "--help")
		_, examples, _ := strings.Cut(help, "Examples:\n")
		if !strings.Contains(examples, "reprint "+c.name) {
			t.Errorf("%s has no example:\n%s", c.name, help)
		}
		for line := range strings.Lines(examples) {
			_, arguments, _ := strings.Cut(line, "reprint "+c.name)
			words, err := shell.Fields(shellSyntax.ReplaceAllString(arguments, ""), nil)
			must(t, err)
			flags, _ := new(session).newFlags(c.name)
			c.declare(flags)
			if err := flags.Parse(words); err != nil || flags.NArg() < c.least || flags.NArg() > c.most {
				t.Errorf("%s has %d arguments, and gives %v", strings.TrimSpace(line), flags.NArg(), err)
			}
		}
	}
}
