package results

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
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

	once   sync.Once
	value  value.Any
	hash   string
	passed sheet.PassedOver
	err    error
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

// PassedOver describes the rows of the file that are neither its header nor its data.
func (d *Data) PassedOver() []string {
	_, _ = d.Value() // Set.Check reports a failure
	return d.passed.Notes()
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
	switch extension := strings.ToLower(path.Ext(name)); extension {
	case ".json", ".jsonl", ".ndjson", ".yaml", ".yml":
		text, err := project.DecodeText(name, data)
		if err != nil {
			return err
		}
		if extension != ".yaml" && extension != ".yml" {
			return d.loadJSON(name, []byte(text))
		}
		if err := project.DecodeYAML(diag.Pos{File: name}, text, &d.value); err != nil {
			return err
		}
		return d.applyTypes(name)
	}
	d.value, d.passed, err = sheet.Read(name, data, d.Settings)
	if found, isJSON := errors.AsType[sheet.JSON](err); isJSON {
		return d.loadJSON(name, found.Text)
	}
	return err
}

var linesName = regexp.MustCompile(`(?i)\.(jsonl|ndjson)(\.\w+)?$`)

func (d *Data) loadJSON(name string, text []byte) (err error) {
	if d.value, err = value.FromJSONFile(text, linesName.MatchString(name)); err != nil {
		return diag.Pos{File: name}.Errorf("%v", err)
	}
	return d.applyTypes(name)
}

// applyTypes makes a table of what JSON or YAML holds, if its columns are given types.
func (d *Data) applyTypes(name string) error {
	if len(d.Types) == 0 {
		return nil
	}
	t, err := value.Table(d.value)
	if err != nil {
		return fmt.Errorf("%s: types: %w", name, err)
	}
	d.value, err = sheet.Retype(name, t, d.Settings)
	return err
}
