package cellrun

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

func TestRestoreUndoesRandomWrites(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(3, 4)), t.TempDir()
	given := filepath.Join(dir, "given")
	folders := Folders{Paths: []string{dir}, IsGiven: func(path string, _ fs.FileInfo) bool { return path == given }}
	change := func() { // what cannot be done to a path is left out
		path := dir
		for range 1 + random.IntN(3) {
			path = filepath.Join(path, fmt.Sprint(random.IntN(2)))
		}
		switch random.IntN(4) {
		case 0:
			_ = os.RemoveAll(path)
		case 1:
			_ = os.MkdirAll(path, 0o777)
		default:
			_ = os.WriteFile(path, fmt.Append(nil, random.IntN(12))[random.IntN(2):], 0o666)
		}
	}
	contents := func() map[string]string {
		found := map[string]string{}
		_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			data, _ := os.ReadFile(path) // a folder has none
			found[path] = fmt.Sprint(entry.IsDir(), string(data))
			return err
		})
		return found
	}
	for round := range 100 {
		change()
		saved, err := folders.Save()
		if err != nil || os.WriteFile(given, fmt.Append(nil, round), 0o666) != nil {
			t.Fatal(err)
		}
		want := contents()
		for range 6 {
			change()
		}
		if err := folders.Restore(saved); err != nil || !maps.Equal(contents(), want) {
			t.Fatalf("round %d gives %v (%v), want %v", round, contents(), err, want)
		}
	}
}
