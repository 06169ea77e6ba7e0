package document

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
)

// captioned is a block's YAML, with the keys that all blocks have.
type captioned[Spec any] struct {
	ID      string          `yaml:"id"`
	Caption project.Written `yaml:"caption"`
	Spec    Spec            `yaml:",inline"`
}

func (r *pageResolver) fence(node *ast.FencedCodeBlock) Block {
	fence, _ := r.file.Fence(node) // the parser reported a failure
	switch fence.Language {
	case "chart":
		return resolveYAML(r, fence, FigureLabel, r.chart)
	case "table":
		return resolveYAML(r, fence, TableLabel, r.dataTable)
	case "marks":
		return resolveYAML(r, fence, TableLabel, r.marksTable)
	case "widget":
		return resolveYAML(r, fence, FigureLabel, r.widget)
	case "math":
		return r.equation(node, strings.TrimSpace(fence.Text), fence.Options)
	}
	if fence.IsPandoc {
		return oneBlock(r.pandocFence(fence, node.Pos()))
	}
	return r.listing(fence)
}

func oneBlock(blocks []Block) Block {
	switch len(blocks) {
	case 0:
		return nil
	case 1:
		return blocks[0]
	}
	return &Division{Blocks: blocks}
}

// resolveYAML resolves a block that YAML describes. With {echo}, that YAML is shown with it.
func resolveYAML[Spec any](r *pageResolver, fence markup.Fence, kind LabelKind, resolve func(Float, Spec) Block) Block {
	echo := fence.Options["echo"]
	if len(fence.Options) > 1 || len(fence.Options) == 1 && echo != "true" && echo != "false" {
		r.faults.Addf(fence.Pos, "a %s block takes its id and all else as YAML, not in braces", fence.Language)
	}
	block := decodeFloat(r, fence, kind, resolve)
	if block == nil || echo != "true" {
		return block
	}
	source := &Listing{Pos: fence.Body(), Language: "yaml", Lines: Highlight("yaml", fence.Text)}
	return &Division{Example: true, Blocks: []Block{source, block}}
}

// decodeFloat decodes a block and resolves it. One with a fault keeps its id, so that references to it add no faults.
func decodeFloat[Spec any](r *pageResolver, fence markup.Fence, kind LabelKind, resolve func(Float, Spec) Block) Block {
	var block captioned[Spec]
	err := project.DecodeYAML(fence.Body(), fence.Text, &block, captionAdvice)
	float := Float{Pos: fence.Pos, Label: Label{ID: block.ID}, Caption: r.phrase(block.Caption), Spec: fence.Text}
	if err != nil {
		r.faults.Add(fence.Pos, err)
		if line := idLine.FindStringSubmatch(fence.Text); line != nil && float.ID == "" {
			float.ID = line[1]
		}
		r.addFloat(&float, kind, "")
		return nil
	}
	return resolve(float, block.Spec)
}

// idLine finds the id of a block that cannot be parsed.
var idLine = regexp.MustCompile(`(?m)^id: *["']?([\pL\pN_-]+)`)

// captionAdvice helps those who give a block a title, as plotting libraries do.
var captionAdvice = project.Advice{Key: "title", Text: "the words that go with a block are its caption, so write caption:"}

func (r *pageResolver) chart(float Float, spec chart.Spec) Block {
	node := &Chart{Float: float}
	node.Expr = spec.Data
	r.addFloat(&node.Float, FigureLabel, words(slices.Concat([]string{spec.Type, spec.Data, spec.X}, spec.Y, []string{spec.Color, spec.Facet})...))
	spec.Reword(func(text string) string { return r.withValues(float.Pos, &node.Origin, text) })
	var err error
	node.Chart, err = chart.Build(float.Pos, spec, chart.Source{
		Table:  func(expr string) (*table.Table, error) { return read(r, &node.Origin, expr, results.Value.Table) },
		Number: func(expr string) (float64, error) { return read(r, &node.Origin, expr, results.Value.Number) },
		Colors: r.project.ChartColors(),
	})
	if err != nil {
		r.faults.Add(float.Pos, err)
		return nil
	}
	return node
}

func (r *pageResolver) listing(fence markup.Fence) Block {
	options := fence.Options
	listing := &Listing{Pos: fence.Body(), Language: fence.Language, Step: options["step"]}
	summary := r.page.Terms.Say(terms.CodeOfStep, listing.Step)
	if listing.Step == "" {
		r.checkOptions(fence.Pos, options, "step", "file", "hide", "fold")
		summary = r.page.Terms.Say(terms.Code)
	} else if !r.sources.Runs(fence) {
		r.faults.Addf(fence.Pos, "step %s does not run as it reads here; move it, or the include that fills its blanks, out of YAML and into the page", listing.Step)
	}
	if name, given := options["file"]; given {
		fence.Text, listing.Pos, summary = r.code(fence.Pos, path.Clean(name)), diag.Pos{File: path.Clean(name), Line: 1}, name
	}
	if options["hide"] == "true" {
		return nil
	}
	listing.Lines = Highlight(fence.Language, fence.Text)
	if options["fold"] == "true" {
		return &Details{Title: plainText(fence.Pos, summary), Blocks: []Block{listing}}
	}
	return listing
}

// code returns the text of a file that a listing shows.
func (r *pageResolver) code(pos diag.Pos, name string) string {
	if isHidden(name) || path.IsAbs(name) {
		r.faults.Addf(pos, "%s cannot be shown: name a visible file by its path from the project's folder", name)
		return ""
	}
	if !r.borrow(0) {
		return ""
	}
	text, err := project.ReadText(r.project.FS, name)
	if r.faults.Add(pos, err); !r.borrow(len(text)) {
		return ""
	}
	return text
}
