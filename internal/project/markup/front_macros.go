package markup

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// takeHeaders gathers what a layer puts in the head of any format, as the macros of formulas stand there. Those for the web come last.
func (r *frontReader) takeHeaders(layer *meta.Node) {
	for _, options := range slices.Concat(formatsIn(layer), []*meta.Node{layer, formatOptions(layer)}) {
		for _, item := range options.Get("header-includes").Items() {
			r.takeHeader(item.Text())
		}
		for _, item := range cmp.Or(options.Get("include-in-header"), options.Get("includes", "in_header")).Items() {
			text := item.Get("text").Text()
			if file := r.located(cmp.Or(item.Get("file"), item)); file.Text != "" {
				text, _ = project.ReadText(r.file.home.FS, file.Text) // its key is passed over, and a macro that is lacking gets a note
			}
			r.takeHeader(text)
		}
	}
}

var (
	scriptMacros = lazy.Pattern(`(?is)\bmacros["']?\s*:\s*\{(.*)`)
	scriptMacro  = lazy.Pattern(`^(?:\s|,|//.*)*["']?\\*([A-Za-z]+)["']?\s*:\s*\[?\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')(?:\s*,\s*\d[^\]]*\]|\s*\])?`)
	scriptEscape = lazy.Pattern(`\\(.)`)
)

// takeHeader takes TeX as it is, and of a script the macros that it gives to MathJax or KaTeX.
func (r *frontReader) takeHeader(text string) {
	script := scriptMacros().FindStringSubmatch(text)
	if script == nil {
		r.Headers = append(r.Headers, text)
		return
	}
	for rest := script[1]; ; {
		entry := scriptMacro().FindStringSubmatch(rest)
		if entry == nil {
			return
		}
		r.Headers = append(r.Headers, project.MacroDefinition(entry[1], scriptEscape().ReplaceAllString(entry[2]+entry[3], "$1")))
		rest = rest[len(entry[0]):]
	}
}
