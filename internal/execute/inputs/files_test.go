package inputs

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// crowded is a folder that lists one file again and again.
type crowded struct {
	fstest.MapFS
	times int
}

func (c crowded) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := c.MapFS.ReadDir(name)
	return slices.Repeat(entries, c.times), err
}

func TestAFolderOfTooManyFilesIsRefused(t *testing.T) {
	_, err := filesUnder(crowded{fstest.MapFS{"data/a": {}}, mostEntries}, "data", nil)
	if err == nil || !strings.Contains(err.Error(), "data holds more than 1000000 files") {
		t.Errorf("got %v", err)
	}
}
