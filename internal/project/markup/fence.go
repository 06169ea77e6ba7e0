package markup

import (
	"maps"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// Fence is a fenced block: code, a step, or the YAML of a chart, table or widget.
type Fence struct {
	Pos      diag.Pos // of the opening line
	Language string
	Options  Options
	Text     string
}

// Body returns the place of the first line of Text.
func (f Fence) Body() diag.Pos { return diag.Pos{File: f.Pos.File, Line: f.Pos.Line + 1} }

// Fence reads a fenced block of f.
func (f *File) Fence(node *ast.FencedCodeBlock) (Fence, error) {
	fence := Fence{Pos: f.Pos(node.Pos()), Text: string(node.Lines().Value(f.Text))}
	if node.Info == nil {
		return fence, nil
	}
	info := string(node.Info.Value(f.Text))
	if advice := chunkAdvice(info); advice != "" {
		return fence, fence.Pos.Errorf("%s", advice)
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

func (f *File) addStep(node *ast.FencedCodeBlock, faults *diag.List) {
	fence, err := f.Fence(node)
	faults.Add(fence.Pos, err)
	name, isStep := fence.Options["step"]
	if !isStep {
		return
	}
	if strings.HasPrefix(fence.Text, "#| ") {
		faults.Addf(fence.Body(), "options after #| are not read; put them in the braces, as in {step=%s hide}", name)
	}
	// Showing or hiding the code is no part of the step, so that it reruns nothing.
	options := maps.Clone(fence.Options)
	for _, key := range []string{"step", "hide", "fold"} {
		delete(options, key)
	}
	f.steps = append(f.steps, project.InlineStep{Name: name, Language: fence.Language, Code: fence.Text, Options: options, Pos: fence.Pos})
}
