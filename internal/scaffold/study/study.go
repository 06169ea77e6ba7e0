// Package study says what a shipped study is, and has what their set-ups share. It and the studies
// in its folder are the only packages under internal/ that know of markets.
package study

import (
	"path"
	"strings"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
)

// Study is all that the binary has of one study.
type Study struct {
	Name    string
	Example string               // of a command that sets it up
	Steps   map[string]step.Func // by their names under uses
	Pages   string               // its folder in reprint.Studies
	Widgets string               // its folder in reprint.Theme

	// Declare adds the flags of init that only this study has, and returns what runs once they are parsed.
	Declare func(flags *pflag.FlagSet) Setup
}

// Setup fits a draft, which holds the study's pages and widgets, to the user's data.
type Setup func(d *scaffold.Draft, request Request) error

// Request is what init takes for every study.
type Request struct {
	Dir     string // of the new project
	Data    Source
	Options market.Options
	Market  string // its name, or "" to infer one
}

// Draft returns a project of the study's widgets, with its pages as the whole of
// content/ and the paths in their YAML to match. It has no project file yet.
func (s Study) Draft() *scaffold.Draft {
	d := scaffold.Blank()
	d.Copy(reprint.Studies, s.Pages, project.DefaultContent)
	d.Copy(reprint.Theme, s.Widgets, s.Widgets)
	for name, text := range d.Files {
		if path.Ext(name) == ".yaml" {
			d.Files[name] = strings.ReplaceAll(text, s.Pages+"/", project.DefaultContent+"/")
		}
	}
	return d
}
