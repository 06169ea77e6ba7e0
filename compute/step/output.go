package step

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// Outputs with a meaning of their own.
const (
	ValuesFile = "values.json"
	CacheDir   = "cache/"  // handed downstream, but not committed
	SealedDir  = "sealed/" // handed only to steps that unseal, and not committed
)

// Digits is how many significant digits built-in steps freeze of a fraction.
const Digits = 6

// Number is a result that is frozen to Digits significant digits, and as missing when it is not finite.
type Number float64

// MarshalJSON implements json.Marshaler.
func (n Number) MarshalJSON() ([]byte, error) {
	if math.IsNaN(float64(n)) || math.IsInf(float64(n), 0) {
		return []byte("null"), nil
	}
	return []byte(table.FormatNumber(significant(float64(n)))), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (n *Number) UnmarshalJSON(data []byte) error {
	*n = Number(math.NaN()) // null leaves it so
	return json.Unmarshal(data, (*float64)(n))
}

// significant rounds to Digits significant digits, but keeps all those before the point.
func significant(x float64) float64 {
	if math.Abs(x) >= math.Pow10(Digits) {
		return math.Round(x)
	}
	return table.RoundToDigits(x, Digits)
}

// Write creates the output with the given slash-separated name.
func (j *Job) Write(output string, write func(io.Writer) error) error {
	path := filepath.Join(j.Out, filepath.FromSlash(output))
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := errors.Join(write(buffered), buffered.Flush(), file.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", output, err)
	}
	return nil
}

// WriteValues writes a struct as values.json. Its fractions should be of type Number.
func (j *Job) WriteValues(values any) error {
	return j.Write(ValuesFile, func(w io.Writer) error { return json.NewEncoder(w).Encode(values) })
}

// WriteTable writes NAME.csv, with numbers to Digits significant digits.
func (j *Job) WriteTable(name string, t *table.Table) error {
	columns := slices.Clone(t.Columns)
	for i, column := range columns {
		columns[i].Numbers = make([]float64, len(column.Numbers))
		for row, x := range column.Numbers {
			columns[i].Numbers[row] = significant(x)
		}
	}
	return j.Write(name+".csv", table.New(columns...).WriteCSV)
}

// ProgressPrefix starts a line of the form "::progress DONE/TOTAL what", which any step may print.
const ProgressPrefix = "::progress "

// Progress reports how far the step is with what it is doing. Call it at most a few times a second.
func (j *Job) Progress(what string, done, total int) {
	j.Logf("%s%d/%d %s", ProgressPrefix, done, total, what)
}

// Logf writes a line to the step's log.
func (j *Job) Logf(format string, args ...any) {
	if j.Log != nil {
		_, _ = fmt.Fprintf(j.Log, format+"\n", args...) // a lost log line must not fail a step
	}
}
