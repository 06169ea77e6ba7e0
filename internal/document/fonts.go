package document

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
)

// Fonts returns the built-in fonts with those of the project's own that can be read.
func Fonts(p *project.Project) (fonts.Set, error) {
	var set fonts.Set
	var faults diag.List
	for _, font := range p.Fonts {
		data, err := project.ReadFile(p.FS, font.Text)
		if err == nil {
			err = set.Add(data)
		}
		if err != nil {
			faults.Addf(font.Pos, "font %s: %v", font.Text, err)
		}
	}
	return set, faults.Err()
}
