package shell

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
)

// tool is one of the small programs that every system but Windows has.
// Asked for more than it can do, it returns errors.ErrUnsupported before it has done anything.
type tool func(*call) error

var tools = map[string]tool{
	"cp": cp, "mv": mv, "rm": rm, "mkdir": mkdir, "touch": touch, "ls": ls, "basename": basename, "dirname": dirname,
	"cat": cat, "tee": tee, "head": head, "tail": tail, "wc": wc, "sort": sortLines, "uniq": uniq, "cut": cut, "tr": tr, "grep": grep,
	"echo": echo, "seq": seq, "sleep": sleep,
}

// call is one run of a tool. Its options are declared on it, and then parsed.
type call struct {
	*pflag.FlagSet
	args []string
	from interp.HandlerContext
	in   io.Reader
	out  *bufio.Writer
}

func newCall(from interp.HandlerContext, args []string) *call {
	options := pflag.NewFlagSet("", pflag.ContinueOnError)
	options.SetOutput(io.Discard)
	return &call{options, args, from, cmp.Or[io.Reader](from.Stdin, strings.NewReader("")), bufio.NewWriter(from.Stdout)}
}

// The errors of Windows for a pipe whose reader has gone.
const errBrokenPipe, errNoData = syscall.Errno(109), syscall.Errno(232)

// runTool returns nil, an exit status or errors.ErrUnsupported.
func runTool(name string, run tool, c *call) error {
	err := run(c)
	err = cmp.Or(c.out.Flush(), err)
	if _, isStatus := errors.AsType[interp.ExitStatus](err); err == nil || isStatus || err == errors.ErrUnsupported { //nolint:errorlint // a system's error may match it too
		return err
	}
	if errors.Is(err, syscall.EPIPE) || errors.Is(err, errBrokenPipe) || errors.Is(err, errNoData) {
		return brokenPipe
	}
	fmt.Fprintf(c.from.Stderr, "%s: %v\n", name, err)
	if name == "grep" || name == "ls" || name == "sort" {
		return misused // they keep 1 for lesser things, such as that nothing matched
	}
	return failed
}

func (c *call) flag(letter, name string) *bool { return c.BoolP(name, letter, false, "") }

var errNoOperand = errors.New("missing operand")

// parse reads the options, and wants a number of other arguments, which Args then returns.
func (c *call) parse(least, most int) error {
	if c.Parse(c.args) != nil || c.NArg() > most {
		return errors.ErrUnsupported
	}
	if c.NArg() < least {
		return errNoOperand
	}
	return nil
}

func (c *call) path(name string) string { return locate(c.from.Dir, name) }

// errEmptyName keeps an unset variable from standing for this folder.
var errEmptyName = errors.New("a name is empty")

// with hands a file, or the input for "-", to use.
func (c *call) with(name string, use func(io.Reader) error) error {
	switch name {
	case "":
		return errEmptyName
	case "-", "/dev/stdin":
		return use(c.in)
	}
	file, err := os.Open(c.path(name))
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

func (c *call) read(name string) (string, error) {
	var text strings.Builder
	err := c.with(name, func(in io.Reader) error {
		_, err := io.Copy(&text, in)
		return err
	})
	return text.String(), err
}

// orInput returns the names of files, or that of the input if there are none.
func orInput(names []string) []string {
	if len(names) == 0 {
		return []string{"-"}
	}
	return names
}

func (c *call) println(line string) error {
	_, err := c.out.WriteString(line + "\n")
	return err
}

func echo(c *call) error {
	args, end, format := c.args, "\n", "%s"
	for len(args) > 0 && len(args[0]) > 1 && strings.TrimRight(args[0], "ne") == "-" {
		if strings.Contains(args[0], "n") {
			end = ""
		}
		if strings.Contains(args[0], "e") {
			format = "%b"
		}
		args = args[1:]
	}
	text, _, err := expand.Format(&expand.Config{}, format, []string{strings.Join(args, " ")})
	if err == nil {
		_, err = c.out.WriteString(text + end)
	}
	return err
}

func seq(c *call) error {
	var numbers []int
	for _, arg := range c.args {
		number, err := strconv.Atoi(arg)
		if err != nil {
			return errors.ErrUnsupported
		}
		numbers = append(numbers, number)
	}
	first, step := 1, 1
	if len(numbers) > 1 {
		first = numbers[0]
	}
	if len(numbers) > 2 {
		step = numbers[1]
	}
	if len(numbers) == 0 || len(numbers) > 3 || step == 0 {
		return errors.ErrUnsupported
	}
	for number := first; cmp.Compare(number, numbers[len(numbers)-1]) != cmp.Compare(step, 0); number += step {
		if err := c.println(strconv.Itoa(number)); err != nil {
			return err
		}
	}
	return nil
}

func sleep(c *call) error {
	seconds, err := strconv.ParseFloat(strings.TrimSuffix(strings.Join(c.args, " "), "s"), 64)
	if err != nil {
		return errors.ErrUnsupported
	}
	time.Sleep(time.Duration(seconds * float64(time.Second)))
	return nil
}
