// Package cellrun is what every engine is given to run a page's cells, and how it tells of their course.
package cellrun

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// Program is the interpreter or kernel that an engine has found for a page, by looking at files alone.
type Program struct {
	Argv []string // the first is an absolute path
	Env  []string // what its environment needs to be active
}

// Job is one run of a page's cells. It runs in the step's own process, which has the step's variables.
type Job struct {
	Script  *cells.Script
	Program Program
	Params  json.RawMessage
	Seed    uint64

	Top     string // the project's folder, as the step sees it
	Project string // that folder, as it really is
	Dir     string // the folder below Top in which the cells run
	Out     string // for what the option keep freezes: values.json and NAME.csv
	Scratch string // an empty folder of the engine's own

	Shown *shown.Writer `json:"-"`
	Log   io.Writer     `json:"-"`
	Pause Pause         `json:"-"` // nil unless the run is a draft
}

// Variables returns those of the program's environment, and those by which Quarto tells code where it runs.
func (j *Job) Variables() []string {
	page := filepath.Join(j.Top, j.Script.Page)
	return append(slices.Clone(j.Program.Env),
		"QUARTO_PROJECT_DIR="+j.Top, "QUARTO_PROJECT_ROOT="+j.Top,
		"QUARTO_DOCUMENT_PATH="+filepath.Dir(page), "QUARTO_DOCUMENT_FILE="+filepath.Base(page),
	)
}

// Starting tells the build that the cell with this index of Script.Cells now runs.
func (j *Job) Starting(index int) {
	done, total := 0, 0
	for i, cell := range j.Script.Cells {
		if cell.Inline {
			continue
		}
		total++
		if i < index {
			done++
		}
	}
	if !j.Script.Cells[index].Inline {
		fmt.Fprintf(j.Log, "%s%d/%d cells\n", step.ProgressPrefix, done, total)
	}
}

// Failure is the error of a cell, which the build reports at its line in the page.
type Failure struct {
	Cell    string // its Name
	Line    int    // of its Code, from 1; 0 if that is not known
	Message string // one line that names the error, then the traceback
}

func (f *Failure) Error() string { return f.Message }
