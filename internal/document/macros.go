package document

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// readMacros reads those of the project, and for each chapter of a book adds those that the chapters before it define.
func (whole *resolver) readMacros() {
	whole.sharedMacros, whole.chapterMacros = new(tex.Macros), map[string]*tex.Macros{}
	whole.define(whole.sharedMacros, whole.project.Macros)
	book := whole.sharedMacros
	for _, chapter := range whole.project.Chapters {
		address := project.Address(chapter.Text)
		whole.chapterMacros[address] = book
		if file := whole.sources.Page(address); file != nil && mayDefine(string(file.Text)) {
			book, whole.definers = book.Clone(), append(whole.definers, file)
			takeMacros(book, file.Parsed(new(diag.List)).Root) // the page itself reports its faults
		}
	}
}

func mayDefine(page string) bool { return tex.Defines(page) || strings.Contains(page, "{{< include") }

// macrosOf returns those with which a page starts.
func (whole *resolver) macrosOf(file *markup.File) *tex.Macros {
	macros, isChapter := whole.chapterMacros[file.Address()]
	if !isChapter {
		macros = whole.sharedMacros
	}
	macros = macros.Clone()
	if headers := strings.Join(file.Front.Headers, "\n"); tex.Defines(headers) {
		macros.Define(headers) // much there is not for formulas, so a fault shows only where its macro is used
		whole.define(macros, whole.project.Macros)
	}
	whole.define(macros, file.Front.Macros)
	return macros
}

func (whole *resolver) define(macros *tex.Macros, preambles []project.Written) {
	for _, preamble := range preambles {
		if !tex.Defines(preamble.Text) {
			whole.faults.Addf(preamble.Pos, `this defines no macro; write one as \newcommand{\name}{...}`)
		}
		for _, fault := range macros.Define(preamble.Text) {
			whole.faults.Add(diag.Pos{File: preamble.Pos.File, Line: preamble.Pos.Line + fault.Line}, fault.Err)
		}
	}
}
