//go:build judges

package pdf

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestJudgeVeraPDFPassesEveryBlock(t *testing.T) {
	dir := t.TempDir()
	for name, settings := range map[string]string{"plain.pdf": "", "journal.pdf": journal} {
		if err := os.WriteFile(filepath.Join(dir, name), render(t, everyBlock(t, settings)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	verdict, err := exec.Command(fixture.Program(t, "verapdf"), "--flavour", "ua1", "--format", "text", "--verbose", dir).CombinedOutput()
	if err != nil {
		t.Errorf("%v: %s", err, verdict)
	}
}
