package project

import (
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestLinksDoNotLeadToHiddenFiles(t *testing.T) {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	fsys := fstest.MapFS{
		".env": {}, ".git/config": {}, ".git/annex/objects/a": {}, "data/a": {}, ".data/a": {},
		"content/plain": link("../data/a"), "content/annexed": link("../.git/annex/objects/a"),
		"content/env": link("../.env"), "content/chain": link("env"), "content/git": link("../.git"),
		"content/detour": link("../.git/annex/objects/../../config"),
	}
	for name, allowed := range map[string]bool{
		".env": false, ".git/config": false, ".data/a": true, "content/plain": true, "content/annexed": true,
		"content/env": false, "content/chain": false, "content/git/config": false, "content/detour": false,
	} {
		if _, err := ReadFile(fsys, name); (err == nil) != allowed {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
