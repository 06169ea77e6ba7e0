package site

import (
	"bytes"
	"html/template"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// notFoundView is what templates/404.html is given. Its URLs start at the host's root.
type notFoundView struct {
	Site, Language     string
	Home, Logo, Assets string
	// Styles stand in the page, which thus keeps its look on a host that puts the site under an unknown path.
	Styles []template.CSS
	speaker
}

// addNotFound adds a page that stands alone, as a host serves it at any depth.
func (s *site) addNotFound() {
	notFound := s.readLayout("templates/404.html")
	if notFound == nil {
		return
	}
	from := s.urlsFrom(notFoundPath)
	view := notFoundView{
		Site: s.title, Language: s.language(), speaker: speaker{s.project.Terms},
		Home: from.to(document.HTMLName(document.IndexPage)), Logo: s.logoFrom(from), Assets: from.to(document.AssetsDir) + "/",
	}
	for _, name := range append([]string{themeStyles}, s.styles...) {
		styles, err := project.ReadFile(s.theme, name)
		s.faults.Add(diag.Pos{File: name}, err)
		styles = bytes.TrimPrefix(frozen.LF(styles), []byte("\ufeff"))
		view.Styles = append(view.Styles, template.CSS(strings.ReplaceAll(string(styles), "</", `<\/`))) //nolint:gosec // the author's own
	}
	var out bytes.Buffer
	s.faults.Add(diag.Pos{File: notFound.Name()}, notFound.fill(&out, view, 0))
	s.files[document.HTMLName(notFoundPath)] = out.Bytes()
}
