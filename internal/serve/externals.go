package serve

import (
	"os"
	"path/filepath"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// External data is polled with the build's own search, so exactly the same files count.
// Events would miss a drive that is mounted later, a network's folder, and a link that is repointed.
const (
	shortestPause = 250 * time.Millisecond
	pausePerLook  = 20 // times what a look took, so that a large data set keeps no core busy
)

// externals is the project's external data, as it was before a build.
type externals struct {
	look   func() inputs.Survey
	before inputs.Survey
}

func (w *watcher) surveyExternals() externals {
	p, _ := project.Load(os.DirFS(w.dir)) // the build reports its faults
	w.site.Store(p.SiteDir())
	look := func() inputs.Survey { return inputs.SurveyExternals(w.dir, p.External, w.isOwnOutput) }
	return externals{look, look()}
}

// isOwnOutput reports whether the preview writes a file, so that each build would set off the next.
func (w *watcher) isOwnOutput(path string) bool {
	relative, _ := filepath.Rel(w.dir, path) // on another drive it is "", which is not generated
	if site, _ := w.site.Load().(string); project.Generated(site, filepath.ToSlash(relative)) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, w.log)
}

func (e externals) changed() bool { return !e.before.Equal(e.look()) }
