package inputs

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

func TestLargeFilesAreReadOnceYetEditsAreNoticed(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	path, memory := filepath.Join(dir, "data"), filepath.Join(dir, "hashes.json")
	data := bytes.Repeat([]byte("a"), worthRemembering)
	must(os.WriteFile(path, data, 0o666))
	written, err := os.Stat(path)
	must(err)

	first := NewHasher(nil)
	_, err = first.Sum(path)
	must(err)
	if len(first.known) > 0 && time.Since(written.ModTime()) < settling {
		t.Fatal("a file that may still be changing was remembered")
	}
	time.Sleep(settling + 50*time.Millisecond)
	_, err = first.Sum(path)
	must(err)
	first.known[path] = remembered{first.known[path].Stamp, frozen.Sums{Hash: "from memory", Exact: "from memory"}}
	must(first.Save(memory))
	saved, err := os.ReadFile(memory)
	must(err)
	if sums, _ := NewHasher(saved).Sum(path); sums.Hash != "from memory" {
		t.Error("an unchanged file was read again")
	}

	data[0] = 'b'
	must(os.WriteFile(path, data, 0o666))
	must(os.Chtimes(path, written.ModTime(), written.ModTime()))
	if sums, _ := NewHasher(saved).Sum(path); sums.Hash != frozen.Hash(data) {
		t.Error("an edit that kept the size and the time went unnoticed")
	}
}
