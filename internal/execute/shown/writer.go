package shown

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
)

// Writer puts what cells show into a step's folder of results, without what differs from run to run.
type Writer struct {
	out      string
	values   map[string]Value
	patterns *patterns
}

// NewWriter returns a Writer for the folder out, which writes none of the places.
func NewWriter(out string, places ...Place) *Writer {
	return &Writer{out: out, values: map[string]Value{}, patterns: newPatterns(places)}
}

// Cell writes what a cell showed.
func (w *Writer) Cell(name string, record Record) error {
	record.Outputs = w.cleaned(record.Outputs)
	if len(record.Outputs) == 0 {
		return nil
	}
	var failures []error
	pictures := 0
	for _, output := range record.Outputs {
		if picture := output.File; picture != nil {
			pictures++
			picture.Name = fmt.Sprintf("%s.%d%s", name, pictures, path.Ext(picture.Name))
			failures = append(failures, w.write(path.Join(Dir, picture.Name), picture.Data))
		}
		for _, library := range output.Libraries {
			failures = append(failures, w.write(path.Join(LibraryDir, library.Name), library.Data))
		}
	}
	return errors.Join(append(failures, writeJSON(w, RecordFile(name), record))...)
}

// Inline takes the value of an inline expression.
func (w *Writer) Inline(name string, value Value) {
	value.Text = w.Clean(value.Text)
	w.values[name] = value
}

// Close writes what was kept for the end.
func (w *Writer) Close() error {
	if len(w.values) == 0 {
		return nil
	}
	return writeJSON(w, InlineFile, w.values)
}

func writeJSON[T Record | map[string]Value](w *Writer, name string, content T) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(content); err != nil {
		return err
	}
	return w.write(name, data.Bytes())
}

func (w *Writer) write(name string, data []byte) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%s lies outside the step's results", name)
	}
	file := filepath.Join(w.out, filepath.FromSlash(name))
	return errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, 0o666))
}
