package results

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Data is a data file with its contents.
type Data struct {
	*project.Data
	fsys fs.FS

	once  sync.Once
	value value.Any
	hash  string
	err   error
}

// Value returns the contents: a table, or whatever a JSON or YAML file holds.
func (d *Data) Value() (value.Any, error) {
	d.once.Do(func() { d.err = d.load() })
	return d.value, d.err
}

// Hash returns the hash of the file, or "" if it cannot be read.
func (d *Data) Hash() string {
	_, _ = d.Value() // Set.Check reports a failure
	return d.hash
}

// read is Value for expressions, which need not repeat what Set.Check reports.
func (d *Data) read() (value.Any, error) {
	v, err := d.Value()
	if err != nil {
		return nil, fmt.Errorf("data %s: %w", d.Name, diag.ErrReported)
	}
	return v, nil
}

func (d *Data) load() error {
	name, err := project.CleanPath(d.File)
	if err != nil {
		return err
	}
	if project.Hidden(name) { // a stranger's change could otherwise publish .env or .git/config
		return fmt.Errorf("%s is hidden, so it cannot be data; move it to a name and a folder that start with no dot", name)
	}
	data, err := project.ReadFile(d.fsys, name)
	if err != nil {
		return err
	}
	d.hash = frozen.Hash(data)
	extension := strings.ToLower(path.Ext(name))
	if extension != ".json" && extension != ".yaml" && extension != ".yml" {
		d.value, err = sheet.Read(name, data, d.Options)
		return err
	}
	text, err := project.DecodeText(name, data)
	if err != nil {
		return err
	}
	if extension != ".json" {
		return project.DecodeYAML(diag.Pos{File: name}, text, &d.value)
	}
	if d.value, err = value.FromJSON([]byte(text)); err != nil {
		return diag.Pos{File: name}.Errorf("%v", err)
	}
	return nil
}
