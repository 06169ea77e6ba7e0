package review

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/project"
)

// comparePublished compares the files that pages show or link to. Those of steps are among the results.
func (c *comparison) comparePublished(before, after []*document.File) {
	paired(distinct(before), distinct(after), func(file *document.File) string { return file.Path }, func(old, now *document.File) {
		name := cmp.Or(now, old).Path
		toldInProse := (old == nil || now == nil) && document.ImageType(name) == ""
		if !toldInProse && !strings.HasPrefix(name, document.ResultsDir+"/") {
			c.compareContents(name, old, now)
		}
	})
}

func distinct(files []*document.File) []*document.File {
	slices.SortFunc(files, func(a, b *document.File) int { return cmp.Compare(a.Path, b.Path) })
	return slices.CompactFunc(files, func(a, b *document.File) bool { return a.Path == b.Path })
}

// compareTheme compares the project's own templates, assets, fonts and logo.
func (c *comparison) compareTheme() {
	paired(themeFiles(c.old.Project), themeFiles(c.now.Project), func(file *document.File) string { return file.Path }, func(old, now *document.File) {
		c.compareContents(cmp.Or(now, old).Path, old, now)
	})
}

func themeFiles(p *project.Project) (files []*document.File) {
	folders := []string{path.Join(p.ThemeDir(), "templates"), path.Join(p.ThemeDir(), document.AssetsDir)}
	for _, root := range slices.Concat(folders, project.Texts(p.Fonts), []string{p.Logo.Text}) {
		_ = fs.WalkDir(p.FS, root, func(name string, entry fs.DirEntry, err error) error { // most projects have none
			if err != nil || entry.IsDir() || strings.Contains(name, "/.") {
				return err
			}
			if data, err := project.ReadFile(p.FS, name); err == nil {
				files = append(files, &document.File{Path: name, Data: data})
			}
			return nil
		})
	}
	return distinct(files)
}

func (c *comparison) compareContents(name string, old, now *document.File) {
	change := FileChange{Name: name, old: fileOf(old), now: fileOf(now)}
	change.Change = presence(change.old, change.now)
	if old != nil && now != nil {
		if change.Where = mismatch.InFiles(withUnixEnds(old.Data), withUnixEnds(now.Data)); change.Where == "" {
			return
		}
	}
	listOnce(c, &c.Files, entry{list: "files", subject: name}, change)
}

// withUnixEnds passes over the line ends that git may give a text file in the work tree.
func withUnixEnds(data []byte) []byte {
	if bytes.IndexByte(data, 0) >= 0 || !bytes.Contains(data, []byte("\r\n")) {
		return data
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func fileOf(file *document.File) value.Any {
	if file == nil {
		return mismatch.Absent{}
	}
	return value.File{Name: file.Path, Read: func() ([]byte, error) { return file.Data, nil }}
}
