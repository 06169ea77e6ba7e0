package project

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/meta"
)

// LogoEndings are those of the pictures that can be a logo.
var LogoEndings = []string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"}

// takeSharedLogo takes the first that the other tool's bars have, unless the project has its own.
func (p *Project) takeSharedLogo() {
	for _, bar := range slices.Concat(p.About().Get("navbar").Items(), p.About().Get("sidebar").Items()) {
		if p.Logo.Text == "" {
			p.Logo = p.LogoOf(bar)
		}
	}
}

// LogoOf returns that of a navbar or a sidebar, if it is a picture in the project.
func (p *Project) LogoOf(bar *meta.Node) Written {
	logo := cmp.Or(bar.Get("logo", "light"), bar.Get("logo"))
	logo = cmp.Or(logo.Get("path"), logo)
	name := p.FromContent(logo.Text())
	if !slices.Contains(LogoEndings, strings.ToLower(path.Ext(name))) || Hidden(name) {
		return Written{}
	}
	if _, err := fs.Stat(p.FS, name); err != nil {
		return Written{}
	}
	return Written{Text: name, Pos: logo.Pos}
}
