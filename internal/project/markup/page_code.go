package markup

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// Code is a page that has cells, inline expressions or spliced files, cut into its parts.
type Code struct {
	Engine cells.Engine
	Step   *project.Step // nil if nothing runs

	parts []part
	front map[string][]inlineCode // by the text of the front matter that holds them
}

// inlineLanguages may stand in the braces of an inline expression, besides those of the page's cells.
var inlineLanguages = []string{"python", "r", "julia"}

// findCode scans a page, and gives it its Code if it has any.
func (f *File) findCode(fsys fs.FS, faults *diag.List) {
	if !f.mayHoldCode() {
		return
	}
	s := &scanner{page: f, fsys: fsys, faults: faults, including: []string{f.Path}}
	if f.notebook != nil {
		f.notebook.scan(s)
	} else {
		s.scan(linesOf(string(f.Text), diag.Pos{File: f.Path, Line: f.firstLine}))
	}
	code := &Code{parts: s.parts}
	code.findInlines(f)
	all := code.cells(f)
	isSpliced := s.bytes > 0 || f.notebook != nil
	if len(all) == 0 && !isSpliced {
		return
	}
	code.Engine = f.engine(all)
	code.Step = f.step(code.Engine, all, faults)
	f.Code = code
}

// usesKnitr reports whether R runs a page that has these cells.
func (f *File) usesKnitr(all []*Cell) bool {
	if engine := f.Front.Cells.Engine; engine != "" || f.notebook != nil {
		return engine == cells.Knitr && f.notebook == nil
	}
	return strings.EqualFold(path.Ext(f.Path), ".rmd") || slices.ContainsFunc(all, func(cell *Cell) bool { return cell.Language == "r" })
}

func (f *File) engine(all []*Cell) cells.Engine {
	settings := f.Front.Cells
	switch {
	case f.usesKnitr(all):
		return cells.Knitr
	case f.notebook != nil && (settings.Disabled || !settings.Defaults.Bool("eval", true)):
		return cells.Saved
	}
	return cells.Jupyter
}

func (c *Code) findInlines(f *File) {
	blocks := c.cells(f)
	finder := inlineFinder{languages: slices.Clone(inlineLanguages), withKnitr: f.usesKnitr(blocks), isPandoc: f.IsPandoc()}
	if finder.withKnitr {
		finder.languages = []string{"r"}
	}
	for _, cell := range blocks {
		// Of knitr's other engines, only Python keeps its variables.
		if !slices.Contains(finder.languages, cell.Language) && (!finder.withKnitr || cell.Language == "python") {
			finder.languages = append(finder.languages, cell.Language)
		}
	}
	for i, part := range c.parts {
		text, line, seen := textOf(part.prose), 0, 0
		c.parts[i].inlines = finder.find(text, part.verbatim, func(offset int) diag.Pos {
			if offset < seen {
				line, seen = 0, 0
			}
			line, seen = line+strings.Count(text[seen:offset], "\n"), offset
			return part.prose[line].pos
		})
	}
	c.front = map[string][]inlineCode{}
	for _, text := range f.Front.texts() {
		c.front[*text] = finder.find(*text, false, func(int) diag.Pos { return diag.Pos{File: f.Path, Line: 1} })
	}
}

// cells lists the cells and inline expressions in the order in which they run.
func (c *Code) cells(f *File) (all []*Cell) {
	addInlines := func(inlines []inlineCode) {
		for _, inline := range inlines {
			all = append(all, inline.cell)
		}
	}
	var front []inlineCode
	for _, text := range f.Front.texts() {
		if inlines := c.front[*text]; len(inlines) > 0 && !slices.Contains(front, inlines[0]) {
			front = append(front, inlines...)
		}
	}
	// knitr starts with the front matter. A kernel ends with it, so that a title can hold a result.
	if slices.ContainsFunc(front, func(inline inlineCode) bool { return inline.cell.Options == nil }) {
		addInlines(front)
		front = nil
	}
	for _, part := range c.parts {
		if part.cell != nil {
			all = append(all, part.cell)
		}
		addInlines(part.inlines)
	}
	addInlines(front)
	return all
}

