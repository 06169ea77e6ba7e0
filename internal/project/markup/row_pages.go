package markup

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/project"
)

// Row is what one of a template's pages is about.
type Row struct {
	*project.Branch
	Place int    // among the template's rows
	name  string // in the project, as if the page were a file
}

// Text gives "North 2024".
func (r *Row) Text() string { return r.spell("%.0s%s", " ") }

// String gives "region North, year 2024".
func (r *Row) String() string { return r.spell("%s %.100s", ", ") }

func (r *Row) spell(format, between string) string {
	var parts []string
	for _, column := range r.Keys.Names() {
		key, _, _ := r.Keys.Member(column)
		parts = append(parts, fmt.Sprintf(format, column, strings.Join(strings.Fields(project.KeyText(key)), " ")))
	}
	return strings.Join(parts, between)
}

// Template is a page whose name has blanks, with the pages that it gave.
type Template struct {
	*File
	Pages []*File // in the order of the rows
	// IsIncomplete says that a fault cost it pages, so that a link to a missing one only echoes that.
	IsIncomplete bool

	stems *regexp.Regexp
}

func (s *Sources) findTemplates() {
	for _, page := range s.Pages {
		if page.IsTemplate() {
			s.Templates = append(s.Templates, &Template{File: page, stems: fillingsOf(stemOf(page.Address()))})
		}
	}
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// TemplateFor returns the one that could give a page of the site or another format of it, or nil.
func (s *Sources) TemplateFor(name string) *Template {
	if !project.IsDocument(name) && !project.IsEdition(name) && path.Ext(name) != ".html" {
		name = path.Join(name, "index.md")
	}
	if i := slices.IndexFunc(s.Templates, func(t *Template) bool { return t.stems.MatchString(stemOf(name)) }); i >= 0 {
		return s.Templates[i]
	}
	return nil
}

// TemplateAt returns the one with the given Address, or nil.
func (s *Sources) TemplateAt(address string) *Template {
	if i := slices.IndexFunc(s.Templates, func(t *Template) bool { return t.Address() == address }); i >= 0 {
		return s.Templates[i]
	}
	return nil
}

// pageOrTemplate returns the file that has the settings of a page, before the rows are known.
func (s *Sources) pageOrTemplate(address string) *File {
	if template := s.TemplateFor(address); s.Page(address) == nil && template != nil {
		return template.File
	}
	return s.Page(address)
}

// WithRows returns the sources with a page for each row in place of each template.
// It puts those pages in the project's navigation and editions too.
func (s *Sources) WithRows(rowsOf func(*project.Step) ([]*project.Branch, error), faults *diag.List) *Sources {
	if s.Templates == nil {
		return s
	}
	filled := *s
	filled.Pages, filled.Templates, filled.byAddress = slices.DeleteFunc(slices.Clone(s.Pages), (*File).IsTemplate), nil, map[string]*File{}
	owners := map[string]*File{}
	for _, page := range filled.Pages {
		owners[filename.Key(page.Address())] = page
	}
	for _, written := range s.Templates {
		template := *written
		branches, err := rowsOf(&template.Front.Step)
		faults.Add(template.Front.Step.Each.Pos, err)
		template.addPages(branches, owners, faults)
		template.IsIncomplete = err != nil || len(template.Pages) < len(branches)
		filled.Pages, filled.Templates = append(filled.Pages, template.Pages...), append(filled.Templates, &template)
	}
	slices.SortFunc(filled.Pages, inSiteOrder)
	for _, page := range filled.Pages {
		filled.byAddress[page.Address()] = page
	}
	filled.fillLists(faults)
	return &filled
}

// addPages makes one of each row whose address no other page owns.
func (t *Template) addPages(branches []*project.Branch, owners map[string]*File, faults *diag.List) {
	defer faults.SetRow("")
	below, _ := t.home.InContent(t.Path)
	for i, branch := range branches {
		page := *t.File
		page.Row = &Row{branch, i, t.home.FromContent(FillName(below, branch.Keys))}
		faults.SetRow(strings.TrimSpace(page.Row.String()))
		if err := page.checkAddress(owners); err != nil {
			faults.Add(t.Front.Step.Each.Pos, err)
			continue
		}
		t.Pages, owners[filename.Key(page.Address())] = append(t.Pages, &page), &page
	}
}

func (f *File) checkAddress(owners map[string]*File) error {
	for _, column := range f.Row.Keys.Names() {
		key, _, _ := f.Row.Keys.Member(column)
		if text, err := KeyText(key); err != nil {
			return fmt.Errorf("%s cannot name a page: %w", column, err)
		} else if text == "" {
			return fmt.Errorf("row %d has no %s to name its page; leave such rows out with filter()", f.Row.Place+1, column)
		}
	}
	const remedy = "name the pages by a column that tells them apart"
	switch owner := owners[filename.Key(f.Address())]; {
	case owner != nil && owner.Row != nil:
		return fmt.Errorf("the page %s is already that of %s in %s; %s", f.Address(), owner.Row, owner.Path, remedy)
	case owner != nil:
		return fmt.Errorf("the page %s is already %s; rename that, or leave the row out with filter()", f.Address(), owner.Path)
	case f.Address() == "404.md":
		return fmt.Errorf("the page %s is what the site shows for a missing one; move %s into a folder", f.Address(), f.Path)
	}
	return filename.Check(f.Address())
}
