// Package knitr runs a page's cells.
package knitr

import (
	"context"
	"errors"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// Find returns what would run the cells. It starts no program, and its error says what to install.
func Find(*cells.Script, inputs.Place) (cellrun.Program, error) {
	return cellrun.Program{}, errors.ErrUnsupported
}

// Run runs the cells in order. The error of a cell is a *cellrun.Failure.
func Run(context.Context, *cellrun.Job) error { return errors.ErrUnsupported }
