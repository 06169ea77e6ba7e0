package markup

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Fence is a fenced block: code, a step, or the YAML of a chart, table or widget.
type Fence struct {
	Pos      diag.Pos // of the opening line
	Language string
	Options  Options
	Text     string
	IsPandoc bool // its Options are Pandoc's attributes, and not ours
	IsCell   bool // its language stands bare in braces
	Raw      bool // it is source in the format Language, as ```{=html} is
}

// Body returns the place of the first line of Text.
func (f Fence) Body() diag.Pos { return diag.Pos{File: f.Pos.File, Line: f.Pos.Line + 1} }

// Fence reads a fenced block of f.
func (f *File) Fence(node *ast.FencedCodeBlock) (Fence, error) {
	fence := Fence{Pos: f.Pos(node.Pos()), Text: f.code(node)}
	var info string
	if node.Info != nil {
		info = string(node.Info.Value(f.Text))
	}
	if fence.readPandoc(info, f.IsPandoc()) {
		return fence, nil
	}
	language, options, braced := strings.Cut(info, "{")
	fence.Language, _ = cutWord(language)
	if !braced {
		return fence, nil
	}
	var ok bool
	if fence.Options, ok = parseOptions("{" + options); !ok {
		return fence, fence.Pos.Errorf(`cannot read the options {%s; write them as in {step=fit inputs="a.csv, b.csv"}`, options)
	}
	return fence, nil
}

var (
	bracedLanguage = lazy.Pattern(`^\{\s*(?:#\S+\s+)?(\{?|[.=])([A-Za-z][\w+#-]*)(?:[\s,}]|$)`)
	shownCell      = lazy.Pattern("(?m)(^[ \t]*```+ *|`)\\{(\\{+[A-Za-z][^{}\n]*\\}+)\\}")
)

// readPandoc reads the opening of a block as Pandoc and Quarto do, and returns false if it is one of ours.
func (f *Fence) readPandoc(info string, pandoc bool) bool {
	if pandoc {
		f.Text = ShownCells(f.Text)
	}
	match := bracedLanguage().FindStringSubmatch(info)
	language, rest, _ := strings.Cut(info, "{")
	ours, _ := parseOptions("{" + rest)
	switch {
	case ours["step"]+ours["file"]+ours["hide"]+ours["fold"] != "" && !strings.HasPrefix(info, "{."), match == nil && !pandoc:
		return false
	case match == nil:
		f.Language, _ = cutWord(strings.ReplaceAll(language, ",", " "))
	case match[1] == "{":
		f.Language, f.Text = "markdown", ShownCells("```"+info+"\n")+f.Text+"```\n"
	default:
		f.Language, f.Raw, f.IsCell = match[2], match[1] == "=", match[1] == ""
	}
	f.Options, _ = readAttributes("{" + rest)
	f.IsPandoc = true
	return true
}

// ShownCells takes the second braces off the cells that are only shown, as in ```{{python}}.
func ShownCells(code string) string {
	if !strings.Contains(code, "{{") {
		return code
	}
	return shownCell().ReplaceAllString(code, "$1$2")
}

// code returns the lines of a block. goldmark miscounts the columns of a tab that
// indents a fence in a list within a quotation, and would leave spaces in front of them.
func (f *File) code(node *ast.FencedCodeBlock) string {
	opening := f.Text[f.lineStart(node.Pos()):]
	indent := opening[:len(opening)-len(bytes.TrimLeft(opening, "> \t"))]
	tabbed := bytes.Contains(indent, []byte("\t")) && bytes.IndexAny(opening, "`~") == len(indent)
	var code strings.Builder
	for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
		rest, indented := bytes.CutPrefix(f.Text[f.lineStart(line.Stop-1):line.Stop], indent)
		if !tabbed || !indented {
			rest = line.Value(f.Text)
		}
		code.Write(rest)
	}
	return code.String()
}

func (f *File) lineStart(offset int) int { return bytes.LastIndexByte(f.Text[:offset], '\n') + 1 }

func (f *File) addStep(node *ast.FencedCodeBlock, faults *diag.List) {
	fence, err := f.Fence(node)
	faults.Add(fence.Pos, err)
	step, isStep := fence.step()
	if !isStep {
		return
	}
	if strings.HasPrefix(fence.Text, "#| ") {
		faults.Addf(fence.Body(), "options after #| are not read; put them in the braces, as in {step=%s hide}", step.Name)
	}
	f.steps = append(f.steps, step)
}
