package benchmark

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// set is labelled series of one length: first those to train on, then those to test.
type set struct {
	name          string
	values        []float32 // the series, end to end
	labels        []int     // from 0
	length, train int
}

// Check describes what would keep the step from reading the files.
func Check(files []step.File) error {
	_, err := readSets(files)
	return err
}

// readSets reads each pair of files NAME_TRAIN.tsv and NAME_TEST.tsv, in the order of their names.
func readSets(files []step.File) ([]set, error) {
	const train, test = "_TRAIN.tsv", "_TEST.tsv"
	names, byName := map[string]bool{}, map[string]step.File{}
	for _, file := range files {
		for _, ending := range []string{train, test} {
			if name, ok := strings.CutSuffix(file.Name, ending); ok {
				names[name], byName[file.Name] = true, file
			}
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("no input is named as in the UCR archive: NAME%s and NAME%s", train, test)
	}
	var sets []set
	for _, name := range slices.Sorted(maps.Keys(names)) {
		s := set{name: path.Base(name)}
		if slices.ContainsFunc(sets, func(other set) bool { return other.name == s.name }) {
			return nil, fmt.Errorf("two sets are named %s", s.name)
		}
		var classes []string
		for _, part := range []string{name + train, name + test} {
			file, ok := byName[part]
			if !ok {
				return nil, fmt.Errorf("the set %s lacks its file %s", s.name, part)
			}
			s.train = len(s.labels)
			rows, err := readTable(file)
			if err != nil {
				return nil, err
			}
			if classes, err = s.add(rows, classes); err != nil {
				return nil, fmt.Errorf("%s: %w", file.Name, err)
			}
		}
		sets = append(sets, s)
	}
	return sets, nil
}

func readTable(file step.File) (*table.Table, error) {
	data, err := os.ReadFile(file.Path)
	if err != nil {
		return nil, err
	}
	t, _, err := sheet.Read(file.Name, data, sheet.Settings{Options: sheet.Options{Decimal: "point"}})
	return t, err
}

// add appends rows that hold a label and then a series. It returns the classes seen so far, whose places are the labels.
func (s *set) add(rows *table.Table, classes []string) ([]string, error) {
	points := rows.Columns[1:]
	if s.train > 0 && len(points) != s.length {
		return nil, fmt.Errorf("its series have %d values, but those to train on have %d", len(points), s.length)
	}
	s.length = len(points)
	for row := range rows.Len() {
		class := rows.Columns[0].Cell(row)
		if !slices.Contains(classes, class) {
			if s.train > 0 {
				return nil, fmt.Errorf("series %d has the label %q, which no series to train on has", row+1, class)
			}
			classes = append(classes, class)
		}
		s.labels = append(s.labels, slices.Index(classes, class))
		for i, column := range points {
			if column.Kind != table.Number {
				return nil, fmt.Errorf("column %d must hold only numbers", i+2)
			}
			if math.IsNaN(column.Numbers[row]) {
				return nil, fmt.Errorf("series %d lacks value %d: the benchmark needs whole series of one length", row+1, i+1)
			}
			s.values = append(s.values, float32(column.Numbers[row]))
		}
	}
	if len(classes) < 2 || s.length < 2 {
		return nil, fmt.Errorf("it needs at least 2 classes and 2 values a series, but has %d and %d", len(classes), s.length)
	}
	return classes, nil
}
