package document

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// weaver puts what a page's code showed into its text, in the divs that an author could have typed around it.
type weaver struct {
	*pageResolver
	page   *markup.File
	frozen *shown.Reader // nil if the page has no step, or that has no results

	isEmbedded bool // in another page
}

// weave returns a page parsed, with its results in place.
func (r *pageResolver) weave(file *markup.File) *markup.File {
	file = r.arranged(file)
	w := &weaver{pageResolver: r, page: file}
	if file.Code != nil && file.Code.Step != nil {
		var err error
		if r.step = file.Code.Step.Name; file.Row != nil {
			r.step = file.Code.Step.BranchStep(file.Row.Branch).Name
		}
		w.frozen, err = r.results.Shown(r.step)
		if err != nil {
			r.faults.Add(file.Code.Step.Pos, err)
			r.lacksResults.Store(true)
		}
	}
	r.weaver = w
	return file.Woven(w, &r.faults)
}

// Value implements markup.Results.
func (w *weaver) Value(cell *markup.Cell) string {
	if !cell.Runs {
		return cell.Written
	}
	if w.frozen == nil {
		return ""
	}
	value, err := w.frozen.Value(cell.Name)
	w.faults.Add(cell.Pos, err)
	if value.Markdown {
		return value.Text
	}
	return escapeMarkdown(oneLine(value.Text))
}

// escapeMarkdown leaves alone what numbers are made of, since a value may stand in a formula or an address.
func escapeMarkdown(text string) string {
	var escaped strings.Builder
	for _, c := range text {
		if strings.ContainsRune("\\`*_[]<>$~^@{}|#&", c) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(c)
	}
	return escaped.String()
}
