package project

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// IsMounted reports whether a name is, or lies in, a folder that the site takes in from outside the folder of pages.
func (p *Project) IsMounted(name string) bool {
	return slices.ContainsFunc(p.Mounts, func(mount Written) bool { return holds(mount.Text, name) })
}

// FromContent is the reverse of InContent: it returns the path in the project of a name in the site.
func (p *Project) FromContent(below string) string {
	if name := path.Join(".", below); p.IsMounted(name) {
		return name
	}
	return path.Join(p.ContentDir(), below)
}

func holds(dir, name string) bool {
	rest, isBelow := strings.CutPrefix(name, dir)
	return dir == "." || isBelow && (rest == "" || rest[0] == '/')
}

// settleMounts cleans the names of the mounted folders, and drops those that are at fault.
func (p *Project) settleMounts(faults *diag.List) {
	written, taken := p.Mounts, []string{p.ContentDir(), p.SiteDir(), FrozenDir}
	p.Mounts = nil
	for _, mount := range written {
		name, err := CleanPath(mount.Text)
		overlap := slices.IndexFunc(taken, func(dir string) bool { return holds(dir, name) || holds(name, dir) })
		switch {
		case err != nil || name == "." || Hidden(name):
			faults.Addf(mount.Pos, "%s is no visible folder within the project", mount.Text)
		case overlap >= 0:
			faults.Addf(mount.Pos, "%s cannot be mounted, as it overlaps the folder %s", name, taken[overlap])
		case !p.isFolder(name):
			faults.Addf(mount.Pos, "there is no folder %s", name)
		case p.isFolder(path.Join(p.ContentDir(), name)):
			faults.Addf(mount.Pos, "%s and %s would be one folder of the site; rename one", name, path.Join(p.ContentDir(), name))
		default:
			p.Mounts, taken = append(p.Mounts, Written{Text: name, Pos: mount.Pos}), append(taken, name)
		}
	}
}

func (p *Project) isFolder(name string) bool {
	info, err := fs.Stat(p.FS, name)
	return err == nil && info.IsDir()
}
