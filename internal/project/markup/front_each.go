package markup

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// takeEach makes the page one for each row. The blanks of its name are the keys.
// Where it has none, each may be the author's own key in another tool's page, or be meant for the pages beside it.
func (r *frontReader) takeEach(setting *meta.Node) bool {
	blanks := blanksOf(r.file.Address())
	switch {
	case blanks != nil && r.file.isPage:
		r.Step.Each, r.Step.By = &project.Each{Written: setting.Value(), Pos: setting.KeyPos}, nil
		for _, column := range blanks {
			r.Step.By = append(r.Step.By, project.Written{Text: column, Pos: setting.KeyPos})
		}
	case r.isOwn && !r.file.IsPandoc():
		r.faults.Addf(setting.KeyPos, "each makes a page for each row, so the page's name needs a column in brackets, as in regions/[region].md")
	default:
		return false
	}
	return true
}

// takeBy allows a step's by beside each, if it says what the blanks of the page's name do.
func (r *frontReader) takeBy(setting *meta.Node) bool {
	blanks := blanksOf(r.file.Address())
	hasRows := blanks != nil && r.layer.Get("each") != nil
	switch {
	case !r.isOwn, !hasRows && r.file.IsPandoc():
		return false
	case !hasRows:
		r.faults.Addf(setting.KeyPos, "by goes with each, in a page for each row; to name who wrote a page, write author")
	case !slices.Equal(slices.Sorted(slices.Values(setting.Texts())), slices.Compact(slices.Sorted(slices.Values(blanks)))):
		r.faults.Addf(setting.KeyPos, "the blanks of a page's name tell its rows apart, so by can only be [%s]; rename the page, or remove by", strings.Join(blanks, ", "))
	}
	return true
}

// IsTemplate reports whether f stands for a page for each row.
func (f *File) IsTemplate() bool { return f.Front.Step.Each != nil && f.Row == nil }

// noteUnfilledNames tells of the pages that seem to lack their each. Brackets are allowed in any name.
func (s *Sources) noteUnfilledNames(faults *diag.List) {
	isBlank := func(part string) bool { return part != "" && nameBlank().FindString(part) == part }
	for _, page := range s.Pages {
		if !page.IsTemplate() && !page.Front.Unreadable && slices.ContainsFunc(strings.Split(strings.TrimSuffix(page.Address(), ".md"), "/"), isBlank) {
			faults.Notef(diag.Pos{File: page.Path, Line: 1}, "this is one page, with brackets in its address; for a page for each row, give it each: in its front matter")
		}
	}
}
