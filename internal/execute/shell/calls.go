package shell

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/interp"
)

// adapt replaces the calls that the interpreter would get wrong.
func (t twins) adapt(ctx context.Context, args []string) ([]string, error) {
	switch name := args[0]; {
	case name == "echo": // the built-in one does not notice that its reader has gone
		return append([]string{"/bin/echo"}, args[1:]...), nil
	case name == "eval":
		return []string{name, t.renameIn(strings.Join(args[1:], " "))}, nil
	case name == "trap" && len(args) > 2:
		return trap(t.renameIn(args[1]), args[2:]), nil
	case (name == "." || name == "source") && len(args) > 1:
		return t.source(interp.HandlerCtx(ctx), args), nil
	}
	return args, nil
}

// catchable leaves out the signals, of which Windows has none.
var catchable = map[string]string{"EXIT": "EXIT", "0": "EXIT", "ERR": "ERR"}

func trap(action string, conditions []string) []string {
	var caught []string
	for _, condition := range conditions {
		if name, ok := catchable[condition]; ok {
			caught = append(caught, name)
		}
	}
	if len(caught) == 0 {
		return []string{":"}
	}
	return append([]string{"trap", action}, caught...)
}

// renamedMark before a file's name has open give its code with the twins renamed.
const renamedMark = "reprint-renamed:"

func (t twins) source(from interp.HandlerContext, args []string) []string {
	if len(args) == 2 && strings.HasSuffix(filepath.ToSlash(args[1]), "/bin/activate") {
		return activation(from, args)
	}
	file := locate(from.Dir, args[1])
	code, _ := os.ReadFile(file) // the interpreter tells of one that is missing
	if t.renameIn(string(code)) == string(code) {
		return args
	}
	return slices.Concat(args[:1], []string{renamedMark + file}, args[2:])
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
