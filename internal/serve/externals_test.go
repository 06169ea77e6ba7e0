package serve

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(name, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666))
}

func TestWhichChangesOfExternalDataCount(t *testing.T) {
	write := func(name string) func() error { return func() error { return save(name, "new text") } }
	remove := func(name string) func() error { return func() error { return os.RemoveAll(name) } }
	rename := func(from, to string) func() error { return func() error { return os.Rename(from, to) } }
	for _, c := range []struct {
		about, paths string
		change       func() error
		counts       bool
	}{
		{"a file is edited", "../a.csv", write("a.csv"), true},
		{"a file is removed", "~/a.csv", remove("a.csv"), true},
		{"a file is renamed into place", "~/a.csv", rename("notes.txt", "a.csv"), true},
		{"a file is edited deep in a folder", "../data", write("data/deep/b.csv"), true},
		{"a folder gains a folder", "../data", write("data/new/c.csv"), true},
		{"a folder is moved away", "../data/deep", rename("data", "old"), true},
		{"a glob gains a match", "../*.csv", write("b.csv"), true},
		{"a deep glob loses a match", "../data/**/*.csv", remove("data/deep"), true},
		{"data appears", "../late/on/*.csv", write("late/on/a.csv"), true},
		{"a folder is renamed into place", "../late/deep", rename("data", "late"), true},
		{"the absent part appears", "[../a.csv, ../b.csv]", write("b.csv"), true},
		{"one part of absent data appears", "[../b.csv, ../c.csv]", write("b.csv"), true},
		{"a neighbour is edited", "~/a.csv", write("notes.txt"), false},
		{"a glob's neighbour is added", "../*.csv", write("more.txt"), false},
		{"a file below a glob is edited", "../*.csv", write("data/deep/b.csv"), false},
		{"junk is added", "../data", write("data/.DS_Store"), false},
		{"the build writes", "..", write("p/.reprint/times.json"), false},
	} {
		t.Run(c.about, func(t *testing.T) {
			home := t.TempDir()
			t.Chdir(home)
			t.Setenv("HOME", home)
			t.Setenv("USERPROFILE", home)
			must(t, errors.Join(save("a.csv", "1"), save("notes.txt", "2"), save("data/deep/b.csv", "3"), save("p/reprint.yaml", "external:\n  d: "+c.paths)))
			w, err := newWatcher(filepath.Join(home, "p"), io.Discard)
			must(t, err)
			defer w.Close() //nolint:errcheck // it only watches
			data := w.surveyExternals()
			if data.changed() {
				t.Fatal("the data has changed before anything did")
			}
			must(t, c.change())
			if got := data.changed(); got != c.counts {
				t.Errorf("changed() = %v", got)
			}
		})
	}
}
