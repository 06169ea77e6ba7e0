package cellrun

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// WriteKept writes the values that the option keep named. Each is JSON, which may hold Infinity, or nil for a table.
func (j *Job) WriteKept(values map[string][]byte) error {
	var members []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if value := values[name]; value != nil {
			members = append(members, fmt.Sprintf("%s:%s", cells.Literal(name), bytes.TrimSpace(value)))
		}
	}
	if len(members) == 0 {
		return nil
	}
	file := filepath.Join(j.Out, step.ValuesFile)
	if _, err := os.Stat(file); err == nil {
		return errors.New("the cells write " + step.ValuesFile + " themselves, and also keep values; do one or the other")
	}
	return os.WriteFile(file, []byte("{"+strings.Join(members, ",")+"}\n"), 0o666)
}
