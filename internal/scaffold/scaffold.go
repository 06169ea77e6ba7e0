// Package scaffold writes new projects.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

//go:embed files
var embedded embed.FS

// Draft is a project that is not written yet.
type Draft struct {
	Files map[string]string
	Notes []string // what the user should know about the choices made

	site string // its folder, if not the usual one
}

// Blank holds what every project starts with. Those files are embedded
// without their leading dot, or they would act on this repository.
func Blank() *Draft {
	d := &Draft{Files: map[string]string{}}
	d.copy(embedded, "files/common", func(name string) string { return "." + name })
	return d
}

func (d *Draft) copy(source fs.FS, dir string, rename func(name string) string) {
	_ = fs.WalkDir(source, dir, func(name string, entry fs.DirEntry, err error) error { // embedded files can be read
		if err == nil && !entry.IsDir() {
			d.Files[rename(strings.TrimPrefix(name, dir+"/"))], err = project.ReadText(source, name)
		}
		return err
	})
}

// Copy adds the files of an embedded folder, under another.
func (d *Draft) Copy(source fs.FS, from, to string) {
	d.copy(source, from, func(name string) string { return path.Join(to, name) })
}

// Starter returns a small report that builds with the binary alone.
func Starter() *Draft {
	d := Blank()
	d.Copy(embedded, "files/starter", ".")
	return d
}

// Write creates the project in dir, which may hold other files. It overwrites
// nothing: git's settings are added to, and any other clash is an error.
func (d *Draft) Write(dir string) error {
	names := slices.Sorted(maps.Keys(d.Files))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !isGitSetting(name) {
			return fmt.Errorf("%s exists already, so nothing was written; remove it, or choose a new folder", filepath.Join(dir, name))
		}
	}
	for _, name := range names {
		target, text := filepath.Join(dir, name), d.Files[name]
		if existing, err := os.ReadFile(target); err == nil {
			text = string(existing) + "\n" + text
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	return nil
}

func isGitSetting(name string) bool { return name == ".gitignore" || name == ".gitattributes" }
