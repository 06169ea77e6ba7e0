package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestTheShortWayReadsWhatARootReads(t *testing.T) {
	dir := t.TempDir()
	top := filepath.Join(dir, "project")
	err := errors.Join(os.MkdirAll(filepath.Join(top, "data"), 0o777), os.WriteFile(filepath.Join(dir, "outside"), []byte("outside"), 0o666))
	for name, text := range map[string]string{"data/a": "a", "empty": "", ".hidden": "hidden"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(top, name), []byte(text), 0o666))
	}
	for name, target := range map[string]string{"near": "data/a", "folder": "data", "far": "../outside", "up": "..", "shy": ".hidden", "broken": "none"} {
		if os.Symlink(target, filepath.Join(top, name)) != nil {
			t.Skip("this system makes no links")
		}
	}
	root, rootErr := os.OpenRoot(top)
	if err := errors.Join(err, rootErr); err != nil {
		t.Fatal(err)
	}
	defer root.Close() //nolint:errcheck // only read
	rooted := NewRooted(root)
	defer rooted.Close()
	for _, name := range []string{".", "data", "data/a", "data/a/b", "empty", "none", "near", "folder/a", "far", "up/outside", "../outside", "shy", "broken", "folder", "up"} {
		got, gotErr := ReadFile(rooted, name)
		want, wantErr := ReadFile(root.FS(), name)
		if string(got) != string(want) || (gotErr == nil) != (wantErr == nil) {
			t.Errorf("%s reads as %q, %v; want %q, %v", name, got, gotErr, want, wantErr)
		}
		if got, want := listed(rooted, name), listed(root.FS(), name); got != want {
			t.Errorf("%s lists as %q; want %q", name, got, want)
		}
		info, gotErr := fs.Stat(rooted, name)
		wantInfo, wantErr := fs.Stat(root.FS(), name)
		if errors.Is(gotErr, fs.ErrNotExist) != errors.Is(wantErr, fs.ErrNotExist) || (gotErr == nil) != (wantErr == nil) || gotErr == nil && !os.SameFile(info, wantInfo) {
			t.Errorf("%s is %v, %v; want %v, %v", name, info, gotErr, wantInfo, wantErr)
		}
	}
}

func listed(fsys fs.FS, name string) (listing string) {
	entries, err := fs.ReadDir(fsys, name)
	if err != nil {
		return "a fault"
	}
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			return err.Error()
		}
		listing += fmt.Sprintln(entry.Name(), entry.Type(), info.Size())
	}
	return listing
}
