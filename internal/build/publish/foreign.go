package publish

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// ForeignError names the files that no build wrote, and that the site would replace.
type ForeignError struct {
	Dir   string // as the user knows it
	Names []string
}

// mostForeign is how many such files an error names.
const mostForeign = 50

func (e *ForeignError) Error() string {
	lines := []string{fmt.Sprintf("%s is left as it was, as the site would replace files that no build is known to have written:", e.Dir)}
	for _, name := range e.Names[:min(len(e.Names), mostForeign)] {
		lines = append(lines, "  "+path.Join(e.Dir, name))
	}
	if more := len(e.Names) - mostForeign; more > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", more))
	}
	return strings.Join(append(lines,
		"move them away, or give the site another folder with --out",
		"if a build did write them, remove them, or restore "+path.Join(e.Dir, ListFile)), "\n")
}

// claim looks at what stands where the site has files that the list does not name, and fails if any of it would be lost.
// A file with the right bytes is not lost, but it stays the user's unless a build put it there.
func (p *Plan) claim(root *os.Root, names []string) error {
	var foreign, unlisted []string
	for _, name := range names {
		if p.owns(name) {
			continue
		}
		info, err := root.Lstat(name)
		switch {
		case err != nil:
			foreign = append(foreign, fileAbove(root, name)...)
		case info.IsDir():
			inside, err := filesIn(root, name)
			if err != nil {
				return err
			}
			foreign, p.folders = append(foreign, inside...), append(p.folders, name)
		case !p.leavesAs(root, name, info):
			unlisted = append(unlisted, name)
		}
	}
	if len(p.Write)+len(p.Remove) > 0 { // with nothing to do, git is not worth starting
		doubtful := slices.DeleteFunc(slices.Concat(foreign, unlisted), p.owns)
		for _, name := range committedByBuilds(root, doubtful) {
			p.own(name)
		}
	}
	// Nobody writes one of the site's pages by chance, whereas an image may be the very file from which the site has its copy.
	builtHere := slices.ContainsFunc(unlisted, func(name string) bool {
		return p.isPage(name) && (p.owns(name) || !p.writes(name))
	})
	for _, name := range unlisted {
		switch {
		case p.writes(name):
			foreign = append(foreign, name)
		case builtHere:
			p.own(name)
		case !p.owns(name):
			delete(p.files, name)
		}
	}
	foreign = slices.DeleteFunc(foreign, p.owns)
	if len(foreign) > 0 {
		slices.Sort(foreign)
		return &ForeignError{p.dir, slices.Compact(foreign)}
	}
	return nil
}

// isPage tells a page, which has a Markdown twin, from an author's file that is only copied.
func (p *Plan) isPage(name string) bool {
	stem, isHTML := strings.CutSuffix(name, ".html")
	_, hasTwin := p.files[stem+".md"]
	return isHTML && hasTwin
}

// leavesAs reports whether name is another spelling of a file that is to be removed, as where case is ignored.
func (p *Plan) leavesAs(root *os.Root, name string, info fs.FileInfo) bool {
	return slices.ContainsFunc(p.Remove, func(leaving string) bool {
		if !strings.EqualFold(leaving, name) {
			return false
		}
		other, err := root.Lstat(leaving)
		return err == nil && os.SameFile(info, other)
	})
}

// fileAbove returns the file, if any, that stands in the place of one of name's folders.
func fileAbove(root *os.Root, name string) []string {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := root.Lstat(dir); err == nil && !info.IsDir() {
			return []string{dir}
		}
	}
	return nil
}

func filesIn(root *os.Root, dir string) (names []string, err error) {
	err = fs.WalkDir(root.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names, err
}
