package build

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// themeOf returns the built-in templates/ and assets/, below the project's own.
func themeOf(p *project.Project) fs.FS {
	own, _ := fs.Sub(p.FS, p.ThemeDir()) // that name is valid
	return overlay{own, reprint.Theme}
}

// ThemeFiles lists the built-in templates and assets.
func ThemeFiles() (names []string) {
	_ = fs.WalkDir(reprint.Theme, ".", func(name string, entry fs.DirEntry, _ error) error { // embedded files can be read
		if !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// CopyTheme copies built-in files to where the project's own replace them, and returns the copies. It overwrites none.
func (w *Workspace) CopyTheme(names []string) (copies []string, err error) {
	for _, name := range names {
		source, err := themeFile(filepath.ToSlash(name))
		if err != nil {
			return copies, err
		}
		target := path.Join(w.Project.ThemeDir(), source)
		data, _ := reprint.Theme.ReadFile(source) // it was listed
		err = inRoot(w.Dir, func(root *os.Root) error { return createFile(root, target, data) })
		if errors.Is(err, fs.ErrExist) {
			return copies, fmt.Errorf("the project has its own %s already; remove that for a fresh copy", target)
		}
		if err != nil {
			return copies, err
		}
		copies = append(copies, target)
	}
	return copies, nil
}

// themeFile finds a built-in file by its path, with or without the first folder.
func themeFile(name string) (string, error) {
	all := ThemeFiles()
	for _, folder := range []string{".", "templates", "assets"} {
		if whole := path.Join(folder, name); slices.Contains(all, whole) {
			return whole, nil
		}
	}
	for _, whole := range all {
		all = append(all, path.Base(whole))
	}
	return "", fmt.Errorf("the theme has no file %s%s\nreprint theme lists them all", name, diag.Suggest(name, all))
}

func createFile(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
