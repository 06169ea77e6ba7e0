package shown

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync"
)

// Reader reads what a step's cells showed.
type Reader struct {
	// Read returns one of the step's results. Its error is fs.ErrNotExist for one that the step did not write.
	Read   func(name string) ([]byte, error)
	values func() (map[string]Value, error)
}

// NewReader returns a Reader of the results that read gives.
func NewReader(read func(name string) ([]byte, error)) *Reader {
	return &Reader{read, sync.OnceValues(func() (map[string]Value, error) { return readJSON[map[string]Value](read, InlineFile) })}
}

// Record returns what a cell showed, which may be nothing.
func (r *Reader) Record(cell string) (Record, error) {
	return readJSON[Record](r.Read, RecordFile(cell))
}

// Value returns that of an inline expression. It is empty if the page's code ended before it.
func (r *Reader) Value(name string) (Value, error) {
	values, err := r.values()
	return values[name], err
}

func readJSON[T Record | map[string]Value](read func(string) ([]byte, error), name string) (content T, err error) {
	data, err := read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return content, nil
	}
	if err != nil {
		return content, err
	}
	if err := json.Unmarshal(data, &content); err != nil {
		return content, fmt.Errorf("%s is damaged: %w", name, err)
	}
	return content, nil
}
