package serve

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWhatIsASource(t *testing.T) {
	dir := t.TempDir()
	log, err := os.Create(filepath.Join(dir, "nohup.out"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close() //nolint:errcheck // nothing is written
	w, err := newWatcher(dir, log)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close() //nolint:errcheck // it only watches
	for name, want := range map[string]bool{
		"nohup.out": false, "public/index.html": false, ".reprint": false, ".git": false, ".venv": false, "content/.index.md.swp": false,
		"content/index.md": true, ".env": true, ".Rprofile": true, ".config/model.yaml": true,
	} {
		if got := w.isSource(filepath.Join(dir, name)); got != want {
			t.Errorf("isSource(%s) = %v", name, got)
		}
	}
}
