package results

import (
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/project"
)

// Code is a script that a step ran, or what a page holds for it to run.
type Code struct {
	File, Language string
	IsInPage       bool
	IsNamed        bool // by the step's command
	IsAssumed      bool // the step was not observed, and may not have read it
	// Read gives nothing if the file is gone, or is no longer the one that ran.
	Read func() []CodeLine
}

// CodeLine is one line of Code, with its place.
type CodeLine struct {
	Pos  diag.Pos
	Text string
}

// mostListed is the size in bytes of a script that is still worth showing.
const mostListed = 1 << 20

// Code returns what made a step's results, those files first that its command names. A built-in has none in the project.
func (s *Set) Code(step *Step) (code []Code) {
	switch {
	case step.Manifest == nil:
		return nil
	case step.Page != nil:
		return append([]Code{cellsOf(step.Page)}, s.scripts(step)...)
	case step.Script != nil:
		first := diag.Pos{File: step.Pos.File, Line: step.Pos.Line + 1}
		read := func() []CodeLine { return linesFrom(first, step.Script.Code) }
		return append([]Code{{File: first.File, Language: endingOf(step.Script.File), IsInPage: true, Read: read}}, s.scripts(step)...)
	}
	return s.scripts(step)
}

// scripts leaves out what is private to a machine.
func (s *Set) scripts(step *Step) []Code {
	return slices.DeleteFunc(s.Scripts(step), func(script Code) bool {
		_, isIgnored := slices.BinarySearch(step.Manifest.Ignored, script.File)
		return isIgnored
	})
}

// Scripts returns the files of code that a step read and that are not hidden, even if git ignores them.
func (s *Set) Scripts(step *Step) []Code {
	if step.Manifest == nil {
		return nil
	}
	var words []string
	if command, err := shellwords.Parse(step.Run); err == nil {
		for _, word := range command.Words() {
			words = append(words, path.Clean(word))
		}
	}
	var named, others []Code
	inputs := step.Manifest.Inputs
	for _, name := range inputs.Names() {
		script := Code{File: name, Language: endingOf(name), Read: func() []CodeLine { return s.readScript(name, inputs[name]) }}
		isProgram := len(words) > 0 && words[0] == name
		switch {
		case !isProgram && !frozen.IsScript(name), project.Hidden(strings.ReplaceAll(name, "../", "")):
		case slices.Contains(words, name):
			script.IsNamed = true
			named = append(named, script)
		default:
			script.IsAssumed = step.Manifest.Known == frozen.Assumed
			others = append(others, script)
		}
	}
	return append(named, others...)
}

// readScript wants the hash of the manifest, which a stranger cannot give for a file that is secret.
func (s *Set) readScript(name, hash string) []CodeLine {
	data, err := project.ReadFile(s.project.FS, name)
	if err != nil || len(data) > mostListed || frozen.Hash(data) != hash || slices.Contains(data, 0) {
		return nil
	}
	text, _ := project.DecodeText(name, data) // what is no text has no lines
	return linesFrom(diag.Pos{File: name, Line: 1}, text)
}

func cellsOf(page *project.PageCode) Code {
	return Code{File: page.Script.Page, Language: page.Script.Language, IsInPage: true, Read: func() (lines []CodeLine) {
		for _, cell := range page.Script.Cells {
			for i, line := range linesFrom(diag.Pos{}, cell.Code) {
				lines = append(lines, CodeLine{page.Place(cell.Name, i+1), line.Text})
			}
		}
		return lines
	}}
}

func linesFrom(pos diag.Pos, text string) (lines []CodeLine) {
	for line := range strings.Lines(text) {
		lines = append(lines, CodeLine{pos, strings.TrimSuffix(line, "\n")})
		pos.Line++
	}
	return lines
}

func endingOf(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

// Texts returns the lines without their places.
func Texts(lines []CodeLine) []string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return texts
}
