package mirror

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// What Sight gives for a path that holds no file.
const (
	Nothing = string(frozen.Nothing)
	Folder  = string(frozen.Folder)
	Link    = string(frozen.Link)
	Device  = "device"
)

// Sight says what a deed would see at a path now. It differs from what an Event saw if that has changed since.
func Sight(view *inputs.View, deed Deed, path string) string {
	if deed == External {
		files, _ := externalFiles(view, path) // none differ from some
		return externalSight(files)
	}
	if deed == Listed {
		return listingSight(view, path)
	}
	info, err := os.Lstat(path)
	if err != nil {
		return Nothing
	}
	return sightOf(path, info)
}

func sightOf(path string, info fs.FileInfo) string {
	switch {
	case info == nil:
		return Nothing
	case info.IsDir():
		return Folder
	case info.Mode().IsRegular() && inputs.IsSQLiteLog(path): // SQLite sets its owner even to read it, which moves its change time
		return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	case info.Mode().IsRegular():
		return inputs.Stamp(info)
	case info.Mode()&fs.ModeSymlink != 0:
		target, _ := os.Readlink(path) // it was there a moment ago
		return Link + " " + target
	}
	return Device
}

// IsFile reports whether a sight is that of a regular file.
func IsFile(sight string) bool {
	return sight != Nothing && sight != Folder && sight != Device && !strings.HasPrefix(sight, Link)
}

func listingSight(view *inputs.View, folder string) string {
	name, inProject := view.Name(folder)
	if inProject {
		return frozen.Hash([]byte(strings.Join(view.Listing(name), "\n")))
	}
	return frozen.Hash([]byte(strings.Join(slices.DeleteFunc(namesIn(folder), inputs.Junk), "\n")))
}

func namesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // what cannot be listed shows nothing
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func externalFiles(view *inputs.View, name string) ([]step.File, error) {
	for _, outpost := range view.Outposts {
		if outpost.Name == name {
			return inputs.External(view.Dir, name, outpost.Written)
		}
	}
	return nil, nil
}

func externalSight(files []step.File) string {
	if len(files) == 0 {
		return Nothing
	}
	stamps := frozen.Hashes{}
	for _, file := range files {
		info, _ := os.Stat(file.Path) // nil is Nothing
		stamps[file.Name] = sightOf(file.Path, info)
	}
	return stamps.Digest()
}
