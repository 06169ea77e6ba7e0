package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// eachOperand parses the options, and does something with the path of each other argument.
func (c *call) eachOperand(do func(path string) error) error {
	if err := c.parse(1, math.MaxInt); err != nil {
		return err
	}
	return c.eachPath(c.Args(), do)
}

func (c *call) eachPath(names []string, do func(path string) error) error {
	if slices.Contains(names, "") {
		return errEmptyName
	}
	var failures []error
	for _, name := range names {
		failures = append(failures, do(c.path(name)))
	}
	return errors.Join(failures...)
}

// eachMove parses the options, and hands each source to do with where it goes, by the rules of cp and mv.
func (c *call) eachMove(do func(from, to string) error) error {
	c.flag("f", "force")
	if err := c.parse(2, math.MaxInt); err != nil {
		return err
	}
	if slices.Contains(c.Args(), "") {
		return errEmptyName
	}
	sources, target := c.Args()[:c.NArg()-1], c.Arg(c.NArg()-1)
	isIntoFolder := isFolder(c.path(target))
	var failures []error
	for _, source := range sources {
		to := c.path(target)
		if isIntoFolder {
			to = filepath.Join(to, filepath.Base(source))
		} else if len(sources) > 1 || strings.HasSuffix(target, "/") && !isFolder(c.path(source)) {
			return fmt.Errorf("%s is no folder", target)
		}
		failures = append(failures, do(c.path(source), to))
	}
	return errors.Join(failures...)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func cp(c *call) error {
	lower, upper, archive := c.flag("r", "recursive"), c.flag("R", "Recursive"), c.flag("a", "archive")
	c.flag("p", "preserve") // no result depends on a file's time
	return c.eachMove(func(from, to string) error {
		separator := string(filepath.Separator)
		switch {
		case strings.HasPrefix(filepath.Clean(to)+separator, filepath.Clean(from)+separator):
			return fmt.Errorf("cannot copy %s into itself", from)
		case isFolder(from) && !*lower && !*upper && !*archive:
			return fmt.Errorf("%s is a folder; copy it with -r", from)
		}
		return copyTree(from, to)
	})
}

func copyTree(from, to string) error {
	if !isFolder(from) {
		return copyFile(from, to)
	}
	entries, err := os.ReadDir(from)
	failures := []error{err, os.MkdirAll(to, 0o777)}
	for _, entry := range entries {
		failures = append(failures, copyTree(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return errors.Join(failures...)
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close() //nolint:errcheck // only read
	if isSameFile(from, to) {
		return fmt.Errorf("%s and %s are the same file", from, to)
	}
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// isSameFile also sees through the case of a name, which Windows ignores.
func isSameFile(one, other string) bool {
	oneInfo, oneErr := os.Stat(one)
	otherInfo, otherErr := os.Stat(other)
	return oneErr == nil && otherErr == nil && os.SameFile(oneInfo, otherInfo)
}

func mv(c *call) error { return c.eachMove(os.Rename) }

func rm(c *call) error {
	lower, upper, force := c.flag("r", "recursive"), c.flag("R", "Recursive"), c.flag("f", "force")
	if err := c.parse(0, math.MaxInt); err != nil {
		return err
	}
	names := slices.Clone(c.Args())
	if *force {
		names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	} else if len(names) == 0 {
		return errNoOperand
	}
	return c.eachPath(names, func(path string) error {
		info, err := os.Lstat(path)
		switch {
		case *force && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case slices.ContainsFunc(names, isTopOrDots):
			return errors.New("refusing to remove /, . or ..") //nolint:staticcheck // the dots are a name
		case info.IsDir() && !*lower && !*upper:
			return fmt.Errorf("%s is a folder; remove it with -r", path)
		}
		return os.RemoveAll(path)
	})
}

func isTopOrDots(name string) bool {
	return slices.Contains([]string{".", "..", string(filepath.Separator)}, filepath.Base(name))
}

func mkdir(c *call) error {
	withParents := c.flag("p", "parents")
	return c.eachOperand(func(path string) error {
		if *withParents {
			return os.MkdirAll(path, 0o777)
		}
		return os.Mkdir(path, 0o777)
	})
}

func touch(c *call) error {
	return c.eachOperand(func(path string) error {
		if err := os.Chtimes(path, time.Now(), time.Now()); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return os.WriteFile(path, nil, 0o666)
	})
}

// ls lists one folder, or some files.
func ls(c *call) error {
	c.flag("1", "one")
	if err := c.parse(0, math.MaxInt); err != nil {
		return err
	}
	names := slices.Sorted(slices.Values(c.Args()))
	if slices.Contains(names, "") {
		return errEmptyName
	}
	if len(names) > 1 && slices.ContainsFunc(names, func(name string) bool { return isFolder(c.path(name)) }) {
		return errors.ErrUnsupported
	}
	if !isFolder(c.path(c.Arg(0))) {
		for _, name := range names {
			if _, err := os.Stat(c.path(name)); err != nil {
				return err
			}
			fmt.Fprintln(c.out, filepath.ToSlash(name))
		}
		return nil
	}
	entries, err := os.ReadDir(c.path(c.Arg(0)))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			fmt.Fprintln(c.out, entry.Name())
		}
	}
	return err
}

func basename(c *call) error {
	if err := c.parse(1, 2); err != nil {
		return err
	}
	base := path.Base(filepath.ToSlash(c.Arg(0)))
	if base != c.Arg(1) {
		base = strings.TrimSuffix(base, c.Arg(1))
	}
	return c.println(base)
}

func dirname(c *call) error {
	if err := c.parse(1, 1); err != nil {
		return err
	}
	name := filepath.ToSlash(c.Arg(0))
	return c.println(path.Dir(cmp.Or(strings.TrimRight(name, "/"), name)))
}
