package jupyter

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

var (
	colour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// cellFile is what python/reprint_errors.py calls a cell's code.
	cellFile = regexp.MustCompile(`<cell [0-9a-f]+>`)
	// cellFrame is a line of a cell, in a traceback of Python or of Julia.
	cellFrame = regexp.MustCompile(`File "(<cell [0-9a-f]+>)", line (\d+)|\bIn\[\d+\]:(\d+)`)
)

// exception is an error that some code raised in the kernel.
type exception struct {
	name, value string
	traceback   string
}

func exceptionOf(c content) *exception {
	return &exception{c.ErrorName, c.ErrorValue, strings.Trim(colour.ReplaceAllString(strings.Join(c.Traceback, "\n"), ""), "\n")}
}

func (e *exception) headline() string {
	value := strings.TrimSpace(colour.ReplaceAllString(e.value, ""))
	switch {
	case e.name == "StdinNotImplementedError":
		return errInput.Error()
	case e.name == "SystemExit":
		return errExit.Error()
	case e.name == "" && value != "" && strings.Trim(value, "0123456789") == "": // of a shell
		return "the cell ended with the status " + value
	case e.name == "" || value == "":
		return cmp.Or(e.name+value, "the kernel did not run the cell")
	}
	return e.name + ": " + value
}

func (e *exception) Error() string {
	first, _, _ := strings.Cut(e.headline(), "\n")
	if e.traceback == "" {
		return withoutCellIDs(e.headline())
	}
	return withoutCellIDs(first + "\n" + e.traceback)
}

// text is what a page shows of it.
func (e *exception) text() string {
	if e.traceback == "" || !strings.Contains(e.traceback, e.name) && !strings.Contains(e.traceback, strings.TrimSpace(e.value)) {
		return e.Error()
	}
	return withoutCellIDs(e.traceback)
}

// line returns the last line of the cell that the error passed through, or 0.
func (e *exception) line() (line int) {
	last := e.traceback[max(0, strings.LastIndex(e.traceback, "Traceback (most recent call last):")):]
	frames := cellFrame.FindAllStringSubmatch(last, -1)
	for _, frame := range frames {
		if frame[1] == frames[0][1] {
			line, _ = strconv.Atoi(frame[2] + frame[3]) // too long a number is no line
		}
	}
	return line
}

func withoutCellIDs(text string) string { return cellFile.ReplaceAllString(text, "<cell>") }

// withoutBlankStart leaves out the lines that IPython would not count, and before which it takes no %%magic.
func withoutBlankStart(code string) string {
	blank := code[:len(code)-len(strings.TrimLeft(code, " \t\r\n"))]
	return code[strings.LastIndexByte(blank, '\n')+1:]
}

// withAdvice names the environment that lacks a module, as it may not be the one that the author has in mind.
func withAdvice(failure *cellrun.Failure, program cellrun.Program) *cellrun.Failure {
	if strings.HasPrefix(failure.Message, "ModuleNotFoundError") {
		environment := filepath.Base(software.PrefixOf(program.Argv[0]))
		failure.Message += "\nif a package has that module, install it in the environment that runs the cells, which is " + environment
	}
	return failure
}

func failureOf(cell cells.Cell, err error) *cellrun.Failure {
	failure := &cellrun.Failure{Cell: cell.Name, Message: err.Error()}
	if raised, ok := errors.AsType[*exception](err); ok && raised.line() > 0 {
		skipped := strings.TrimSuffix(cell.Code, withoutBlankStart(cell.Code))
		failure.Line = min(raised.line()+strings.Count(skipped, "\n"), strings.Count(cell.Code, "\n")+1)
	}
	return failure
}
