package execute

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
)

// An effect is what a run does to the world besides giving results. Cells that have one run no more often than they must.

// effectIn words the first effect among a run's events, to follow "It", or returns "".
func (r *reading) effectIn(events []mirror.Event) string {
	if r.reachedOthers {
		return "reaches the network"
	}
	for _, event := range events {
		if event.Deed == mirror.Wrote && !isHousekeeping(event.Path) {
			return "writes " + event.Path
		}
	}
	return ""
}

// isHousekeeping knows where libraries keep their caches, settings and temporary files.
func isHousekeeping(path string) bool {
	return inputs.Within(inputs.WithoutLinks(os.TempDir()), path) || inputs.Within("/dev", path) ||
		slices.ContainsFunc(strings.Split(path, "/"), func(name string) bool {
			return strings.HasPrefix(name, ".") || name == "cache" || name == "__pycache__"
		})
}

// noteEffect remembers that of a page's run, if it was observed to its end.
func (e *Engine) noteEffect(n *node, r *result, failure error) {
	if failure == nil && n.step.Page != nil && n.step.Branch == nil && r.recipe.Known == frozen.Observed {
		path := e.state(effectsDir, n.step.Name)
		_, _ = os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(r.effect), 0o666) // forgetting only costs time
	}
}

// effectOf returns that of a page's last run on this machine, if one is known.
func (e *Engine) effectOf(step string) (effect string, isKnown bool) {
	data, err := os.ReadFile(e.state(effectsDir, step))
	return string(data), err == nil
}
