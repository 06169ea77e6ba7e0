// Package regression is the built-in step of the starter report: a straight line through two columns of a table.
package regression

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

type params struct {
	X string `json:"x"`
	Y string `json:"y"`
	sheet.Settings
}

type values struct {
	N         int         `json:"n"`
	LeftOut   int         `json:"left_out"` // rows that lack x or y
	R2        step.Number `json:"r2"`
	Intercept step.Number `json:"intercept"`
	Slope     step.Number `json:"slope"`
	SlopeLow  step.Number `json:"slope_low"` // the 95% interval
	SlopeHigh step.Number `json:"slope_high"`
}

// Line fits y on x by least squares, in the one table among its inputs.
func Line(job *step.Job) error {
	var p params
	if err := job.ReadParams(&p); err != nil {
		return err
	}
	t, err := readTable(job.Inputs, p.Settings)
	if err != nil {
		return err
	}
	xs, xErr := numbers(t, "x", p.X)
	ys, yErr := numbers(t, "y", p.Y)
	if err := errors.Join(xErr, yErr); err != nil {
		return err
	}
	var x, y []float64
	for row := range xs {
		if !math.IsNaN(xs[row] + ys[row]) {
			x, y = append(x, xs[row]), append(y, ys[row])
		}
	}
	if len(x) < 3 || slices.Min(x) == slices.Max(x) {
		return fmt.Errorf("a line needs three rows with both %s and %s, and two values of %s", p.X, p.Y, p.X)
	}

	intercept, slope := stat.LinearRegression(x, y, nil, false)
	r2, freedom := stat.RSquared(x, y, nil, intercept, slope), float64(len(x)-2)
	standardError := math.Sqrt(max(1-r2, 0) * stat.Variance(y, nil) / stat.Variance(x, nil) / freedom)
	margin := distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(0.975) * standardError
	return job.WriteValues(values{
		N: len(x), LeftOut: len(xs) - len(x), R2: step.Number(r2), Intercept: step.Number(intercept),
		Slope: step.Number(slope), SlopeLow: step.Number(slope - margin), SlopeHigh: step.Number(slope + margin),
	})
}

func readTable(inputs []step.File, settings sheet.Settings) (*table.Table, error) {
	if len(inputs) != 1 {
		return nil, fmt.Errorf("inputs must name one table, not %d files", len(inputs))
	}
	data, err := os.ReadFile(inputs[0].Path)
	if err != nil {
		return nil, err
	}
	t, passed, err := sheet.Read(inputs[0].Name, data, settings)
	for _, note := range passed.Notes() {
		fmt.Fprintf(os.Stderr, "%s: passed over %s\n", inputs[0].Name, note)
	}
	return t, err
}

func numbers(t *table.Table, param, name string) ([]float64, error) {
	column, ok := t.Column(name)
	if !ok || column.Kind != table.Number {
		return nil, fmt.Errorf("parameter %s is %q, which is no column of numbers; the columns are %s", param, name, strings.Join(t.Names(), ", "))
	}
	return column.Numbers, nil
}
