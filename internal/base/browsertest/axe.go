package browsertest

import (
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// Axe fails the test for each serious or critical fault that axe-core finds in the page as it is now.
// Without `npm ci` it skips the rest of the test, so call it last.
func (p *Page) Axe() {
	p.t.Helper()
	source, err := os.ReadFile(filepath.Join(fixture.Root(p.t), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		fixture.Skip(p.t, "axe-core, which npm ci installs")
	}
	run(p, "loading axe-core", chromedp.Evaluate[chromedp.Void](string(source)))
	// Preloading would fetch the stylesheets, which file:// forbids.
	faults := Eval[[]string](p, `axe.run({preload: false, resultTypes: ["violations"]}).then(report => report.violations
		.filter(rule => ["serious", "critical"].includes(rule.impact))
		.flatMap(rule => rule.nodes.map(node => rule.id + " at " + node.target + ": " + node.failureSummary)))`)
	for _, fault := range faults {
		p.t.Errorf("axe-core: %s", fault)
	}
}
