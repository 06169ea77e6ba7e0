package document

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// withValues fills the values into words that take no other Markdown, such as a chart's labels, and adds their sources to origin.
func (r *pageResolver) withValues(pos diag.Pos, origin *Origin, text string) string {
	var filled strings.Builder
	writeOwn := func(words string) { filled.WriteString(strings.ReplaceAll(words, `\{{`, "{{")) }
	done := 0
	for start, value := range markup.ValuesIn(text) {
		if start < done || !r.isValueInPlainText(value) {
			continue
		}
		spelled, err := read(r, origin, value.Expr, results.Value.Text)
		r.faults.Add(pos, err)
		writeOwn(text[done:start])
		filled.WriteString(oneLine(spelled))
		done = start + len(value.Written)
	}
	writeOwn(text[done:])
	return filled.String()
}

// description is withValues for words that no output traces to their sources.
func (r *pageResolver) description(pos diag.Pos, text string) string {
	return r.withValues(pos, new(Origin), text)
}

// isValueInPlainText passes over the braces of another tool's templates.
func (r *pageResolver) isValueInPlainText(value *markup.Value) bool {
	return strings.HasPrefix(value.Written, "{{ ") && !r.file.IsPandoc() || r.scope().IsMeant(value.Expr)
}
