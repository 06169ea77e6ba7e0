package site

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// The assets that only some pages need. The template names those that all do.
const (
	themeStyles  = "assets/theme.css"
	customStyles = "assets/custom.css"
	chartKit     = "assets/chart-kit.js" // spells numbers for widgets, with or without ECharts
	mathStyles   = "assets/math.css"
	tableScript  = "assets/table.js"
	widgetScript = "assets/widget.js"
	widgetStyles = "assets/widget.css"
)

// use marks an asset for publishing.
func (s *site) use(pos diag.Pos, name string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if first, used := s.assets[name]; !used || cmp.Or(cmp.Compare(pos.File, first.File), cmp.Compare(pos.Line, first.Line)) < 0 {
		s.assets[name] = pos
	}
}

func (s *site) addAssets() {
	added := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(s.assets)) {
		s.addAsset(s.assets[name], name, added)
	}
}

// addAsset publishes an asset with its licence and, for a stylesheet, what that refers to.
func (s *site) addAsset(pos diag.Pos, name string, added map[string]bool) {
	if added[name] {
		return
	}
	added[name] = true
	data, err := project.ReadFile(s.theme, name)
	if !strings.HasPrefix(name, "assets/") || project.Hidden(name) || errors.Is(err, fs.ErrNotExist) {
		s.faults.Addf(pos, "there is no asset %s", name)
		return
	}
	s.faults.Add(pos, err)
	s.add(output{pos, name, frozen.LF(data)})

	folder, file := path.Split(name)
	stem, _, _ := strings.Cut(file, ".")
	for _, licence := range []string{folder + stem + ".LICENSE", folder + stem + ".LICENSE.txt"} {
		if _, err := fs.Stat(s.theme, licence); err == nil {
			s.addAsset(pos, licence, added)
		}
	}
	if strings.EqualFold(path.Ext(name), ".css") {
		for _, reference := range referencesOf(data) {
			target := path.Join(folder, reference.path)
			if _, published := s.files[target]; !published {
				s.addAsset(diag.Pos{File: name, Line: reference.line}, target, added)
			}
		}
	}
}
