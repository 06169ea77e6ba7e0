package frozen

import (
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/compute/text"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// FilesName is the member of a step's results that holds its files.
const FilesName = "files"

// Results returns a step's committed outputs as an expression sees them: the keys
// of values.json, a table for each NAME.csv, and every file under "files".
func Results(outputs Hashes, stepName string, read func(output string) ([]byte, error), stored ...string) (value.Object, error) {
	results, files := new(value.Lazy), new(value.Record)
	readLF := func(output string) ([]byte, error) {
		data, err := read(output)
		return LF(data), err
	}
	inStore := outputs.Where(Stored(stored).Has)
	for _, output := range outputs.Where(Committed).Names() {
		files.Set(output, value.File{Step: stepName, Name: output, Stored: inStore[output], Read: func() ([]byte, error) {
			data, err := read(output)
			data, _ = AsWritten(data, outputs[output]) // an edited file makes its step stale
			return data, err
		}})
		if name, ok := TableName(output); ok {
			results.Add(name, func() (value.Any, error) { return parsed(output, readLF, table.ParseCSV) })
		}
	}
	if outputs[step.ValuesFile] != "" {
		values, err := parsed(step.ValuesFile, readLF, ParseValues)
		if err != nil {
			return nil, err
		}
		for _, name := range values.Names() {
			if results.Has(name) {
				return nil, fmt.Errorf("%s has the key %q, which is also the table %s.csv; rename one", step.ValuesFile, name, name)
			}
			member, _, _ := values.Member(name)
			results.Set(name, member)
		}
	}
	if results.Has(FilesName) {
		return nil, fmt.Errorf("a value or table is named %q, which is how pages reach the step's files; rename it", FilesName)
	}
	results.Set(FilesName, files)
	return results, nil
}

func parsed[T any](output string, read func(string) ([]byte, error), parse func([]byte) (T, error)) (result T, err error) {
	data, err := read(output)
	if err != nil {
		return result, err
	}
	if result, err = parse(data); err != nil {
		return result, fmt.Errorf("%s: %w", output, err)
	}
	return result, nil
}

// TableName returns the name under which an output is a table, if it is one.
func TableName(output string) (string, bool) {
	name, isCSV := strings.CutSuffix(output, ".csv")
	return name, isCSV && !strings.Contains(name, "/")
}

// ParseValues reads values.json.
func ParseValues(data []byte) (*value.Record, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	v, err := value.FromJSON(decoded)
	if err != nil {
		return nil, err
	}
	record, ok := v.(*value.Record)
	if !ok {
		return nil, fmt.Errorf(`expected names with values, as in {"r2": 0.4}, not %s`, value.Describe(v))
	}
	return record, nil
}

// HoldsResults reports whether an output's contents are cited by name, as values or a table.
func HoldsResults(output string) bool {
	_, isTable := TableName(output)
	return isTable || output == step.ValuesFile
}
