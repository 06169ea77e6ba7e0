package inputs

import (
	"os"

	"github.com/reprint-reports/reprint/compute/step"
)

// Watch returns a function that names those of the files that were written since.
// Unlike their hashes, it also tells of an edit that was undone.
func Watch(files []step.File) (written func() []string) {
	before := make([]stamp, len(files))
	for i, file := range files {
		before[i] = stampAt(file.Path)
	}
	return func() (names []string) {
		for i, file := range files {
			if stampAt(file.Path) != before[i] {
				names = append(names, file.Name)
			}
		}
		return names
	}
}

// stampAt gives the zero stamp for a file that cannot be read.
func stampAt(path string) stamp {
	file, err := os.Open(path)
	if err != nil {
		return stamp{}
	}
	defer file.Close() //nolint:errcheck // only read
	now, _ := stampOf(file)
	return now
}
