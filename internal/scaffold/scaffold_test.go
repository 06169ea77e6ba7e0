package scaffold

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/version"
)

func TestWorkflowsInstallAVersionThatExists(t *testing.T) {
	for release, want := range map[string]string{
		"v1.2.3": "v1.2.3",
		"v0.0.0-20260102030405-0123456789ab+dirty": "v0.0.0-20260102030405-0123456789ab",
		version.Unknown: "latest",
	} {
		draft := newDraft(release)
		for _, name := range []string{".github/workflows/report.yml", ".github/workflows/review.yml"} {
			if !strings.Contains(draft.Files[name], "cmd/reprint@"+want+"\n") {
				t.Errorf("under %s, %s does not install %s", release, name, want)
			}
		}
	}
}
