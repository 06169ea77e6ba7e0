package markup

import (
	"errors"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// FrontMatter is the YAML between two lines of --- at the top of a page. Each Written but Nav's holds Markdown.
type FrontMatter struct {
	Title       project.Written   `yaml:"title"`
	Subtitle    project.Written   `yaml:"subtitle"`
	Author      []string          `yaml:"author"`
	Date        string            `yaml:"date"`
	Abstract    project.Written   `yaml:"abstract"`
	Description project.Written   `yaml:"description"`
	Label       string            `yaml:"label"`
	Order       int               `yaml:"order"`
	Nav         []project.Written `yaml:"nav"`
	Contents    *bool             `yaml:"toc"`
	Numbered    *bool             `yaml:"numbered"`
	Wide        bool              `yaml:"wide"`

	// Cells says how the page's cells run, with the defaults of its folders and its project filled in.
	Cells cells.Settings `yaml:"-"`
	// Step has the keys of their step that the page gives. Its Name is "" unless the page has step:.
	Step project.Step `yaml:"-"`
}

// cut decodes the front matter of text, if it has any, and returns the rest.
func (m *FrontMatter) cut(file, text string) (body string, err error) {
	first, rest, _ := strings.Cut(text, "\n")
	if strings.TrimRight(first, " \t") != "---" {
		return text, nil
	}
	end := 0
	for line := range strings.Lines(rest) {
		if strings.TrimRight(line, " \t\n") == "---" {
			return rest[end+len(line):], m.decode(file, rest[:end])
		}
		end += len(line)
	}
	return rest, diag.Pos{File: file, Line: 1}.Errorf("the front matter is never closed; end it with a line of ---")
}

func (m *FrontMatter) decode(file, text string) error {
	start := diag.Pos{File: file, Line: 2}
	err := project.DecodeYAML(start, text, m)
	faults, _ := errors.AsType[diag.Faults](err)
	lines := strings.Split(text, "\n")
	for i, fault := range faults {
		if line := fault.Line - start.Line; line >= 0 && line < len(lines) && keyAdvice(lines[line]) != "" {
			faults[i].Message += "\n" + keyAdvice(lines[line])
		}
	}
	if m.Date == "today" || m.Date == "now" || m.Date == "last-modified" {
		return diag.Join(err, diag.Pos{File: file, Line: 1}.Errorf("write the date out instead of %q, as a report never depends on the clock", m.Date))
	}
	return err
}
