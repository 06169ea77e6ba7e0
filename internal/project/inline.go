package project

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// InlineStep is a fenced block with {step=NAME}: a step whose code is the block.
type InlineStep struct {
	Name, Language, Code string
	Options              map[string]string // the keys of a step, as written in the braces
	Pos                  diag.Pos
}

type interpreter struct{ command, extension string }

var interpreters = map[string]interpreter{
	"python": {"python3", ".py"},
	"r":      {"Rscript", ".R"},
	"sh":     {"sh -e", ".sh"},
	"bash":   {"bash -e", ".sh"},
	"node":   {"node", ".js"},
	"js":     {"node", ".js"},
	"julia":  {"julia", ".jl"},
}

// scriptName is no step's own name, which could hide a module such as Python's random.
const scriptName = "reprint_step"

// fileOption names a file that a block shows in place of code of its own.
const fileOption = "file"

// AddInlineStep adds a block's step to the project.
func (p *Project) AddInlineStep(block InlineStep) error {
	step := &Step{}
	var faults diag.List
	for key, written := range block.Options {
		if key != fileOption {
			faults.Add(block.Pos, DecodeYAML(block.Pos, strconv.Quote(key)+": "+optionYAML(key, written), step))
		}
	}
	language := strings.ToLower(block.Language)
	known, ok := interpreters[language]
	if !ok && strings.IndexFunc(language, func(r rune) bool { return !unicode.IsLetter(r) }) < 0 {
		known.extension = strings.TrimSuffix("."+language, ".")
	}
	if step.Run == "" {
		step.Run = known.command
	}
	if step.Run == "" {
		faults.Addf(block.Pos, "step %s is in %q, which needs run=\"COMMAND\" to say what runs it%s",
			block.Name, block.Language, diag.Suggest(language, slices.Collect(maps.Keys(interpreters))))
	}
	step.Declared = Declared{block.Name, block.Pos}
	if file, listed := block.Options[fileOption]; listed {
		faults.Add(block.Pos, step.runListed(file, block))
	} else {
		step.Script = &Script{File: scriptName + known.extension, Code: block.Code}
		step.Run += " " + step.Script.File
	}
	p.Steps = append(p.Steps, step)
	return faults.Err()
}

// runListed makes the step run the file that its block shows.
func (s *Step) runListed(file string, block InlineStep) error {
	if strings.TrimSpace(block.Code) != "" {
		return fmt.Errorf("step %s has both code and file=%s; leave the block empty to run the file, or drop file= to run the code", s.Name, file)
	}
	name, err := CleanPath(file)
	if err != nil {
		return err
	}
	word, err := syntax.Quote("./"+name, syntax.LangPOSIX)
	s.Run += " " + word
	return err
}

// optionYAML spells an option as the project file would have it.
func optionYAML(key, written string) string {
	switch key {
	case "inputs", "needs", "by":
		var items []string
		for item := range strings.SplitSeq(strings.Trim(written, "[]"), ",") {
			items = append(items, strconv.Quote(strings.TrimSpace(item)))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case "params":
		return "{" + strings.TrimSuffix(strings.TrimPrefix(written, "{"), "}") + "}"
	case "each":
		if strings.HasPrefix(written, "{") || strings.HasPrefix(written, "[") {
			return written
		}
	case "tolerance", "cpus":
		return written
	}
	return strconv.Quote(written)
}
