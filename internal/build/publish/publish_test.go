package publish

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFileRenamedByCaseIsWrittenAnew(t *testing.T) {
	// With both names present, the folder reads as it would on a file system that ignores case.
	dir := t.TempDir()
	for name, text := range map[string]string{"A.png": "same", "a.png": "same", ListFile: "A.png\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	plan, err := Compare(dir, map[string][]byte{"a.png": []byte("same")})
	if err != nil || !slices.Contains(plan.Remove, "A.png") || !slices.Contains(plan.Write, "a.png") {
		t.Errorf("got %+v, %v", plan, err)
	}
}
