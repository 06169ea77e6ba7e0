package publish

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
)

// ofGit reports whether a name lies in the folder of a repository, as when the site is a clone of its own.
func ofGit(name string) bool { return strings.Contains("/"+strings.ToLower(name)+"/", "/.git/") }

// linkFinder keeps writes and removals from going through a link, to files that are not the site's.
type linkFinder struct {
	root     *os.Root
	byFolder map[string]string
}

// above returns the first of a file's folders that is a link, or "".
func (f linkFinder) above(name string) string {
	dir := path.Dir(name)
	link, known := f.byFolder[dir]
	if known || dir == "." {
		return link
	}
	if link = f.above(dir); link == "" {
		if _, err := f.root.Readlink(dir); err == nil {
			link = dir
		}
	}
	f.byFolder[dir] = link
	return link
}

// LinksOut lists the links in a site's folder that lead out of it. A host or an upload would follow them.
func LinksOut(dir string) (names []string) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil // Compare reports that
	}
	defer root.Close()                                                                     //nolint:errcheck // only read
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be read is not uploaded
		switch {
		case err != nil:
		case entry.IsDir() && ofGit(name):
			return fs.SkipDir
		case entry.Type()&fs.ModeSymlink != 0:
			if _, err := root.Stat(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
				names = append(names, name)
			}
		}
		return nil
	})
	return names
}
