package inputs

import (
	"maps"
	"os"

	"github.com/reprint-reports/reprint/internal/project"
)

// Survey is how the files of external inputs stood at one moment. Taking it reads none of them.
type Survey struct {
	files  map[string]stamp  // by path
	faults map[string]string // by external
}

// SurveyExternals looks at the files that External finds, but for those whose paths skip names.
func SurveyExternals(dir string, externals []*project.External, skip func(path string) bool) Survey {
	s := Survey{map[string]stamp{}, map[string]string{}}
	for _, external := range externals {
		files, err := External(dir, external.Name, external.Paths)
		if err != nil {
			s.faults[external.Name] = err.Error()
		}
		for _, file := range files {
			if !skip(file.Path) {
				s.files[file.Path] = wholeStampAt(file.Path)
			}
		}
	}
	return s
}

// Equal reports whether no file was written, added or removed between two surveys.
func (s Survey) Equal(other Survey) bool {
	return maps.Equal(s.files, other.files) && maps.Equal(s.faults, other.faults)
}

// wholeStampAt gives the zero stamp for a file that cannot be read.
func wholeStampAt(path string) stamp {
	file, err := os.Open(path)
	if err != nil {
		return stamp{}
	}
	defer file.Close() //nolint:errcheck // only read
	now, _ := stampOf(file)
	return now
}