// step names the cells, and returns the step of those that run, or nil.
func (f *File) step(engine cells.Engine, all []*Cell, faults *diag.List) *project.Step {
	settings := f.Front.Cells
	script := &cells.Script{Engine: engine, Page: f.Path, Dir: path.Dir(f.Path), Defaults: settings.Defaults.ToRun(engine), Language: "r"}
	if settings.FromTop {
		script.Dir = "."
	}
	if engine != cells.Knitr {
		script.Kernel, script.Language = f.kernel(all)
	}
	if engine == cells.Saved {
		delete(script.Defaults, "eval")
	}
	code := &project.PageCode{Script: script, Lines: map[string][]diag.Pos{}}
	var namer cells.Namer
	for _, cell := range all {
		cell.Name = namer.Name(cell.Cell)
		if cell.Runs = f.runs(script, cell, faults); cell.Runs {
			script.Cells = append(script.Cells, cell.toRun(engine))
			code.Lines[cell.Name] = cell.places()
		}
	}
	hasWork := func(cell cells.Cell) bool { return cell.Inline || script.OptionsOf(cell).Bool("eval", true) }
	if !slices.ContainsFunc(script.Cells, hasWork) {
		for _, cell := range all {
			cell.Runs = false
		}
		return nil
	}
	step := f.Front.Step
	step.Pos = diag.Pos{File: f.Path, Line: 1}
	step.Run, step.Page = string(engine), code
	return &step
}

// kernel returns the name that the page gives its kernel, and the language of the cells that this runs.
func (f *File) kernel(all []*Cell) (name, language string) {
	if f.notebook != nil {
		return cmp.Or(f.Front.Cells.Kernel, f.notebook.kernel), f.notebook.language
	}
	for _, isUsual := range []bool{true, false} {
		for _, cell := range all {
			if !isUsual || slices.Contains(inlineLanguages, cell.Language) {
				return f.Front.Cells.Kernel, cell.Language
			}
		}
	}
	return f.Front.Cells.Kernel, ""
}

func (f *File) runs(script *cells.Script, cell *Cell, faults *diag.List) bool {
	switch {
	case script.Engine == cells.Saved:
		return cell.Saved != ""
	case f.Front.Cells.Disabled:
		return false
	case script.Engine == cells.Knitr, cell.Language == script.Language:
		return true
	case cell.Inline:
		faults.Addf(cell.Pos, "this expression is in %s, but the page runs in %s", cell.Language, script.Language)
	case cell.Options.Over(script.Defaults).Bool("eval", true):
		faults.Notef(cell.Pos, "this cell is shown and not run, as the page's kernel runs only %s", script.Language)
	}
	return false
}

func (c *Cell) toRun(engine cells.Engine) cells.Cell {
	cell := c.Cell
	cell.Options = cell.Options.ToRun(engine)
	if engine != cells.Saved {
		cell.Saved = ""
	}
	return cell
}

func (c *Cell) places() []diag.Pos {
	places := []diag.Pos{c.Pos}
	for _, line := range c.code {
		places = append(places, line.pos)
	}
	return places
}

// AddSteps adds to a project the steps that stand in its pages: blocks with {step=NAME}, and the pages' cells.
func (s *Sources) AddSteps(p *project.Project) error {
	faults := []error{s.StepFaults}
	for _, step := range s.InlineSteps() {
		faults = append(faults, p.AddInlineStep(step))
	}
	var steps []*project.Step
	linked := sync.OnceValue(s.linkedFiles)
	for _, page := range s.Pages {
		p.Lacking = p.Lacking || page.Front.Unreadable // it may have named its step
		if page.Code != nil && page.Code.Step != nil {
			page.Code.Step.Page.Linked = linked
			steps = append(steps, page.Code.Step)
		}
	}
	p.AddPageSteps(steps)
	return diag.Join(faults...)
}

// texts returns those of the front matter that may hold inline expressions.
func (m *FrontMatter) texts() []*string {
	texts := append([]*string{&m.Title.Text, &m.Subtitle.Text}, m.Credits.Texts()...)
	return append(texts, &m.Date, &m.Abstract.Text, &m.Description.Text)
}
