package knitr

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// event is a line that the driver writes. It has the index of the running cell, and one more field.
type event struct {
	Cell       int
	Options    cells.Options
	Plain      bool // the inline value is text, and no Markdown
	Dependency *dependency
	Kept       *struct{ Name, JSON string } // a value; R writes a table itself
	Failure    *cellrun.Failure
	Finished   bool
}

// events is all that the driver told.
type events struct {
	options      map[int]cells.Options
	plain        map[int]bool
	dependencies []*dependency
	values       map[string][]byte // as JSON, which may hold Infinity
	failure      *cellrun.Failure
	finished     bool
}

func readEvents(path string) (*events, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	told := &events{options: map[int]cells.Options{}, plain: map[int]bool{}, values: map[string][]byte{}}
	for line := range bytes.Lines(data) {
		var e event
		if err := json.Unmarshal(line, &e); err != nil {
			return nil, fmt.Errorf("cannot read what R told: %w", err)
		}
		told.take(e)
	}
	return told, nil
}

func (told *events) take(e event) {
	switch {
	case e.Options != nil:
		told.options[e.Cell] = e.Options
	case e.Plain:
		told.plain[e.Cell] = true
	case e.Dependency != nil:
		told.dependencies = append(told.dependencies, e.Dependency)
	case e.Kept != nil:
		told.values[e.Kept.Name] = []byte(e.Kept.JSON)
	case e.Failure != nil:
		told.failure = e.Failure
	case e.Finished:
		told.finished = true
	}
}
