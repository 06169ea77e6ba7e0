package site

import (
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// addLogo publishes the project's logo, and returns its name in the site, or "" if there is none.
func (s *site) addLogo() string {
	logo := s.project.Logo
	if logo.Text == "" {
		return ""
	}
	ending := strings.ToLower(path.Ext(logo.Text))
	if !slices.Contains(project.LogoEndings, ending) {
		s.faults.Addf(logo.Pos, "the logo must be a picture in the project, whose name ends in one of %s", strings.Join(project.LogoEndings, " "))
		return ""
	}
	data, err := project.ReadFile(s.project.FS, logo.Text)
	s.faults.Add(logo.Pos, err)
	name := path.Join(document.AssetsDir, "site-logo"+ending)
	s.add(output{logo.Pos, name, frozen.LF(data)})
	return name
}

// logoFrom returns the logo's URL, or "" if there is none.
func (s *site) logoFrom(from urls) string {
	if s.logo == "" {
		return ""
	}
	return from.to(s.logo)
}
