package markup

import (
	"cmp"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

func isWordFormat(format *meta.Node) bool {
	name := formatName(format)
	return name == "docx" || strings.HasSuffix(name, "-docx") || strings.Contains(name, "word_document") || strings.HasSuffix(name, "docx_document")
}

// takeWordFormat applies the options of a format for Word, which need not be the format whose options are the page's.
func (r *frontReader) takeWordFormat(format *meta.Node) {
	if isWordFormat(format) {
		for _, option := range format.Members() {
			r.takeTemplate(option)
		}
	}
}

// takeTemplate applies Quarto's reference-doc and R Markdown's reference_docx.
func (r *frontReader) takeTemplate(setting *meta.Node) bool {
	if key := strings.ReplaceAll(setting.Key, "_", "-"); key != "reference-doc" && key != "reference-docx" {
		return false
	}
	if name := setting.Text(); strings.HasSuffix(name, ".pptx") || strings.HasSuffix(name, ".odt") {
		return false // it is for another format
	}
	if setting.Text() != "default" {
		r.ReferenceDoc = r.located(setting)
	}
	return true
}

// settleWordFiles gives each Word file the template and the layout of its first page, where its own entry is silent.
func (s *Sources) settleWordFiles() {
	p := s.project
	for _, file := range p.WordFiles {
		if len(file.Pages) == 0 || s.pageOrTemplate(file.Pages[0].Text) == nil {
			continue
		}
		front := &s.pageOrTemplate(file.Pages[0].Text).Front
		asked := front.takePrintKeys(p.Ignore, isWordFormat)
		asked.Paper = cmp.Or(p.Paper, asked.Paper)
		if file.ReferenceDoc = cmp.Or(file.ReferenceDoc, front.ReferenceDoc, p.ReferenceDoc); file.ReferenceDoc.Text != "" {
			asked = project.Layout{LineNumbers: asked.LineNumbers} // the template has the rest
		}
		file.Layout = file.Over(asked)
	}
}
