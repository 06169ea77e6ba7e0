package results

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// Value is what an expression gave.
type Value struct {
	Any     value.Any
	OfRow   bool // the expression read a name that Set.With gave
	sources []string
}

// Sources names the steps and data files that the expression read.
func (v Value) Sources() []string { return slices.Clone(v.sources) }

// Text returns the value as prose shows it. It is text, never markup.
func (v Value) Text() (string, error) { return value.Text(v.Any) }

// Number returns the value as a number, which is NaN when it is missing.
func (v Value) Number() (float64, error) { return value.Number(v.Any) }

// Table returns the value as a table.
func (v Value) Table() (*table.Table, error) { return value.Table(v.Any) }

// JSON returns the value as line-oriented JSON that is safe inside a script.
func (v Value) JSON() ([]byte, error) { return value.JSON(v.Any) }

// Bool returns the value of a condition.
func (v Value) Bool() (bool, error) {
	truth, ok := v.Any.(bool)
	if !ok {
		return false, fmt.Errorf("expected true or false, not %s", value.Describe(v.Any))
	}
	return truth, nil
}

// File returns the value as one of a step's files.
func (v Value) File() (value.File, error) {
	file, ok := v.Any.(value.File)
	if !ok {
		return file, fmt.Errorf(`expected a step's file, as in fit.files["plot.png"], not %s`, value.Describe(v.Any))
	}
	return file, nil
}
