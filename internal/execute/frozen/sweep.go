package frozen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
)

// The outputs of a sweep, which lie beside the folders of its branches.
const (
	IndexFile = "branches.json"
	TableFile = "branches.csv" // for the steps downstream
)

// Entry is what a sweep's index says of one branch.
type Entry struct {
	Folder  string
	Keys    *value.Record
	Values  *value.Record // those of its values that a cell can hold
	Results string        // the Digest of the outputs that it hands on
}

// NewEntry returns the entry of a branch that has given these values.
func NewEntry(branch *project.Branch, manifest *Manifest, values *value.Record) (Entry, error) {
	entry := Entry{branch.ID, branch.Keys, new(value.Record), manifest.Handed(false).Digest()}
	for _, name := range values.Names() {
		v, _, _ := values.Member(name)
		key, isKey, _ := branch.Keys.Member(name)
		switch {
		case name == project.FolderColumn:
			return entry, fmt.Errorf("has a value named %s, which is the column that names the branches' folders; rename it", name)
		case isKey && project.KeyText(key) != project.KeyText(v):
			return entry, fmt.Errorf("has the value %s, which differs from its key of that name; rename the value", name)
		case !isKey && FitsCell(v):
			entry.Values.Set(name, v)
		}
	}
	return entry, nil
}

// FitsCell reports whether a value is plain, so that a sweep's table can hold it.
func FitsCell(v value.Any) bool {
	_, err := value.Text(v)
	return err == nil
}

// Cell returns a key or a value as the sweep's table has it. A key that is a list or a group is JSON there.
func (e Entry) Cell(name string) (value.Any, bool) {
	key, isKey, _ := e.Keys.Member(name)
	if !isKey {
		v, known, _ := e.Values.Member(name)
		return v, known
	}
	if !FitsCell(key) {
		return project.KeyText(key), true
	}
	return key, true
}

// Index lists a sweep's branches in order.
type Index []Entry

// Columns returns the names of the keys, and then those of the values.
func (index Index) Columns() []string {
	var columns, values value.Record
	for _, entry := range index {
		for _, name := range entry.Keys.Names() {
			columns.Set(name, nil)
		}
		for _, name := range entry.Values.Names() {
			values.Set(name, nil)
		}
	}
	for _, name := range values.Names() {
		columns.Set(name, nil)
	}
	return columns.Names()
}

// JSON returns the IndexFile, which has one branch a line.
func (index Index) JSON() []byte {
	lines := make([]string, len(index))
	for i, entry := range index {
		lines[i] = fmt.Sprintf("\n"+`{"folder": %q, "keys": %s, "values": %s, "results": %q}`,
			entry.Folder, inOrder(entry.Keys), inOrder(entry.Values), entry.Results)
	}
	return []byte("[" + strings.Join(lines, ",") + "\n]\n")
}

// inOrder spells a record on one line, with its members unsorted.
func inOrder(record *value.Record) string {
	members := make([]string, len(record.Names()))
	for i, name := range record.Names() {
		member, _, _ := record.Member(name)
		quoted, _ := json.Marshal(name) // a string
		data, _ := value.JSON(member)   // it came from JSON or YAML
		members[i] = string(quoted) + ": " + compact(data)
	}
	return "{" + strings.Join(members, ", ") + "}"
}

// CSV returns the TableFile.
func (index Index) CSV() ([]byte, error) {
	column := func(name string, text func(Entry) string) table.Column {
		cells := make([]string, len(index))
		for i, entry := range index {
			cells[i] = text(entry)
		}
		return table.Texts(name, cells)
	}
	t := table.New()
	for _, name := range index.Columns() {
		t.Columns = append(t.Columns, column(name, func(entry Entry) string {
			cell, _ := entry.Cell(name)
			return project.KeyText(cell)
		}))
	}
	t.Columns = append(t.Columns, column(project.FolderColumn, func(entry Entry) string { return entry.Folder }))
	var data bytes.Buffer
	err := t.WriteCSV(&data)
	return data.Bytes(), err
}

// ReadIndex returns the branches that a sweep has gathered.
func ReadIndex(fsys fs.FS, sweep string) (Index, error) {
	name := Path(sweep, IndexFile)
	data, err := project.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	damaged := fmt.Errorf("%s is damaged; reprint build mends that", name)
	parsed, err := value.FromJSON(data)
	lines, isList := parsed.(value.List)
	if err != nil || !isList {
		return nil, damaged
	}
	index := make(Index, len(lines))
	for i, line := range lines {
		index[i] = Entry{
			memberAs[string](line, "folder"), memberAs[*value.Record](line, "keys"),
			memberAs[*value.Record](line, "values"), memberAs[string](line, "results"),
		}
		if entry := index[i]; entry.Keys == nil || entry.Values == nil || !project.IsBranchID(entry.Folder) {
			return nil, damaged
		}
	}
	return index, nil
}

func memberAs[T string | *value.Record](group value.Any, name string) (member T) {
	if record, ok := group.(*value.Record); ok {
		found, _, _ := record.Member(name)
		member, _ = found.(T)
	}
	return member
}

// Holders returns the names under which a step has manifests: its own, and those of its branches, gathered or not.
func Holders(fsys fs.FS, step *project.Step) []string {
	names := []string{step.Name}
	if step.Each == nil {
		return names
	}
	entries, _ := fs.ReadDir(fsys, Path(step.Name, "")) // there may be none
	for _, entry := range slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !entry.IsDir() }) {
		names = append(names, step.Name+"/"+entry.Name())
	}
	return names
}

// isOfBranch reports whether a file lies in a folder that is named as a branch's is.
func isOfBranch(name string) bool { return project.IsBranchID(path.Base(path.Dir(name))) }
